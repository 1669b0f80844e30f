/* The table tells apart keys whose hashes are equal, and keeps its entries when it grows. */
#include "connect4/solver/table.h"
#include "support/test.h"

static int lower_bound_of(const table *t, const table_key *key)
{
    int lower = -99;
    int upper = 99;
    table_narrow(t, key, t->words, false, &lower, &upper);
    return lower;
}

TEST(a_key_that_differs_in_any_bit_is_not_found)
{
    for (int words = 2; words <= TABLE_MOST_WORDS; words += 2) {
        table *const t = dji_table_new(4096, words);
        const table_key key = {.words = {11, 22, 33, 44}, .left = 20};
        table_store(t, &key, words, 3, 5, 1);
        assert_int_equal(lower_bound_of(t, &key), 3);
        for (int bit = 0; bit < 64 * words + 7; bit++) {
            table_key other = key;
            if (bit < 64 * words)
                other.words[bit / 64] ^= (uint64_t)1 << bit % 64;
            else
                other.left ^= 1U << bit % 64;
            assert_int_equal(lower_bound_of(t, &other), -99);
        }
        dji_table_release(t);
    }
}

TEST(a_bucket_that_is_being_written_is_neither_read_nor_written)
{
    table *const t = dji_table_new(4096, 2);
    const table_key key = {.words = {11, 22}, .left = 20};
    table_store(t, &key, 2, 3, 5, 1);
    table_bucket *const bucket = table_bucket_at(t, &key, 2);
    uint32_t version = 0;
    assert_true(table_lock(bucket, &version));
    assert_int_equal(lower_bound_of(t, &key), -99);
    table_store(t, &key, 2, 4, 5, 1);
    table_unlock(bucket, version);
    assert_int_equal(lower_bound_of(t, &key), 3);
    dji_table_release(t);
}

TEST(a_search_is_marked_as_begun_in_a_copy_too_until_it_ends)
{
    table *const tables[2] = {dji_table_new(64, 2), dji_table_new(64, 2)};
    const table_key key = {.words = {11, 22}, .left = 120};
    table_store(tables[0], &key, 2, 3, 5, 48 | TABLE_BEGUN);
    table_entry entries[TABLE_WAYS];
    assert_int_equal(dji_table_read(tables[0], 0, entries), 1);
    dji_table_restore(tables[1], entries[0]);
    assert_int_equal(table_narrow(tables[1], &key, 2, false, &(int){0}, &(int){9}),
                     48 | TABLE_BEGUN);
    table_store(tables[1], &key, 2, 4, 5, 48);
    assert_int_equal(table_narrow(tables[1], &key, 2, false, &(int){0}, &(int){9}), 48);
    dji_table_release(tables[0]);
    dji_table_release(tables[1]);
}

TEST(only_a_sketch_sees_what_a_sketch_stored)
{
    table *const t = dji_table_new(64, 2);
    const table_key key = {.words = {11, 22}, .left = 20};
    table_store(t, &key, 2, 3, 5, 48 | TABLE_SKETCH);
    table_entry entries[TABLE_WAYS];
    assert_int_equal(dji_table_read(t, 0, entries), 1);
    dji_table_clear(t);
    dji_table_restore(t, entries[0]);
    int lower = 0;
    assert_int_equal(table_narrow(t, &key, 2, true, &lower, &(int){9}), 48 | TABLE_SKETCH);
    assert_int_equal(lower, 3);
    assert_int_equal(lower_bound_of(t, &key), -99);
    dji_table_release(t);
}

/* A checkpoint's entries are restored before its checksum is known. */
TEST(an_entry_with_no_effort_proves_nothing)
{
    table *const t = dji_table_new(64, 2);
    const table_entry damaged = {.key = {.words = {11, 22}, .left = 20}, .data = 0x858314};
    dji_table_restore(t, damaged);
    assert_int_equal(lower_bound_of(t, &damaged.key), -99);
    dji_table_release(t);
}

static table_key numbered_key(int number)
{
    table_key key = {.words = {(uint64_t)number, 7}, .left = 20};
    table_mix(&key, 2);
    return key;
}

TEST(growing_keeps_entries_and_clearing_does_not)
{
    table *const t = dji_table_new(1 << 20, 2);
    for (int i = 0; i < 40; i++) {
        const table_key key = numbered_key(i);
        table_store(t, &key, 2, i, 50, 1);
    }
    const size_t before = t->in_use;
    dji_table_note_stores(t, 1000000);
    assert_true(t->in_use > before);
    for (int i = 0; i < 40; i++) {
        const table_key key = numbered_key(i);
        assert_int_equal(lower_bound_of(t, &key), i);
    }
    dji_table_clear(t);
    dji_table_note_stores(t, 1000000);
    for (int i = 0; i < 40; i++) {
        const table_key key = numbered_key(i);
        assert_int_equal(lower_bound_of(t, &key), -99);
    }
    dji_table_release(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_differs_in_any_bit_is_not_found),
        cmocka_unit_test(a_search_is_marked_as_begun_in_a_copy_too_until_it_ends),
        cmocka_unit_test(a_bucket_that_is_being_written_is_neither_read_nor_written),
        cmocka_unit_test(only_a_sketch_sees_what_a_sketch_stored),
        cmocka_unit_test(an_entry_with_no_effort_proves_nothing),
        cmocka_unit_test(growing_keeps_entries_and_clearing_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The book's file: the sample of each version is still read, and damage is refused. */
#include "books.h"
#include "forge.h"

#include "support/boards.h"
#include "support/run.h"
#include "support/test.h"

/* A test is run for each version, with the path of its sample as its state. */
#define VERSION_TEST(name) static void name(void **state)
#define FOR_EACH_VERSION(test)                                                                     \
    cmocka_unit_test_prestate(test, (char[]){SAMPLES "/4x4-version-1.book"}),                      \
        cmocka_unit_test_prestate(test, (char[]){SAMPLES "/4x4-version-2.book"})

static uint8_t *sample(void **state, size_t *size)
{
    return (uint8_t *)file_text(*state, size);
}

/* Loads from a block of exactly this size, so that a sanitizer sees any read past its end. */
static dj_status load(const uint8_t *bytes, size_t size)
{
    uint8_t *const exact = malloc(size ? size : 1);
    require(exact, "no memory");
    memcpy(exact, bytes, size);
    dj_book *book = NULL;
    const dj_status status = dj_book_load(exact, size, &book);
    free(exact);
    assert_true(status == DJ_OK ? forge_scores_are_possible(book) : book == NULL);
    dj_book_free(book);
    return status;
}

TEST(the_checksum_is_crc_32)
{
    const uint8_t *const digits = (const uint8_t *)"123456789";
    assert_int_equal(dji_crc32(dji_crc32(0, digits, 4), digits + 4, 5), 0xCBF43926);
}

VERSION_TEST(the_sample_is_read)
{
    size_t size = 0;
    const uint8_t *const bytes = sample(state, &size);
    dj_book *book = NULL;
    assert_ok(dj_book_load(bytes, size, &book));
    assert_int_equal(dj_book_columns(book), 4);
    assert_int_equal(dj_book_rows(book), 4);
    assert_int_equal(dj_book_plies(book), 4);
    assert_int_equal(dji_book_deepest(book), 6);

    const char *const held[] = {"start", "1", "44", "231", "1114", "3232", "121212", "11224"};
    for (size_t i = 0; i < LENGTH_OF(held); i++) {
        dj_board *const board = board_after(4, 4, held[i]);
        assert_int_equal(dj_book_score(book, board), true_score(board));
        dj_board_free(board);
    }
    dj_book_free(book);
}

VERSION_TEST(every_changed_bit_is_refused)
{
    size_t size = 0;
    uint8_t *const bytes = sample(state, &size);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_status(load(bytes, size), bit < 64 ? DJ_NOT_A_BOOK : DJ_BOOK_DAMAGED);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

VERSION_TEST(every_other_length_is_refused)
{
    size_t size = 0;
    const uint8_t *const bytes = sample(state, &size);
    for (size_t length = 0; length < size; length++)
        assert_status(load(bytes, length), length < 8 ? DJ_NOT_A_BOOK : DJ_BOOK_DAMAGED);
    assert_status(load(bytes, size + 1), DJ_BOOK_DAMAGED);
}

VERSION_TEST(a_newer_version_is_told_from_damage)
{
    size_t size = 0;
    uint8_t *const bytes = sample(state, &size);
    forge_word(bytes + offsetof(dj_book, version), BOOK_VERSION + 1);
    forge_seal(bytes, size);
    assert_status(load(bytes, size), DJ_BOOK_TOO_NEW);
}

VERSION_TEST(a_right_checksum_is_not_trusted)
{
    size_t size = 0;
    const uint8_t *const bytes = sample(state, &size);
    uint8_t *const forged = sample(state, &size);
    for (size_t bit = 8 * offsetof(dj_book, columns); bit < 8 * size; bit++) {
        memcpy(forged, bytes, size);
        forged[bit / 8] ^= (uint8_t)(1 << bit % 8);
        forge_seal(forged, size);
        const dj_status status = load(forged, size);
        /* In version 2, a tiny section may be as sound when it is taken for another kind. */
        const bool is_kind = ((const dj_book *)bytes)->version[3] == 2 &&
                             bit >= 8 * sizeof(dj_book) && bit / 8 % 8 == 0 && bit % 8 >= 6;
        if (bit / 8 >= offsetof(dj_book, deepest) && !is_kind &&
            bit / 8 < book_header_size((const dj_book *)bytes))
            assert_status(status, DJ_BOOK_DAMAGED);
    }
    for (size_t length = sizeof(dj_book); length < size; length++) {
        memcpy(forged, bytes, size);
        forge_seal(forged, length);
        assert_status(load(forged, length), DJ_BOOK_DAMAGED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checksum_is_crc_32),
        FOR_EACH_VERSION(the_sample_is_read),
        FOR_EACH_VERSION(every_changed_bit_is_refused),
        FOR_EACH_VERSION(every_other_length_is_refused),
        FOR_EACH_VERSION(a_newer_version_is_told_from_damage),
        FOR_EACH_VERSION(a_right_checksum_is_not_trusted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

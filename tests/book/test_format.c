/* The book's file: the stored sample is still read, and damage is refused. */
#include "books.h"
#include "forge.h"

#include "support/boards.h"
#include "support/run.h"
#include "support/test.h"

static uint8_t *sample(size_t *size)
{
    return (uint8_t *)file_text(SAMPLES "/4x4-version-1.book", size);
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
    assert_int_equal(dji_book_checksum((const uint8_t *)"123456789", 9), 0xCBF43926);
}

TEST(the_sample_of_version_1_is_read)
{
    size_t size = 0;
    const uint8_t *const bytes = sample(&size);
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

TEST(every_changed_bit_is_refused)
{
    size_t size = 0;
    uint8_t *const bytes = sample(&size);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_status(load(bytes, size), bit < 64 ? DJ_NOT_A_BOOK : DJ_BOOK_DAMAGED);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

TEST(every_other_length_is_refused)
{
    size_t size = 0;
    const uint8_t *const bytes = sample(&size);
    for (size_t length = 0; length < size; length++)
        assert_status(load(bytes, length), length < 8 ? DJ_NOT_A_BOOK : DJ_BOOK_DAMAGED);
    assert_status(load(bytes, size + 1), DJ_BOOK_DAMAGED);
}

TEST(a_newer_version_is_told_from_damage)
{
    size_t size = 0;
    uint8_t *const bytes = sample(&size);
    forge_word(bytes + offsetof(dj_book, version), BOOK_VERSION + 1);
    forge_seal(bytes, size);
    assert_status(load(bytes, size), DJ_BOOK_TOO_NEW);
}

TEST(a_right_checksum_is_not_trusted)
{
    size_t size = 0;
    const uint8_t *const bytes = sample(&size);
    uint8_t *const forged = sample(&size);
    for (size_t bit = 8 * offsetof(dj_book, columns); bit < 8 * size; bit++) {
        memcpy(forged, bytes, size);
        forged[bit / 8] ^= (uint8_t)(1 << bit % 8);
        forge_seal(forged, size);
        const dj_status status = load(forged, size);
        if (bit / 8 >= offsetof(dj_book, deepest) &&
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
        cmocka_unit_test(the_sample_of_version_1_is_read),
        cmocka_unit_test(every_changed_bit_is_refused),
        cmocka_unit_test(every_other_length_is_refused),
        cmocka_unit_test(a_newer_version_is_told_from_damage),
        cmocka_unit_test(a_right_checksum_is_not_trusted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

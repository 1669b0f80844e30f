/* One position from text, with nothing but the library: the status, the offset and the reason. */
#include "support/test.h"

#include "support/boards.h"

#include <core/notation.h>

static dj_status read_text(dj_board *board, const char *text, dji_read_options options,
                           dji_read_report *report)
{
    return dji_position_read(board, (dji_span){text, text + strlen(text)}, options, report);
}

static const dji_read_options any = {.format = DJI_FORMAT_ANY};

TEST(a_refusal_has_a_status_an_offset_and_a_reason)
{
    static const struct {
        const char *text;
        dj_status status;
        size_t offset;
        const char *reason;
    } cases[] = {
        {" 445", DJ_NO_SUCH_COLUMN, 3, "move 3 ('5')"},
        {"Moves: 11111", DJ_COLUMN_FULL, 11, "move 5"},
        {"1 2 x 3", DJ_BAD_CHARACTER, 4, "not a column"},
        {"12121212", DJ_GAME_OVER, 7, "move 8"},
        {"120", DJ_NO_SUCH_COLUMN, 2, "use the format moves0"},
        {"1234 -2", DJ_BAD_CHARACTER, 5, "'-2' follows"},
        {"d1 d3", DJ_FLOATING_DISC, 3, "lands on d2"},
        {"..../..../.R../.ox.", DJ_BAD_CHARACTER, 11, "row 3"},
        {"....\n.....\n", DJ_SIZE_MISMATCH, 5, "see the board's width"},
        {" ..../..../..../xx..", DJ_IMPOSSIBLE_COUNTS, 1, "2 of X"},
        {"b,?,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b", DJ_BAD_CHARACTER, 2, "cell 2"},
        {"  {\"board\":[]}", DJ_BAD_ARGUMENT, 2, "JSON"},
    };
    dj_board *const board = board_after(4, 4, "start");
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dji_read_report report;
        assert_status(read_text(board, cases[i].text, any, &report), cases[i].status);
        assert_int_equal(report.offset, cases[i].offset);
        assert_contains(report.reason, cases[i].reason);
        assert_lacks(report.reason, "--");
    }
    dj_board_free(board);
}

TEST(only_the_buffer_is_read)
{
    static const char text[] = "44539";
    dj_board *const board = board_after(7, 6, "start");
    dji_read_report report;
    assert_ok(dji_position_read(board, (dji_span){text, text + 4}, any, &report));
    assert_string_equal(dji_position_write(board, DJI_FORMAT_CELLS).text, "d1 d2 e1 c1");
    assert_ok(read_text(board, " ", any, &report));
    assert_int_equal(dj_board_move_count(board), 0);
    dj_board_free(board);
}

TEST(the_caller_says_whether_fields_follow_and_what_its_settings_are_called)
{
    const dji_read_options line = {.format = DJI_FORMAT_ANY,
                                   .fields_follow = true,
                                   .names = &(dji_setting_names){"format=", "columns", "rows"}};
    dj_board *const board = board_after(7, 6, "start");
    dji_read_report report;
    assert_ok(read_text(board, "7 2", line, &report));
    assert_int_equal(dj_board_move_count(board), 1);
    assert_int_equal(report.doubt, DJI_DOUBT_TWO_COLUMNS);
    assert_status(read_text(board, "30", line, &report), DJ_NO_SUCH_COLUMN);
    assert_contains(report.reason, "use format=moves0");
    dj_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_has_a_status_an_offset_and_a_reason),
        cmocka_unit_test(only_the_buffer_is_read),
        cmocka_unit_test(the_caller_says_whether_fields_follow_and_what_its_settings_are_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

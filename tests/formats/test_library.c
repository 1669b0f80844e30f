/* One position from text, with nothing but the library: the status and the reason. */
#include "support/test.h"

#include "support/boards.h"

#include <core/notation.h>

static dj_status read_text(dj_board *board, const char *text, dji_read_options options,
                           dji_read_report *report)
{
    return dji_position_read(board, (dji_span){text, text + strlen(text)}, options, report);
}

static const dji_read_options any = {.format = DJI_FORMAT_ANY};

TEST(a_refusal_has_a_status_and_a_reason)
{
    static const struct {
        const char *text;
        dj_status status;
        const char *reason;
    } cases[] = {
        {" 445", DJ_NO_SUCH_COLUMN, "move 3 ('5')"},
        {"Moves: 11111", DJ_COLUMN_FULL, "move 5"},
        {"12x3", DJ_BAD_CHARACTER, "not a column"},
        {"12121212", DJ_GAME_OVER, "move 8"},
        {"120", DJ_NO_SUCH_COLUMN, "use the format moves0"},
        {"1234 -9", DJ_BAD_CHARACTER, "'-9' follows"},
        {"1234\n2", DJ_BAD_CHARACTER, "'2' follows"},
        {"```\n1\n```\n```\n2\n```", DJ_BAD_CHARACTER, "move 1"},
        {"d1 d3", DJ_FLOATING_DISC, "lands on d2"},
        {"..../..../.Q../.ox.", DJ_BAD_CHARACTER, "row 3"},
        {"....\n.....\n", DJ_SIZE_MISMATCH, "row 2"},
        {".....\n.....\n", DJ_SIZE_MISMATCH, "see the board's width"},
        {" ..../..../..../xx..", DJ_IMPOSSIBLE_COUNTS, "2 of X"},
        {"b,?,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b", DJ_BAD_CHARACTER, "cell 2"},
        {"  {\"moves\":\"125\"}", DJ_NO_SUCH_COLUMN, "move 3"},
    };
    dj_board *const board = board_after(4, 4, "start");
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dji_read_report report;
        assert_status(read_text(board, cases[i].text, any, &report), cases[i].status);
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
    static const char cut[] = "44\0 3";
    assert_status(dji_position_read(board, (dji_span){cut, cut + 3}, any, &report),
                  DJ_BAD_CHARACTER);
    assert_contains(report.reason, "move 3");
    assert_ok(read_text(board, " ", any, &report));
    assert_int_equal(dj_board_move_count(board), 0);
    dj_board_free(board);
}

TEST(the_caller_says_whether_a_score_follows_and_what_its_settings_are_called)
{
    dji_read_options options = {.format = DJI_FORMAT_ANY,
                                .names =
                                    (const char *[DJI_SETTINGS]){"format=", "", "", "", "", ""}};
    dj_board *const board = board_after(7, 6, "start");
    dji_read_report report;
    assert_ok(read_text(board, "4453 -2", options, &report));
    assert_int_equal(dj_board_move_count(board), 4);
    assert_ok(read_text(board, "7 2", options, &report));
    assert_int_equal(dj_board_move_count(board), 1);
    options.is_game = true;
    assert_ok(read_text(board, "7 2", options, &report));
    assert_int_equal(dj_board_move_count(board), 2);
    options.is_whole = true;
    assert_status(read_text(board, "4453 -2", options, &report), DJ_BAD_CHARACTER);
    assert_status(read_text(board, "30", options, &report), DJ_NO_SUCH_COLUMN);
    assert_contains(report.reason, "use format=moves0");
    dj_board_free(board);
}

TEST(a_forfeit_is_told_with_whose_it_is)
{
#define STEP(DISC, FIRST, SECOND)                                                                  \
    "[{'observation':{'board':[0,0,0,0,0,0,0,0,0,0,0,0," DISC ",0,0,0]},'status':'" FIRST          \
    "'},{'status':'" SECOND "'}]"
#define EPISODE(FIRST, SECOND)                                                                     \
    "{'steps':[" STEP("0", "ACTIVE", "INACTIVE") "," STEP("1", FIRST, SECOND) "]}"
    static const struct {
        const char *text;
        dj_player forfeit;
    } cases[] = {{EPISODE("DONE", "INVALID"), DJ_O},
                 {EPISODE("ERROR", "DONE"), DJ_X},
                 {EPISODE("DONE", "TIMEOUT"), DJ_O},
                 {EPISODE("INACTIVE", "ACTIVE"), DJ_NOBODY},
                 {"{\"moves\":\"1\",\"forfeit\":\"it crashed\"}", DJ_O},
                 {"{\"moves\":\"1\",\"forfeit\":null}", DJ_NOBODY}};
    dj_board *const board = board_after(4, 4, "start");
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        dji_read_report report;
        assert_ok(read_text(board, cases[i].text, any, &report));
        assert_int_equal(dj_board_move_count(board), 1);
        assert_int_equal(report.forfeit, cases[i].forfeit);
    }
    dj_board_free(board);
}

TEST(a_pasted_text_may_have_anything_around_its_board)
{
    static const char *const pasted[] = {
        "Who wins here?\n```text\n....\n....\n.x..\n.ox.\n```\nThanks!",
        "My game\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 2 1 0\nO to move",
        "board = np.array([[0, 0, 0, 0], [0, 0, 0, 0],\n [0, 1, 0, 0], [0, -1, 1, 0]], dtype=int)",
        "{'observation': {'board': [0,0,0,0, 0,0,0,0, 0,1,0,0, 0,2,1,0]}, 'reward': None}",
        "`322 0-1`",
        "FEN: 4/4/1r2/1yr1 y 2"};
    dj_board *const board = board_after(4, 4, "start");
    for (size_t i = 0; i < LENGTH_OF(pasted); i++) {
        dji_read_report report;
        require(read_text(board, pasted[i], any, &report) == DJ_OK, "%s: %s", pasted[i],
                report.reason);
        assert_string_equal(dji_position_write(board, DJI_FORMAT_MOVES).text, "322");
    }
    dj_board_free(board);
}

TEST(a_board_of_another_size_tells_it)
{
    static const char *const texts[] = {"5/5/5/2r2 y", "?columns=5&rows=4&pos=3",
                                        "{\"columns\":5,\"rows\":4,\"moves\":\"3\"}",
                                        ".....\n.....\n.....\n..x.."};
    dj_board *const board = board_after(7, 6, "start");
    for (size_t i = 0; i < LENGTH_OF(texts); i++) {
        dji_read_report report;
        assert_status(read_text(board, texts[i], any, &report), DJ_SIZE_MISMATCH);
        assert_int_equal(report.columns, 5);
        assert_int_equal(report.rows, 4);
    }
    dj_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_has_a_status_and_a_reason),
        cmocka_unit_test(only_the_buffer_is_read),
        cmocka_unit_test(the_caller_says_whether_a_score_follows_and_what_its_settings_are_called),
        cmocka_unit_test(a_forfeit_is_told_with_whose_it_is),
        cmocka_unit_test(a_pasted_text_may_have_anything_around_its_board),
        cmocka_unit_test(a_board_of_another_size_tells_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

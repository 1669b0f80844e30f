/* Positions that are written as boards: grid, kaggle, uci and fen. Most are 4 by 4 and hold "322",
 * which no other order of moves reaches. */
#include "conversions.h"

#define SMALL "--columns 4 --rows 4 "
#define DOTS "....\n....\n.x..\n.ox.\n"
#define DRAWN                                                                                      \
    "  1   2   3   4\n|   |   |   |   |\n|   |   |   |   |\n|   | X |   |   |\n"                   \
    "|   | O | X |   |\n+---+---+---+---+\n"
#define CELLS "[0,0,0,0, 0,0,0,0, 0,1,0,0, 0,2,1,0]"
#define WHITE "\\u26aa"
#define UCI "b,b,b,b,o,x,b,b,x,b,b,b,b,b,b,b"

// clang-format off
TEST(grids_are_read_in_every_style)
{
    CHECK_CONVERSIONS(
        {SMALL, DOTS "\n" DOTS "\n\n44\n" DOTS "33\n", "322 322 44 322 33", ""},
        {SMALL, DRAWN DRAWN "Move 4. Player O, choose a column (1-4):\n" DRAWN, "322 322 322", "skipped 'Move 4."},
        {SMALL, "_ _ _ _\n_ _ _ _\n_ X _ _\n_ O X _\n1 2 3 4\n", "322", ""},
        {SMALL, "[ ][ ][ ][ ]\n[ ][ ][ ][ ]\n[ ][X][ ][ ]\n[ ][O][X][ ]\n", "322", ""},
        {SMALL, "+----+\n" DRAWN "\n=====\n44\n", "322 44", ""},
        {SMALL, "1 2 3 4\n" DOTS "\n1234\n", "322 1234", ""},
        {SMALL, "|       |\n|       |\n|  X    |\n|  O X  |\n---------\n\n|    |\n|    |\n| X  |\n| OX |\n", "322 322", ""},
        {SMALL, "|         |\n|         |\n|   X     |\n|   O X   |\n", "322", ""},
        {SMALL, "4 ----\n3 ----\n2 -X--\n1 -OX-\n  a b c d\n", "322", ""},
        {SMALL, "|....|\n|....| # note\n# more\n|.x..|\n|.ox.|\n======\n", "322", ""},
        {SMALL, "|1|2|3|4|\n|-|-|-|-|\n| | | | |\n| | | | |\n| |X| | |\n| |O|X| |\n", "322", ""},
        {SMALL, DOTS "----\n1234\n", "322", ""},
        {SMALL, "| 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|\n|.|.|.|.|\n|.|.|.|.|\n|.|x|.|.|\n|.|o|x|.|\n", "322", ""},
        {SMALL, "....\n....\n....\n.ox.\nO to move\n", "23", ""},
        {SMALL, "O to move\n....\n....\n....\n.x..\nX to move\n....\n....\n....\n.ox.\n", "2 32", ""},
        {SMALL, "O's turn\n1 2 3 4\n....\n....\n....\n.ox.\n", "23", ""},
        {SMALL, "....\n....\n....\n.yr.\nTurn: Yellow\n", "23", ""},
        {SMALL, "....\n....\n....\n.ox.\nCurrent player: O\n\n....\n....\n....\n.ox.\nPlayer 2 to move\n", "23 23", ""},
        {SMALL, "O went first\n....\n....\n....\n.o..\n\n....\n....\n....\n.ox.\n", "2 23", ""},
        {SMALL, ".............ox. o\n", "32", ""},
        {SMALL, "....\n....\n....\n.ox.\n\nO to move\n\n....\n....\n....\n.ox.\n\nX to move\n", "23 32", ""},
        {SMALL, "4 |       |\n3 |       |\n2 |  X    |\n1 |  O X  |\n", "322", ""},
        {SMALL, "1\n" DOTS "\n12\n" DOTS, "1 error 322 12 error 322", "or a label"},
        {SMALL, "> ....\n> ....\n> .x..\n> .ox.\n", "322", ""},
        {SMALL, "+----+\n" DOTS "+----+\n+----+\n" DOTS "+----+\n", "322 322", ""},
        {SMALL, "..../..../.x../.ox.\n.........x...ox.\n", "322 322", ""},
        {SMALL, ".,.,.,.\n.,.,.,.\n.,x,.,.\n.,o,x,.\n", "322", ""},
        {SMALL "--format grid", "[[0 0 0 0]\n [0 0 0 0]\n [0 1 0 0]\n [0 2 1 0]]\n", "322", ""},
        {SMALL "'" DOTS "' '" DRAWN "' ..../..../.x../.ox.", "", "322 322 322", ""});
}

TEST(a_bad_grid_gets_one_error)
{
    CHECK_CONVERSIONS(
        {SMALL, "44\n....\n" DOTS "\n33\n", "44 grid error 33", "line 2: the grid has 5 rows"},
        {SMALL, "0000\n0000\n0000\n0100\n0000\n0000\n0000\n1212\n", "grid error", "has 8 rows"},
        {SMALL, "0000\n0000\n0000\n0000\n1212\n", "grid error", "has 5 rows"},
        {SMALL, DOTS "4 3 2 1\n\nd c b a\n" DOTS, "grid error grid error", "labelled from the right"},
        {"--columns 10 --rows 4", "10 9 8 7 6 5 4 3 2 1\n..........\n..........\n..........\nx.........\n", "grid error", "labelled from the right"},
        {"--columns 8 --rows 4", "h g f e d c b a\n........\n........\n........\nx.......\n", "grid error", "labelled from the right"},
        {SMALL, "|       |\n|       |\n|       |\n| O X   |\n", "grid error", "row 4 of the grid"},
        {SMALL, DOTS DOTS, "grid error", "empty lines separate grids"},
        {SMALL, "....\n.x..\n\n" DOTS, "grid error 322", "has 2 rows"},
        {SMALL, "....\n.....\n.x..\n.ox.\n", "grid error", "row 2 of the grid has 5 cells"},
        {SMALL, "....\n....\n.1..\n.ox.\n", "grid error", "a fourth symbol"},
        {SMALL, ". . . .\n. . . .\n. Q . .\n. o x .\n", "grid error", "row 3 has 'Q'"});
}

TEST(a_board_that_no_game_reaches_says_why)
{
    CHECK_CONVERSIONS(
        {SMALL "..../..../.o../x...", "", "grid error", "floats above an empty cell: column 2, row 2"},
        {SMALL "..../..../..../xx..", "", "grid error", "impossible counts, 2 of X and 0 of O"},
        {SMALL "xo../xo../xo../xo..", "", "grid error", "two winners"},
        {SMALL "--marks .,x,o ..../..../x.../o...", "", "grid error", "no legal order"});
}

TEST(kaggle_is_read_as_programs_write_it)
{
    CHECK_CONVERSIONS(
        {SMALL, "{\"board\":" CELLS ",\"mark\":2}\n{\"step\":3,\"board\":" CELLS "} 1\n", "322 322", ""},
        {SMALL, "{'board': " CELLS ", 'mark': 2}\n" CELLS "\n", "322 322", ""},
        {SMALL, "\"{\"\"board\"\":" CELLS "}\",1\n", "322", ""},
        {SMALL, "{\"board\":[[0,0,0,0],[0,0,0,0],[0,1.0,0,0],[0,2,1,0]]}\n", "322", ""},
        {SMALL, "{\"observation\":{\"board\":" CELLS "},\"configuration\":{\"inarow\":4}}", "322", ""},
        {SMALL, "{\n  \"board\":\n\n    " CELLS ",\n  \"note\": \"}\"\n}\n44\n", "322 44", ""},
        {SMALL, "[\n {\n  \"board\": " CELLS "\n },\n {\"board\":" CELLS "}\n]\n", "322 322", ""},
        {"", "{\"position\":\"4453\",\"score\":-2}\n", "4453", ""});
}

TEST(bad_kaggle_says_why)
{
    CHECK_CONVERSIONS(
        {SMALL, "{\"board\":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],\"mark\":2}", "kaggle error", "it is a position with --layout bottom"},
        {SMALL, "{\"board\":" CELLS ",\"height\":5,\"width\":800}", "kaggle error", "\"height\" is 5"},
        {SMALL, "{\"position\":111,\"moves\":\"3221\"}", "kaggle error", "not the same position"},
        {SMALL, "{\"moves\":\"32\",\"sequence\":\"322\"}", "kaggle error", "say which with --field"},
        {SMALL, "{\"board\":" CELLS ",\"inarow\":5}", "kaggle error", "\"inarow\" must be 4"},
        {SMALL, "{\"board\":" CELLS ",\"rows\":8}", "kaggle error", "and --rows"},
        {"", "{\"board\":" CELLS "}", "kaggle error", "has 16 cells, but 7 columns and 6 rows make 42"},
        {SMALL, "{\"board\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,0]}", "kaggle error", "cell 15"},
        {SMALL, "{\"mark\":1}", "kaggle error", "no \"board\""},
        {SMALL, "{\"board\":" CELLS ",\"board\":\"4/4/4/r3\"}", "kaggle error", "not the same position"},
        {SMALL, "{\"board\":" CELLS ",\"moves\":\"32\"}\n{\"moves\":\"32\",\"board\":" CELLS "}", "kaggle error kaggle error", "not the same position"},
        {SMALL, "{\"sequence\":1231}\n{\"state\":1232}", "kaggle error kaggle error", "use --field sequence"},
        {SMALL, "{\"game\":\"322\"}", "kaggle error", "use --field game"},
        {SMALL, "{\"board\":[0,0,\n{\"board\":" CELLS "}\n{\"a\":\n44\n", "kaggle error 322 kaggle error 44", "not valid"},
        {SMALL, "{\"zug\":\"322\"}", "kaggle error", "use --field NAME"},
        {SMALL, "{\"moves\":12,\"best_move\":\"3\"}", "kaggle error", "may be an id, a count"},
        {SMALL, "[[0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0]]", "kaggle error", "planes"},
        {SMALL, "{\"steps\":[[{\"observation\":{\"board\":" CELLS "}}]]}", "kaggle error", "step 0 is not one move on"});
}

TEST(objects_and_lists_only_hold_the_position)
{
    CHECK_CONVERSIONS(
        {SMALL, "{\"board\":" CELLS ",\"mark\":1,\"a\":NaN,\"b\":1e999,\"c\":[[[{\"board\":\"]\"}]]]}", "322", ""},
        {SMALL, "[{\"board\":" CELLS "}, {'moves': '12'}]\n{\"moves\":\"\"}{\"moves\":1234}\n", "322 12 start 1234", ""},
        {SMALL, "[{\"moves\":\"1\"}] [{\"moves\":\"2\"}]\n", "1 2", ""},
        {SMALL, "[" CELLS ",\n " CELLS "]\n[\"1234\", \"4/4/4/1ry1\"]\n", "322 322 1234 23", ""},
        {SMALL, "{\"state\":\"running\",\"moves\":3,\"game_id\":\"123\",\"move_history\":\"322\"}", "322", ""},
        {SMALL, "{\n\"a\": [\n{\n\"b\": [\n4,\nnull\n]\n}\n],\n\"moveList\": \"322\"\n}\n", "322", ""},
        {SMALL, "{\"board\":\"..../..../..../.RY.\",\"next_player\":\"Y\"}", "32", ""},
        {SMALL, "{\"board\":\"" WHITE WHITE WHITE WHITE "\\n" WHITE WHITE WHITE WHITE "\\n" WHITE WHITE WHITE WHITE "\\n"
                WHITE "\\ud83d\\udfe1\\ud83d\\udd34" WHITE "\"}", "32", ""},
        {SMALL, "{\"board\":[0,0,0,0,0,0,0,0,0,0,0,0,0,1,2,0],\"current_player\":2}", "32", ""},
        {SMALL, "{\"board\":\"x.../xo../xo../xo..\",\"turn\":\"x\"}", "1212121", ""},
        {SMALL, "{\"board\":" CELLS ",\"current_player\":1}\n{\"board\":" CELLS ",\"current_player\":2}", "322 322", ""},
        {SMALL, "{\"board\":\"..../..../..../.xo.\",\"moves\":\"32\"}", "32", ""},
        {SMALL, "{\"board\":[0,0,0,0,0,0,0,0,0,0,0,0,0,1,-1,0],\"to_move\":-1}", "32", ""},
        {SMALL "--field position", "{\"position\":111,\"moves\":\"3221\"}", "111", ""},
        {SMALL "--format moves0", "{\"actions\":[2,1,1]}\n[[2,1,1],[3,3]]\n", "322 322 44", ""},
        {SMALL "--field zug", "{\"moves\":\"1\",\"zug\":\"322\"}\n{\"obs\":{\"zug\":44}}", "322 44", ""},
        {SMALL, "array([[0., 0., 0., 0.],\n  [0., 0., 0., 0.],\n  [0., 1., 0., 0.],\n  [-0., -1., 1., 0.]], dtype=float32)\n", "322", ""});
}

TEST(fen_has_either_letters_and_is_checked)
{
    CHECK_CONVERSIONS(
        {SMALL, "4/4/1r2/1yr1 y 2\n4/4/1x2/1ox1 o\n4/4/1R2/1YR1\n4/4/4/4 r 1,0\n", "322 322 322 start", ""},
        {SMALL, "4/4/4/1ry1 y 1\n", "32", ""},
        {SMALL, "position fen 4/4/1r2/1yr1 y 2\n", "322", ""},
        {SMALL, "4/4/4/1y2 r 1\n", "2", ""},
        {"--columns 5 --rows 6", "yyyry/rrryr/rrryy/yyrry/yryyy/rrryr r 16\n", "142133553421421524351421325345", ""},
        {SMALL, "4/4/4/1r2 y 1 moves 3\n", "fen error", "'moves' follows"},
        {SMALL, "4/4/4/1r2 r\n", "fen error", "the side to move contradicts"},
        {SMALL, "4/4/5/1r2 y\n", "fen error", "row 3 of the grid has 5 cells"});
}

TEST(the_rules_decide_or_an_option_does)
{
    CHECK_CONVERSIONS(
        {SMALL, "0210\n0100\n0000\n0000\n", "322", ""},
        {SMALL, "....\n....\n....\n.RY.\n", "23", ""},
        {SMALL, "   0  1  2  3\n0  0  0  0  0\n1  0  0  0  0\n2  0  1  0  0\n3  0  2  1  0\n", "322", ""},
        {SMALL, "1 2 1 2\n1 0 0 0\n0 0 0 0\n0 0 0 0\n", "12143", ""},
        {SMALL, "1212\n1212\n1211\n1122\n", "1212 1212 1211 1122", ""},
        {SMALL, "0000000000001000\n", "grid error", "--layout top, and another with --layout columns"},
        {SMALL "--layout columns", "0000000000001000\n", "4", ""},
        {SMALL, "0100000000000000\n", "2", ""},
        {SMALL, "[[0,0,0,0],[0,0,1,2],[0,0,0,1],[0,0,0,0]]\n", "322", ""},
        {SMALL, "....\n....\n....\n.x..\n\n....\n....\n....\n.o..\n\n....\n....\n....\n.ox.\n", "2 2 grid error", "--marks .,x,o, and another"},
        {SMALL, "....\n....\n....\n.ox.\n\n....\n....\n....\n.o..\n", "23 2", ""},
        {SMALL, "0000000000001000\n0000210010000000\n", "4 322", ""},
        {SMALL, "....\n....\n....\n.bw.\n", "grid error", "--marks .,b,w, and another with --marks .,w,b"},
        {SMALL "--layout top", "[-1,-1,-1,-1, -1,0,1,0, 1,0,0,1, 0,1,0,1]", "32241431234", ""},
        {SMALL "--marks .,Q,Z", "....\n....\n....\n.ZQ.\n", "32", ""},
        {SMALL, "[0,0,0,0,0,0,0,0,0,0,0,0,0,-1,0,0]\n[0,0,0,0,0,0,0,0,0,-1,0,0,0,1,0,0]\n", "2 22", ""},
        {SMALL, "Look at this:\n" DOTS "Who wins it?\n\n" DOTS, "322 322", "skipped 'Who wins it?'"});
    run_fails("connect4 solve --marks .,x,X", "", 2, "three different symbols");
}

TEST(uci_has_an_optional_label)
{
    CHECK_CONVERSIONS(
        {SMALL, UCI "\n" UCI ",win\nB;B;B;B;O;X;B;B;X;B;B;B;B;B;B;B;1\n", "322 322 322", ""},
        {SMALL UCI ",loss", "", "322", ""},
        {SMALL UCI ",b,win", "", "uci error", "cell 18 has 'win'"},
        {SMALL "--format uci", "b,b,x\n", "uci error", "has 3 cells"},
        {SMALL, "b,?,b,b,o,x,b,b,x,b,b,b,b,b,b,b\n", "uci error", "cell 2 has '?'"},
        {SMALL, "a1,a2,a3,a4,b1,b2,b3,b4,c1,c2,c3,c4,d1,d2,d3,d4,class\n" UCI ",win\n", "322", "header"},
        {SMALL, "a1 a2 a3 a4 b1 b2 b3 b4 c1 c2 c3 c4 d1 d2 d3 d4 won\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n", "start", "header"},
        {SMALL, "a1,b1,c1,d1,a2,b2,c2,d2,a3,b3,c3,d3,a4,b4,c4,d4\n0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n", "start 2", "header"});
}
// clang-format on

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_are_read_in_every_style),
        cmocka_unit_test(a_bad_grid_gets_one_error),
        cmocka_unit_test(a_board_that_no_game_reaches_says_why),
        cmocka_unit_test(kaggle_is_read_as_programs_write_it),
        cmocka_unit_test(bad_kaggle_says_why),
        cmocka_unit_test(objects_and_lists_only_hold_the_position),
        cmocka_unit_test(fen_has_either_letters_and_is_checked),
        cmocka_unit_test(the_rules_decide_or_an_option_does),
        cmocka_unit_test(uci_has_an_optional_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Positions that are written as moves: moves, moves0 and cells, on a line and as an argument. */
#include "conversions.h"

// clang-format off
TEST(moves_are_read_in_every_spelling)
{
    CHECK_CONVERSIONS(
        {"", "4453\n4 4 5 3\n4,4,5,3\n4, 4, 5, 3\n4;4;5;3\n4\t4\t5\t3\n", "4453 4453 4453 4453 4453 4453", ""},
        {"", "https://example.org/en/?pos=4453\nexample.org/?a=1&pos=4453&b=2#c\n", "4453 4453", ""},
        {"", "Moves: 4453\n\"4453 -2\"\n\"4 4\"\n", "4453 4453 44", ""},
        {"", "start\nSTART 1\nhttps://example.org/?pos=\n", "start start start", ""},
        {"", "'4453\n=\"4453\"\n\"4453\"\n4453.0\n\"4\",\"4\",\"5\"\n", "4453 4453 4453 4453 445", ""},
        {"", u8"\u00A04453\u00A0-2\n\u201C4453\u201D\n\uFF14\uFF14\n", "4453 4453 44", ""},
        {"--columns 12", "1aC\n1 10 12\n1,a,c\n12 -3\n", "1ac 1ac 1ac 12", ""},
        {"--format moves", "[4, 4, 5, 3]\n", "4453", ""},
        {"--format moves0", "3342\n[3, 3, 4, 2] -2\n0 0 6\n[]\nstart\n", "4453 4453 117 start start", ""},
        {"--format moves0 --columns 16 --rows 4", "09af\n0 10 15\n", "1abg 1bg", ""});
}

TEST(a_score_a_result_or_a_comment_may_follow)
{
    CHECK_CONVERSIONS(
        {"", "4453 -2\n4453,-2,x\n4453 # why\n4453 2 1 3\n7 -2\n4 -1 0 2\n4455 -> 0.5\n446,(2)\n445 X wins\n", "4453 4453 4453 4453 7 4 4455 446 445", ""},
        {"", "4 4 5 3 -2\n4,4,5,,,-2\n\"4 4\",2\n", "4453 445 44", ""},
        {"", "4 4 5 3 draw\n", "4453", ""},
        {"", "7 2 # as solve prints it\n", "7", ""},
        {"", "3 0 0 5\n", "3", ""},
        {"--columns 4 --rows 4", "3 0 0 0 0\n", "3", ""},
        {"", "4,4,5,3 2\n", "4453", ""},
        {"", "4 4, 5 3\n", "4453", ""},
        {"", "d1 d2 -2\n1. d1 d2 2. e1 1-0\n", "44 445", ""});
}

TEST(nothing_else_may_follow)
{
    CHECK_CONVERSIONS(
        {"", "44\n4453 my game\n", "44 4453,my,game error", "--field 1"},
        {"--field 1", "4453 my game, again\n445,Ada\n", "4453 445", ""},
        {"", "44\n3 games played\n", "44 3,games,played error", "'games' follows"},
        {"--field 1", "4 4 5,Ada\n", "445", ""},
        {"", "1 0.43 0.91\n", "1,0.43,0.91 error", "is no score"},
        {"", "4 wins\n", "4,wins error", "is no score"},
        {"", "445 22\n445 21\n", "445,22 error 445", "is no score"},
        {"", "44 53 35\n44 5\n", "44,53,35 error 44,5 error", "where the moves begin and end"},
        {"", "22 12 77 11\n", "22,12,77,11 error", "where the moves begin and end"},
        {"", "44\n1234,4453352\n", "44 1234,4453352 error", "is no score"},
        {"", "1 2:1 5:-1\n", "1,2:1,5:-1 error", "'2:1' follows"},
        {"", "12 2 12 12 2 1 1\n12 2\n", "12,2,12,12,2,1,1 error 12,2 error", "its empty cells"});
}

TEST(all_that_solve_prints_is_read_back)
{
    static const char *const sizes[] = {"", "--columns 4 --rows 4", "--columns 5 --rows 4", "--columns 6 --rows 4"};
    static const char *const styles[] = {"", "-w", "-a", "-aw", "--stats", "-a --stats", "--json"};
    for (size_t size = 0; size < LENGTH_OF(sizes); size++)
        for (size_t style = 0; style < LENGTH_OF(styles); style++)
            assert_string_equal(
                run_ok(text_of("connect4 solve %s %s 1 2 3 4 start 11 12 111 1234 | connect4 convert --to moves %s",
                               sizes[size], styles[style], sizes[size]), ""),
                "1\n2\n3\n4\nstart\n11\n12\n111\n1234\n");
}

TEST(the_other_lines_settle_a_line_with_two_readings_or_it_is_refused)
{
    CHECK_CONVERSIONS(
        {"", "7 2\n", "7", ""},
        {"", "7 2\n4 4\n", "72 44", ""},
        {"", "7 2\n4 4 5\n", "72 445", ""},
        {"", "4 4\n44 3\n", "4 44", ""},
        {"", "4 4\n44 3\n4 4 5\n", "4,4 error 44 445", "where the moves begin and end"},
        {"--columns 9", "4 4\n", "4,4 error", "where the moves begin and end"},
        {"", "4 4 5 2\n4 4 5 -2\n", "4,4,5,2 error 445", "where the moves begin and end"},
        {"", "4,4,5\n4,4,5 2 1\n", "445 4,4,5,2,1 error", "where the moves begin and end"},
        {"", "44\nd1 d2 e1,c1\n", "44 d1,d2,e1,c1 error", "a move or a label"},
        {"", "\t1\n4\t-1\n", "1 error 4", "may be a count, a score"},
        {"", "6\n4453,-2\n", "6 error 4453", "may be a count, a score"},
        {"", "4 4, 5\n", "4,4,5 error", "where the moves begin and end"},
        {"", "7453 10 3 3 4 5 6 2 1 1 7 4\n7541 4 4 4 5 3\n", "7453,10,3,3,4,5,6,2,1,1,7,4 error 7541,4,4,4,5,3 error", "where the moves begin and end"},
        {"", "1 2 3 4 5 6 7\n", "1234567", ""},
        {"--columns 4 --rows 4", "1 2 3 4\n\n....\n....\n....\nx...\n", "1,2,3,4 error 1", "a label"});
}

TEST(an_argument_is_one_whole_position)
{
    CHECK_CONVERSIONS(
        {"'7 2' ' 4,4 ' '' 'd1 d2, e1' '?pos=44'", "", "72 44 start 445 44", ""},
        {"44 '4453 -2'", "", "44 4453,-2 error", "position 2: '-2' follows the position"},
        {"'d1 d2 -2'", "", "d1,d2,-2 error", "'-2' follows"},
        {"--strict", "\"4\n\"4\"\nd1\"\n'44 # 5\" disc\n", "4 error 4 d1, error 44", "line 1: a quote"},
        {"", "\"44\n44 # 5\" disc\n", "44 error 44", "line 1: a quote"},
        {"-", "44\n", "44", ""});
}

TEST(a_bad_move_is_named_with_its_reason)
{
    CHECK_CONVERSIONS(
        {"", "44\n\n448\n45\n", "44 448 error 45", "line 3: move 3 ('8'): the column is off the board"},
        {"", "4444444\n", "4444444 error", "move 7 ('4'): the column is full"},
        {"", "12121212\n", "12121212 error", "move 8 ('2'): the game is already over"},
        {"", "44x3\n", "44x3 error", "move 3 ('x'): that is not a column"},
        {"", "4\x1B[2J\n", "4?[2J error", "move 2 ('?')"},
        {"", "4 4 9 3\n", "4,4,9,3 error", "move 3 ('9')"},
        {"", "4 x 5 3\n", "4,x,5,3 error", "'5' follows"},
        {"", "4 4 5 33\n", "4,4,5,33 error", "'33' follows"},
        {"", "d1 d3\n", "d1,d3 error", "move 2 ('d3'): a disc dropped in that column lands on d2"},
        {"", "d1 oops e1\n", "d1,oops,e1 error", "'oops' is not a position"},
        {"", "44\nhello\n", "44 hello error", "not a position in any format"},
        {"", "https://example.org/\n", "https://example.org/ error", "no ?pos="});
}

TEST(counting_from_zero_is_never_guessed)
{
    CHECK_CONVERSIONS(
        {"", "3302\n", "3302 error", "--format moves0"},
        {"--columns 4 --rows 4", "2 0 1 3\n", "2,0,1,3 error", "--format moves0"},
        {"", "3 3 0\n", "3,3,0 error", "--format moves0"},
        {"", "[3, 3, 4, 2]\n", "[3,3,4,2] error", "--format moves0"},
        {"", "[4, 4, 7]\n", "[4,4,7] error", "needs --format moves if"},
        {"", "[0, 6]\n", "[0,6] error", "use --format moves0"},
        {"", "3342\n3302\n", "3342 error 3302 error", "line 1: another position has a column 0"},
        {"", "3372\n3302\n", "3372 3302 error", "line 2"},
        {"--format moves0", "37\n", "37 error", "move 2 ('7'): the column is off the board"});
}

TEST(advice_is_given_only_if_it_would_work)
{
    static const char *const inputs[] = {"3307\n", "0000000\n", "[0, 7]\n", "[\"Z_Red\"]\n"};
    for (size_t i = 0; i < LENGTH_OF(inputs); i++)
        assert_lacks(run("connect4 convert --to moves", inputs[i]).err, "--format");
    static const char *const unnamed[] = {
        "{\"moves\":{\"0\":\"4453\",\"1\":\"445\"}}\n", "{\"ply\":1,\"move\":4}\n", "{\"4453\":-2}\n",
        "ply,move\n1,4\n2,4\n", "1 4\n2 4\n3 5\n", "player,position\n1,4\n2,4\n", "4453,3344,445566\n"};
    for (size_t i = 0; i < LENGTH_OF(unnamed); i++) {
        const run_result got = run("connect4 convert --to moves", unnamed[i]);
        assert_int_equal(got.status, 1);
        assert_lacks(got.err, "--f");
    }
}

TEST(moves_may_have_numbers_players_and_a_result)
{
    CHECK_CONVERSIONS(
        {"", "1. X 4 2. O 5\n1. 4 4 2. 5 3 0-1\n4 4 5 1-0\n44 1/2-1/2\n", "45 4453 445 44", ""},
        {"", " 1. X 4\n 2. O 4 ??\n 3. X 5\n1. d1 d2\n2. e1\n44\n", "445 445 44", ""},
        {"'4453 0-1' '[\"D_Red\", \"D_Yellow\"]' \"['d1', 'e1']\"", "", "4453 44 45", ""},
        {"", "1. d1 d2 # good\n\n# better\n2. e1 c1\n\nd1\n", "4453 4", ""},
        {"", "d1, d2; e1 - c1\n", "d1,d2;,e1,-,c1 error", "'-' follows"},
        {"", "1. X 4 2. X 5\n", "1.,X,4,2.,X,5 error", "move 2 ('X'): it is not that player's turn"},
        {"", "1. 4453\n2. 33456211\n", "4453 33456211", ""},
        {"", "1. d1 d2 4. e1\n", "1.,d1,d2,4.,e1 error", "that is not its number"});
}

TEST(cells_need_asking_for_as_a_word_or_past_nine_columns)
{
    CHECK_CONVERSIONS(
        {"", "d1 d2 e1 c1\n1. D1 d2 2. E1 c1\n1.d1 d2\nd d\nd1d2\n", "4453 4453 44 44 44", ""},
        {"", "1. d1 d2 2.\ne1 c1 3. c2\ne2\n", "445335", ""},
        {"", "d1\nd2\nRed 4\n", "d1 error d2 error Red,4 error", "one move on each row"},
        {"", "D1? d2! E1?? c1!?\n", "4453", ""},
        {"", "D1 d2 E1?? c1 a1\n", "44531", ""},
        {"", "4453352\nbad\na\na,b,c\n", "4453352 bad error a error a,b,c error", "--format cells"},
        {"--format cells", "bad\nDDEC\na\n", "214 4453 1", ""},
        {"--columns 16 --rows 4", "ddec\n", "ddec", ""},
        {"--columns 16 --rows 4", "d1 d2\n", "d1,d2 error", "--format cells"},
        {"--columns 16 --rows 4 --format cells", "ddec\np1 o1\nstart\n", "4453 gf start", ""});
}

TEST(a_spreadsheets_damage_is_named)
{
    CHECK_CONVERSIONS(
        {"", "4.45E+12,1\n", "4.45E+12 error", "spreadsheet"},
        {"", "4,45E+12;1\n", "4,45E+12;1 error", "'45E+12' follows"},
        {"", "\"4,453\"\n", "4,453 error", "'453' follows"},
        {"", "32 164 625;11\n", "32,164,625;11 error", "'164' follows"},
        {"", "2252576253462240000\n", "2252576253462240000 error", "spreadsheet"},
        {"", "44\n#N/A,1\n", "44 #N/A,1 error", "spreadsheet's error"},
        {"", ",1\n", "1 error", "field is empty"});
}
// clang-format on

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_in_every_spelling),
        cmocka_unit_test(a_score_a_result_or_a_comment_may_follow),
        cmocka_unit_test(nothing_else_may_follow),
        cmocka_unit_test(all_that_solve_prints_is_read_back),
        cmocka_unit_test(the_other_lines_settle_a_line_with_two_readings_or_it_is_refused),
        cmocka_unit_test(an_argument_is_one_whole_position),
        cmocka_unit_test(a_bad_move_is_named_with_its_reason),
        cmocka_unit_test(counting_from_zero_is_never_guessed),
        cmocka_unit_test(advice_is_given_only_if_it_would_work),
        cmocka_unit_test(moves_may_have_numbers_players_and_a_result),
        cmocka_unit_test(cells_need_asking_for_as_a_word_or_past_nine_columns),
        cmocka_unit_test(a_spreadsheets_damage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

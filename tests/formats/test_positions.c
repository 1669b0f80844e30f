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

TEST(what_follows_a_position_is_ignored)
{
    CHECK_CONVERSIONS(
        {"", "4453 -2\n4453,-2,x\n4453 # why\n4453 2 1 3\n7 -2\n4 -1 0 2\n", "4453 4453 4453 4453 7 4", ""},
        {"", "4 4 5 3 -2\n4 4 5 3 draw\n4,4,5,,,-2\n\"4 4\",2\n", "4453 4453 445 44", ""},
        {"", "d1 d2 -2\n1. d1 d2 2. e1 1-0\nddec bad\n", "44 445 4453", ""});
}

TEST(a_line_with_two_readings_gets_a_note)
{
    CHECK_CONVERSIONS(
        {"", "44\n7 2\n", "44 7", "line 2: two single columns are read as a position and a score"},
        {"", "4,4,5,3 2\n", "4453", "end where its separator changes"},
        {"", "4 4, 5 3\n", "4453", "go on though its separator changes"},
        {"", "d1 d2 e1,c1\n", "445", "end where its separator changes"},
        {"", "1,60265\n", "1", "use --field"},
        {"", "1,44,1\n", "1", "use --field"},
        {"", "Ada,4493\n", "141", "use --field"},
        {"", "moves,score\n4,4,5,1\n", "4451", "more fields than its header"},
        {"", "\t1\n4\t-1\n", "1 4", "line 1: the lone number"},
        {"", " 1\n", "1", "write 'start'"});
    assert_int_equal(count_of(run("connect4 convert --to moves", "7 2\n6 1\n").err, "note"), 1);
}

TEST(an_argument_is_one_whole_position)
{
    CHECK_CONVERSIONS(
        {"'7 2' ' 4,4 ' '' 'd1 d2, e1' '?pos=44'", "", "72 44 start 445 44", ""},
        {"44 '4453 -2'", "", "44 4453,-2 error", "position 2: '-2' follows the position"},
        {"'d1 d2 -2'", "", "d1,d2,-2 error", "move 3 ('-2')"},
        {"--strict", "\"4\n\"4\"\nd1\"\n'44 # 5\" disc\n", "4 error 4 d1, error 44", "line 1: a quote"},
        {"", "\"44\n44,5\" disc\n", "44 error 44", "line 1: a quote"},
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
        {"", "4 x 5 3\n", "4,x,5,3 error", "move 2 ('x')"},
        {"", "4 4 5 33\n", "4,4,5,33 error", "move 4 ('33')"},
        {"", "4 4 5 -1 3\n", "4,4,5,-1,3 error", "move 4 ('-1')"},
        {"", "d1 d3\n", "d1,d3 error", "move 2 ('d3'): a disc dropped in that column lands on d2"},
        {"", "d1 oops e1\n", "d1,oops,e1 error", "move 2 ('o')"},
        {"", "d1 d2 e1?\n", "d1,d2,e1? error", "move 4 ('?')"},
        {"", "hello\n44\n", "hello error 44", "no position in any format"},
        {"", "https://example.org/\n", "https://example.org/ error", "no ?pos="});
}

TEST(counting_from_zero_is_never_guessed)
{
    CHECK_CONVERSIONS(
        {"", "3302\n", "3302 error", "--format moves0"},
        {"", "3 3 0\n", "3,3,0 error", "--format moves0"},
        {"", "[3, 3, 4, 2]\n", "[3,3,4,2] error", "--format moves0"},
        {"", "[4, 4, 7]\n", "[4,4,7] error", "needs --format moves if"},
        {"", "[0, 6]\n", "[0,6] error", "use --format moves0"},
        {"", "3342\n3302\n", "3342 3302 error", "the earlier answers"},
        {"--format moves0", "37\n", "37 error", "move 2 ('7'): the column is off the board"});
}

TEST(advice_is_given_only_if_it_would_work)
{
    static const char *const inputs[] = {"3307\n", "0000000\n", "[0, 7]\n", "[\"Z_Red\"]\n"};
    for (size_t i = 0; i < LENGTH_OF(inputs); i++)
        assert_lacks(run("connect4 convert --to moves", inputs[i]).err, "--format");
    assert_lacks(run("connect4 convert --to moves", "3372\n3302\n").err, "earlier answers");
}

TEST(moves_may_have_numbers_players_and_a_result)
{
    CHECK_CONVERSIONS(
        {"", "1. X 4 2. O 5\n1. 4 4 2. 5 3 0-1\n4 4 5 1-0\n44 1/2-1/2\n", "45 4453 445 44", ""},
        {"", " 1. X 4\n 2. O 4 ??\n 3. X 5\n1. d1 d2\n2. e1\n44\n", "445 445 44", ""},
        {"'4453 0-1' '[\"D_Red\", \"D_Yellow\"]' \"['d1', 'e1']\"", "", "4453 44 45", ""},
        {"", "1. X 4 2. X 5\n", "1.,X,4,2.,X,5 error", "move 2 is by 'X', whose turn it is not"},
        {"", "1. ddec\n2. ddee\n", "1.,ddec?2.,ddee error", "move 5 has the number 2"},
        {"", "1. d1 d2 4. e1\n", "1.,d1,d2,4.,e1 error", "move 3 has the number 4"});
}

TEST(cells_need_asking_for_past_nine_columns)
{
    CHECK_CONVERSIONS(
        {"", "d1 d2 e1 c1\n1. D1 d2 2. E1 c1\n1.d1 d2\nDDEC\nd1d2\nd d\n", "4453 4453 44 4453 44 44", ""},
        {"--columns 16 --rows 4", "ddec\n", "ddec", ""},
        {"--columns 16 --rows 4", "d1 d2\n", "d1 error", "--format cells"},
        {"--columns 16 --rows 4 --format cells", "ddec\np1 o1\nstart\n", "4453 gf start", ""});
}

TEST(a_spreadsheets_damage_is_named)
{
    CHECK_CONVERSIONS(
        {"", "4.45E+12,1\n", "4.45E+12 error", "spreadsheet"},
        {"", "4,45E+12;1\n", "4 error", "exponent"},
        {"", "4,453\n", "4 error", "thousands separator"},
        {"", "32 164 625;11\n", "32 error", "thousands separator"},
        {"", "2252576253462240000\n", "2252576253462240000 error", "only 15 digits"},
        {"", "44\n#N/A,1\n", "44 N/A,1 error", "spreadsheet has put an error"},
        {"", ",1\n", "? error", "field is empty"});
}
// clang-format on

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_in_every_spelling),
        cmocka_unit_test(what_follows_a_position_is_ignored),
        cmocka_unit_test(a_line_with_two_readings_gets_a_note),
        cmocka_unit_test(an_argument_is_one_whole_position),
        cmocka_unit_test(a_bad_move_is_named_with_its_reason),
        cmocka_unit_test(counting_from_zero_is_never_guessed),
        cmocka_unit_test(advice_is_given_only_if_it_would_work),
        cmocka_unit_test(moves_may_have_numbers_players_and_a_result),
        cmocka_unit_test(cells_need_asking_for_past_nine_columns),
        cmocka_unit_test(a_spreadsheets_damage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Files as people really save them: encodings, titles, headers, quoted fields, and junk. */
#include "conversions.h"

// clang-format off
TEST(the_way_of_saving_changes_nothing)
{
    CHECK_CONVERSIONS(
        {"", "\xEF\xBB\xBF" "4453 -2\r\n\r\n44\r\n45", "4453 44 45", ""},
        {"", "# a comment\n  4453\t-2  \n,,\n;;\n\"\",\"\"\n \t\n\t44\n,45,1\n\x1A", "4453 44 ? error", "line 8"},
        {"", ",4453,-2\n,445,1\n", "4453 445", ""});
    assert_string_equal(run_ok("iconv -t UTF-16 | connect4 convert --to moves", "4453,-2\r\nddec\r\n"),
                        "4453\n4453\n");
}

TEST(titles_and_headers_are_skipped_with_a_note)
{
    CHECK_CONVERSIONS(
        {"", "moves,score\n4453,-2\n7,2\n4 4,1\n4,4,5,3\n", "4453 7 44 4453", "line 1: skipped 'moves,score'"},
        {"", "Club games, spring\n\nPosition\tScore\n4453\t-2\n", "4453", "line 3: skipped"},
        {"", "Positions,,\nid,moves,score\n1,4453,-2\n", "4453", "field 2"},
        {"", "Positions,,,\n4,4,5,\n", "445", "skipped"},
        {"", "Bad openings\nbad\n", "214", "skipped 'Bad openings'"},
        {"", "sep=;\nmoves;score\n44;1\nmoves;score\n45;1\n", "44 45", "line 4: skipped"},
        {"", "44\nmoves,score\n45\n", "44 moves error 45", "line 2"},
        {"", "d1 d3 my own game\n44\n", "d1,d3 error 44", "line 1"},
        {"", "d,n,e\n44\n", "d,n,e error 44", "line 1"},
        {"", "oops 3\n44\n", "oops error 44", "line 1"},
        {"", "| moves | score |\n|---|---|\n| 4453 | -2 |\n", "4453", "skipped"},
        {"", "moves | score\n------+------\n 44 | 1\n", "44", "skipped"},
        {"", "--------------------\n------------------------------------------\n44\n", "start 44", ""});
    run_fails("connect4 convert --to moves", "Game 1: 4453\nGame 2: 4455\n", 1, "holds no position");
    assert_string_equal(run_fails("connect4 convert --to moves", "not a position\n", 1, "holds no position"), "");
}

TEST(a_header_says_which_field_holds_the_position)
{
    CHECK_CONVERSIONS(
        {"", ",moves,score\n0,4453,-2\n1,7,2\n", "4453 7", "positions are in field 2"},
        {"", "#,moves\n1,4453\n", "4453", "field 2"},
        {"", "id moves score\n1 4453 -2\n", "4453", "field 2"},
        {"", "id,zugfolge\n1,4453\n", "4453", "field 2"},
        {"", "\"Score\";\"Moves\"\n\"-2\";\"4453\"\n", "4453", "field 2"},
        {"", "name,moves\nBest by test,44\n\"a, \"\"b\"\"\",\"4,4,5\"\n", "44 445", "field 2"},
        {"", "note,moves\n\"one\n2\nthree\",44\n5\" disc,45\n", "44 45", "field 2"},
        {"", "note,moves\n\"one,44\n", "one error", "never closes"},
        {"", "id,moves,score\n1,,3\n2,44,1\n", "? error 44", "line 2: the position's field is empty"},
        {"--format moves0", "id,moves\n1,[3, 3]\n", "44", "field 2"});
}
// clang-format on

TEST(a_score_file_for_another_board_gets_a_note)
{
    CHECK_CONVERSIONS({"", "# dropjump scores 1 6x4\n44 1\n", "44", "are for a 6x4 board"},
                      {"", "# dropjump scores 1 7x6\n44 1\n", "44", ""});
}

TEST(junk_costs_one_error_for_each_line)
{
    const char *const out = run_fails(
        "(echo 44; head -c 10000000 /dev/zero | tr '\\0' 4; printf '\\n4\\0004\\n45\\n') |"
        "connect4 convert --to moves",
        "", 1, "line 2: it is too long: the limit is 65536 bytes");
    assert_string_equal(out, "44\n44444444444444444444444444444444 error\n4?4 error\n45\n");
    run_fails("gzip -n | connect4 convert --to moves", "44\n", 1, "zcat");
}

TEST(huge_json_is_refused_before_it_takes_memory)
{
    run_fails("printf '{\"a\":[%s]}' \"$(seq -s, 3000)\" | connect4 convert --to moves", "", 1,
              "more than 2048 values");
}

TEST(an_endless_grid_is_one_error)
{
    assert_string_equal(
        run_fails("(yes ....... | head -n 20000; echo 44) | connect4 convert --to moves", "", 1,
                  "too long"),
        "....... error\n44\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_of_saving_changes_nothing),
        cmocka_unit_test(titles_and_headers_are_skipped_with_a_note),
        cmocka_unit_test(a_header_says_which_field_holds_the_position),
        cmocka_unit_test(a_score_file_for_another_board_gets_a_note),
        cmocka_unit_test(junk_costs_one_error_for_each_line),
        cmocka_unit_test(huge_json_is_refused_before_it_takes_memory),
        cmocka_unit_test(an_endless_grid_is_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Files as people really save them: encodings, titles, headers, quoted fields, and junk. */
#include "conversions.h"

// clang-format off
TEST(the_way_of_saving_changes_nothing)
{
    CHECK_CONVERSIONS(
        {"", "\xEF\xBB\xBF" "4453 -2\r\n\r\n44\r\n45", "4453 44 45", ""},
        {"", "# a comment\n  4453\t-2  \n,,\n;;\n\"\",\"\"\n \t\n\t44\n,45,1\n\x1A", "4453 44 45,1 error", "line 8"},
        {"", ",4453,-2\n,445,1\n", "4453 445", ""});
    assert_string_equal(run_ok("iconv -t UTF-16 | connect4 convert --to moves", "4453,-2\r\nd1d2e1c1\r\n"),
                        "4453\n4453\n");
}

TEST(titles_and_headers_are_skipped_with_a_note)
{
    CHECK_CONVERSIONS(
        {"", "moves,score\n4453,-2\n7,2\n4 4,1\n", "4453 7 44", "line 1: skipped 'moves,score'"},
        {"", "Club games, spring\n\nPosition\tScore\n4453\t-2\n", "4453", "line 3: skipped"},
        {"", "Positions,,\nid,moves,score\n1,4453,-2\n", "4453", "header"},
        {"", "Positions,,,\n4,4,5,\n", "445", "skipped"},
        {"", "Bad openings\n214\n", "214", "skipped 'Bad openings'"},
        {"", "sep=;\nmoves;score\n44;1\nmoves;score\n45;1\n", "44 45", "line 4: skipped"},
        {"", "44\nmoves,score\n45\n", "44 45", "line 2"},
        {"", "2024 season\nWeek 12\nRows,2\nmoves,score\n44,1\n(1 row)\n", "44", "line 3: skipped"},
        {"", "Club games, spring\n4453,-2\n", "4453", "line 1: skipped"},
        {"", "moves,1,2,3,4,5,6,7\n4453,-5,-5,-2,-3,-4,-2,-2\n", "4453", "line 1: skipped"},
        {"", "d,n,e\n44\n", "d,n,e error 44", "line 1"},
        {"", "oops 3\n44\n", "oops,3 error 44", "line 1"},
        {"", "| moves | score |\n|---|---|\n| 4453 | -2 |\n", "4453", "skipped"},
        {"", "moves | score\n------+------\n 44 | 1\n", "44", "skipped"},
        {"", "--------------------\n------------------------------------------\n44\n", "start 44", ""});
    run_fails("connect4 convert --to moves", "Game 1: 4453\nGame 2: 4455\n", 1, "use --field 3");
    assert_string_equal(run_fails("connect4 convert --to moves", "not a position\n", 1, "holds no position"), "");
}

TEST(a_header_says_which_field_holds_the_position)
{
    CHECK_CONVERSIONS(
        {"", ",moves,score\n0,4453,-2\n1,7,2\n", "4453 7", "header"},
        {"", "#,moves\n1,4453\n", "4453", "header"},
        {"", "id moves score\n1 4453 -2\n", "4453", "header"},
        {"", "\"Score\";\"Moves\"\n\"-2\";\"4453\"\n", "4453", "header"},
        {"", "name,moves\nBest by test,44\n\"a, \"\"b\"\"\",\"4,4,5\"\n", "44 445", "header"},
        {"", "note,moves\n\"one\n2\nthree\",44\n5\" disc,45\n", "44 45", "header"},
        {"", "id,moves,score\n1,,3\n2,44,1\n", "? error 44", "line 2: the position's field is empty"},
        {"--format moves0", "id,moves\n1,[3, 3]\n", "44", "header"});
}

TEST(the_other_fields_of_a_row_are_heeded)
{
    CHECK_CONVERSIONS(
        {"", "rows,columns,moves\n6,7,44\n7,8,45\n", "44 45 error", "\"columns\" is 8"},
        {"", "moves,inarow\n44,5\n", "44 error", "\"inarow\" must be 4"},
        {"", "moves,height\n4453,4\n", "4453", "header"},
        {"--columns 4 --rows 4", "board,to_move\n.............xo.,O\n", "32", "header"},
        {"", "id,moves\n1,4413\n2,2231\n,6644\n", "4413 2231 6644 error", "line 4: this is the sum"},
        {"", "moves,history\n4453,4453\n445,446\n", "4453 445 error", "not the same position"},
        {"", "moves,score\n4,4,5,1\n", "4,4,5,1 error", "number of fields"},
        {"", "opening,moves\n44,53\n", "53 error", "not the same position"},
        {"", "id,moves\n1,4,4,5\n", "445", "header"});
}

TEST(no_row_is_lost_as_a_title_a_total_or_a_comment)
{
    CHECK_CONVERSIONS(
        {"", "name,moves\nAda,44\nCount Basie,45\nTotal Recall,46\nTotal games,3\n", "44 45 46", "line 5: skipped"},
        {"", "id,moves\n#1,4453\n# a comment\n#12,45\n", "4453 45", "header"},
        {"", "name,moves\n\x1B[1;31mAda Byron\x1B[0m,44\n", "44", "header"},
        {"", "name,moves\nAda [sic Byron,44\nBob,45\n", "? error 45", "line 2"},
        {"", "#4453,-2\n44,1\n", "44", ""},
        {"", "Ada,Bob,44533528\nCy,Di,4453352\nEd,Flo,3345621174\nGus,Hal,71264435\n", "44533528 error 4453352 3345621174 71264435", "line 1: move 8"},
        {"", "d1 d3 my own game\n44\n45\n", "d1,d3,my,own,game error 44 45", "line 1"},
        {"", "Opening 4453 again\n44\n45\n", "Opening,4453,again error 44 45", "line 1"});
}

TEST(a_quote_that_never_closes_costs_only_its_line)
{
    CHECK_CONVERSIONS(
        {"", "note,moves\n\"one,44\n", "one error", "never closes"},
        {"", "note,moves\n\"one,44\ntwo,45\n\"a, b\",46\n", "one error 45 46", "line 2: a field opens"});
    assert_string_equal(run("(echo note,moves; echo '\"one,44'; yes two,45 | head -n 199) | "
                            "connect4 convert --to moves | uniq -c | tr -s ' '", "").out, " 1 one error\n 199 45\n");
}

TEST(a_wide_table_is_read_up_to_its_limit)
{
    const char *const wide = "awk 'BEGIN { for (r = 0; r <= 120; r++) { for (c = 1; c < %d; c++) "
                             "printf r ? \"123,\" : \"rate,\"; print r ? 4453 : \"moves\" } }' >wide; "
                             "connect4 convert --to moves --input wide >out && uniq -c out";
    assert_contains(run(text_of(wide, 16384), "").out, " 120 4453\n");
    run_fails(text_of(wide, 20000), "", 1, "the limit is 16384");
}

TEST(a_field_is_taken_by_its_name_or_if_no_other_could_be)
{
    CHECK_CONVERSIONS(
        {"", "game,moves\n123,445\n124,446\n", "445 446", "header"},
        {"", "game,moves\n123,4453\n124,33\n", "4453 33", "header"},
        {"--field 2", "a,b\n1,4453\n", "4453", "skipped"},
        {"", "game,result\n4453352,win\n445,draw\n", "4453352 445", "header"},
        {"", "game,moves\n4453352,7\n445,3\n", "4453352 445", "header"},
        {"", "moves,sequence\n4,4453\n5,n/a\n", "4453 5 error", "may be an id, a count"},
        {"", "position,moves\n1,4453\n2,3344\n", "4453 3344", "header"},
        {"", "moves,sequence\n4,4-4-5-3\n", "4453", "header"},
        {"", "opening,Move List\n44,4453\n", "4453", "header"},
        {"", "moves,score\n1,-2\n2,-1\n3,0\n", "1 2 3", "header"},
        {"", "0,4453,-2\n1,3344,1\n", "4453 3344", ""},
        {"", "Ada Byron,Bob,4453352\nCy,Di,3344\n", "4453352 3344", ""},
        {"", "   moves  score\n0   4453     -2\n1   3344      1\n", "4453 3344", "header"},
        {"", "  id moves\n0  1  4453\n1  2    33\n", "4453 33", "header"},
        {"", "id moves history\n7453 4 4 4 5 3\n", "4453", "header"},
        {"", "1\t4 4 5 3\n2\t3 3 4\n", "4453 334", ""},
        {"", "id,moves\n1,44\nGrand Total:,44\n", "44", "skipped 'Grand Total:,44'"},
        {"", "id,name,moves\n1,Ada,445\n2,Total,446\n", "445", "line 3: skipped"},
        {"", "id,moves\n1123,445\nmoves,id\n446,1124\n", "445 446", "line 3: skipped"},
        {"--format moves", "1,1,4\n2,2,4\n3,1,5\n", "114 224 315", ""},
        {"", "MoveSequence\n4453\n", "4453", "skipped"},
        {"", "Values,,\ngame,move_string\n1,4453\n", "4453", "skipped"},
        {"--field after", "id,before,after\n1,445,4453\n", "4453", "skipped"},
        {"--field plz", "PLZ\n4453\n", "4453", "skipped"},
        {"--field 2", "Nr;Zugfolge\n1;4453\n", "4453", "skipped"},
        {"--field 2", "| id | position |\n|--|--|\n| 1 | 4763 |\n| 2 | 445 |\n", "4763 445", "skipped"},
        {"--field 2", "| Ada | 44 |\n| Bo | 445 |\n", "44 445", ""},
        {"--field 1", "| 1234 | 4763 |\n", "1234", ""},
        {"--field 2", "|4453|12\n7|445|13\n", "4453 445", ""},
        {"--field 2", "id|moves|age\n|4453|12\n", "4453", "skipped"},
        {"--field 1", "moves,id\n445,3454\nid,moves\n5342,446\n", "445 5342", "line 3: skipped"},
        {"--field 3", "Ada Byron,Bob,44\n", "44", ""},
        {"--columns 4 --rows 4", ",0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n0,0,0,0,0,0,0,0,0,0,1,0,0,0,2,1,0\n", "322", "header"},
        {"--columns 4 --rows 4 --field 2", "0,0,0,0,0,0,0,0,0,0,1,0,0,0,2,1,0,0\n", "322", ""});
}
// clang-format on

TEST(a_score_file_for_another_board_is_refused)
{
    assert_string_equal(
        run_fails("connect4 solve", "# dropjump scores 1 6x4\n44 1\n", 1, "--columns 6 --rows 4"),
        "");
    CHECK_CONVERSIONS({"", "# dropjump scores 1 7x6\n44 1\n", "44", ""});
}

TEST(a_saved_game_is_a_position)
{
    run_ok("connect4 --position 44 >/dev/null", "5\n3\n2\nundo\nsave a\n");
    run_ok("connect4 --columns 5 >/dev/null", "5\nsave b\n");
    assert_string_equal(run_ok("(cat a; echo 45; cat a) | connect4 convert --to moves", ""),
                        "4453\n45\n4453\n");
    assert_string_equal(run_ok("connect4 solve --input a", ""), "4453 -2\n");
    run_fails("connect4 solve --input b", "", 1, "\"columns\" is 5");
    run_fails("head -n -1 a | connect4 solve", "", 1, "in the saved game");
}

TEST(junk_costs_one_error_for_each_line)
{
    const char *const out = run_fails(
        "(echo 44; head -c 10000000 /dev/zero | tr '\\0' 4; printf '\\n4\\0004\\n45\\n') |"
        "connect4 convert --to moves",
        "", 1, "line 2: it is too long: the limit is 4 MiB");
    assert_string_equal(out, "44\n44444444444444444444444444444444 error\n4?4 error\n45\n");
    run_fails("gzip -n | connect4 convert --to moves", "44\n", 1, "zcat");
}

TEST(an_endless_record_is_one_error_and_the_end)
{
    assert_string_equal(
        run_fails("(echo 44; echo [; yes ' 1,' | head -n 2000000) | connect4 convert --to moves",
                  "", 1, "line 2: it is too long"),
        "44\n");
}

TEST(a_list_that_is_cut_short_is_an_error)
{
    assert_string_equal(
        run_fails("connect4 convert --to moves", "[\n{\"moves\":\"44\"},\n", 1, "may be missing"),
        "44\n");
}

TEST(input_without_a_position_is_an_error_unless_it_is_empty)
{
    static const char *const inputs[] = {"id,moves\n", "name,city\nAda Byron,London\n",
                                         "+---+---+\n", "#######\n###XO##\n"};
    for (size_t i = 0; i < LENGTH_OF(inputs); i++)
        assert_string_equal(run_fails("connect4 solve", inputs[i], 1, "position"), "");
    assert_string_equal(run_ok("connect4 solve", "\n# nothing\n"), "");
}

TEST(a_field_that_is_in_doubt_is_not_scored)
{
    static const char *const cases[][2] = {
        {"ply,player,move\n1,1,4\n2,2,4\n", "one move on each row"},
        {"player,position\n1,4\n2,4\n1,5\n", "one move on each row"},
        {"1,1,4\n2,2,4\n3,1,5\n", "one move on each row"},
        {"1,1,4\n1,2,4\n1,3,5\n", "write each game on one line"},
        {"game,turn,column\n123,1,4\n123,2,4\n124,1,5\n", "use --field game"},
        {"m1,m2,m3,winner\n4,3,5,1\n", "no field has a name"},
        {"winner,moves\n1,12\n2,19\n", "may be an id, a count"},
        {"id,before,after\n1,445,4453\n", "name it with --field"},
        {"city,zip\nTown,44533\n", "no field has a name"},
        {"zip\n44533\n", "no field has a name"},
        {"4,red\n4,yellow\n5,red\n3,yellow\n", "one move on each row"},
        {"Student IDs\n44533\n", "no field has a name"},
        {"1,7\n2,6\n1,3\n", "one move on each row"},
        {"1,4,4,5\n2,3,3\n", "number its rows"},
        {"player,games\nAda,445\n", "may be an id, a count"},
        {"PLZ\n44533\n", "use --field PLZ"},
        {"Town,44533\nCity,33456\n", "use --field 2"},
        {"1234,4453352\n1345,33456\n", "field 1 or in field 2"},
        {"| 1234 | 4453352 |\n| 1345 | 33456 |\n", "field 1 or in field 2"},
        {"| Town | 44533 |\n| City | 33456 |\n", "use --field 2"},
        {"11,3,2141\n12,3,3153\n", "field 1 or in field 3"},
        {"game,reward\n36622157,1\n34565651,-1\n", "use --field game"},
        {"game reward\n36622157 1\n34565651 -1\n", "use --field game"},
        {"Ada,3374216\nBen,6631124\n", "use --field 2"},
        {"game = 26714475\nstep = 15\n", "position"},
        {"4453,3344,445566\n", "on a line of its own"},
        {"3,4 4 5 3\n", "field 1 or in field 2"},
        {"7453,4,4 4 5 3\n", "field 1 or in field 3"},
        {"1,3,4453352\n2,-1,3345621\n", "use --field 3"},
        {"id elo moves secs\n1 1500 0 9\n2 4453 334\n", "number of fields"},
        {"12 3 4453352\n", "field 1 or in field 3"}};
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        const char *const out = run_fails("connect4 solve", cases[i][0], 1, cases[i][1]);
        assert_int_equal(count_of(out, "\n"), count_of(out, " error\n"));
    }
    run_fails("connect4 solve --columns 4 --rows 4",
              "c15,c14,c13,c12,c11,c10,c9,c8,c7,c6,c5,c4,c3,c2,c1,c0,label\n0,1,0,0,0,0,0,0,0,0,0,"
              "0,0,0,0,0,7\n",
              1, "not in the order");
    run_fails("connect4 solve --columns 4 --rows 4",
              "d4,c4,b4,a4,d3,c3,b3,a3,d2,c2,b2,a2,d1,c1,b1,a1\n0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0\n",
              1, "not in the order");
    run_fails("connect4 solve --field zug", "id,moves\n1,44\n", 1, "has no field 'zug'");
}

TEST(json_repeats_an_id)
{
    const char *const solve = "connect4 solve --json 2>/dev/null | sed 's/.*\"id\"//'";
    assert_string_equal(run_ok(solve, "id,moves\n7,44\n007,45\n\"a \\b\",4\n"),
                        ":7}\n:\"007\"}\n:\"a \\\\b\"}\n");
    assert_string_equal(run_ok(solve, "moves,id\n1,4453,7\n2,3344,9\n"), ":7}\n:9}\n");
    assert_string_equal(
        run_ok(solve, "{\"id\":\"\\u0041\",\"moves\":\"4\"}\n{'id':'b','moves':'4'}"),
        ":\"A\"}\n:\"b\"}\n");
}

/* Each row of the list names a file, the cause of its errors or "-", and the positions read. */
TEST(boards_as_people_hold_them_are_read_or_explained)
{
    const char *const report =
        run_ok("cd " TEST_DATA
               "/boards && tail -n +2 ../boards.tsv | while read -r file cause positions; do "
               "  got=$(connect4 convert --to fen --input $file 2>/dev/null); status=$?; "
               "  [ \"$(echo \"$got\" | grep /)\" = \"$(connect4 convert --to fen $positions "
               "</dev/null)\" ] && "
               "  if [ $cause = - ]; then [ $status = 0 ]; else [ $status = 1 ] && "
               "    connect4 convert --to fen --input $file 2>&1 | grep -q $cause; fi || echo "
               "$file; done; echo end",
               "");
    assert_string_equal(report, "end\n");
}

TEST(a_review_tells_of_a_forfeit)
{
    const char *const ended =
        "tac " TEST_DATA "/boards/kaggle-replay.json | sed '0,/\"status\": .[A-Z]*/s//\"status\": "
        "\"INVALID/' | tac | connect4 review --time-limit 0.1 -";
    assert_contains(run(ended, "").out, "(X wins, as O forfeited)");
    assert_contains(run(text_of("%s --json", ended), "").out,
                    "\"result\":\"X wins\",\"forfeit\":\"O\"");
}

TEST(an_empty_line_in_a_pipe_gets_advice_that_works)
{
    static const char *const commands[] = {"analyze", "review"};
    for (size_t i = 0; i < LENGTH_OF(commands); i++) {
        const char *const command =
            text_of("connect4 %s --columns 4 --rows 4 --json -", commands[i]);
        run_fails(command, "\n", 1, "--strict");
        assert_contains(run(text_of("mkfifo in; %s <in 2>err & exec 3>in; echo >&3; "
                                    "timeout 60 sh -c 'until grep -s strict err; do sleep 0.05; "
                                    "done'; exec 3>&-; wait; rm in err",
                                    command),
                            "")
                            .out,
                        "line 1: an empty line");
        assert_contains(run_ok(text_of("%s --strict", command), "\n"), "\"start\"");
    }
}

TEST(review_and_analyze_take_files_and_standard_input)
{
    const char *const moves = "--json --columns 4 --rows 4 2>/dev/null | sed 's/,.*//'";
    assert_string_equal(run(text_of("connect4 review - %s", moves),
                            "1. X 4 2. O 3 0-1\n9\n{\"board\":\"4/4/4/ryry\",\"moves\":[2,3,0,1]}")
                            .out,
                        "{\"moves\":\"43\"\n{\"moves\":\"9\"\n{\"moves\":\"3412\"\n");
    assert_string_equal(
        run_ok(text_of("connect4 analyze --field zug %s", moves), "nr;zug\n1;43\n2;1\n"),
        "{\"position\":\"43\"\n{\"position\":\"1\"\n");
    assert_contains(run_ok("connect4 review --json " TEST_DATA "/boards/kaggle-replay.json", ""),
                    "\"moves\":\"4453352\"");
    assert_string_equal(run_ok(text_of("connect4 review - %s", moves), "4 4\n"),
                        "{\"moves\":\"44\"\n");
    assert_contains(run("connect4 review --columns 4 --rows 4", "4/4/4/ryry\n").err,
                    "no order of moves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_of_saving_changes_nothing),
        cmocka_unit_test(titles_and_headers_are_skipped_with_a_note),
        cmocka_unit_test(a_header_says_which_field_holds_the_position),
        cmocka_unit_test(the_other_fields_of_a_row_are_heeded),
        cmocka_unit_test(no_row_is_lost_as_a_title_a_total_or_a_comment),
        cmocka_unit_test(a_quote_that_never_closes_costs_only_its_line),
        cmocka_unit_test(a_wide_table_is_read_up_to_its_limit),
        cmocka_unit_test(a_field_is_taken_by_its_name_or_if_no_other_could_be),
        cmocka_unit_test(a_score_file_for_another_board_is_refused),
        cmocka_unit_test(a_saved_game_is_a_position),
        cmocka_unit_test(junk_costs_one_error_for_each_line),
        cmocka_unit_test(an_endless_record_is_one_error_and_the_end),
        cmocka_unit_test(a_list_that_is_cut_short_is_an_error),
        cmocka_unit_test(input_without_a_position_is_an_error_unless_it_is_empty),
        cmocka_unit_test(a_field_that_is_in_doubt_is_not_scored),
        cmocka_unit_test(json_repeats_an_id),
        cmocka_unit_test(boards_as_people_hold_them_are_read_or_explained),
        cmocka_unit_test(a_review_tells_of_a_forfeit),
        cmocka_unit_test(an_empty_line_in_a_pipe_gets_advice_that_works),
        cmocka_unit_test(review_and_analyze_take_files_and_standard_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

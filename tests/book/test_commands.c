/* `connect4 book list` and `connect4 book build`, through the real program. */
#include "support/run.h"
#include "support/test.h"

#define SMALL "--columns 4 --rows 4 "
#define LARGE "--columns 7 --rows 16 --plies 6 "
#define MEDIUM "--columns 5 --rows 5 --plies 4 "
#define LIST "connect4 book list " SMALL
#define BUILD "connect4 book build " SMALL
#define SOLVE "connect4 solve " SMALL
#define HEADER "# dropjump scores 1 4x4\n"

/* Starts a test with an empty folder, but for a score file `s` with these lines. */
static void start_with(const char *scores)
{
    run_ok("rm -f s t out other", "");
    if (scores)
        scratch_write("s", scores, strlen(scores));
}

static const char *scores(void)
{
    return file_text(scratch_path("s"), NULL);
}

static void assert_refused(const char *lines, const char *cause)
{
    start_with(lines);
    run_fails(BUILD "--plies 1 --scores s out", "", 1, cause);
    assert_string_equal(scores(), lines);
    run_ok("test ! -e out", "");
}

TEST(list_prints_what_is_missing_and_changes_nothing)
{
    start_with(NULL);
    assert_string_equal(run_ok(LIST "--plies 0 --scores s", ""), "start\n");
    assert_string_equal(run_ok(LIST "--plies 2 --scores s && test ! -e s", ""),
                        "11\n12\n13\n14\n21\n22\n23\n24\n");
    start_with("43 0\n22 unknown\n5 error\n\n# a comment\n14 0 120 3.5\r\n1 0\n");
    assert_string_equal(run_ok(LIST "--plies 2 --scores s", ""), "11\n13\n21\n22\n23\n24\n");
}

TEST(build_solves_only_what_is_missing)
{
    start_with(NULL);
    assert_contains(run_ok(BUILD "--plies 1 --scores s out", ""), "a 4x4 book of 1 ply");
    assert_string_equal(scores(), HEADER "1 0\n2 0\n");
    run_ok(BUILD "--plies 1 --scores s other && cmp out other", "");
    assert_string_equal(scores(), HEADER "1 0\n2 0\n");

    start_with("3 0\n");
    run_ok(BUILD "--plies 1 --scores s out", "");
    assert_string_equal(scores(), "3 0\n" HEADER "1 0\n");
}

TEST(the_sample_scores_still_make_the_sample_book)
{
    start_with(file_text(SAMPLES "/4x4-version-1.scores", NULL));
    assert_string_equal(run_ok(LIST "--plies 4 --scores s", ""), "");
    run_ok(BUILD "--plies 4 --scores s out && cmp out '" SAMPLES "/4x4-version-2.book'", "");
}

TEST(every_route_makes_the_same_book)
{
    start_with(NULL);
    run_ok(BUILD "--plies 5 --threads 3 --scores s out", "");
    run_ok(LIST "--plies 5 --scores t | tr 1234 4321 | sort | " SOLVE "--stats > other", "");
    run_ok("cat other s other > t && rm other && " BUILD "--plies 5 --scores t other", "");
    run_ok("cmp out other && rm other", "");
    run_ok("cat s | " BUILD "--plies 5 --scores /dev/stdin other && cmp out other", "");
}

TEST(weak_scores_make_no_book)
{
    start_with(NULL);
    run_ok(LIST "--plies 6 --scores t | " SOLVE "--weak > s", "");
    run_fails(BUILD "--plies 6 --scores s out", "", 1, "not those of --weak");
    run_ok("test ! -e out", "");
}

TEST(weak_scores_are_found_wherever_they_are)
{
    start_with(NULL);
    run_ok("connect4 book list --plies 2 --scores t | connect4 solve --weak > s", "");
    run_fails("connect4 book build --no-book --plies 2 --scores s out", "", 1, "--weak");

    run_ok("connect4 book list " MEDIUM "--scores none | connect4 solve --columns 5 --rows 5 > t",
           "");
    static const char *const weakened[] = {"NR <= 100", "NR > 100 && NR <= 130", "NR > 140",
                                           "NR % 2"};
    for (size_t i = 0; i < LENGTH_OF(weakened); i++)
        run_fails(text_of("awk '%s { $2 = ($2 > 0) - ($2 < 0) } 1' t > s; "
                          "connect4 book build " MEDIUM "--scores s out",
                          weakened[i]),
                  "", 1, "not those of --weak");
    run_ok("test ! -e out && connect4 book build " MEDIUM "--scores t out", "");
}

TEST(scores_that_cannot_be_checked_are_named)
{
    start_with("start 1\n");
    const run_result built = run(
        "connect4 book build --columns 7 --rows 16 --plies 0 --weak-check 0.05 --scores s out", "");
    assert_contains(built.err, "could not check 1 of the scores from line 1 to line 1");
    assert_int_equal(built.status, 0);
}

TEST(a_dash_is_not_taken_for_the_name_of_a_file)
{
    run_fails(LIST "--plies 1 --scores -", "", 2, "named files");
    run_fails(BUILD "--plies 1 --scores s -", "", 2, "named files");
}

TEST(the_solver_answers_from_a_built_book)
{
    start_with(NULL);
    run_ok("connect4 book build --columns 6 --rows 4 --plies 2 --scores s out", "");
    assert_contains(run_ok("connect4 solve --columns 6 --rows 4 --book out --stats start", ""),
                    "start -1 0 ");
    run_fails("connect4 solve --book out 4453", "", 1, "another size");
    run_fails("head -c 50 out > other; connect4 solve --book other 4453", "", 1, "damaged");
    run_fails("connect4 solve --book s 4453", "", 1, "not an opening book");
    run_fails("connect4 solve --book /dev/zero 4453", "", 1, "not an opening book");
    run_fails("connect4 solve --book t 4453", "", 1, "No such file");
}

/* A kill leaves some beginning of the file that an undisturbed run would have written. */
TEST(a_build_carries_on_from_any_byte)
{
    start_with(NULL);
    run_ok(BUILD "--plies 2 --scores s other", "");
    const char *const whole = scores();
    for (size_t length = 0; length < strlen(whole); length++) {
        scratch_write("s", whole, length);
        assert_int_equal(run(BUILD "--plies 2 --scores s out && cmp out other", "").status, 0);
        assert_string_equal(scores(), whole);
    }
}

TEST(a_half_written_line_that_looks_valid_does_not_count)
{
    const char *const torn = "# dropjump scores 1 7x6\n121212 1"; /* of "121212 18" */
    start_with(torn);
    const run_result listed = run("connect4 book list --plies 6 --scores s | grep -x 121212", "");
    assert_string_equal(listed.out, "121212\n");
    assert_contains(listed.err, "line 2 has no line end");
    assert_string_equal(scores(), torn);

    static const char after_power_cut[] = HEADER "1 0\n2 \0\0\0\0";
    scratch_write("s", after_power_cut, sizeof after_power_cut - 1);
    assert_int_equal(run(BUILD "--plies 1 --scores s out", "").status, 0);
    assert_string_equal(scores(), HEADER "1 0\n2 0\n");
}

/* The first position left to solve is a win in one; those soon after it would take hours. */
TEST(a_killed_build_keeps_its_scores_and_writes_no_book)
{
    start_with(NULL);
    run_ok("connect4 book list " LARGE "--scores t | sed -n '/^121212$/q; s/$/ 0/p' > s", "");
    run_ok("exec 2> t\n"
           "connect4 book build " LARGE "--scores s out & first=$!\n"
           "until grep -q ^121212 s; do sleep 0.02; done\n"
           "connect4 book build " LARGE "--scores s out & second=$!\n"
           "until grep -q 'waiting for another book build' t; do sleep 0.02; done\n"
           "kill -9 $second $first; wait; test ! -e out",
           "");
    assert_contains(scores(), "\n121212 53\n");
}

TEST(a_full_disk_loses_nothing)
{
    start_with(NULL);
    run_ok(BUILD "--plies 1 --scores t out && cp out other", "");
    run_fails("ulimit -f 1; " BUILD "--plies 6 --scores s out", "", 1, "File too large");
    assert_int_equal(run(BUILD "--plies 6 --scores s t.book", "").status, 0);
    run_fails("ulimit -f 1; " BUILD "--plies 6 --scores s out", "", 1, "cannot write out");
    run_ok("cmp out other && ! ls -A | grep tmp", "");
}

TEST(contradictions_are_errors)
{
    assert_refused("1 0\n2 0\n1 1\n", "line 3: the score 1 of 1 contradicts line 1");
    assert_refused(HEADER "123 0\n234 -1\n", "line 3: the score -1 of 234 contradicts line 2");
    assert_refused("1 0\n2 0\nstart 2\n", "line 3: the score of start contradicts");
    assert_refused("1 0\n3 0\n23 -2\n", "line 2: the score of 2 contradicts");
    start_with("1 0\n4 1\n");
    assert_string_equal(run_fails(LIST "--plies 1 --scores s", "", 1, "contradicts line 1"), "");
}

TEST(bad_lines_are_named)
{
    assert_refused("1 0\n15 0\n", "line 2: move 2 of '15': the column is off the board");
    assert_refused("1\n", "line 1: expected a position and one score");
    assert_refused("1 0 0 0 0\n", "line 1: expected a position and one score");
    assert_refused("1 0.5\n", "'0.5' is not a score");
    assert_refused("1 99999999999999999999\n", "is not a score");
    assert_refused("1 9\n", "1 cannot have the score 9");
    assert_refused("my notes", "not a line of scores");
    assert_refused("# dropjump scores 2 4x4\n", "newer release");
    assert_refused(HEADER "1 0\n# dropjump scores 1 5x4\n", "line 3: the scores are for a 5x4");
    run_fails(LIST "--plies 1 --scores .", "", 1, "Is a directory");
    run_fails(LIST "--plies 1 --scores /dev/zero", "", 1, "too long");
}

TEST(utf_16_is_read_but_never_appended_to)
{
    static const char one_score[] = "\xFF\xFE"
                                    "1\0 \0"
                                    "0\0\r\0\n\0";
    scratch_write("s", one_score, sizeof one_score - 1);
    assert_string_equal(run_ok(LIST "--plies 1 --scores s", ""), "2\n");
    run_fails(BUILD "--plies 1 --scores s out", "", 1, "UTF-16");
}

TEST(a_book_that_cannot_be_written_is_refused_before_the_work)
{
    start_with("1 0\n");
    run_fails(BUILD "--plies 1 --scores s nowhere/out", "", 1, "No such file");
    run_fails(BUILD "--plies 1 --scores s .", "", 1, "it is a folder");
    run_fails(BUILD "--plies 1 --scores t s", "", 1, "not an opening book");
    run_fails(BUILD "--plies 1 --scores t ./t", "", 2, "a file each");
    assert_string_equal(scores(), "1 0\n");
    run_ok("ln -s t other && " BUILD "--plies 1 --scores s other && test -L other -a -s t", "");
}

TEST(wrong_usage_is_explained)
{
    run_fails("connect4 book", "", 2, "'list' or 'build'");
    run_fails("connect4 book make", "", 2, "unknown subcommand 'make'");
    run_fails(LIST "--scores s", "", 2, "--plies is needed");
    run_fails(LIST "--plies 1", "", 2, "--scores is needed");
    run_fails(LIST "--plies -1 --scores s", "", 2, "--plies");
    run_fails(LIST "--plies 17 --scores s", "", 2, "at most 16");
    run_fails(LIST "--plies 1 --scores s out", "", 2, "unexpected argument 'out'");
    run_fails(BUILD "--plies 1 --scores s", "", 2, "the name of the book");
    assert_contains(run_ok("connect4 book --help", ""), "Examples:");
    assert_contains(run_ok("connect4 book list --help", ""), "Usage: connect4 book list");
    assert_contains(run_ok("connect4 book build --help", ""), "--threads");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(list_prints_what_is_missing_and_changes_nothing),
        cmocka_unit_test(build_solves_only_what_is_missing),
        cmocka_unit_test(the_sample_scores_still_make_the_sample_book),
        cmocka_unit_test(every_route_makes_the_same_book),
        cmocka_unit_test(weak_scores_make_no_book),
        cmocka_unit_test(weak_scores_are_found_wherever_they_are),
        cmocka_unit_test(scores_that_cannot_be_checked_are_named),
        cmocka_unit_test(a_dash_is_not_taken_for_the_name_of_a_file),
        cmocka_unit_test(the_solver_answers_from_a_built_book),
        cmocka_unit_test(a_build_carries_on_from_any_byte),
        cmocka_unit_test(a_half_written_line_that_looks_valid_does_not_count),
        cmocka_unit_test(a_killed_build_keeps_its_scores_and_writes_no_book),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(contradictions_are_errors),
        cmocka_unit_test(bad_lines_are_named),
        cmocka_unit_test(utf_16_is_read_but_never_appended_to),
        cmocka_unit_test(a_book_that_cannot_be_written_is_refused_before_the_work),
        cmocka_unit_test(wrong_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

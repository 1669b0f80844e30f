/* connect4 games: the listing, the record, the cache, and files that are damaged. */
#include "support/run.h"
#include "support/test.h"

#include <core/history.h>
#include <core/record.h>

#define GAMES ".local/share/dropjump/games/"
#define CACHE ".cache/dropjump/games"

static void add_game(const char *name, const char *lines)
{
    run_ok(text_of("mkdir -p " GAMES "; cat >" GAMES "%s.save", name),
           text_of("dropjump save 2\ngame connect4\n%s\nend\n", lines));
}

static void make_archive(void)
{
    run_ok("rm -rf .local .cache state", "");
    add_game("20270130T180200.000000Z-1", "first easy\nmoves 4 1 4 1 4 1 4");
    add_game("20270131T184500.000000Z-1", "second easy\nfirst-name Ann\nmoves 4 4 5 5 3 3 6");
    add_game("20270201T000000.000000Z-1", "second hard\nposition 121212\nmoves 1");
    add_game("20270202T000000.000000Z-1", "columns 5\nrows 4\nsecond hard\nmoves resign");
}

TEST(an_empty_archive_says_so)
{
    assert_contains(run_ok("HOME=$PWD/new connect4 games", ""), "No game has been finished yet");
    assert_string_equal(run_ok("HOME=$PWD/new connect4 games --json", ""),
                        "{\"games\":[],\"record\":[]}\n");
    run_fails("HOME=$PWD/new connect4 games last", "", 1, "the archive holds 0");
    run_fails("connect4 games first", "", 2, "neither a game's number nor last");
    run_fails("connect4 games 1 --json", "", 2, "take no game");
}

TEST(games_are_listed_counted_and_opened)
{
    make_archive();
    const char *const out = run_ok("TZ=UTC-1 connect4 games --review | tr -s ' '", "");
    assert_contains(out, " 1 2027-01-30 19:02 you lost 7 - easy v you\n");
    assert_contains(out, " 2 2027-01-31 19:45 you won 7 67% Ann v easy\n");
    assert_contains(out, "you won 7 - you v hard, from a position\n");
    assert_contains(out, "resigned 0 - you v hard, 5x4\n");
    assert_contains(out, "\neasy 1 0 1 67%\nhard 0 0 1 -\n");

    const char *const json = run_ok("connect4 games --json", "");
    assert_contains(
        json, "\"ended\":\"2027-01-31T18:45:00Z\",\"X\":{\"who\":\"human\",\"name\":\"Ann\"}");
    assert_contains(
        json,
        run_ok(
            "connect4 review --json 4455336 | grep -o '\"accuracy\":{[^}]*}[^}]*}' | tr -d '\\n'",
            ""));
    assert_contains(run_ok("connect4 games 2", ""), "Your lesson: ");
    run_fails("connect4 games 5", "", 1, "the archive holds 4");
}

TEST(unnamed_people_are_told_apart_and_the_waiting_game_is_mentioned)
{
    make_archive();
    add_game("3", "swapped on\nmoves 4 1 4 1 4 1 4");
    assert_contains(run_ok("connect4 games", ""), "player 2 v player 1\n");
    assert_null(strstr(run_ok("connect4 games", ""), "--resume"));
    run_ok("mkdir -p state/dropjump; connect4", "4\nsave state/dropjump/connect4.save\n");
    assert_contains(run_ok("connect4 games", ""), "connect4 --resume\n");
}

TEST(a_damaged_file_hides_no_other)
{
    make_archive();
    add_game("1", "moves 9");
    run_ok("mkfifo " GAMES "2.save; ln -s nowhere " GAMES "3.save; echo notes >" GAMES "notes.txt",
           "");
    const run_result result = run("connect4 games", "");
    assert_int_equal(result.status, 1);
    assert_int_equal(count_of(result.err, "\n"), 3);
    assert_contains(result.err, "1.save: line 3: move 1 (9) is illegal");
    assert_contains(result.out, "To open one: connect4 games 4\n");
    assert_string_equal(run("rm " GAMES "2027*; connect4 games", "").out, "");
}

TEST(the_cache_spares_reviews_but_never_changes_the_answer)
{
    make_archive();
    const char *const right = run_ok("connect4 games --review --json", "");
    const char *const whole = run_ok("cksum " CACHE, "");
    assert_string_equal(run_ok("connect4 games --review --json", ""), right);
    assert_string_equal(run_ok("cksum " CACHE, ""), whole); /* a review would have added to it */
    run_ok("printf xx | dd of=" CACHE " bs=1 seek=8 conv=notrunc 2>/dev/null", "");
    assert_string_equal(run_ok("connect4 games --review --json", ""), right);
    run_ok("truncate -s -9 " CACHE, "");
    assert_string_equal(run_ok("connect4 games --review --json", ""), right);
    assert_string_equal(run_ok("cksum " CACHE, ""), whole);
    assert_string_equal(
        run_ok("rm " CACHE "; mkfifo " CACHE "; connect4 games --review --json", ""), right);
    assert_contains(run_ok("sed -i s/Ann/Bob/ " GAMES "*; connect4 games", ""), "Bob v easy");
}

TEST(the_trend_pools_each_half_of_the_last_twenty_games)
{
    const char *const save = "dropjump save 3\ngame connect4\nfirst perfect\nmoves resign\nend\n";
    dji_record *const won =
        dji_save_read(&dji_connect4_rules, save, strlen(save), &(dji_refusal){0});
    dji_standing against[DJI_WHO_COUNT] = {0};
    for (int i = 24; i >= 0; i--)
        dji_count_game(against, won, &(dji_accuracy){30, i});
    dji_record_free(won);
    const dji_standing *const standing = &against[DJI_WHO_PERFECT];
    assert_int_equal(standing->wins, 25);
    assert_int_equal(dji_trend(standing, false).kept, 95);
    assert_int_equal(dji_trend(standing, true).kept, 195);
    assert_int_equal(dji_trend(standing, true).decisive, 300);
    assert_int_equal(against[DJI_WHO_BEGINNER].wins, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_archive_says_so),
        cmocka_unit_test(games_are_listed_counted_and_opened),
        cmocka_unit_test(unnamed_people_are_told_apart_and_the_waiting_game_is_mentioned),
        cmocka_unit_test(a_damaged_file_hides_no_other),
        cmocka_unit_test(the_cache_spares_reviews_but_never_changes_the_answer),
        cmocka_unit_test(the_trend_pools_each_half_of_the_last_twenty_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

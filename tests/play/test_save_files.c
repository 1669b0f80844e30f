/* save, --load and --resume through the real programs: what reaches the disk, and what is spared.
 */
#include "support/run.h"
#include "support/test.h"

static const char *contents(const char *name)
{
    return file_text(scratch_path(name), NULL);
}

TEST(saves_of_the_first_version_still_load)
{
    const char *const out =
        run_ok("connect4 --load " SAVES "/connect4-v1.save", "save again\nredo\n");
    assert_contains(out, "X (human) against O (easy)");
    assert_contains(out, "| O |   | O | X | X |   |   |   |   | X |\n");
    assert_contains(out, "Move 7. Player X, choose a column (1-10)");
    assert_contains(out, "Move 9. Player X");
    assert_contains(contents("again"),
                    strstr(file_text(SAVES "/connect4-v1.save", NULL), "columns"));

    assert_contains(run_ok("coinjump --load " SAVES "/coinjump-v1.save", "save! again\nredo\n"),
                    "| X | O | X |   | O |");
    assert_contains(contents("again"), strstr(file_text(SAVES "/coinjump-v1.save", NULL), "row "));
}

TEST(a_loaded_game_may_change_its_players)
{
    assert_contains(run_ok("connect4 --second human --load " SAVES "/connect4-v1.save", ""),
                    "X (human) against O (human)");
}

TEST(redo_may_reach_the_end_of_a_game)
{
    const char *const out =
        run_ok("sed 's/^moves.*/moves 1 2 1 2 1 2/; s/^undone.*/undone 1/' " SAVES
               "/connect4-v1.save >won && connect4 --load won",
               "redo\n");
    assert_int_equal(count_of(out, "Player X wins"), 1);
    assert_contains(out, "\nMoves: 441212121\n");
}

TEST(a_save_that_cannot_be_loaded_starts_no_game)
{
    assert_string_equal(run_fails("connect4 --load missing", "", 1, "missing: No such file"), "");
    run_fails("connect4 --load .", "", 1, "directory");
    run_fails("connect4 --load /dev/zero", "", 1, "not a saved game");
    run_fails("connect4 --load " SAVES "/coinjump-v1.save", "", 1, "line 2: this is a save of ano");
    run_fails("coinjump --load " SAVES "/connect4-v1.save", "", 1, "another game, \"connect4\"");
}

TEST(names_are_read_as_a_shell_would)
{
    run_ok("connect4", "4\nSAVE  My Game.txt \nsave \"in quotes\"\nsave ~/home.save\n");
    assert_contains(contents("My Game.txt"), "moves 4\n");
    assert_contains(contents("in quotes"), "moves 4\n");
    assert_contains(run_ok("cat ~/home.save", ""), "moves 4\n");
}

TEST(only_a_save_or_an_empty_file_is_replaced)
{
    static const char *const refused[][2] = {
        {"essay", "is not a saved game"},  {"folder", "it is a folder"},
        {"queue", "not an ordinary file"}, {"dangling", "leads to no file"},
        {"nowhere/game", "No such file"},
    };
    run_ok("echo 'My essay' >essay; mkdir folder; mkfifo queue; ln -s gone dangling; : >empty", "");
    for (size_t i = 0; i < LENGTH_OF(refused); i++) {
        const char *const out = run_ok("connect4", text_of("save %s\n4\n", refused[i][0]));
        assert_contains(out, text_of("\nError: cannot save to %s: ", refused[i][0]));
        assert_contains(out, refused[i][1]);
        assert_contains(out, "Move 2.");
    }
    assert_string_equal(contents("essay"), "My essay\n");
    run_ok("connect4", "1\nsave empty\n2\nsave empty\n");
    assert_contains(contents("empty"), "moves 1 2\n");
}

TEST(another_game_is_replaced_only_on_request)
{
    run_ok("coinjump", "save coins\n");
    run_ok("connect4 && echo 'dropjump save 99' >newer", "4\nsave other\n");
    const char *const before = run_ok("cat coins other newer", "");
    const char *const out = run_ok("connect4", "4\nsave coins\nsave other\nsave newer\n");
    assert_int_equal(count_of(out, "it holds another game; to replace that, type save!"), 3);
    assert_string_equal(run_ok("cat coins other newer", ""), before);

    run_ok("connect4 --load other", "5\nsave other\nsave! coins\n");
    assert_contains(contents("other"), "moves 4 5\n");
    assert_string_equal(contents("coins"), contents("other"));
}

TEST(windows_that_write_at_once_lose_nothing)
{
    assert_contains(run_ok("export XDG_DATA_HOME=$PWD/shared; for window in 1 2 3 4; do "
                           "printf 'show\\nskip\\n%.0s' 1 2 3 4 5 | "
                           "connect4 puzzle --seed $window --difficulty 400 >/dev/null & done; "
                           "wait; cat shared/dropjump/puzzles",
                           ""),
                    "tried 20\n");
}

TEST(a_link_and_permissions_outlast_a_save)
{
    run_ok("connect4 && chmod 640 real && ln -s real link", "save real\n");
    run_ok("connect4", "6\nsave! link\n");
    assert_contains(contents("real"), "moves 6\n");
    assert_string_equal(run_ok("stat -c %a real; readlink link", ""), "640\nreal\n");
}

TEST(a_failed_write_spares_the_earlier_save)
{
    run_ok("mkdir full && connect4", "3\nsave full/game\n");
    const char *const before = contents("full/game");
    const char *const out = run_ok("(ulimit -f 0; connect4) | cat", "5\nsave! full/game\n4\n");
    assert_contains(out, "\nError: cannot save to full/game: File too large");
    assert_contains(out, "Move 3.");
    assert_string_equal(contents("full/game"), before);
    assert_string_equal(run_ok("ls -A full", ""), "game\n");
}

TEST(a_piped_game_is_not_kept_for_resume)
{
    run_ok("connect4", "4\n");
    run_fails("connect4 --resume", "", 1, "no unfinished game");
    run_fails("env -u HOME -u XDG_STATE_HOME coinjump --resume", "", 1, "HOME");
}

TEST(resume_looks_where_xdg_says)
{
    run_ok("mkdir -p h/.local/state/dropjump && connect4",
           "2\nsave h/.local/state/dropjump/connect4.save\n");
    assert_contains(run_ok("XDG_STATE_HOME=$PWD/h/.local/state connect4 --resume", ""), "Move 2.");
    assert_contains(run_ok("HOME=$PWD/h XDG_STATE_HOME= connect4 --resume", ""), "Move 2.");
    assert_contains(run_ok("HOME=$PWD/h XDG_STATE_HOME=relative connect4 --resume", ""), "Move 2.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_of_the_first_version_still_load),
        cmocka_unit_test(a_loaded_game_may_change_its_players),
        cmocka_unit_test(redo_may_reach_the_end_of_a_game),
        cmocka_unit_test(a_save_that_cannot_be_loaded_starts_no_game),
        cmocka_unit_test(names_are_read_as_a_shell_would),
        cmocka_unit_test(only_a_save_or_an_empty_file_is_replaced),
        cmocka_unit_test(another_game_is_replaced_only_on_request),
        cmocka_unit_test(windows_that_write_at_once_lose_nothing),
        cmocka_unit_test(a_link_and_permissions_outlast_a_save),
        cmocka_unit_test(a_failed_write_spares_the_earlier_save),
        cmocka_unit_test(a_piped_game_is_not_kept_for_resume),
        cmocka_unit_test(resume_looks_where_xdg_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

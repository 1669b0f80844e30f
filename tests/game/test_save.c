/* The text of a save, in each version. */
#include "records.h"

#include <core/coinjump_game.h>
#include <core/connect4_game.h>

static const char *version_1(void)
{
    return file_text(SAVES "/connect4-v1.save", NULL);
}

static const char *version_2(void)
{
    return file_text(SAVES "/connect4-v2.save", NULL);
}

/* The game as it is written again, or the reason that it was refused. */
static const char *reread_as(const dji_rules *rules, const char *text)
{
    dji_refusal why;
    dji_record *const record = dji_save_read(rules, text, strlen(text), &why);
    if (!record)
        return text_of("%s", why.text);
    char *const again = save_of(record);
    const char *const kept = text_of("%s", again);
    free(again);
    dji_record_free(record);
    return kept;
}

static const char *reread(const char *text)
{
    return reread_as(&dji_connect4_rules, text);
}

/* What follows the lines that only the newest version has. */
static const char *body_of(const char *text)
{
    const char *const body = strstr(text, strstr(text, "\nid ") ? "\nid " : "\ngame ");
    require(body != NULL, "%s", text);
    return strchr(body + 1, '\n');
}

#define assert_same_game(text, expected) assert_string_equal(body_of(text), body_of(expected))

static const char *changed(const char *text, const char *old, const char *replacement)
{
    const char *const at = strstr(text, old);
    require(at != NULL, "the sample has no \"%s\"", old);
    return text_of("%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
}

TEST(a_sample_of_each_version_opens_whole)
{
    for (int version = 1; version <= DJI_SAVE_VERSION; version++) {
        const char *text = file_text(text_of(SAVES "/connect4-v%d.save", version), NULL);
        assert_same_game(reread(text), text);
        text = file_text(text_of(SAVES "/coinjump-v%d.save", version), NULL);
        assert_same_game(reread_as(&dji_coinjump_rules, text), text);
    }
    char moves[DJ_MOVES_SIZE];
    dji_record *const record = record_of(&dji_connect4_rules, version_2());
    const dj_board *const board = dji_connect4_of(record)->board;
    assert_ok(dj_board_get_moves(board, moves, sizeof moves));
    assert_string_equal(moves, "44443");
    dji_record_rewind(record);
    dji_record_seek(record, record->length);
    assert_ok(dj_board_get_moves(board, moves, sizeof moves));
    assert_string_equal(moves, "444453");
    dji_record_free(record);
}

TEST(a_save_keeps_its_id_and_one_with_none_gets_the_same_each_time)
{
    const char *const newest = file_text(SAVES "/connect4-v3.save", NULL);
    assert_string_equal(reread(newest), newest);
    assert_contains(reread(changed(newest, "62-2", "62")),
                    "line 3: \"3fa85f6457174562\" is not the id");
    assert_string_equal(reread(reread(version_1())), reread(version_1()));
    assert_memory_not_equal(reread(version_1()), reread(changed(version_1(), "seed 7", "seed 8")),
                            strlen("dropjump save 3 game connect4 id 3fa85f6457174562"));
}

TEST(a_setting_that_is_missing_has_its_default)
{
    assert_same_game(reread("dropjump save 1\ngame connect4\nmoves 4\nend"),
                     "dropjump save 1\ngame connect4\ncolumns 7\nrows 6\nposition start\n"
                     "first human\nsecond human\nseed 0\nmoves 4\nend\n");
    assert_same_game(reread_as(&dji_coinjump_rules, "dropjump save 2\ngame coinjump\nend"),
                     "dropjump save 1\ngame coinjump\nrow XX_OO\njumps any\ncoach off\nend\n");
    assert_contains(reread(changed(version_1(), "columns 10\n", "")),
                    "line 8: move 3 (10) is illegal");
}

TEST(the_sites_old_mark_of_a_hint_is_read)
{
    const char *const marked = "dropjump save 2\ngame coinjump\nmoves 1,2\nend\n# help\n";
    assert_contains(reread_as(&dji_coinjump_rules, marked), "\nhinted on\nmoves 1,2\n");
    assert_lacks(reread_as(&dji_coinjump_rules, changed(marked, "save 2", "save 3")), "hinted");
}

TEST(each_fault_is_refused_with_its_line)
{
    static const char *const cases[][3] = {
        {"dropjump save 1", "Dear diary", "line 1: this is not a saved game"},
        {"save 1", "save 4", "line 1: the saved game is of version 4, newer"},
        {"save 1", "save one", "line 1: the version must be from 1"},
        {"game connect4", "game chess", "line 2: this is a save of another game"},
        {"columns 10", "columns 17", "line 3: the columns must be from 4 to 16, not \"17\""},
        {"rows 5", "rows 12", "line 4: a board of 10 columns can have at most 11 rows"},
        {"game connect4\n", "", "line 2: \"game\" should come here, not \"columns\""},
        {"rows 5", "rose 5", "line 4: \"rose\" does not belong here"},
        {"seed 7", "seed 7\nrows 5", "line 9: \"rows\" is given twice"},
        {"position 44", "position 444444", "line 5: move 6 of the position is illegal"},
        {"second easy", "second \033[2J", "line 7: \"?[2J\" is not human, a level"},
        {"seed 7", "seed -7", "line 8: \"-7\" is not a seed"},
        {"seed 7", "seed 18446744073709551616", "line 8: \"18446744073709551616\" is not a seed"},
        {"5 3 10 1", "5 3 11", "line 9: move 3 (11) is illegal: column 11 is outside"},
        {"5 3 10 1", "5,3", "line 9: \"5,3\" is not a move"},
        {"5 3 10 1", "1 2 1 2 1 2 1 2", "line 9: move 8 (2) is illegal: the game is over"},
        {"undone 2 2", "undone 4 4 4 4", "line 10: move 8 (4) is illegal: column 4 is full"},
        {"moves", "tree 0: 1\nmoves", "line 9: \"tree\" does not belong here"},
        {"undone 2 2", "undone resign", "line 10: \"resign\" is not a move"},
        {"end", "moves 1\nend", "line 11: \"moves\" does not belong here"},
        {"end\n", "end\nmoves 1", "line 12: there is more after \"end\""},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_contains(reread(changed(version_1(), cases[i][0], cases[i][1])), cases[i][2]);
    assert_contains(reread(""), "it is empty");
}

static void cut_anywhere(const char *text)
{
    const int whole = (int)strlen(text) - 1; /* the last newline may go */
    for (int length = (int)strlen("dropjump save"); length < whole; length++)
        assert_contains(reread(text_of("%.*s", length, text)), "cut short");
    assert_string_equal(reread(text_of("%.*s", whole, text)), reread(text));
}

TEST(a_save_cut_anywhere_says_so)
{
    cut_anywhere(version_1());
    cut_anywhere(version_2());
}

TEST(an_editor_changes_nothing)
{
    static const char *const cases[][2] = {
        {"dropjump", "\xEF\xBB\xBF# Our game\r\n\r\nDropjump"},
        {"game connect4\n", "GAME\tConnect4  \r\n"},
        {"columns 10\nrows 5\n", "rows 5\rcolumns 10\r"},
        {"second easy", "  Second   EASY"},
        {"5 3 10 1", "5\t3\nmoves  10 1"},
        {"end\n", "END\r\n\r\n# the end\r\n"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_string_equal(reread(changed(version_1(), cases[i][0], cases[i][1])),
                            reread(version_1()));
}

TEST(each_fault_of_a_tree_is_refused_with_its_line)
{
    static const char *const cases[][3] = {
        {"tree 0: 4", "tree 1: 4", "line 9: \"tree\" needs a number of moves from 0 to 0"},
        {"tree 2:", "tree 5:", "line 10: \"tree\" needs a number of moves from 0 to 4"},
        {"tree 2:", "tree -1:", "line 10: \"tree\" needs a number"},
        {"tree 2: 3 3 2", "tree 2", "line 10: \"tree\" needs a number"},
        {"3 3 2", "4 4 4", "line 10: move 5 (4) is illegal: column 4 is full"},
        {"5 resign", "resign 5", "line 11: move 5 (5) is illegal: the game is over"},
        {"undone", "tree 0: 2\nundone", "line 14: \"tree\" does not belong here"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_contains(reread(changed(version_2(), cases[i][0], cases[i][1])), cases[i][2]);
    assert_contains(
        reread_as(&dji_coinjump_rules, "dropjump save 2\ngame coinjump\nmoves resign\n"),
        "line 3: move 1 (resign) is illegal: there is nobody to resign to");
}

TEST(a_tree_alone_opens_at_the_start_of_its_main_line)
{
    assert_contains(reread(changed(version_2(), "moves 4 4 3\nundone 5 resign\n", "")),
                    "\ntree 0: 1\nundone 4 4 5 3\nend\n");
}

TEST(a_line_is_limited_and_holds_no_nul)
{
    static const char with_nul[] = "dropjump save 1\ngame connect4\nmoves 4\0 4\nend\n";
    dji_refusal why;
    assert_null(dji_save_read(&dji_connect4_rules, with_nul, sizeof with_nul - 1, &why));
    assert_string_equal(why.text, "line 3: the line holds a NUL byte");
    assert_string_equal(
        reread(changed(version_1(), "end", text_of("%*s", DJI_SAVE_LINE_LIMIT, "end"))),
        reread(version_1()));
    assert_string_equal(
        reread(changed(version_1(), "end", text_of("%*s", DJI_SAVE_LINE_LIMIT + 1, "end"))),
        "line 11: the line is longer than 4096 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_of_each_version_opens_whole),
        cmocka_unit_test(a_save_keeps_its_id_and_one_with_none_gets_the_same_each_time),
        cmocka_unit_test(a_setting_that_is_missing_has_its_default),
        cmocka_unit_test(the_sites_old_mark_of_a_hint_is_read),
        cmocka_unit_test(each_fault_is_refused_with_its_line),
        cmocka_unit_test(a_save_cut_anywhere_says_so),
        cmocka_unit_test(an_editor_changes_nothing),
        cmocka_unit_test(each_fault_of_a_tree_is_refused_with_its_line),
        cmocka_unit_test(a_tree_alone_opens_at_the_start_of_its_main_line),
        cmocka_unit_test(a_line_is_limited_and_holds_no_nul),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The text of a save, and the history that it holds. */
#include "play/save.h"

#include "support/random.h"
#include "support/run.h"
#include "support/test.h"

#include "game/kind.h"
#include "game/match.h"

static const char *sample(void)
{
    return file_text(SAVES "/connect4-v1.save", NULL);
}

static const char *written(const game_record *game)
{
    char *text = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&text, &length);
    require(out != NULL, "no memory");
    save_write(game, out);
    fclose(out);
    const char *const kept = text_of("%s", text);
    free(text);
    return kept;
}

static bool read_text(const char *text, game_record *game, refusal *why)
{
    line_reader *const reader = line_reader_from_memory(text, strlen(text), SAVE_LINE_LIMIT);
    const bool accepted = save_read(&connect4_kind, reader, game, why);
    line_reader_free(reader);
    return accepted;
}

/* The game as it is written again, or the reason that it was refused. */
static const char *reread(const char *text)
{
    game_record game;
    refusal why;
    if (!read_text(text, &game, &why))
        return text_of("%s", why.text);
    const char *const again = written(&game);
    game_free(&game);
    return again;
}

static const char *sample_with(const char *old, const char *replacement)
{
    const char *const text = sample();
    const char *const at = strstr(text, old);
    require(at != NULL, "the sample has no \"%s\"", old);
    return text_of("%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
}

TEST(each_fault_is_refused_with_its_line)
{
    static const char *const cases[][3] = {
        {"dropjump save 1", "Dear diary", "line 1: this is not a saved game"},
        {"save 1", "save 2", "line 1: the save is of version 2, newer"},
        {"save 1", "save one", "line 1: \"one\" is not a version"},
        {"game connect4", "game chess", "line 2: this is a save of another game"},
        {"columns 10", "columns 17", "line 3: \"17\" is not a number from 4 to 16"},
        {"rows 5", "rows 12", "line 4: a board of 10 columns can have at most 11 rows"},
        {"rows 5\n", "", "line 4: \"rows\" should come here, not \"position\""},
        {"position 44", "position 444444", "line 5: move 6 of the position is illegal"},
        {"second easy", "second \033[2J", "line 7: \"?[2J\" is neither human nor a level"},
        {"seed 7", "seed -7", "line 8: \"-7\" is not a seed"},
        {"seed 7", "seed 18446744073709551616", "line 8: \"18446744073709551616\" is not a seed"},
        {"5 3 10 1", "5 3 11", "line 9: move 3 (11) is illegal: column 11 is outside"},
        {"5 3 10 1", "5,3", "line 9: \"5,3\" is not a move"},
        {"5 3 10 1", "1 2 1 2 1 2 1 2", "line 9: move 8 (2) is illegal: the game is over"},
        {"undone 2 2", "undone 4 4 4 4", "line 10: move 8 (4) is illegal: column 4 is full"},
        {"end", "moves 1\nend", "line 11: \"moves\" does not belong here"},
        {"end\n", "end\nmoves 1", "line 12: there is more after \"end\""},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_contains(reread(sample_with(cases[i][0], cases[i][1])), cases[i][2]);
    assert_contains(reread(""), "it is empty");
}

TEST(a_save_cut_anywhere_says_so)
{
    const char *const text = sample();
    const int whole = (int)strlen(text) - 1; /* the last newline may go */
    for (int length = (int)strlen("dropjump save"); length < whole; length++)
        assert_contains(reread(text_of("%.*s", length, text)), "cut short");
    assert_string_equal(reread(text_of("%.*s", whole, text)), text);
}

TEST(an_editor_changes_nothing)
{
    static const char *const cases[][2] = {
        {"dropjump", "\xEF\xBB\xBF# Our game\r\n\r\nDropjump"},
        {"game connect4\n", "GAME\tConnect4  \r\n"},
        {"second easy", "  Second   EASY"},
        {"5 3 10 1", "5\t3\nmoves  10 1"},
        {"end\n", "END\r\n\r\n# the end\r\n"},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++)
        assert_string_equal(reread(sample_with(cases[i][0], cases[i][1])), sample());
}

/* A history as two plain numbers and an array. */
typedef struct model {
    int columns[DJ_MAX_CELLS];
    int played;
    int count;
} model;

static void take_random_step(game_record *game, model *expected, uint64_t *seed)
{
    refusal why;
    const int step = random_below(seed, 8);
    const int column = 1 + random_below(seed, 16);
    if (step == 0) {
        assert_int_equal(game_undo(game, &why), expected->played > 0);
        expected->played -= expected->played > 0;
    } else if (step == 1) {
        assert_int_equal(game_redo(game, &why), expected->played < expected->count);
        expected->played += expected->played < expected->count;
    } else if (game_play(game, (game_move){{column}}, &why)) {
        if (expected->played == expected->count || expected->columns[expected->played] != column)
            expected->count = expected->played + 1;
        expected->columns[expected->played++] = column;
    }
}

TEST(random_histories_survive_being_saved_at_every_step)
{
    uint64_t seed = 1;
    for (int round = 0; round < 20; round++) {
        refusal why;
        dj_board *const empty = match_empty_board(16, 7, &why);
        game_record game = game_start(&connect4_kind, match_new(empty, (match_players){0}, &why));
        model expected = {0};
        for (int step = 0; step < 100; step++) {
            take_random_step(&game, &expected, &seed);
            const char *const text = written(&game);
            game_free(&game);
            require(read_text(text, &game, &why), "%s in:\n%s", why.text, text);

            const dj_board *const board = ((const match *)game.state)->board;
            assert_int_equal(game.count, expected.count);
            assert_int_equal(dj_board_move_count(board), expected.played);
            for (int i = 0; i < expected.played; i++)
                assert_int_equal(dj_board_move_at(board, i) + 1, expected.columns[i]);
        }
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_refused_with_its_line),
        cmocka_unit_test(a_save_cut_anywhere_says_so),
        cmocka_unit_test(an_editor_changes_nothing),
        cmocka_unit_test(random_histories_survive_being_saved_at_every_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

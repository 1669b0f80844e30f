/* Coin Jump's table of functions: its set-up as a save holds it, and its rules. */
#include "kind.h"

#include "echo.h"
#include "lines.h"
#include "puzzle.h"
#include "screen/view.h"

#include <strings.h>

enum { SETTING_ROW, SETTING_JUMPS, SETTING_COACH };

/* Returns which of two words a setting's value is, or -1. */
static int read_choice(const char *name, const char *value, const char *const words[2],
                       refusal *why)
{
    for (int i = 0; i < 2; i++)
        if (strcasecmp(value, words[i]) == 0)
            return i;
    refuse(why, "%s must be %s or %s, not \"%s\"", name, words[0], words[1], echo(value).text);
    return -1;
}

static void *create(const char *const values[], int *at_fault, refusal *why)
{
    *at_fault = SETTING_JUMPS;
    const int rule = read_choice("jumps", values[SETTING_JUMPS], rule_names, why);
    if (rule < 0)
        return NULL;

    *at_fault = SETTING_COACH;
    const int coach = read_choice("coach", values[SETTING_COACH], coach_names, why);
    if (coach < 0)
        return NULL;

    *at_fault = SETTING_ROW;
    dj_row *start = row_from_text(values[SETTING_ROW], (dj_jump_rule)rule, why);
    return start != NULL ? puzzle_new(start, coach == 1, why) : NULL;
}

static void write_setting(const void *opaque, int setting, FILE *out)
{
    const puzzle *state = opaque;

    if (setting == SETTING_ROW)
        fputs(dj_row_cells(state->start), out);
    else if (setting == SETTING_JUMPS)
        fputs(rule_names[dj_row_rule(state->start)], out);
    else
        fputs(coach_names[state->coach], out);
}

static void destroy(void *state)
{
    puzzle_free(state);
}

static bool is_over(const void *opaque)
{
    const puzzle *state = opaque;

    return dj_row_result(state->row) != DJ_ROW_PLAYING;
}

static bool check(const void *state, game_move move, int known, refusal *why)
{
    return puzzle_check(state, move, known, why);
}

static void apply(void *opaque, game_move move)
{
    const puzzle *state = opaque;

    (void)dj_row_move(state->row, move.number[FROM], move.number[TO]);
}

static void take_back(void *opaque, game_move move)
{
    const puzzle *state = opaque;

    (void)dj_row_undo(state->row, move.number[FROM], move.number[TO]);
}

const game_kind coinjump_kind = {
    .name = "coinjump",
    .title = "Coin Jump",
    .numbers_per_move = 2,

    .settings = {[SETTING_ROW] = "row", [SETTING_JUMPS] = "jumps", [SETTING_COACH] = "coach"},
    .create = create,
    .write_setting = write_setting,
    .destroy = destroy,

    .is_over = is_over,
    .check = check,
    .apply = apply,
    .take_back = take_back,

    .help = "Get all the heads (O) to the left end and all the tails (X) to the right end.\n"
            "X moves only right and O only left, and only into a gap: one step, or two by\n"
            "jumping one coin. With --jumps opposite, that coin must be of the other kind.\n"
            "Type a coin's position and its destination, as in 1 2, on one line or on two.\n",
    .print_opening = print_opening,
    .print_board = print_board,
    .print_prompt = print_prompt,
    .print_move = print_move,
    .print_hint = print_hint,
    .print_ending = print_ending,

    .view = &coinjump_view,
};

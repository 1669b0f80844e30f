/* Sets up a game of Coin Jump, and gives the reason for each refused move. */
#include "puzzle.h"

#include "echo.h"

#include <stdlib.h>
#include <string.h>

const char *const rule_names[RULE_COUNT] = {[DJ_JUMP_ANY] = "any", [DJ_JUMP_OPPOSITE] = "opposite"};
const char *const coach_names[2] = {"off", "on"};

static void explain_row_fault(dj_status status, size_t length, refusal *why)
{
    if (status == DJ_ROW_TOO_LONG)
        refuse(why, "%s, and this one would have %zu", dj_status_message(status), length);
    else if (status == DJ_ROW_WITHOUT_GAP)
        refuse(why, "%s, typed as _ or .", dj_status_message(status));
    else
        refuse(why, "%s", dj_status_message(status));
}

dj_row *row_from_counts(int tails, int heads, int gaps, dj_jump_rule rule, refusal *why)
{
    dj_row *row = NULL;
    const dj_status status = dj_row_new(tails, heads, gaps, rule, &row);

    if (status != DJ_OK)
        explain_row_fault(status, (size_t)tails + (size_t)heads + (size_t)gaps, why);
    return row;
}

static void explain_bad_character(const char *text, size_t index, refusal *why)
{
    size_t bytes = 1;

    while (((unsigned char)text[index + bytes] & 0xC0U) == 0x80U) /* the rest of a UTF-8 sequence */
        bytes++;
    refuse(why, "a row holds only X, O, and _ or . for a gap, but cell %zu is \"%s\"%s", index,
           echo_bytes(text + index, bytes).text,
           text[index] == '0' ? " (a zero, not the letter O)" : "");
}

dj_row *row_from_text(const char *text, dj_jump_rule rule, refusal *why)
{
    dj_row *row = NULL;
    size_t refused = 0;
    const dj_status status = dj_row_parse(text, rule, &row, &refused);

    if (status == DJ_BAD_CHARACTER)
        explain_bad_character(text, refused, why);
    else if (status != DJ_OK)
        explain_row_fault(status, strlen(text), why);
    return row;
}

puzzle *puzzle_new(dj_row *start, bool coach, refusal *why)
{
    puzzle *state = calloc(1, sizeof *state);

    if (state != NULL && dj_row_clone(start, &state->row) == DJ_OK &&
        dj_row_solver_new(&state->solver) == DJ_OK) {
        state->start = start;
        state->coach = coach;
        return state;
    }
    puzzle_free(state);
    dj_row_free(start);
    refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    return NULL;
}

void puzzle_free(puzzle *state)
{
    if (state == NULL)
        return;
    dj_row_free(state->start);
    dj_row_free(state->row);
    dj_row_solver_free(state->solver);
    free(state);
}

puzzle *puzzle_of(const game_record *game)
{
    return game->state;
}

static const char *direction_name(char coin)
{
    return coin == DJ_TAIL ? "right" : "left";
}

static bool check_move(const dj_row *row, int from, int to, refusal *why)
{
    const char coin = dj_row_cells(row)[from];
    const dj_status status = dj_row_check(row, from, to);

    switch (status) {
    case DJ_OK:
        return true;
    case DJ_TOO_FAR:
        return refuse(why, "positions %d and %d are more than 2 apart", from, to);
    case DJ_NO_COIN:
        return refuse(why, "there is no coin at %d", from);
    case DJ_WRONG_DIRECTION:
        return refuse(why, "wrong direction: %c moves only to the %s", coin, direction_name(coin));
    case DJ_CELL_TAKEN:
        return refuse(why, "the destination, %d, is not empty", to);
    default:
        return refuse(why, "%s", dj_status_message(status));
    }
}

bool puzzle_check(const puzzle *state, game_move move, int known, refusal *why)
{
    const int last = dj_row_length(state->row) - 1;

    for (int i = 0; i < known; i++)
        if (move.number[i] < 0 || move.number[i] > last)
            return refuse(why, "%d is outside the row, whose positions are 0 to %d", move.number[i],
                          last);

    /* Other faults wait for the destination: whoever typed the origin has that on its way. */
    return known < 2 || check_move(state->row, move.number[FROM], move.number[TO], why);
}

bool puzzle_pick(const puzzle *state, int from, game_move *move, refusal *why)
{
    *move = (game_move){{from, dj_row_destination(state->row, from)}};
    if (!puzzle_check(state, *move, 1, why))
        return false;
    if (move->number[TO] >= 0)
        return true;

    const char coin = dj_row_cells(state->row)[from];
    const int step = coin == DJ_TAIL ? 1 : -1;
    if (coin == DJ_GAP)
        return check_move(state->row, from, from, why);
    if (dj_row_check(state->row, from, from + 2 * step) == DJ_JUMP_OVER_OWN_KIND)
        return check_move(state->row, from, from + 2 * step, why);
    return refuse(why, "the %c at %d cannot move: there is no gap within two cells to its %s", coin,
                  from, direction_name(coin));
}

int count_cells(const dj_row *row, char cell)
{
    int count = 0;

    for (const char *each = dj_row_cells(row); *each != '\0'; each++)
        count += *each == cell;
    return count;
}

bool is_jump(game_move move)
{
    return abs(move.number[TO] - move.number[FROM]) == 2;
}

tally tally_of(int moves, int distance)
{
    const int jumps = distance - moves;

    return (tally){.moves = moves, .slides = moves - jumps, .jumps = jumps};
}

tally tally_played(const game_record *game)
{
    const puzzle *state = puzzle_of(game);

    return tally_of((int)game->played, dj_row_distance(state->start) - dj_row_distance(state->row));
}

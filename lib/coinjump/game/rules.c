/* Coin Jump's table of rules: its set-up as a save holds it, and its moves, with the reason for
 * each one that is refused. */
#include "coinjump/row.h"
#include "game/entry.h"

#include <stdlib.h>
#include <strings.h>

enum { SETTING_ROW, SETTING_JUMPS, SETTING_COACH, SETTING_HINTED };

const char *const dji_jump_rule_names[DJI_JUMP_RULES] = {
    [DJ_JUMP_ANY] = "any", [DJ_JUMP_OPPOSITE] = "opposite"};
const char *const dji_off_on[2] = {"off", "on"};

static dji_coinjump_game *new_state(dji_coinjump_game game, dji_refusal *why)
{
    dji_coinjump_game *state = game.start.length > 0 ? malloc(sizeof *state) : NULL;

    game.row = game.start;
    if (state != NULL)
        *state = game;
    else if (game.start.length > 0)
        dji_refuse(why, DJI_NO_MEMORY);
    return state;
}

dji_record *dji_coinjump_new(dj_row start, dji_refusal *why)
{
    return dji_record_new(&dji_coinjump_rules, new_state((dji_coinjump_game){.start = start}, why),
                          why);
}

static void *create(const char *const values[], int *at_fault, dji_refusal *why)
{
    const char *jumps = values[SETTING_JUMPS];
    const dj_jump_rule rule = strcasecmp(jumps, "any") == 0 ? DJ_JUMP_ANY : DJ_JUMP_OPPOSITE;
    dji_coinjump_game game = {0};

    if (strcasecmp(jumps, dji_jump_rule_names[rule]) != 0) {
        *at_fault = SETTING_JUMPS;
        dji_refuse(why, "jumps must be any or opposite, not \"%s\"", dji_echo(jumps).text);
    } else if (!dji_entry_switch(values[SETTING_COACH], "coach", &game.coach, why)) {
        *at_fault = SETTING_COACH;
    } else if (!dji_entry_switch(values[SETTING_HINTED], "hinted", &game.hinted, why)) {
        *at_fault = SETTING_HINTED;
    } else {
        *at_fault = SETTING_ROW;
        game.start = dji_row_from_text(values[SETTING_ROW], rule, why);
    }
    return new_state(game, why);
}

static const char *value_of(const void *state, int setting, dji_phrase *room)
{
    const dji_coinjump_game *game = state;
    const char *const values[] = {[SETTING_ROW] = dj_row_cells(&game->start),
                                  [SETTING_JUMPS] = dji_jump_rule_names[game->start.rule],
                                  [SETTING_COACH] = dji_off_on[game->coach],
                                  [SETTING_HINTED] = game->hinted ? "on" : ""};

    (void)room;
    return values[setting];
}

static bool is_over(const void *state)
{
    return dj_row_result(&((const dji_coinjump_game *)state)->row) != DJ_ROW_PLAYING;
}

static bool is_solved(const void *state)
{
    return ((const dji_coinjump_game *)state)->row.distance == 0;
}

static const char *direction_name(char coin)
{
    return coin == DJ_TAIL ? "right" : "left";
}

static bool check(const void *state, dji_move move, int known, dji_refusal *why)
{
    const dj_row *row = &((const dji_coinjump_game *)state)->row;
    const int from = move.number[DJI_FROM];
    const int to = move.number[DJI_TO];

    for (int i = 0; i < known; i++)
        if (move.number[i] < 0 || move.number[i] >= row->length)
            return dji_refuse(why, "%d is outside the row, whose positions are 0 to %d",
                              move.number[i], row->length - 1);

    /* Other faults wait for the destination: whoever typed the origin has that on its way. */
    const dj_status status = known < 2 ? DJ_OK : dj_row_check(row, from, to);
    switch (status) {
    case DJ_TOO_FAR:
        return dji_refuse(why, "positions %d and %d are more than 2 apart", from, to);
    case DJ_NO_COIN:
        return dji_refuse(why, "there is no coin at %d", from);
    case DJ_WRONG_DIRECTION:
        return dji_refuse(why, "wrong direction: %c moves only to the %s", dj_row_cells(row)[from],
                          direction_name(dj_row_cells(row)[from]));
    case DJ_CELL_TAKEN:
        return dji_refuse(why, "the destination, %d, is not empty", to);
    default:
        return status == DJ_OK || dji_refuse(why, "%s", dj_status_message(status));
    }
}

bool dji_coinjump_pick(const dji_coinjump_game *game, int from, dji_move *move, dji_refusal *why)
{
    *move = (dji_move){.number = {from, dj_row_destination(&game->row, from)}};
    if (move->number[DJI_TO] >= 0)
        return true;
    if (!check(game, *move, 1, why))
        return false;

    const char coin = dj_row_cells(&game->row)[from];
    const int beyond = coin == DJ_GAP ? from : from + (coin == DJ_TAIL ? 2 : -2);
    if (coin == DJ_GAP || dj_row_check(&game->row, from, beyond) == DJ_JUMP_OVER_OWN_KIND)
        return check(game, (dji_move){.number = {from, beyond}}, 2, why);
    return dji_refuse(why, "the %c at %d cannot move: there is no gap within two cells to its %s",
                      coin, from, direction_name(coin));
}

/* Making a move and taking it back are the same exchange of two cells. */
static void flip(void *state, dji_move move)
{
    row_flip(&((dji_coinjump_game *)state)->row,
             (row_move){move.number[DJI_FROM], move.number[DJI_TO]});
}

const dji_rules dji_coinjump_rules = {
    .name = "coinjump",
    .title = "Coin Jump",
    .summary = DJI_PLAIN_RULES_WORDS " With opposite jumps, that coin must be of the other kind.",
    .numbers_per_move = 2,

    .settings = {[SETTING_ROW] = {"row", "XX_OO", true},
                 [SETTING_JUMPS] = {"jumps", "any", true},
                 [SETTING_COACH] = {"coach", "off", false},
                 [SETTING_HINTED] = {"hinted", "", false}},
    .create = create,
    .value_of = value_of,

    .is_over = is_over,
    .has_result = is_solved,
    .check = check,
    .apply = flip,
    .take_back = flip,
};

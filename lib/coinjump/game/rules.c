/* Coin Jump's table of rules: its set-up as a save holds it, and its moves, with the reason for
 * each one that is refused. */
#include <core/coinjump_game.h>

#include "game/entry.h"

#include <core/echo.h>

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { SETTING_ROW, SETTING_JUMPS, SETTING_COACH, SETTING_HINTED };

const char *const dji_jump_rule_names[DJI_JUMP_RULES] = {
    [DJ_JUMP_ANY] = "any", [DJ_JUMP_OPPOSITE] = "opposite"};
const char *const dji_off_on[2] = {"off", "on"};

static bool read_jumps(const char *text, dj_jump_rule *rule, dji_refusal *why)
{
    *rule =
        strcasecmp(text, dji_jump_rule_names[DJ_JUMP_ANY]) == 0 ? DJ_JUMP_ANY : DJ_JUMP_OPPOSITE;
    return strcasecmp(text, dji_jump_rule_names[*rule]) == 0 ||
           dji_refuse(why, "jumps must be any or opposite, not \"%s\"", dji_echo(text).text);
}

static void *create(const char *const values[], int *at_fault, dji_refusal *why)
{
    dj_jump_rule rule = DJ_JUMP_ANY;
    bool coach = false;
    bool hinted = false;

    *at_fault = SETTING_JUMPS;
    if (!read_jumps(values[SETTING_JUMPS], &rule, why))
        return NULL;
    *at_fault = SETTING_COACH;
    if (!dji_entry_switch(values[SETTING_COACH], "coach", &coach, why))
        return NULL;
    *at_fault = SETTING_HINTED;
    if (!dji_entry_switch(values[SETTING_HINTED], "hinted", &hinted, why))
        return NULL;

    *at_fault = SETTING_ROW;
    dj_row *start = dji_row_from_text(values[SETTING_ROW], rule, why);
    dji_coinjump_game *game = start != NULL ? dji_coinjump_new(start, coach, why) : NULL;
    if (game != NULL)
        game->hinted = hinted;
    return game;
}

static void write_setting(const void *state, int setting, char value[DJI_VALUE_SIZE])
{
    const dji_coinjump_game *game = state;
    const char *const values[] = {[SETTING_ROW] = dj_row_cells(game->start),
                                  [SETTING_JUMPS] = dji_jump_rule_names[dj_row_rule(game->start)],
                                  [SETTING_COACH] = dji_off_on[game->coach],
                                  [SETTING_HINTED] = game->hinted ? "on" : ""};

    snprintf(value, DJI_VALUE_SIZE, "%s", values[setting]);
}

static void destroy(void *state)
{
    dji_coinjump_game *game = state;

    dj_row_free(game->start);
    dj_row_free(game->row);
    free(game);
}

static bool is_over(const void *state)
{
    const dji_coinjump_game *game = state;

    return dj_row_result(game->row) != DJ_ROW_PLAYING;
}

static bool is_solved(const void *state)
{
    const dji_coinjump_game *game = state;

    return dj_row_distance(game->row) == 0;
}

static const char *direction_name(char coin)
{
    return coin == DJ_TAIL ? "right" : "left";
}

static bool check_move(const dj_row *row, int from, int to, dji_refusal *why)
{
    const char coin = dj_row_cells(row)[from];
    const dj_status status = dj_row_check(row, from, to);

    switch (status) {
    case DJ_OK:
        return true;
    case DJ_TOO_FAR:
        return dji_refuse(why, "positions %d and %d are more than 2 apart", from, to);
    case DJ_NO_COIN:
        return dji_refuse(why, "there is no coin at %d", from);
    case DJ_WRONG_DIRECTION:
        return dji_refuse(why, "wrong direction: %c moves only to the %s", coin,
                          direction_name(coin));
    case DJ_CELL_TAKEN:
        return dji_refuse(why, "the destination, %d, is not empty", to);
    default:
        return dji_refuse(why, "%s", dj_status_message(status));
    }
}

static bool check(const void *state, dji_move move, int known, dji_refusal *why)
{
    const dji_coinjump_game *game = state;
    const int last = dj_row_length(game->row) - 1;

    for (int i = 0; i < known; i++)
        if (move.number[i] < 0 || move.number[i] > last)
            return dji_refuse(why, "%d is outside the row, whose positions are 0 to %d",
                              move.number[i], last);

    /* Other faults wait for the destination: whoever typed the origin has that on its way. */
    return known < 2 || check_move(game->row, move.number[DJI_FROM], move.number[DJI_TO], why);
}

bool dji_coinjump_pick(const dji_coinjump_game *game, int from, dji_move *move, dji_refusal *why)
{
    *move = (dji_move){.number = {from, dj_row_destination(game->row, from)}};
    if (!check(game, *move, 1, why))
        return false;
    if (move->number[DJI_TO] >= 0)
        return true;

    const char coin = dj_row_cells(game->row)[from];
    const int step = coin == DJ_TAIL ? 1 : -1;
    if (coin == DJ_GAP)
        return check_move(game->row, from, from, why);
    if (dj_row_check(game->row, from, from + 2 * step) == DJ_JUMP_OVER_OWN_KIND)
        return check_move(game->row, from, from + 2 * step, why);
    return dji_refuse(why, "the %c at %d cannot move: there is no gap within two cells to its %s",
                      coin, from, direction_name(coin));
}

static void apply(void *state, dji_move move)
{
    const dji_coinjump_game *game = state;

    (void)dj_row_move(game->row, move.number[DJI_FROM], move.number[DJI_TO]);
}

static void take_back(void *state, dji_move move)
{
    const dji_coinjump_game *game = state;

    (void)dj_row_undo(game->row, move.number[DJI_FROM], move.number[DJI_TO]);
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
    .write_setting = write_setting,
    .destroy = destroy,

    .is_over = is_over,
    .has_result = is_solved,
    .check = check,
    .apply = apply,
    .take_back = take_back,
};

/* scripted_game SCRIPT plays Connect Four, a person against a player that takes each of its turns
 * from a letter of SCRIPT:
 *
 *     1-9  plays that column, legal or not     r  resigns
 *     f    fails                               w  waits until it is cancelled
 *
 * What happens to the player is appended to the file "player.log". */
#include "play.h"
#include "presenters.h"

#include <core/connect4_game.h>

#include <unistd.h>

static const char *script;

static void note(const char *event)
{
    FILE *const log = fopen("player.log", "a");
    if (log) {
        fprintf(log, "%s ", event);
        fclose(log);
    }
}

static bool choose_move(player *self, const dji_record *record, dji_budget *budget, dji_move *move,
                        dji_refusal *why)
{
    (void)self;
    (void)record;
    const char turn = *script;
    script += turn != '\0';
    note("asked");
    if (turn == 'w') {
        while (dji_budget_check(budget, (dj_bounds){0}) == DJ_OK)
            usleep(1000);
        note("cancelled");
    }
    *move = (dji_move){.number = {turn - '0'}, .resigns = turn == 'r'};
    return (turn != 'f' && turn != 'w') || dji_refuse(why, "it fell over");
}

static void close_player(player *self)
{
    (void)self;
    note("closed");
}

static player *open_player(void *context, const dji_record *record, int side, dji_refusal *why)
{
    (void)record;
    (void)side;
    (void)why;
    note("opened");
    return context;
}

int main(int argc, char *argv[])
{
    cli_start("scripted_game");
    if (argc != 2)
        return cli_usage_error("give a script");
    script = argv[1];

    dji_refusal why;
    const dji_connect4_players who = {DJI_WHO_HUMAN, DJI_WHO_BEGINNER, 0};
    dj_board *const board = dji_connect4_empty_board(7, 6, &why);
    dji_record *const game = dji_record_new(
        &dji_connect4_rules, board ? dji_connect4_new(board, who, &why) : NULL, &why);
    if (!game)
        return cli_error("%s", why.text);

    players seated = {.open = open_player, .context = &(player){choose_move, close_player}};
    const int status =
        play(game, &seated, (presenters){&connect4_text, &connect4_view}, &(play_options){0});
    dji_record_free(game);
    return cli_finish(status);
}

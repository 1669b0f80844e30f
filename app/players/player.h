/* Who makes the moves that a person does not. Each front end asks a person in its own way, and asks
 * every other player through here. */
#ifndef DJ_APP_PLAYERS_PLAYER_H
#define DJ_APP_PLAYERS_PLAYER_H

#include <core/budget.h>
#include <core/record.h>

/* Each kind of player has this as the first member of a struct of its own. */
typedef struct player player;
struct player {
    /* Finds a move, which may be a resignation, or fails with the reason. A forfeit too has a
     * reason. It may take long, and may be on any thread; it only reads the position, and gives up
     * soon after the budget is cancelled. Between two calls the game may have gone anywhere. */
    bool (*choose_move)(player *self, const dji_record *record, dji_budget *budget, dji_move *move,
                        dji_refusal *why);

    /* Frees the player, and ends whatever it started. */
    void (*close)(player *self);
};

/* The computer's players in a game. One thread at a time uses them. */
typedef struct players {
    /* Makes the player of a side when it is first to move, or gives NULL with the reason. `context`
     * is for what no save may say, such as a command to run. */
    player *(*open)(void *context, const dji_record *record, int side, dji_refusal *why);
    void *context;
    player *sides[2];
} players;

/* Asks the side to move for its move. One that the rules refuse is that player's failure.
 * Pre:  the record awaits the computer.
 * Post: on true the move is legal. A player that failed, other than by being cancelled, has been
 *       closed, and is opened afresh if it is asked again. */
bool players_choose_move(players *seated, const dji_record *record, dji_budget *budget,
                         dji_move *move, dji_refusal *why);

/* Closes every player. That must come before their record is freed or started over. */
void players_close(players *seated);

#endif

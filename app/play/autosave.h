/* Keeps the last unfinished game under $XDG_STATE_HOME/dropjump/, for --resume. */
#ifndef DROPJUMP_PLAY_AUTOSAVE_H
#define DROPJUMP_PLAY_AUTOSAVE_H

#include "play/game.h"

#include <sys/stat.h>

typedef struct autosave {
    bool enabled;     /* the player is at a terminal */
    bool begun;       /* a person has played in this game, so it outranks the one that waits */
    bool warned;      /* a failure has been reported */
    bool kept;        /* `file` holds this game as it stands */
    struct stat file; /* tells our file from one that another game has since put in its place */
} autosave;

/* Opens the game that is waiting.
 * Pre:  none.
 * Post: as for save_load. */
bool autosave_load(const game_kind *kind, game_record *game, refusal *why);

/* Prepares to keep a game.
 * Pre:  `resumed` says that it came from autosave_load.
 * Post: nothing has been written. */
autosave autosave_start(const game_kind *kind, bool enabled, bool resumed);

/* Turns to a new game.
 * Pre:  none.
 * Post: the old one goes on waiting until a person plays in the new. */
void autosave_new_game(autosave *keeper);

/* Records a change to the game, or forgets the game if it has ended. `by_person` is for a move, an
 * undo or a redo of theirs.
 * Pre:  none.
 * Post: false only at the first failure, so that the player hears of it once. */
bool autosave_update(autosave *keeper, const game_record *game, bool by_person, refusal *why);

/* Tells a player who leaves how to come back.
 * Pre:  none.
 * Post: nothing is printed unless the game has been kept. */
void autosave_print_reminder(const autosave *keeper, const game_kind *kind, FILE *out);

#endif

/* Keeps the last unfinished game under $XDG_STATE_HOME/dropjump/, for --resume, and puts
 * each finished one in the archive. */
#ifndef DJ_APP_SAVES_AUTOSAVE_H
#define DJ_APP_SAVES_AUTOSAVE_H

#include <core/record.h>

#include <stdio.h>

typedef struct autosave {
    bool enabled;        /* the player is at a terminal */
    bool begun;          /* a person has played in this game, so it outranks the one that waits */
    bool warned;         /* a failure has been reported */
    bool was_open;       /* this game has been seen unfinished, so its ending is news */
    char archived[1024]; /* the start of its save, when it was last seen to be over */
    /* The file that holds this game as it stands, or -1. While it is open its inode cannot be used
     * again, which tells it from one that another game has since put in its place. */
    int file;
} autosave;

/* Opens the game that is waiting.
 * Post: as for save_file_load. */
dji_record *autosave_load(const dji_rules *rules, dji_refusal *why);

/* Prepares to keep a game.
 * Pre:  `resumed` says that it came from autosave_load.
 * Post: nothing has been written. */
autosave autosave_start(const dji_rules *rules, bool enabled, bool resumed);

/* Turns to a new game.
 * Post: the old one goes on waiting until a person plays in the new. */
void autosave_new_game(autosave *keeper);

/* Records a change to the game, or archives the game if it has ended. `by_person` is for a move, an
 * undo or a redo of theirs.
 * Post: false if it could not be archived; and at the first failure to keep it for --resume, so
 * that the player hears of that once. */
bool autosave_update(autosave *keeper, const dji_record *game, bool by_person, dji_refusal *why);

/* Ends the keeping. If the game waits for --resume, it tells the player how to come back. */
void autosave_finish(autosave *keeper, const dji_rules *rules, FILE *out);

#endif

/* The file of solve --checkpoint: read when the search begins, and replaced from time to time. */
#ifndef DJ_APP_CONNECT4_BATCH_CHECKPOINT_FILE_H
#define DJ_APP_CONNECT4_BATCH_CHECKPOINT_FILE_H

#include <core/checkpoint.h>

#include <limits.h>

/* All zeros is a file that is not open, with which tending and closing do nothing. */
typedef struct checkpoint_file {
    const char *path;
    char target[PATH_MAX]; /* past any link */
    int lock;              /* a descriptor of the latest file, or -1 */
    dji_checkpoint *work;
    int64_t opened; /* these by dji_clock */
    int64_t due;
    bool failed; /* the last write did */
} checkpoint_file;

/* Gives the solver the work that is in the file, or starts a file where there is none.
 * Post: on false the reason has been printed, and a file that was there is as it was. */
bool checkpoint_file_open(checkpoint_file *file, const char *path, dj_solver *solver,
                          const dj_board *board);

/* Replaces the file if it is time to. A failure is reported, and the search may go on. */
void checkpoint_file_tend(checkpoint_file *file);

/* Replaces the file a last time. On false the reason has been printed. */
bool checkpoint_file_close(checkpoint_file *file);

#endif

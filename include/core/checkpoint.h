/* Checkpoints, by which a long search outlives its process. One holds the bounds that have been
 * proved of a position and of each move from it, and the dearest entries of the transposition
 * table. docs/oracle.md has the format. */
#ifndef DJ_CORE_CHECKPOINT_H
#define DJ_CORE_CHECKPOINT_H

#include <dropjump/connect4/solver.h>

typedef struct dji_checkpoint dji_checkpoint;

/* A reader fills the buffer unless the bytes end first, and returns how many it gave. */
typedef size_t (*dji_byte_reader)(void *context, void *buffer, size_t size);
typedef void (*dji_byte_writer)(void *context, const void *bytes, size_t size);

/* Has a solver keep its progress on this position in a checkpoint, until that is freed.
 * Pre:  the board fits the solver, which outlives the checkpoint and has no other.
 * Post: NULL without memory. */
dji_checkpoint *dji_checkpoint_new(dj_solver *solver, const dj_board *board);
void dji_checkpoint_free(dji_checkpoint *checkpoint);

/* Takes up the work that was written. `length`, in bytes, only says how much table to prepare.
 * Pre:  no thread is using the solver's table.
 * Post: NULL, or else the reason for refusing it, and then none of it is kept. */
const char *dji_checkpoint_read(dji_checkpoint *checkpoint, size_t length, dji_byte_reader read,
                                void *context);

/* Writes the work so far. It may be called by the watcher of a search. */
void dji_checkpoint_write(const dji_checkpoint *checkpoint, dji_byte_writer write, void *context);

#endif

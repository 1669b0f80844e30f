/* Solves a stream of positions on several threads, and writes the answers in order. */
#ifndef DJ_APP_CONNECT4_BATCH_BATCH_H
#define DJ_APP_CONNECT4_BATCH_BATCH_H

#include "position_source.h"
#include "shared_options.h"

#include <core/budget.h>
#include <core/checkpoint.h>

#include <limits.h>
#include <stdio.h>

/* All zeros asks for "POSITION SCORE". */
typedef struct answer_style {
    dj_strength strength;
    bool each_move;
    bool json;
    bool stats;
} answer_style;

typedef struct batch_job {
    const shared_options *options;
    position_source *source;
    answer_style style;
    bool cold;              /* forget everything before each position */
    const char *checkpoint; /* a path, if there is just one position; or NULL */
    FILE *out;
    const char *out_name; /* for a message; NULL if `out` is standard output */
} batch_job;

/* Writes a line for each position, whole and as soon as it is known, with progress on a terminal.
 * Pre:  open_board has accepted the size. The process has no other thread.
 * Post: CLI_DONE if every position was answered, or the reader of standard output has left;
 *       otherwise CLI_FAILED, with the reasons printed. On Ctrl-C the process dies, once the
 *       answers so far are written. */
int solve_batch(const batch_job *job);

/* --- What is asked about each position, and the line that answers it (answer.c) --- */

typedef enum answer_kind { ANSWER_KNOWN, ANSWER_UNKNOWN, ANSWER_ERROR } answer_kind;

/* What a search is about, if not the position after a column, which stands for itself. */
enum { SUBJECT_POSITION = -1, SUBJECT_BEST_COLUMNS = -2 };

typedef struct answer {
    answer_kind kind;
    const char *name;
    dji_span id;       /* as the input had it, or empty */
    const char *error; /* for ANSWER_ERROR */
    int subject;       /* of the search in progress, for the budget's watcher */
    dj_bounds score;   /* exact if the answer is known */
    int columns;       /* of the board */
    int rows;
    int scores[DJ_MAX_COLUMNS];
    uint32_t best; /* a bit for each column */
    uint64_t nodes;
    int64_t microseconds;
} answer;

/* Searches for as much as the style needs.
 * Pre:  *found has the board's name and size.
 * Post: false if the search was cancelled; otherwise *found is complete. */
bool find_answer(dj_solver *solver, const dj_board *board, answer_style style, dji_budget *budget,
                 answer *found);

/* Says why there is no answer, and what was proved in its place.
 * Pre: the answer is ANSWER_UNKNOWN. */
dji_phrase explain_answer(const answer *found);

/* Replaces a text by the answer's line, with its newline. Returns false if memory ran out.
 * Post: a pipe takes the line in one piece. */
bool format_answer(const answer *found, answer_style style, dji_text *line);

/* --- The file of --checkpoint (checkpoint_file.c) --- */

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

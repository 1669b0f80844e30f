/* What is asked about each position, and the line that answers it. */
#ifndef DJ_APP_CONNECT4_BATCH_ANSWER_H
#define DJ_APP_CONNECT4_BATCH_ANSWER_H

#include "position_source.h"

#include <core/budget.h>
#include <core/phrase.h>
#include <core/span.h>
#include <core/text.h>

/* No line is longer than this. */
enum { ANSWER_SIZE = 3072 };

/* All zeros asks for "POSITION SCORE". */
typedef struct answer_style {
    dj_strength strength;
    bool each_move;
    bool json;
    bool stats;
} answer_style;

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

/* Replaces a text by the answer's line, with its newline. Returns false if memory ran out. */
bool format_answer(const answer *found, answer_style style, dji_text *line);

#endif

/* The sentences of a reason. tests/coach/claims.c reads each form back and checks it. */
#ifndef DJ_LIB_CONNECT4_COACH_SENTENCES_H
#define DJ_LIB_CONNECT4_COACH_SENTENCES_H

#include "connect4/coach/ending.h"

/* What was found of a position, or of a move in it. */
typedef struct {
    const dj_board *board;
    int from; /* the index of the first move of best play: the board's next, or the one after */
    dj_result result;
    ending how;
    bool has_plan;
} finding;

/* Joins two, or gives the first alone if they would not fit in a phrase. */
dji_phrase dji_two_sentences(const char *one, const char *other);

/* Pre: `hint` is NULL only if the game is over. `plan` is a sentence, or "". */
dji_phrase dji_position_sentences(const finding *found, const dj_hint *hint, const char *plan);

/* What a move leads to. */
dji_phrase dji_move_sentence(const finding *found);

/* What a better move would have done than the one played. */
dji_phrase dji_better_sentence(const finding *better, const finding *played);

/* A rule of thumb that the ending bears out, or NULL. */
const char *dji_tip_for(const ending *how);

#endif

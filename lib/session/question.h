/* The inside of a question. */
#ifndef DJ_LIB_SESSION_QUESTION_H
#define DJ_LIB_SESSION_QUESTION_H

#include "coinjump/row.h"
#include "connect4/board.h"

#include <core/coinjump_advice.h>
#include <core/course.h>
#include <core/puzzle.h>
#include <core/question.h>

typedef enum question_kind {
    ASK_NOTHING,
    ASK_MOVE,   /* of the computer */
    ASK_NOTES,  /* on a position, or on the mistake that led to it */
    ASK_PUZZLE, /* to find one */
    ASK_TRY,    /* to judge one at an exercise */
    ASK_DRILL,  /* to begin one, or to judge a try at it */
    ASK_ROW_HINT,
    ASK_ROW_COACH,

    /* These are about a whole game, so their answers last while its position changes. */
    ASK_REVIEW,
    ASK_ROW_START, /* whether it has a solution */
    ASK_ROW_BEST,  /* and how short */
    QUESTION_KINDS
} question_kind;

/* What the coach says of a position. */
typedef struct notes {
    dj_hint hint;        /* unless the game is over */
    bool is_mistake;     /* it is the last move that is explained */
    dji_mistake reasons; /* if not, only `played`, which is then of the position */
} notes;

/* The furthest that a hint looks back for the move that was fatal. */
enum { MOST_LOOKED_BACK = 1000 };

typedef struct row_question {
    dj_row row;
    size_t played;
    row_move earlier[MOST_LOOKED_BACK]; /* the moves that led to it, the last first */
    int too_far; /* the distance of the last row whose shortest solution was out of reach, or 0 */

    dji_row_hint hint;
    dj_status status; /* of a search from the start */
    int shortest;
} row_question;

struct dji_question {
    unsigned ticket;
    question_kind kind;
    dj_board board;

    union {
        struct {
            dji_turn_of turn;
            dji_move move;
        } reply;
        struct {
            dj_board game;
            dji_review review; /* whose `game` points nowhere while it travels */
            notes notes;
        } study;
        struct {
            dji_theme theme;
            int difficulty;
            uint64_t seed;
            dji_puzzle puzzle;
            dji_drill drill;
            int column; /* or -1 to be shown the move */
            dji_feedback feedback;
        } exercise;
        row_question coins;
    };

    bool has_failed;
    dji_refusal why; /* of a failure or a forfeit */
};

#endif

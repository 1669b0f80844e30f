/* All that there is to show of a session. A text that is "" and a pointer that is NULL are not
 * shown. Every text is safe to show on a terminal. */
#ifndef DJ_CORE_VIEW_H
#define DJ_CORE_VIEW_H

#include <core/coinjump_advice.h>
#include <core/connect4_game.h>
#include <core/course.h>
#include <core/lesson.h>
#include <core/puzzle_progress.h>

typedef enum dji_kind {
    DJI_CONNECT4,
    DJI_ANALYSIS,
    DJI_MISTAKES,
    DJI_PUZZLES,
    DJI_LEARN,
    DJI_TRAIN,
    DJI_COINJUMP,
    DJI_LESSON,
    DJI_KINDS
} dji_kind;

typedef enum dji_tone { DJI_PLAIN, DJI_FAINT, DJI_STRONG, DJI_GOOD, DJI_WARNING, DJI_BAD } dji_tone;

/* What the last action had to say, or an answer since. It is told once. */
typedef struct dji_news {
    unsigned count;    /* it grows whenever any of these is set */
    dji_phrase said;   /* what happened, for those who do not watch the board */
    dji_phrase notice; /* what nobody could see on the board */
    dji_tone tone;     /* of the notice */
    dji_phrase unkept; /* why something could not be stored, as a refusal would put it */
} dji_news;

/* A few sentences under a heading. The most useful card comes first. */
typedef struct dji_card {
    char title[32];
    dji_phrase text;
    dji_tone tone;
} dji_card;

enum { DJI_MOST_CARDS = 4 };

typedef struct dji_connect4_view {
    dj_player to_move;        /* the side whose move a column would be, or DJ_NOBODY */
    const dj_hint *hint;      /* for the board */
    const dji_reason *reason; /* whose cells to mark */
    int reason_from;          /* how many discs there are where its line starts */
    const dji_reason *better; /* after a mistake: that of the better move, from the same place */
    const dj_ply *fault;      /* the last move, or the one that is to be put right, */
    const char *sign;         /* and its sign in the review */
    const dji_review *review;
    const dji_puzzle_progress *progress;
    const dji_learning *learning; /* in the course and the trainer, */
    dji_topic topic;              /* with the lesson in hand, */
    const char *preface;          /* and what to read before its first board */
    bool shows_threats;           /* whether or not they were asked for */
    const dji_teaching *practice; /* the lesson that a fault belongs to */
    int line_moves;               /* on the analysis board: the discs of the current line, */
    int game_moves;               /* and how many of them are the game's */
    int score[DJ_DRAW + 1];       /* in a game: how those of its run have ended, by today's sides */
} dji_connect4_view;

enum { DJI_SLOWEST_SPEED = -2, DJI_FASTEST_SPEED = 3 };

typedef enum dji_lesson_stage {
    DJI_STAGE_PREDICT,
    DJI_STAGE_MOVE,
    DJI_STAGE_STUCK,
    DJI_STAGE_KNOWN, /* the case is in the table, and has not been begun again */
    DJI_STAGE_SOLVED
} dji_lesson_stage;

typedef struct dji_coinjump_view {
    const dji_row_hint *hint;
    const dji_row_hint *warning; /* the coach's, of a row that is dead or cannot be judged */
    bool is_hopeless;            /* the start has no solution */
    bool shows_best;             /* the best counts are no longer a secret */
    const dji_tally *best;
    bool is_showing; /* "show me" is playing, */
    int speed;       /* at 0 as a rule, with each step up or down doubling or halving it, */
    int pace;        /* and with this many milliseconds between its moves, once that is known */

    const dji_lesson *lesson;
    dji_lesson_stage stage;
    const dji_rule_verdict *verdict;
} dji_coinjump_view;

typedef struct dji_view {
    dji_kind kind;
    const dji_record *record; /* the position, and the line of play that it is on */

    /* Each takes a new value: when another record is shown, and whenever its position changes. */
    unsigned serial;
    unsigned changes;
    bool has_moved; /* the last change was one move forward */

    dji_phrase title;    /* where this is: "Move 6", "Mistake 1 of 3" */
    dji_phrase headline; /* how things stand, in a few words and with no full stop */
    dji_phrase status;   /* the same in whole sentences; or with no stop, the work in hand */
    dji_tone tone;       /* of those two */
    dji_card cards[DJI_MOST_CARDS];
    int card_count;
    dji_news news;
    bool is_unkept; /* the last attempt to use the store failed */

    unsigned ticket;    /* names the question that it waits for, or is 0 */
    bool is_waiting;    /* an action is not done yet, so one that was typed ahead should wait */
    dji_phrase failure; /* why a question had no answer; it is not asked again until a change */
    int beat;           /* "tick" is due this many milliseconds after the last change; or 0 */
    bool plays_out;     /* those ticks only go along a line that has been said */
    bool is_closed;     /* there is nothing more to do */

    dji_connect4_view connect4; /* for the kinds before DJI_COINJUMP */
    dji_coinjump_view coinjump; /* for the other two */
} dji_view;

#endif

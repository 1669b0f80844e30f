/* The course and the opening trainer, on the standard board: their exercises, and how far a learner
 * has come. A lesson of the course is called a topic here, since a dji_lesson is Coin Jump's. */
#ifndef DJ_CORE_COURSE_H
#define DJ_CORE_COURSE_H

#include <core/dice.h>
#include <core/exercise.h>
#include <core/rules.h>

enum { DJI_DEEPEST = DJ_STANDARD_COLUMNS * DJ_STANDARD_ROWS / 2 }; /* in one side's moves */

/* --- Topics (topics.c) --- */

typedef enum dji_topic {
    DJI_TOPIC_FOUR,
    DJI_TOPIC_BLOCK,
    DJI_TOPIC_UNDER_THREAT,
    DJI_TOPIC_OPEN_THREE,
    DJI_TOPIC_FORK,
    DJI_TOPIC_STACK,
    DJI_TOPIC_CENTRE,
    DJI_TOPIC_ZUGZWANG,
    DJI_TOPIC_ODD_EVEN,
    DJI_TOPIC_FOLLOW_UP,
    DJI_TOPICS /* also stands for none */
} dji_topic;

typedef struct dji_teaching {
    const char *name; /* in commands, links and what is stored */
    const char *title;
    const char *text; /* two sentences */
    const char *task;
    const char *right; /* what is true of every right first move, */
    const char *wrong; /* and of every other */
    bool is_played_on; /* an exercise goes on until the learner has four */
    bool is_ending;    /* its point shows only as the board fills up */
} dji_teaching;

/* Pre: it is a topic. */
const dji_teaching *dji_teaching_of(dji_topic topic);

/* Reads a topic's name, or its number from 1. The text is not trusted. */
bool dji_topic_read(const char *text, dji_topic *topic, dji_refusal *why);

/* The topic that the fault of a move belongs to, given its reason; or NULL if none fits. */
const dji_teaching *dji_teaching_for(const dji_review *review, int index, const dji_reason *reason);

/* --- Drills (drill.c): exercises in which every move that keeps the outcome is right, and the
 * opponent answers whichever is chosen. Within one release a drill depends on its seed alone. Each
 * function gives DJ_OK, DJ_TIMED_OUT, DJ_CANCELLED or DJ_SIZE_MISMATCH. --- */

typedef struct dji_drill {
    dji_topic topic;  /* DJI_TOPICS in the trainer, which also sets the next two */
    dj_board start;   /* {0}, or one that X does not win, gives the empty board */
    int moves;        /* how many the learner is to make, unless four comes sooner */
    uint64_t seed;    /* for a topic's position, and for the replies */
    uint32_t answers; /* the columns that are right now */
} dji_drill;

/* Takes the seed of the next one. */
static inline void dji_drill_advance(dji_drill *drill)
{
    drill->seed = dji_roll(&(uint64_t){drill->seed});
}

/* Reads a position with X to move. The text is not trusted. */
bool dji_opening_read(const char *text, dj_board *board, dji_refusal *why);

dj_status dji_drill_begin(dj_solver *solver, dji_drill *drill, dji_budget *budget,
                          dji_exercise *exercise);

/* As dji_exercise_try. */
dj_status dji_drill_try(dj_solver *solver, dji_drill *drill, dji_exercise *exercise, int column,
                        dji_budget *budget, dji_feedback *feedback);

/* --- Progress (learning.c). Days are as dji_day_of counts them. --- */

enum { DJI_TO_PASS = 3, DJI_RECENT_LINES = 3, DJI_MOST_MISSES = 200, DJI_LAST_DAY = 1000000 };

/* A position that the trainer will ask again. */
typedef struct dji_miss {
    dj_board position;
    int rights; /* how often in a row it has been answered since */
    int due;
} dji_miss;

/* {0} is that of a newcomer. */
typedef struct dji_learning {
    int solved[DJI_TOPICS]; /* without help */
    dji_topic last;         /* that was practised */

    int kept[DJI_RECENT_LINES]; /* for how many moves each line kept the win, the latest first */
    int lines;
    dji_miss misses[DJI_MOST_MISSES];
    int miss_count;
} dji_learning;

/* The first topic from this one on, going round, that is not passed; or if all are, this one. */
dji_topic dji_topic_to_do(const dji_learning *learning, dji_topic from);

/* How many moves the trainer's next line is to have. */
int dji_next_depth(const dji_learning *learning);

/* One of the missed positions that are due, by chance; or NULL. */
const dji_miss *dji_due_miss(const dji_learning *learning, int day, uint64_t dice);

void dji_learning_add_exercise(dji_learning *learning, dji_topic topic, bool is_solved);
void dji_learning_add_line(dji_learning *learning, int kept);

/* Counts an answer in the trainer. A wrong one brings the position back the same day, and each
 * right one that was due puts it off for longer, until it is dropped. */
void dji_learning_add_answer(dji_learning *learning, const dj_board *board, bool is_right, int day);

/* In words: how far one lesson has come; and the course, or with DJI_TOPICS the trainer. */
dji_phrase dji_topic_progress_text(const dji_learning *learning, dji_topic topic);
dji_phrase dji_learning_text(const dji_learning *learning, dji_topic topic, int day);

/* An object for a lesson, as in `learn --list --json`. */
void dji_json_topic(dji_text *out, const char *name, const dji_learning *learning, dji_topic topic);

/* The text to keep, whose format is in docs/stored-formats.md. What is read is not trusted.
 * Post: on false *learning is unchanged, and the reason begins "line N: ". */
void dji_learning_write(const dji_learning *learning, dji_text *out);
bool dji_learning_read(const char *text, size_t size, dji_learning *learning, dji_refusal *why);

#endif

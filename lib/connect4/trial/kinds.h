/* The inside of a trial: what each kind provides, and what they share. */
#ifndef DJ_LIB_CONNECT4_TRIAL_KINDS_H
#define DJ_LIB_CONNECT4_TRIAL_KINDS_H

#include "statistics.h"

#include <assert.h>
#include <pthread.h>

/* Deals unfinished positions from realistic play, never the same board or its mirror image twice.
 * The order depends on the seed alone, and not on the solver. Its owner frees `spent`. */
typedef struct dji_deck {
    uint64_t dice;
    int plies[DJ_MAX_CELLS];  /* those that may still have a position */
    int ply_count;            /* 0 once it has run out */
    int misses[DJ_MAX_CELLS]; /* for each ply, the games in a row that gave nothing new */
    uint64_t *spent;          /* a hash table of the boards that lead to nothing new at some ply */
    size_t capacity;
    size_t spent_count;
    bool failed; /* memory ran out */
} dji_deck;

/* Sets a board to the next position. Each ply is as likely as any other that has positions left.
 * Returns false if none has, on failure, and if the budget is cancelled. */
bool dji_deck_deal(dji_deck *cards, dj_board *board, dj_solver *solver, const dji_budget *budget);

/* A grade's marks in decisive positions. */
typedef struct marks {
    int decisive;
    int kept;
    int best;
    double random_kept; /* what a random mover would get on average */
    double random_best;
} marks;

/* A move that gave away some of the outcome. */
typedef struct slip {
    dj_board board;
    dj_ply ply;
    int horizon; /* the plies until the win that it missed or the loss that it allowed */
} slip;

/* How one player has done against another. */
typedef struct tally {
    int wins;
    int draws;
    int forfeits;
    dji_accuracy turns;
    pentanomial results;
} tally;

void dji_add_tally(tally *sum, const tally *more);

typedef struct trial_methods {
    bool (*prepare)(dji_trial *trial, dji_refusal *why); /* checks the settings, sets the goal */
    bool (*deal)(dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget);

    /* Takes a ready or a played task one step on. It need not notice a cancelled budget. */
    void (*work)(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget);
    void (*answer)(const dji_trial *trial, dji_task *task, int column); /* -1 is a forfeit */
    void (*count)(dji_trial *trial, dji_task *task);                    /* it may yet discard it */
    void (*report)(dji_trial *trial, dj_solver *solver, dji_budget *budget);
} trial_methods;

extern const trial_methods dji_sample_methods, dji_grade_methods, dji_match_methods;

struct dji_trial {
    const trial_methods *methods;
    dji_trial_settings settings;
    dji_trial_host host;
    atomic_bool has_ended;
    bool may_judge;

    pthread_mutex_t lock; /* while threads are at work, it guards all that follows */
    dji_task *oldest;     /* of those in hand */
    dji_task **end;       /* of that list */
    dji_task *untouched;  /* the first that could be worked on, and that no thread has taken */
    int dealt;
    int in_hand; /* but for the discarded */
    int counted;
    bool has_run_out;
    bool is_short_handed; /* a thread has found nothing to do, and left */
    dji_deck deck;
    dji_progress progress;
    dji_report report;

    /* The caller's positions, or the openings that have been dealt: moves, each with its NUL. */
    dji_text positions;
    int position_count;
    size_t next_position; /* an offset */
    bool were_given;

    /* A sample's. How many more of each outcome it takes, which only falls. */
    atomic_int wanted[DJI_BALANCED];

    /* A grade's. */
    uint64_t dice;
    int forfeits;
    marks by_ply[DJ_MAX_CELLS];
    int slip_count;
    slip slips[DJI_MAX_WORST + 1]; /* the worst first */

    /* A match's or a tournament's. */
    const dji_task *earlier;
    int earlier_count;
    dj_board opening;                                 /* of the round that is being dealt */
    tally round[DJI_MAX_ENTRANTS][DJI_MAX_ENTRANTS];  /* of the one that is being counted */
    tally totals[DJI_MAX_ENTRANTS][DJI_MAX_ENTRANTS]; /* of the whole rounds */
    round_robin table;
};

static inline bool is_sequential(const dji_trial *trial)
{
    return trial->settings.test.elo0 != 0 || trial->settings.test.elo1 != 0;
}

/* Whether all the positions that exist have been counted, and are too few. */
static inline bool falls_short(const dji_trial *trial)
{
    return trial->has_run_out && !trial->oldest && trial->counted < trial->progress.goal;
}

/* Fills in the usual plies, keeps those that leave `empty_cells`, and makes the deck of them. */
bool dji_trial_shuffle(dji_trial *trial, int empty_cells, uint64_t seed, dji_refusal *why);

/* Adds to the positions; and sets a board to the next of them, or after the last to the first. */
bool dji_trial_add_position(dji_trial *trial, const dj_board *board);
void dji_trial_take_position(dji_trial *trial, dj_board *board);

/* Leaves a task waiting for its player, or moves at once for one of the trial's own. */
void dji_trial_ask(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget);

/* What a match and its report share. A game ends on the board, or by the mover's forfeit. */
dj_result dji_game_result(const dji_task *game);
dji_phrase dji_match_progress(const dji_trial *trial);
void dji_report_games(dji_trial *trial);

/* Writes a statistic to six figures, or null if it is not finite. */
void dji_json_statistic(dji_text *out, const char *name, double value);

#endif

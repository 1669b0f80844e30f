/* What each kind of trial provides, and what they share. */
#ifndef DJ_LIB_CONNECT4_TRIAL_KINDS_H
#define DJ_LIB_CONNECT4_TRIAL_KINDS_H

#include <core/trial.h>

/* Positions, each with a small tag. A board and its mirror image are the same member. */
typedef struct dji_position_set {
    struct dji_position_key *keys;
    size_t capacity;
    size_t count;
} dji_position_set;

/* Deals unfinished positions from realistic play, never the same board or its mirror image twice.
 * The order depends on the seed alone, and not on the solver. Its owner frees `spent.keys`. */
typedef struct dji_deck {
    uint64_t dice;
    int plies[DJ_MAX_CELLS];  /* those that may still have a position */
    int ply_count;            /* 0 once it has run out */
    int misses[DJ_MAX_CELLS]; /* for each ply, the games in a row that gave nothing new */
    dji_position_set spent;   /* tagged with a ply at which they lead to nothing new */
    bool failed;              /* memory ran out */
} dji_deck;

/* Pre: the plies are less than the number of cells. */
dji_deck dji_deck_of(int least, int most, uint64_t seed);

/* Sets a board to the next position. Each ply is as likely as any other that has positions left.
 * Returns false if none has, on failure, and if the budget is cancelled. */
bool dji_deck_deal(dji_deck *cards, dj_board *board, dj_solver *solver, const dji_budget *budget);

/* Each function serves the one of <core/trial.h> that has its name. */
typedef struct trial_methods {
    size_t size; /* of the kind's own struct, whose first member is a dji_trial */
    bool (*prepare)(dji_trial *trial, dji_refusal *why); /* checks and fills in the settings */
    bool (*deal)(dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget);

    /* Of a ready task and of a played one. Neither need notice that the budget was cancelled. */
    void (*step)(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget);
    void (*judge)(const dji_trial *trial, dji_task *task, dj_solver *solver, dji_budget *budget);

    bool (*count)(dji_trial *trial, dji_task *task);
    void (*write_task)(const dji_trial *trial, const dji_task *task, dji_text *out);
    bool (*conclude)(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *note);

    /* These may be NULL. */
    dji_phrase (*progress_text)(const dji_trial *trial);
    void (*write_text)(const dji_trial *trial, dji_text *out);
    void (*write_json)(const dji_trial *trial, dji_text *out);
} trial_methods;

extern const trial_methods dji_sample_methods, dji_grade_methods, dji_match_methods,
    dji_tournament_methods;

struct dji_trial {
    const trial_methods *methods;
    dji_trial_settings settings;
    dji_progress progress;
    dji_deck deck;

    dji_task **hand; /* the oldest first */
    int dealt;
    bool has_dealt_all;
    bool wants_no_more;
    bool failed; /* memory ran out */

    /* The caller's positions, or the openings that have been dealt: moves, each with its NUL. */
    dji_text positions;
    int position_count;
    size_t next_position; /* an offset */
    bool were_given;
};

static inline bool is_standard_trial(const dji_trial *trial)
{
    return trial->settings.columns == DJ_STANDARD_COLUMNS &&
           trial->settings.rows == DJ_STANDARD_ROWS;
}

/* Fills in the usual plies, keeps those that leave `empty_cells`, and makes the deck of them. */
bool dji_trial_shuffle(dji_trial *trial, int empty_cells, uint64_t seed, dji_refusal *why);

/* Adds to the positions; and sets a board to the next of them, or after the last to the first. */
bool dji_trial_add_position(dji_trial *trial, const dj_board *board);
void dji_trial_take_position(dji_trial *trial, dj_board *board);

/* Writes a statistic to six figures, or null if it is not finite. */
void dji_json_statistic(dji_text *out, const char *name, double value);

#endif

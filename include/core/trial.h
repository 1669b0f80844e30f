/* Trials: a sample of positions, the grade of a player, a match and a tournament. docs/bots.md has
 * their methods.
 *
 * A trial is a series of tasks, each a position or a game. They are dealt in order and counted in
 * that order, but many may be in hand, and several threads work on them. So the result depends on
 * the seed and the players alone, but for what a limit cuts short on a large board.
 *
 * Solvers are of the trial's size. A budget has no limit: it is there to be cancelled, and only the
 * calling thread looks at it. */
#ifndef DJ_CORE_TRIAL_H
#define DJ_CORE_TRIAL_H

#include <core/board.h>
#include <core/connect4_game.h>
#include <core/review.h>

enum { DJI_MAX_ENTRANTS = 64, DJI_MAX_ELO = 2000, DJI_MAX_GAMES = 10000000, DJI_MAX_WORST = 100 };

typedef enum dji_trial_kind { DJI_SAMPLE, DJI_GRADE, DJI_MATCH, DJI_TOURNAMENT } dji_trial_kind;

/* A player in a trial. The trial moves for a level and for `random`, and waits for any other. */
typedef struct dji_entrant {
    int who;
    const char *text; /* its name, which must outlive the trial: "hard", or "ugi:COMMAND" */
} dji_entrant;

/* How many moves a position may have, both ends included. */
typedef struct dji_plies {
    int are_given;
    int least;
    int most;
} dji_plies;

/* Which positions a sample takes, by their outcome for the side to move; and the names of those. */
enum { DJI_ONLY_WINS, DJI_ONLY_DRAWS, DJI_ONLY_LOSSES, DJI_BALANCED, DJI_ANY_OUTCOME };
extern const char *const dji_outcome_choices[DJI_ANY_OUTCOME];

/* A sequential probability ratio test of whether the first player's lead is elo1 rather than elo0.
 * All zeros is no test. */
typedef struct dji_sprt {
    double elo0;
    double elo1;
} dji_sprt;

/* Whether two numbers of Elo make a test. */
static inline bool dji_sprt_is_valid(dji_sprt test)
{
    return -DJI_MAX_ELO <= test.elo0 && test.elo0 < test.elo1 && test.elo1 <= DJI_MAX_ELO;
}

typedef enum dji_task_state {
    DJI_TASK_READY,   /* for the trial to work on */
    DJI_TASK_WAITING, /* for the move of `player` on `board` */
    DJI_TASK_PLAYED,  /* it can be counted, but its moves are yet to be judged */
    DJI_TASK_DONE
} dji_task_state;

typedef struct dji_task {
    dj_board board;
    struct dji_task *next; /* the next in hand */
    dji_task_state state;
    int number;          /* from 0 */
    uint64_t seed;       /* for the players' own chance */
    int player;          /* whose turn it is, or who forfeited */
    dji_refusal forfeit; /* the reason, which is safe to show; or "" */

    /* A game. Each even one is followed by the same opening with the sides swapped. */
    int players[2]; /* X and O */
    int opening_length;
    bool has_accuracy;
    dji_accuracy accuracy[2];

    /* A position. */
    dj_ply ply;       /* its scores; in a grade the answer or -1, and the verdict on an error */
    uint32_t keeping; /* the columns that keep the outcome, if it is decisive; otherwise 0 */
    bool is_unproven;
    bool is_discarded; /* it is not of the kind that is wanted, and counts for nothing */
} dji_task;

typedef struct dji_trial_settings {
    dji_trial_kind kind;
    dj_board empty; /* the board */
    uint64_t seed;
    int count; /* of positions, or of games for each two players; 0 for the usual number */

    /* One for a grade, two for a match, and two or more for a tournament. */
    dji_entrant players[DJI_MAX_ENTRANTS];
    int player_count;

    dji_plies plies;    /* a sample's or a grade's */
    unsigned outcome;   /* a sample's */
    int worst;          /* how many errors a grade lists */
    int64_t time_limit; /* a grade's, on solving each position, in microseconds; 0 for none */
    dji_sprt test;      /* a match's */
    bool no_accuracy;   /* do not judge the moves of games */

    int threads;
    int room; /* how many tasks it may have in hand */
} dji_trial_settings;

/* `ask` has a waiting task answered, on the thread with this index; if it is NULL, tasks are left
 * waiting. `keep` is shown each as it is counted, one at a time. False ends the trial. */
typedef struct dji_trial_host {
    bool (*ask)(void *context, int thread, dji_task *task, dji_budget *budget);
    bool (*keep)(void *context, const dji_task *task);
    void *context;
} dji_trial_host;

typedef struct dji_trial dji_trial;

/* Makes a trial, or gives NULL with the reason: no memory, or settings that make no sense. */
dji_trial *dji_trial_new(const dji_trial_settings *settings, dji_trial_host host, dji_refusal *why);
void dji_trial_free(dji_trial *trial);

/* A player's name as valid UTF-8 that a terminal will not obey. */
dji_phrase dji_trial_name(const dji_trial *trial, int player);

/* Adds a position to be graded or an opening to be played, in place of those that would be dealt.
 * Pre: nothing has been dealt, and the board is of the trial's size. */
bool dji_trial_give(dji_trial *trial, const dj_board *board, dji_refusal *why);

/* Has a match begin with games that were played earlier, and gives each its number, seed and sides.
 * Pre: each has a board, an opening's length, and perhaps a forfeit and accuracy; and they last. */
void dji_trial_resume(dji_trial *trial, dji_task games[], int count);

/* Deals, plays, judges and counts for as long as it can. Gives NULL once the trial has ended or the
 * budget is cancelled; or else the oldest task in hand, if some must be answered before it is run
 * again. No more are dealt than could all count, so no player is asked about a board in vain. */
dji_task *dji_trial_run(dji_trial *trial, dj_solver *solver, dji_budget *whole);

/* Gives a waiting task its move. A column that cannot be played forfeits, for the reason that the
 * task has been given, if any. */
void dji_trial_answer(const dji_trial *trial, dji_task *task, int column);

/* The move that a trial makes for one of its own players, or -1 if the budget is cancelled.
 * Pre: the player is not DJI_WHO_OUTSIDE, and the game is not over. */
int dji_trial_move(int who, const dj_board *board, uint64_t seed, dj_solver *solver,
                   dji_budget *budget);

/* Each writes a counted task as members of the JSON object that is open. A game has id, x, o,
 * moves, opening and result, and perhaps forfeit and accuracy. A position has position, ply and
 * decisive; and if a grade found it to be that, column (null for a forfeit), kept and best. */
void dji_write_game(const dji_trial *trial, const dji_task *game, dji_text *out);
void dji_write_position(const dji_task *task, dji_text *out);

typedef struct dji_progress {
    int done; /* positions, or games whose opening everyone has played from both sides */
    int goal;
    int unproven; /* positions that a grade could not solve in time */
} dji_progress;

dji_progress dji_trial_progress(const dji_trial *trial);

/* "40 of 100 games: +20 =5 -15, Elo +44 (95% interval: -50 to +140)"; or "" if it cannot be had at
 * once. A budget's watcher may ask. */
dji_phrase dji_trial_progress_text(dji_trial *trial);

/* The report on what has been counted. A sample's texts are empty. */
typedef struct dji_report {
    dji_refusal error; /* why there is none, or "" */
    dji_phrase note;   /* what its reader should be warned of, or "" */
    dji_text text;     /* lines for people */
    dji_text json;     /* one object, with no line end */
} dji_report;

/* Ends a trial, finished or not, and explains a grade's worst errors while the budget lasts. The
 * report is the trial's own. */
const dji_report *dji_trial_conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget);

/* Does a job once on each of so many threads, with twins of the solver; or once on the calling one,
 * if that is all that is wanted or can be had. Those that are left share the solver's cores. */
typedef void dji_job(void *context, int thread, dj_solver *solver, dji_budget *budget);
void dji_work_together(dji_job *job, void *context, int threads, dj_solver *solver,
                       dji_budget *budget);

#endif

/* Trials: a sample of positions, the grade of a player, a match and a tournament. docs/bots.md has
 * their methods.
 *
 * A trial is a series of tasks, each a position or a game. They are dealt in order and counted in
 * that order, but the trial may have many in hand, and any threads may work on them. So the result
 * depends on the seed and the players alone, but for what a limit cuts short on a large board. The
 * caller owns the loop, which at its simplest is:
 *
 *     while ((task = dji_trial_deal(trial, solver, &budget))) {
 *         while (task->state != DJI_TASK_DONE)
 *             if (task->state == DJI_TASK_WAITING)
 *                 dji_task_answer(task, the_move_of(task->player, task->board));
 *             else
 *                 dji_trial_work(trial, task, solver, &budget);
 *         dji_trial_count(trial, DJI_TASK_DONE, keep, context);
 *     }
 *     dji_trial_conclude(trial, solver, &budget, &note);
 *
 * Only dji_trial_work may be on several threads at once. Solvers are of the trial's size, and a
 * budget has no limit: it is there to be cancelled, after which a trial can only be counted and
 * concluded. */
#ifndef DJ_CORE_TRIAL_H
#define DJ_CORE_TRIAL_H

#include <core/connect4_game.h>
#include <core/review.h>
#include <core/text.h>

enum {
    DJI_MAX_ENTRANTS = 64,
    DJI_MAX_ELO = 2000,
    DJI_MAX_GAMES = 10000000,
    DJI_MAX_WORST = 100,
    DJI_USUAL_WORST = 5
};

typedef enum dji_trial_kind { DJI_SAMPLE, DJI_GRADE, DJI_MATCH, DJI_TOURNAMENT } dji_trial_kind;

/* A player in a trial. The trial moves for a level and for `random`, and waits for any other. */
typedef struct dji_entrant {
    int who;
    const char *text; /* its name: "hard", or "ugi:COMMAND" */
} dji_entrant;

/* How many moves a position may have, both ends included. */
typedef struct dji_plies {
    bool are_given;
    int least;
    int most;
} dji_plies;

/* Which positions a sample takes, by their outcome for the side to move. */
enum { DJI_ANY_OUTCOME, DJI_ONLY_WINS, DJI_ONLY_DRAWS, DJI_ONLY_LOSSES, DJI_BALANCED };

/* The name of each but the first, which has none: "win", "draw", "loss" and "balanced". */
extern const char *const dji_outcome_choices[DJI_BALANCED + 1];

/* A sequential probability ratio test of whether the first player's lead is elo1 rather than elo0.
 * All zeros is no test. */
typedef struct dji_sprt {
    double elo0;
    double elo1;
} dji_sprt;

/* Whether two numbers of Elo make a test. */
bool dji_sprt_check(dji_sprt test, dji_refusal *why);

typedef struct dji_trial_settings {
    dji_trial_kind kind;
    int columns;
    int rows;
    uint64_t seed;
    int count; /* of positions, or of games for each two players; 0 for the usual number */
    int room;  /* how many tasks it may have in hand: at least 1 */

    /* One for a grade, two for a match, and two or more for a tournament. The names must outlive
     * the trial. */
    dji_entrant players[DJI_MAX_ENTRANTS];
    int player_count;

    dji_plies plies;    /* a sample's or a grade's */
    int outcome;        /* a sample's */
    int worst;          /* how many errors a grade lists */
    int64_t time_limit; /* a grade's, on solving each position, in microseconds; 0 for none */
    dji_sprt test;      /* a match's */
    bool no_accuracy;   /* do not judge the moves of games */
} dji_trial_settings;

typedef enum dji_task_state {
    DJI_TASK_READY,   /* for dji_trial_work */
    DJI_TASK_WAITING, /* for the move of `player` on `board` */
    DJI_TASK_PLAYED,  /* it can be counted, but dji_trial_work has yet to judge the moves */
    DJI_TASK_DONE
} dji_task_state;

typedef struct dji_task {
    dj_board *board; /* the trial's own */
    dji_task_state state;
    int number;          /* from 0 */
    uint64_t seed;       /* for the players' own chance */
    int player;          /* whom it waits for, or who forfeited */
    int column;          /* the answer, or -1 */
    dji_refusal forfeit; /* the reason, or "" */

    /* A game. Each even one is followed by the same opening with the sides swapped. */
    int players[2]; /* X and O */
    int opening_length;
    bool has_accuracy;
    dji_accuracy accuracy[2];

    /* A position. */
    dj_ply ply;       /* its scores, and in a grade the verdict on an error */
    uint32_t keeping; /* the columns that keep the outcome, if it is decisive; otherwise 0 */
    bool is_unproven;
    bool is_discarded; /* it is not of the kind that is wanted, and counts for nothing */
} dji_task;

typedef struct dji_trial dji_trial;

/* Makes a trial, or gives NULL with the reason: no memory, or settings that make no sense. */
dji_trial *dji_trial_new(const dji_trial_settings *settings, dji_refusal *why);
void dji_trial_free(dji_trial *trial);

/* A player's name as valid UTF-8 that a terminal will not obey. */
dji_phrase dji_trial_name(const dji_trial *trial, int player);

/* Adds a position to be graded or an opening to be played, in place of those that would be dealt.
 * Pre: nothing has been dealt, and the trial is no sample. */
bool dji_trial_give(dji_trial *trial, const dj_board *board, dji_refusal *why);

/* Takes the next task in hand, where it stays until it is counted. Gives NULL if there is none, or
 * no room. No more are in hand than could all count, so no player is asked about a board in vain.
 */
dji_task *dji_trial_deal(dji_trial *trial, dj_solver *solver, dji_budget *budget);

/* The tasks in hand, oldest first, and then NULL. */
dji_task *dji_trial_task(const dji_trial *trial, int index);

/* Puts a game that was played earlier in the place of the one just dealt, if its opening fits.
 * Pre: `earlier` has a board, an opening's length, and perhaps a forfeit and accuracy. */
bool dji_trial_recall(dji_trial *trial, dji_task *task, const dji_task *earlier);

/* Takes a task that is ready or played on to a later state. Gives DJ_OK or DJ_CANCELLED. */
dj_status dji_trial_work(const dji_trial *trial, dji_task *task, dj_solver *solver,
                         dji_budget *budget);

/* Each makes a waiting task ready; but a column that cannot be played is refused, as by
 * dj_board_check. The reason is not trusted.  */
dj_status dji_task_answer(dji_task *task, int column);
void dji_task_forfeit(dji_task *task, const char *reason);

/* The move that a trial makes for one of its own players.
 * Pre: the player is not DJI_WHO_OUTSIDE, and the game is not over. */
dj_status dji_trial_move(int who, const dj_board *board, uint64_t seed, dj_solver *solver,
                         dji_budget *budget, int *column);

/* The move of `random`. It depends on the seed and the moves alone, so undo changes no reply.
 * Pre: the game is not over. */
int dji_random_move(const dj_board *board, uint64_t seed);

/* The seed of the game with this number. */
uint64_t dji_trial_game_seed(const dji_trial *trial, int number);

/* Counts the oldest tasks while they have come as far as `enough`, which is played or done, and
 * shows each to `keep`. To count the games beyond an unfinished one would favour whoever wins short
 * games. Returns whether more are wanted, which they are not once `keep` has returned false. */
bool dji_trial_count(dji_trial *trial, dji_task_state enough,
                     bool (*keep)(void *context, const dji_task *task), void *context);

/* Writes a counted task as members of the JSON object that is open. A game has id, x, o, moves,
 * opening and result, and perhaps forfeit and accuracy. A position has position; in a sample score;
 * and in a grade ply and decisive, and if it is that, column (null for a forfeit), kept and best.
 */
void dji_task_write(const dji_trial *trial, const dji_task *task, dji_text *out);

typedef struct dji_progress {
    int done; /* positions, or games whose opening everyone has played from both sides */
    int goal;
    int in_hand;  /* tasks */
    int counted;  /* tasks, even of a round that is not whole */
    int unproven; /* positions that a grade could not solve in time */
} dji_progress;

dji_progress dji_trial_progress(const dji_trial *trial);

/* "40 of 100 games: +20 =5 -15, Elo +44 (95% interval: -50 to +140)". */
dji_phrase dji_trial_progress_text(const dji_trial *trial);

/* Ends a trial, finished or not, and explains a grade's worst errors while the budget lasts. It
 * fails if memory ran out, if the board has no drawn opening, and if a sample cannot be filled.
 * Post: the note is the reason; or else what a reader of the report should be warned of, or "". */
bool dji_trial_conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *note);

/* The report on what has been counted: lines for people, or one JSON object with no line end. A
 * sample has none. */
void dji_trial_report(const dji_trial *trial, bool as_json, dji_text *out);

#endif

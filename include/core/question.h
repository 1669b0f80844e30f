/* A search that a session waits for. A question holds all that is asked and has room for its
 * answer, so its bytes can be copied to wherever this same build of the library runs, and back. */
#ifndef DJ_CORE_QUESTION_H
#define DJ_CORE_QUESTION_H

#include <core/budget.h>
#include <core/rules.h>
#include <dropjump/coinjump.h>

typedef struct dji_question dji_question;

size_t dji_question_size(void);

/* The turn of a player that is not a person. */
typedef struct dji_turn_of {
    int who;  /* as in <core/connect4_game.h> */
    int seat; /* as dji_seat_of gives it */
    uint64_t seed;
} dji_turn_of;

/* What questions are run with. One solver is kept at a time, and is made when it is first needed.
 * {0} has the usual limits and every core. One thread at a time uses them. */
typedef struct dji_solvers {
    size_t table_bytes; /* of Connect Four's solver, or 0 */
    size_t row_states;  /* of Coin Jump's, or 0 */

    /* Gets the move of an outside program; NULL where there are none. It gives a reason for a
     * forfeit as for a failure. */
    bool (*ask_outside)(void *context, dji_turn_of turn, const dj_board *board, dji_budget *budget,
                        dji_move *move, dji_refusal *why);
    void *context;

    dj_solver *connect4; /* a host may put one of its own here, with its size */
    int columns;
    int rows;
    dj_row_solver *coinjump;
} dji_solvers;

/* Lends the solver for a board. */
dj_status dji_solver_for(dji_solvers *solvers, const dj_board *board, dj_solver **solver);

/* Frees the solver that is kept. */
void dji_solvers_free(dji_solvers *solvers);

/* Finds the move of any player but a person or an outside program. */
dj_status dji_take_turn(dj_solver *solver, const dj_board *board, dji_turn_of turn,
                        dji_budget *budget, dji_move *move);

/* Finds the answer. A failure is an answer too; false is for a budget that was cancelled. */
bool dji_question_run(dji_question *question, dji_solvers *solvers, dji_budget *budget);

#endif

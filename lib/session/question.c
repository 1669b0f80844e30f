/* Runs a question, with the solver that it needs. */
#include "activity.h"

#include <core/player.h>
#include <core/search.h>

size_t dji_question_size(void)
{
    return sizeof(dji_question);
}

void dji_solvers_free(dji_solvers *solvers)
{
    dj_solver_free(solvers->connect4);
    dj_row_solver_free(solvers->coinjump);
    solvers->connect4 = NULL;
    solvers->coinjump = NULL;
}

dj_status dji_solver_for(dji_solvers *solvers, const dj_board *board, dj_solver **solver)
{
    if (!solvers->connect4 || solvers->columns != board->columns || solvers->rows != board->rows) {
        dji_solvers_free(solvers);
        solvers->columns = board->columns;
        solvers->rows = board->rows;
        const size_t bytes = solvers->table_bytes ? solvers->table_bytes : DJ_DEFAULT_MEMORY;
        const dj_status status =
            dj_solver_new(board->columns, board->rows, bytes, &solvers->connect4);
        if (status != DJ_OK)
            return status;
        dj_solver_set(solvers->connect4, DJ_OPTION_THREADS, 0);
    }
    *solver = solvers->connect4;
    return DJ_OK;
}

static dj_status run_coinjump(dji_question *question, dji_solvers *solvers, dji_budget *budget)
{
    if (!solvers->coinjump) {
        dji_solvers_free(solvers);
        const dj_status status = dj_row_solver_new(&solvers->coinjump);
        if (status != DJ_OK)
            return status;
        if (solvers->row_states)
            dj_row_solver_limit(solvers->coinjump, solvers->row_states);
    }
    dji_advise(question->kind, &question->coins, solvers->coinjump, budget);
    return DJ_OK;
}

dj_status dji_take_turn(dj_solver *solver, const dj_board *board, dji_turn_of turn,
                        dji_budget *budget, dji_move *move)
{
    int column = 0;
    bool proven = false;
    dj_status status = DJ_OK;
    if (dj_board_result(board) != DJ_PLAYING)
        return DJ_GAME_OVER;
    if (turn.who == DJI_WHO_RANDOM)
        column = dji_random_move(board, turn.seed);
    else
        status = dji_choose_move(solver, board, (dj_level)(turn.who - DJI_WHO_BEGINNER), turn.seed,
                                 budget, &column, &proven);
    /* The lower levels never claim a proof. */
    *move = (dji_move){.number = {column + 1}, .is_guess = turn.who == DJI_WHO_PERFECT && !proven};
    return status;
}

static dj_status annotate(dji_question *question, dj_solver *solver, dji_budget *budget)
{
    notes *const found = &question->study.notes;
    if (!found->is_mistake)
        return dji_annotate(solver, &question->board, budget, &found->hint, &found->reasons.played);
    dji_budget scoring = dji_budget_before_reasons(budget);
    const dj_status status = dji_get_hint(solver, &question->board, &scoring, &found->hint);
    if (status != DJ_OK && status != DJ_GAME_OVER)
        return status;
    question->study.review.game = &question->study.game;
    return dji_explain_mistake(solver, &question->study.review, question->board.move_count - 1,
                               budget, &found->reasons);
}

static dj_status run_drill(dji_question *question, dj_solver *solver, dji_budget *budget)
{
    dji_exercise *const exercise = &question->task.puzzle.exercise;
    budget->one_thread = true;
    if (exercise->solution.length == 0)
        return dji_drill_begin(solver, &question->task.drill, budget, exercise);
    return dji_drill_try(solver, &question->task.drill, exercise, question->task.column, budget,
                         &question->task.feedback);
}

static dj_status run_connect4(dji_question *question, dji_solvers *solvers, dji_budget *whole)
{
    dj_solver *solver = NULL;
    const dj_status status = dji_solver_for(solvers, &question->board, &solver);
    if (status != DJ_OK)
        return status;
    /* A host's own solver may have a time limit. */
    dji_budget budget = dji_budget_within(whole, dji_solver_budget(solver).microseconds, 0);
    switch (question->kind) {
    case ASK_MOVE:
        return dji_take_turn(solver, &question->board, question->turn, whole, &question->move);
    case ASK_NOTES:
        return annotate(question, solver, &budget);
    case ASK_REVIEW:
        return dji_review_game(solver, &question->study.game, &budget, &question->study.review);
    case ASK_DRILL:
        return run_drill(question, solver, &budget);
    case ASK_PUZZLE:
        budget.one_thread = true;
        question->task.next_seed = question->task.seed;
        return dji_find_puzzle(solver, question->task.theme, question->task.difficulty,
                               &question->task.next_seed, &budget, &question->task.puzzle);
    default:
        return dji_exercise_try(solver, &question->task.puzzle.exercise, question->task.column,
                                whole, &question->task.feedback);
    }
}

static bool ask_outside(dji_question *question, const dji_solvers *solvers, dji_budget *budget)
{
    if (!solvers->ask_outside)
        return dji_refuse(&question->why, "this opponent plays only at a terminal");
    return solvers->ask_outside(solvers->context, question->turn, &question->board, budget,
                                &question->move, &question->why);
}

bool dji_question_run(dji_question *question, dji_solvers *solvers, dji_budget *budget)
{
    if (question->kind == ASK_MOVE && question->turn.who == DJI_WHO_OUTSIDE) {
        question->has_failed = !ask_outside(question, solvers, budget);
    } else {
        const bool is_of_coins = question->board.columns == 0;
        const dj_status status =
            (is_of_coins ? run_coinjump : run_connect4)(question, solvers, budget);
        question->has_failed = status != DJ_OK;
        question->why = dji_phrase_of("%s", dj_status_message(status));
    }
    return dji_budget_check(budget, (dj_bounds){0}) != DJ_CANCELLED;
}

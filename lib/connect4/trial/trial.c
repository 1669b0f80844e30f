/* What all kinds of trial do alike. */
#include "kinds.h"

#include "connect4/board.h"

#include <core/dice.h>
#include <core/echo.h>
#include <core/json.h>
#include <core/player.h>
#include <core/wording.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* On any board, a position with this many empty cells is solved in a moment. */
enum { EMPTY_CELLS_SOLVED_QUICKLY = 30, FIGURES = 6, MOST_DECIMALS = 12 };

typedef struct held_task {
    dji_task task;
    dj_board board;
} held_task;

dji_trial *dji_trial_new(const dji_trial_settings *settings, dji_refusal *why)
{
    static const trial_methods *const kinds[] = {&dji_sample_methods, &dji_grade_methods,
                                                 &dji_match_methods, &dji_tournament_methods};
    assert(settings->room >= 1 && settings->count >= 0);
    dj_board *const board = dji_connect4_empty_board(settings->columns, settings->rows, why);
    if (!board)
        return NULL;
    dj_board_free(board);
    dji_trial *const trial = calloc(1, kinds[settings->kind]->size);
    if (trial)
        *trial = (dji_trial){.methods = kinds[settings->kind],
                             .settings = *settings,
                             .hand = calloc((size_t)settings->room, sizeof(dji_task *))};
    if (!trial || !trial->hand)
        dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    else if (trial->methods->prepare(trial, why))
        return trial;
    dji_trial_free(trial);
    return NULL;
}

void dji_trial_free(dji_trial *trial)
{
    if (!trial)
        return;
    for (int i = 0; i < trial->progress.in_hand; i++)
        free(trial->hand[i]);
    free((void *)trial->hand);
    free(trial->deck.spent.keys);
    dji_text_free(&trial->positions);
    free(trial);
}

bool dji_trial_shuffle(dji_trial *trial, int empty_cells, uint64_t seed, dji_refusal *why)
{
    dji_plies *const plies = &trial->settings.plies;
    const int cells = trial->settings.columns * trial->settings.rows;
    const int quick = cells - EMPTY_CELLS_SOLVED_QUICKLY;
    if (!plies->are_given)
        *plies = (dji_plies){true, quick < 0 || is_standard_trial(trial) ? 0 : quick, cells};
    if (plies->least < 0 || plies->least > plies->most)
        return dji_refuse(why, "the plies must be a rising range, such as 8 to 20");
    if (plies->most > cells - empty_cells)
        plies->most = cells - empty_cells;
    if (plies->least > plies->most)
        return dji_refuse(why, "the plies can start at no more than %d on this board", plies->most);
    trial->deck = dji_deck_of(plies->least, plies->most, seed);
    return true;
}

bool dji_trial_add_position(dji_trial *trial, const dj_board *board)
{
    const dji_phrase moves = dji_moves_text(board);
    dji_append(&trial->positions, moves.text, strlen(moves.text) + 1);
    trial->position_count += !trial->positions.failed;
    return !trial->positions.failed;
}

void dji_trial_take_position(dji_trial *trial, dj_board *board)
{
    assert(trial->position_count > 0);
    if (trial->next_position == trial->positions.length)
        trial->next_position = 0;
    const char *const moves = trial->positions.bytes + trial->next_position;
    dj_board_set_moves(board, moves, NULL);
    trial->next_position += strlen(moves) + 1;
}

bool dji_trial_give(dji_trial *trial, const dj_board *board, dji_refusal *why)
{
    assert(trial->dealt == 0 && trial->settings.kind != DJI_SAMPLE);
    const bool is_graded = trial->settings.kind == DJI_GRADE;
    if (board->columns != trial->settings.columns || board->rows != trial->settings.rows)
        return dji_refuse(why, "%s", dj_status_message(DJ_SIZE_MISMATCH));
    if (!is_graded && dj_board_result(board) != DJ_PLAYING)
        return dji_refuse(why, "%s is a finished game, so it cannot be an opening",
                          dji_moves_text(board).text);
    if (!dji_trial_add_position(trial, board))
        return dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    trial->were_given = true;
    if (is_graded)
        trial->progress.goal = trial->settings.count = trial->position_count;
    return true;
}

dji_task *dji_trial_deal(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    if (trial->has_dealt_all || trial->wants_no_more ||
        trial->progress.in_hand == trial->settings.room ||
        trial->progress.in_hand + trial->progress.counted >= trial->progress.goal)
        return NULL;
    held_task *const held = malloc(sizeof *held);
    trial->failed = !held;
    if (held)
        *held = (held_task){{.board = &held->board, .number = trial->dealt, .column = -1},
                            {.columns = trial->settings.columns, .rows = trial->settings.rows}};
    trial->has_dealt_all = !held || !trial->methods->deal(trial, &held->task, solver, budget);
    if (trial->has_dealt_all) {
        free(held);
        return NULL;
    }
    trial->dealt++;
    return trial->hand[trial->progress.in_hand++] = &held->task;
}

dji_task *dji_trial_task(const dji_trial *trial, int index)
{
    return index < trial->progress.in_hand ? trial->hand[index] : NULL;
}

int dji_random_move(const dj_board *board, uint64_t seed)
{
    assert(dj_board_result(board) == DJ_PLAYING);
    for (int i = 0; i < board->move_count; i++)
        seed = dji_roll(&seed) + board->moves[i];
    int column = 0;
    do
        column = dji_roll_below(&seed, board->columns);
    while (dj_board_check(board, column) != DJ_OK);
    return column;
}

/* On the standard board a level's searches all end, so an endless budget takes the place of its
 * usual time limit, and a busy machine changes no move. */
dj_status dji_trial_move(int who, const dj_board *board, uint64_t seed, dj_solver *solver,
                         dji_budget *budget, int *column)
{
    assert(who >= DJI_WHO_BEGINNER && who <= DJI_WHO_RANDOM);
    if (who == DJI_WHO_RANDOM) {
        *column = dji_random_move(board, seed);
        return DJ_OK;
    }
    const bool is_standard =
        board->columns == DJ_STANDARD_COLUMNS && board->rows == DJ_STANDARD_ROWS;
    dji_budget own = dji_budget_within(budget, 0, is_standard ? INT64_MAX : 0);
    return dji_choose_move(solver, board, (dj_level)(who - DJI_WHO_BEGINNER), seed, &own, column,
                           NULL);
}

dj_status dji_trial_work(const dji_trial *trial, dji_task *task, dj_solver *solver,
                         dji_budget *budget)
{
    assert(task->state == DJI_TASK_READY || task->state == DJI_TASK_PLAYED);
    dji_task next = *task;
    if (next.state == DJI_TASK_PLAYED) {
        trial->methods->judge(trial, &next, solver, budget);
        next.state = DJI_TASK_DONE;
    }
    while (next.state == DJI_TASK_READY) {
        trial->methods->step(trial, &next, solver, budget);
        const int who = trial->settings.players[next.player].who;
        if (next.state == DJI_TASK_WAITING && who != DJI_WHO_OUTSIDE &&
            dji_trial_move(who, next.board, next.seed, solver, budget, &next.column) == DJ_OK)
            next.state = DJI_TASK_READY;
    }
    const dj_status status = dji_budget_check(budget, (dj_bounds){0});
    if (status == DJ_OK)
        *task = next;
    return status;
}

dj_status dji_task_answer(dji_task *task, int column)
{
    assert(task->state == DJI_TASK_WAITING);
    const dj_status status = dj_board_check(task->board, column);
    if (status == DJ_OK) {
        task->column = column;
        task->state = DJI_TASK_READY;
    }
    return status;
}

void dji_task_forfeit(dji_task *task, const char *reason)
{
    assert(task->state == DJI_TASK_WAITING && *reason);
    dji_echo_into(task->forfeit.text, sizeof task->forfeit.text, reason, strlen(reason));
    task->state = DJI_TASK_READY;
}

/* A discarded task leaves the hand wherever it is, so that another can take its place. */
bool dji_trial_count(dji_trial *trial, dji_task_state enough,
                     bool (*keep)(void *context, const dji_task *task), void *context)
{
    assert(enough >= DJI_TASK_PLAYED);
    int left = 0;
    for (int i = 0; i < trial->progress.in_hand; i++) {
        dji_task *const task = trial->hand[i];
        if (!task->is_discarded && (left > 0 || task->state < enough || trial->wants_no_more)) {
            trial->hand[left++] = task;
            continue;
        }
        if (!task->is_discarded)
            trial->wants_no_more = !trial->methods->count(trial, task);
        if (!task->is_discarded) { /* as counting may find it to be */
            trial->progress.counted++;
            trial->wants_no_more |= !keep(context, task);
        }
        free(task);
    }
    trial->progress.in_hand = left;
    return !trial->wants_no_more && trial->progress.counted < trial->progress.goal;
}

void dji_task_write(const dji_trial *trial, const dji_task *task, dji_text *out)
{
    trial->methods->write_task(trial, task, out);
}

dji_progress dji_trial_progress(const dji_trial *trial)
{
    return trial->progress;
}

dji_phrase dji_trial_progress_text(const dji_trial *trial)
{
    if (trial->methods->progress_text)
        return trial->methods->progress_text(trial);
    return dji_phrase_of("%d of %d %s", trial->progress.done, trial->progress.goal,
                         trial->settings.kind == DJI_TOURNAMENT ? "games" : "positions");
}

bool dji_trial_conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *note)
{
    if (trial->failed || trial->deck.failed || trial->positions.failed)
        return dji_refuse(note, "%s", dj_status_message(DJ_NO_MEMORY));
    note->text[0] = '\0';
    return trial->methods->conclude(trial, solver, budget, note);
}

void dji_trial_report(const dji_trial *trial, bool as_json, dji_text *out)
{
    if (trial->methods->write_text)
        (as_json ? trial->methods->write_json : trial->methods->write_text)(trial, out);
}

dji_phrase dji_trial_name(const dji_trial *trial, int player)
{
    const char *const name = trial->settings.players[player].text;
    dji_phrase shown;
    dji_echo_into(shown.text, sizeof shown.text, name, strlen(name));
    return shown;
}

void dji_json_statistic(dji_text *out, const char *name, double value)
{
    const double decimals = isnormal(value) ? FIGURES - 1 - floor(log10(fabs(value))) : 1;
    dji_json_real(out, name, value, (int)fmax(1, fmin(decimals, MOST_DECIMALS)));
}

/* The tasks that a trial has in hand, in the order in which they were dealt. */
#include <core/trial_batch.h>

#include "connect4/board.h"

#include <core/json.h>

#include <stdlib.h>

typedef struct held_task {
    dji_task task;
    dj_board board;
} held_task;

struct dji_batch {
    dji_trial *trial;
    dji_text *records;
    held_task *storage;
    dji_task **tasks; /* the first `size` are in hand, and the others are spare */
    int room;
    int size;
    int counted;
    bool has_dealt_all;
    bool wants_no_more;
    atomic_bool is_cancelled;
    atomic_int finished;

    dji_task **agenda; /* those that are to be worked on now */
    int workload;
    atomic_int taken;
};

dji_batch *dji_batch_new(dji_trial *trial, int room, dji_text *records)
{
    assert(room >= 1);
    const int goal = dji_trial_progress(trial).goal;
    room = room <= goal ? room : goal + 1;
    dji_batch *const batch = malloc(sizeof *batch);
    if (!batch)
        return NULL;
    *batch = (dji_batch){.trial = trial,
                         .records = records,
                         .storage = calloc((size_t)room, sizeof(held_task)),
                         .tasks = calloc((size_t)room, sizeof(dji_task *)),
                         .agenda = calloc((size_t)room, sizeof(dji_task *)),
                         .room = room};
    if (!batch->storage || !batch->tasks || !batch->agenda) {
        dji_batch_free(batch);
        return NULL;
    }
    const dji_trial_settings *const settings = dji_trial_settings_of(trial);
    for (int i = 0; i < room; i++) {
        held_task *const held = &batch->storage[i];
        held->board = (dj_board){.columns = settings->columns, .rows = settings->rows};
        held->task.board = &held->board;
        batch->tasks[i] = &held->task;
    }
    return batch;
}

void dji_batch_free(dji_batch *batch)
{
    if (!batch)
        return;
    free(batch->storage);
    free((void *)batch->tasks);
    free((void *)batch->agenda);
    free(batch);
}

static void count(dji_batch *batch, dji_task *task)
{
    batch->wants_no_more = !dji_trial_count(batch->trial, task);
    if (task->is_discarded) {
        batch->finished--;
        return;
    }
    batch->counted++;
    dji_json_object(batch->records, NULL);
    dji_task_write(batch->trial, task, batch->records);
    dji_json_end_object(batch->records);
    dji_append(batch->records, "\n", 1);
}

/* Counts the oldest tasks while they have come as far as `enough`, and lets go of discarded ones
 * wherever they are, so that others can take their place. */
static void collect(dji_batch *batch, dji_task_state enough)
{
    int kept = 0;
    for (int i = 0; i < batch->size && !batch->wants_no_more; i++) {
        dji_task *const task = batch->tasks[i];
        if (task->is_discarded)
            continue;
        if (kept == 0 && task->state >= enough) {
            count(batch, task);
        } else {
            batch->tasks[i] = batch->tasks[kept];
            batch->tasks[kept++] = task;
        }
    }
    batch->size = kept;
}

/* No more are in hand than could all count, so no player is asked about a board in vain. */
static void refill(dji_batch *batch, dj_solver *solver, dji_budget *budget)
{
    const int wanted = dji_trial_progress(batch->trial).goal - batch->counted;
    while (!batch->has_dealt_all && batch->size < batch->room && batch->size < wanted) {
        if (dji_trial_deal(batch->trial, batch->tasks[batch->size], solver, budget))
            batch->size++;
        else
            batch->has_dealt_all = true;
    }
}

static bool put_on_agenda(dji_batch *batch, dji_task_state state)
{
    batch->workload = 0;
    batch->taken = 0;
    for (int i = 0; i < batch->size; i++)
        if (batch->tasks[i]->state == state)
            batch->agenda[batch->workload++] = batch->tasks[i];
    return batch->workload > 0;
}

dji_batch_need dji_batch_next(dji_batch *batch, dj_solver *solver, dji_budget *budget)
{
    collect(batch, DJI_TASK_DONE);
    if (batch->wants_no_more || batch->is_cancelled)
        return DJI_BATCH_OVER;
    refill(batch, solver, budget);
    if (dji_budget_check(budget, (dj_bounds){0}) != DJ_OK)
        return DJI_BATCH_OVER;
    if (put_on_agenda(batch, DJI_TASK_READY))
        return DJI_BATCH_WORK;
    if (put_on_agenda(batch, DJI_TASK_WAITING))
        return DJI_BATCH_MOVES;
    return put_on_agenda(batch, DJI_TASK_PLAYED) ? DJI_BATCH_WORK : DJI_BATCH_OVER;
}

int dji_batch_workload(const dji_batch *batch)
{
    return batch->workload;
}

void dji_batch_work(dji_batch *batch, dj_solver *solver, dji_budget *budget)
{
    for (int i; !batch->is_cancelled && (i = batch->taken++) < batch->workload;) {
        dji_task *const task = batch->agenda[i];
        if (dji_trial_work(batch->trial, task, solver, budget) != DJ_OK)
            batch->is_cancelled = true;
        batch->finished += task->state == DJI_TASK_DONE && !task->is_discarded;
    }
}

dji_task *dji_batch_task(dji_batch *batch, int index)
{
    return index < batch->size ? batch->tasks[index] : NULL;
}

int dji_batch_finished(const dji_batch *batch)
{
    return batch->finished;
}

void dji_batch_stop(dji_batch *batch)
{
    collect(batch, DJI_TASK_PLAYED);
}

/* Keeps many tasks of a trial in hand, for a caller whose players move on many boards at once.
 *
 *     while ((need = dji_batch_next(batch, solver, &budget)) != DJI_BATCH_OVER)
 *         if (need == DJI_BATCH_WORK)
 *             dji_batch_work(batch, solver, &budget);      on one thread, or on each of several
 *         else
 *             for (i = 0; (task = dji_batch_task(batch, i)); i++)
 *                 if (task->state == DJI_TASK_WAITING)
 *                     dji_task_answer(task, ...);          all of them, or only the first
 *     dji_batch_stop(batch);
 *     dji_trial_conclude(trial, solver, &budget, &why);
 *
 * Moves are asked for only once every task that can wait is waiting, and judged only once none is.
 * A caller that answers only the first task's player plays one game at a time. */
#ifndef DJ_CORE_TRIAL_BATCH_H
#define DJ_CORE_TRIAL_BATCH_H

#include <core/trial.h>

typedef struct dji_batch dji_batch;

typedef enum dji_batch_need { DJI_BATCH_WORK, DJI_BATCH_MOVES, DJI_BATCH_OVER } dji_batch_need;

/* Makes a batch of up to `room` tasks, or gives NULL for want of memory. Each task that counts is
 * added to `records`, as a JSON object on a line.
 * Pre: `room` is at least 1, the trial has been given its positions, and both outlive the batch. */
dji_batch *dji_batch_new(dji_trial *trial, int room, dji_text *records);
void dji_batch_free(dji_batch *batch);

/* Counts what is done, deals more, and says what is needed now. Once any budget has been
 * cancelled, the batch is over. */
dji_batch_need dji_batch_next(dji_batch *batch, dj_solver *solver, dji_budget *budget);

/* How many tasks dji_batch_next found work for, and so how many threads are worth having. */
int dji_batch_workload(const dji_batch *batch);

/* Works until nothing is left to take up. Several threads may, each with its own solver and budget,
 * but all must have returned before any other call but dji_batch_finished. */
void dji_batch_work(dji_batch *batch, dj_solver *solver, dji_budget *budget);

/* The tasks in hand, oldest first, and then NULL. They last until dji_batch_next. */
dji_task *dji_batch_task(dji_batch *batch, int index);

/* About how far it is towards the trial's goal. Any thread may ask at any time. */
int dji_batch_finished(const dji_batch *batch);

/* Counts what has been played, judged or not, up to the first task that has not. To count the games
 * beyond that one would favour whoever wins short games. */
void dji_batch_stop(dji_batch *batch);

#endif

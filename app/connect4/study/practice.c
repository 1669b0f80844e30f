/* What a run of exercises does, whichever front end asks. */
#include "practice.h"

#include "progress_file.h"

practice practice_of_mistakes(study *game)
{
    return (practice){.solver = game->solver, .game = game};
}

/* A file that cannot be read is left as it is, for it may be mended. */
static void give_up_keeping(practice *run, const dji_refusal *why)
{
    run->keeps_progress = false;
    run->warning = dji_phrase_of("your progress will not be kept (%s)", why->text);
}

practice practice_of_puzzles(dj_solver *solver, puzzle_choice wanted)
{
    practice run = {.solver = solver,
                    .wanted = wanted,
                    .progress = dji_puzzle_progress_new(),
                    .keeps_progress = true,
                    .total = wanted.day != 0};
    dji_refusal why;
    if (!progress_file_read(&run.progress, &why))
        give_up_keeping(&run, &why);
    return run;
}

/* The file is read again, since another window may have added to it. */
static void add_to_progress(practice *run)
{
    dji_refusal why;
    if (run->keeps_progress && !progress_file_read(&run->progress, &why))
        give_up_keeping(run, &why);
    if (run->wanted.day != 0 && run->progress.daily == run->wanted.day)
        return;
    if (run->wanted.day != 0)
        run->progress.daily = run->wanted.day;
    dji_puzzle_progress_add(&run->progress, &run->puzzle);
    if (run->keeps_progress && !progress_file_write(&run->progress, &why))
        give_up_keeping(run, &why);
}

void practice_leave(practice *run)
{
    const dji_exercise *const exercise = &run->puzzle.exercise;
    if (run->is_counted || (exercise->step == 0 && !exercise->helped))
        return;
    run->is_counted = true;
    run->solved += dji_exercise_is_done(exercise) && !exercise->helped;
    if (!run->game)
        add_to_progress(run);
}

/* With two people, or none, the mistakes are those of both sides. */
static dj_player learner(const practice *run)
{
    return dji_connect4_lone_person(dji_connect4_of(run->game->analysis.record));
}

static dj_status find_mistake(practice *run, dji_budget *budget)
{
    dji_analysis *const analysis = &run->game->analysis;
    const dji_review *const review = &analysis->review;
    if (!analysis->is_reviewed) {
        const dj_status status = study_review(run->game, budget);
        if (status != DJ_OK)
            return status;
        analysis->is_reviewed = true;
    }
    run->index = dji_next_mistake(review, learner(run),
                                  run->number ? run->index + 1 : analysis->given_moves);
    run->total = run->number;
    for (int i = run->index; i >= 0; i = dji_next_mistake(review, learner(run), i + 1))
        run->total++;
    run->is_over = run->index < 0;
    if (run->is_over)
        return DJ_OK;
    dji_exercise_of_mistake(review, run->index, &run->puzzle.exercise);
    run->mistake = review->plies[run->index];
    run->mistake.best = 0;
    return DJ_OK;
}

static dj_status find_puzzle(practice *run, dji_budget *budget)
{
    puzzle_choice *const wanted = &run->wanted;
    run->is_over = wanted->day != 0 && run->number > 0;
    if (run->is_over)
        return DJ_OK;
    dji_budget alone = dji_budget_within(budget, 0, 0);
    alone.one_thread = true;
    return dji_find_puzzle(run->solver, wanted->theme,
                           wanted->follows_rating ? run->progress.rating : wanted->difficulty,
                           &wanted->seed, &alone, &run->puzzle);
}

static dj_status next_exercise(practice *run, dji_budget *budget)
{
    practice_leave(run);
    const dj_status status = run->game ? find_mistake(run, budget) : find_puzzle(run, budget);
    if (status == DJ_OK && !run->is_over) {
        run->number++;
        run->is_counted = run->has_feedback = false;
    }
    return status;
}

/* An exercise is counted as soon as its result is certain, so that no kill can lose it. */
dj_status practice_act(practice *run, int action, dji_budget *budget)
{
    if (action == PRACTICE_NEXT)
        return next_exercise(run, budget);
    dji_exercise *const exercise = &run->puzzle.exercise;
    run->answered_at = exercise->position.length + exercise->step;
    run->column = action == PRACTICE_SHOW ? exercise->solution.columns[exercise->step] : action - 1;
    const dj_status status =
        action == PRACTICE_SHOW
            ? dji_exercise_show(run->solver, exercise, budget, &run->feedback)
            : dji_exercise_try(run->solver, exercise, run->column, budget, &run->feedback);
    run->has_feedback = status == DJ_OK;
    if (exercise->helped || dji_exercise_is_done(exercise))
        practice_leave(run);
    return status;
}

bool practice_was_refuted(const practice *run)
{
    return run->has_feedback && (run->feedback.answer == DJI_ANSWER_WRONG ||
                                 run->feedback.answer == DJI_ANSWER_UNPROVEN);
}

dji_record *practice_new_record(int columns, int rows, dji_refusal *why)
{
    dj_board *const board = dji_connect4_empty_board(columns, rows, why);
    return dji_record_new(&dji_connect4_rules,
                          board ? dji_connect4_new(board, (dji_connect4_players){0}, why) : NULL,
                          why);
}

static void play_moves(dji_record *record, const uint8_t columns[], int count)
{
    dji_refusal ignored; /* the moves are legal, and a tree of one line needs little memory */
    for (int i = 0; i < count; i++)
        dji_record_play(record, (dji_move){.number = {columns[i] + 1}}, &ignored);
}

static void set_moves(const practice *run, dji_record *record, int steps)
{
    const dji_exercise *const exercise = &run->puzzle.exercise;
    dji_record_seek(record, 0);
    play_moves(record, exercise->position.columns, exercise->position.length);
    play_moves(record, exercise->solution.columns, steps);
}

void practice_set_position(const practice *run, dji_record *record)
{
    set_moves(run, record, run->puzzle.exercise.step);
    dji_record_forget_undone(record);
}

void practice_set_reason(const practice *run, dji_record *record)
{
    const dji_moves *const line = &run->feedback.reason.line;
    const dji_exercise *const exercise = &run->puzzle.exercise;
    set_moves(run, record, run->answered_at - exercise->position.length);
    play_moves(record, &(uint8_t){(uint8_t)run->column}, 1);
    play_moves(record, line->columns + 1, line->length - 1);
    dji_record_forget_undone(record);
    dji_record_seek(record, (size_t)run->answered_at + 1);
}

dji_phrase practice_title(const practice *run)
{
    if (run->game)
        return dji_phrase_of("Mistake %d of %d", run->number, run->total);
    if (run->wanted.day != 0)
        return dji_phrase_of("Today's puzzle, difficulty %d", run->puzzle.difficulty);
    return dji_phrase_of("Puzzle %d, difficulty %d", run->number, run->puzzle.difficulty);
}

dji_phrase practice_result(const practice *run)
{
    dji_phrase text =
        dji_phrase_of("%s", run->puzzle.exercise.helped ? "Done, with help" : "Solved");
    const char *joint = ". Theme: ";
    for (int theme = 0; theme < DJI_THEME_ANY; theme++) {
        if (run->puzzle.themes >> theme & 1) {
            text = dji_phrase_of("%s%s%s", text.text, joint, dji_theme_names[theme]);
            joint = ", ";
        }
    }
    return dji_phrase_of("%s.", text.text);
}

dji_phrase practice_summary(const practice *run)
{
    if (!run->game)
        return dji_puzzle_progress_text(&run->progress);
    if (run->total == 0)
        return dji_phrase_of("No mistake%s was found in this game.",
                             learner(run) ? " of yours" : "");
    return dji_phrase_of("You put right %d of %d mistake%s without help.", run->solved, run->total,
                         dji_plural(run->total));
}

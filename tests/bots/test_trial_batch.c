/* A trial that is driven in batches, as Python drives it. */
#include "support/test.h"

#include <core/player.h>
#include <core/trial.h>

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 5, ROWS = 4, NEVER = -1 };

static const dji_entrant outsider = {DJI_WHO_OUTSIDE, "random"};
static const dji_entrant at_random = {DJI_WHO_RANDOM, "random"};
static const dji_entrant easy = {DJI_WHO_BEGINNER + DJ_EASY, "easy"};
static const dji_entrant hard = {DJI_WHO_BEGINNER + DJ_HARD, "hard"};

typedef struct run {
    dji_trial *trial;
    dji_text report;
    dji_text records;
    int done;
    int calls; /* for moves */
    int moves;
} run;

static bool keep(void *context, const dji_task *task)
{
    run *const r = context;
    if (task->players[0] != task->players[1])
        dji_write_game(r->trial, task, &r->records);
    else
        dji_write_position(task, &r->records);
    return true;
}

/* An outside player makes the moves of `random`. The run is broken off at a call for moves. */
static run drive(dji_trial_settings settings, int room, int last_call)
{
    settings.empty = (dj_board){.columns = COLUMNS, .rows = ROWS};
    settings.room = room;
    settings.threads = room < 3 ? room : 3;
    dji_refusal why;
    run r = {0};
    r.trial = dji_trial_new(&settings, (dji_trial_host){NULL, keep, &r}, &why);
    assert_non_null(r.trial);
    dj_solver *solver = NULL;
    assert_int_equal(dj_solver_new(COLUMNS, ROWS, 1 << 20, &solver), DJ_OK);
    dji_budget budget = {0};
    for (dji_task *task; (task = dji_trial_run(r.trial, solver, &budget));) {
        if (++r.calls == last_call)
            break;
        const int before = r.moves;
        for (; task; task = task->next) {
            r.moves += task->state == DJI_TASK_WAITING;
            if (task->state == DJI_TASK_WAITING)
                dji_trial_answer(r.trial, task, dji_random_move(&task->board, task->seed));
        }
        assert_in_range(r.moves - before, 1, room);
    }
    const dji_report *const report = dji_trial_conclude(r.trial, solver, &budget);
    assert_string_equal(report->error.text, "");
    dji_print(&r.report, "%s%s", dji_string_of(&report->json), dji_string_of(&report->text));
    r.done = dji_trial_progress(r.trial).done;
    dj_solver_free(solver);
    dji_trial_free(r.trial);
    return r;
}

static void discard(run r)
{
    dji_text_free(&r.report);
    dji_text_free(&r.records);
}

static dji_trial_settings trial_of(dji_trial_kind kind, int count, dji_entrant first)
{
    return (dji_trial_settings){.kind = kind,
                                .seed = 7,
                                .count = count,
                                .players = {first, easy, hard},
                                .player_count = (int)kind,
                                .outcome = DJI_BALANCED,
                                .worst = 3};
}

TEST(neither_the_size_of_a_batch_nor_who_makes_the_moves_changes_a_result)
{
    for (dji_trial_kind kind = DJI_SAMPLE; kind <= DJI_TOURNAMENT; kind++) {
        const run alone = drive(trial_of(kind, 60, at_random), 1, NEVER);
        assert_int_equal(alone.done, kind == DJI_TOURNAMENT ? 180 : 60);
        for (int room = 7; room < 1000; room *= 7) {
            const run together = drive(trial_of(kind, 60, outsider), room, NEVER);
            assert_string_equal(dji_string_of(&together.report), dji_string_of(&alone.report));
            assert_string_equal(dji_string_of(&together.records), dji_string_of(&alone.records));
            discard(together);
        }
        discard(alone);
    }
}

TEST(a_player_is_given_all_the_waiting_boards_at_once)
{
    const run grade = drive(trial_of(DJI_GRADE, 200, outsider), 1000, NEVER);
    assert_true(grade.calls == 1 && grade.moves == 200);
    const run match = drive(trial_of(DJI_MATCH, 200, outsider), 1000, NEVER);
    assert_true(match.calls <= COLUMNS * ROWS / 2 && match.moves > 200);
    discard(grade);
    discard(match);
}

TEST(a_tournament_has_the_games_of_each_match)
{
    const run tournament = drive(trial_of(DJI_TOURNAMENT, 20, at_random), 100, NEVER);
    const run match = drive(trial_of(DJI_MATCH, 20, at_random), 100, NEVER);
    strstr(match.report.bytes, "random against")[0] = '\0';
    assert_non_null(strstr(tournament.report.bytes, match.report.bytes));
    assert_non_null(strstr(tournament.report.bytes, "The ratings are counted from random."));
    discard(tournament);
    discard(match);
}

TEST(a_cancelled_trial_reports_on_what_was_played)
{
    const run whole = drive(trial_of(DJI_MATCH, 100, outsider), 10, NEVER);
    const run part = drive(trial_of(DJI_MATCH, 100, outsider), 10, whole.calls / 2);
    assert_in_range(part.done, 30, 70);
    assert_memory_equal(part.records.bytes, whole.records.bytes, part.records.length / 2);
    discard(whole);
    discard(part);
    for (dji_trial_kind kind = DJI_GRADE; kind <= DJI_TOURNAMENT; kind++) {
        const run none = drive(trial_of(kind, 100, outsider), 10, 1);
        assert_int_equal(none.done, 0);
        assert_null(strstr(none.report.bytes, "nan"));
        discard(none);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_the_size_of_a_batch_nor_who_makes_the_moves_changes_a_result),
        cmocka_unit_test(a_player_is_given_all_the_waiting_boards_at_once),
        cmocka_unit_test(a_tournament_has_the_games_of_each_match),
        cmocka_unit_test(a_cancelled_trial_reports_on_what_was_played)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Puzzles, and mistakes played again, on the full screen. */
#include "practice.h"

#include "board.h"
#include "sidebar.h"

#include <core/wording.h>

enum { GLANCE_MS = 40, PATIENCE_MS = 10000 };
enum { PRESS_SHOW = 'i', PRESS_SKIP = 'n' };

typedef struct practice_memory {
    practice *run; /* while there is a job, that owns it and the two below */
    int action;
    dj_status status;

    practice shown; /* as it was when the last job ended */
    dji_record *record;
    picker cursor;
    bool threats;
    bool shows_reason; /* the board has the move that was tried, and not the exercise's position */
} practice_memory;

static bool is_done(const practice_memory *view)
{
    return view->shown.number > 0 && dji_exercise_is_done(&view->shown.puzzle.exercise);
}

/* --- Drawing --- */

static const char *feedback_of(const practice_memory *view)
{
    return view->shown.has_feedback ? view->shown.feedback.text.text : "";
}

/* The feedback outranks the task. Returns whether there was room for it. */
static bool draw_sidebar(const practice_memory *view, area rest)
{
    const practice *const run = &view->shown;
    const char *const task = run->puzzle.exercise.task.text;
    const int feedback_rows = sidebar_text_rows(rest, feedback_of(view));
    if (feedback_rows + sidebar_text_rows(rest, task) <= rest.height || feedback_rows > rest.height)
        sidebar_text(&rest, "Task", TEXT_STRONG, task);
    const bool fits = sidebar_text(&rest, dji_phrase_of("Column %d", run->column + 1).text,
                                   TEXT_PLAIN, feedback_of(view));
    if (!run->game)
        sidebar_text(&rest, "Progress", TEXT_FAINT, practice_summary(run).text);
    return fits;
}

static void describe(screen *on, const practice_memory *view)
{
    const practice *const run = &view->shown;
    if (screen_is_busy(on))
        screen_status(on, TEXT_PLAIN, "%s %s", screen_spinner(on),
                      view->action == PRACTICE_NEXT ? "Looking" : "Checking");
    else if (view->cursor.typed)
        screen_status(on, TEXT_STRONG, "Column %d: press Enter, or a second digit.",
                      view->cursor.typed);
    else if (is_done(view))
        screen_status(on, TEXT_GOOD, "%s", practice_result(run).text);
    else if (view->shows_reason)
        screen_status(on, TEXT_BAD, "%s",
                      run->feedback.answer == DJI_ANSWER_WRONG ? "Not that one."
                                                               : "That is not proven.");
    else if (run->number > 0)
        screen_status(on, TEXT_PLAIN, "You are %c: choose a column.",
                      dji_player_letter(dji_mover_of(run->puzzle.exercise.position.length)));
}

static void offer_keys(screen *on, const practice_memory *view)
{
    const practice *const run = &view->shown;
    if (is_done(view))
        screen_offer(on, PRESS_ENTER, "Enter", run->number == run->total ? "finish" : "next");
    else
        screen_offer(on, PRESS_ENTER, "Enter", view->shows_reason ? "try again" : "drop");
    if (view->shows_reason && run->feedback.reason.line.length > 1)
        screen_offer(on, PRESS_PLAY_OUT, "p", "play out");
    if (is_done(view)) {
        screen_offer(on, PRESS_STUDY, "v", "analyze");
    } else {
        screen_offer(on, PRESS_SHOW, "i", "show me");
        screen_offer(on, PRESS_SKIP, "n", "skip");
    }
    if (run->game)
        screen_offer(on, PRESS_ESCAPE, "Esc", "close");
    screen_offer(on, PRESS_THREATS, "t", "threats");
}

static void draw(screen *on, area body)
{
    const practice_memory *const view = screen_memory(on);
    const practice *const run = &view->shown;
    const bool awaits_move = run->number > 0 && !view->shows_reason &&
                             dji_record_played(view->record) == dji_record_length(view->record);
    const board_picture picture = {.board = dji_connect4_of(view->record)->board,
                                   .chosen = awaits_move ? view->cursor.at : 0,
                                   .threats = view->threats,
                                   .verdict = run->game && awaits_move ? &run->mistake : NULL,
                                   .reason = view->shows_reason ? &run->feedback.reason : NULL};
    describe(on, view);
    if (run->number > 0)
        screen_title(on, "%s", practice_title(run).text);
    const area side = board_draw_with_sidebar(on, &picture, body, true);
    const bool has_room = side.width > 0 && draw_sidebar(view, side);
    if (!has_room && run->has_feedback)
        screen_offer(on, 'w', "w", "why");
    offer_keys(on, view);
    if (has_room)
        return;
    /* Without a sidebar the words go below, and the board makes room. */
    const bool has_news = run->has_feedback && (view->shows_reason || !practice_was_refuted(run));
    const char *const words = has_news ? feedback_of(view) : run->puzzle.exercise.task.text;
    canvas_fill(body, TEXT_PLAIN, " ");
    board_draw(on, &picture, board_leave_room_for(on, body, words));
    if (*words)
        screen_status(on, TEXT_PLAIN, "%s", words);
}

/* --- Acting --- */

static void show_position(screen *on)
{
    practice_memory *const view = screen_memory(on);
    screen_stop_work(on);
    view->shows_reason = false;
    practice_set_position(&view->shown, view->record);
    screen_note_change(on, CHANGE_SEEK);
}

static void show_reason(screen *on, game_change change)
{
    practice_memory *const view = screen_memory(on);
    screen_stop_work(on);
    view->shows_reason = true;
    practice_set_reason(&view->shown, view->record);
    screen_note_change(on, change);
}

static void finish_acting(screen *on)
{
    practice_memory *const view = screen_memory(on);
    const practice *const run = &view->shown;
    const bool had_warning = run->warning.text[0] != '\0';
    view->shown = *view->run;
    if (run->is_over) {
        screen_close(on);
    } else if (view->action == PRACTICE_NEXT || !run->has_feedback) {
        show_position(on);
    } else if (run->feedback.answer == DJI_ANSWER_RIGHT) {
        show_position(on);
        dji_record_seek(view->record, (size_t)run->answered_at);
        screen_play_out(on, dji_record_length(view->record));
    } else {
        show_reason(on, CHANGE_MOVE);
    }
    if (view->status != DJ_OK)
        screen_say(on, TEXT_BAD, "The solver failed: %s.", dj_status_message(view->status));
    else if (!had_warning && run->warning.text[0] != '\0')
        screen_say_refusal(on, &run->warning);
}

static void work(void *context, dji_budget *budget)
{
    practice_memory *const view = context;
    view->status = practice_act(view->run, view->action, budget);
}

static void act(screen *on, int action)
{
    practice_memory *const view = screen_memory(on);
    screen_stop_work(on);
    view->action = action;
    screen_start_job(on, work, view, finish_acting);
    screen_await_job(on, GLANCE_MS);
}

static void changed(screen *on, game_change change)
{
    if (change == CHANGE_NEW_GAME)
        act(on, PRACTICE_NEXT);
}

static void try_column(screen *on, int column)
{
    const practice_memory *const view = screen_memory(on);
    dji_refusal why;
    show_position(on);
    if (dji_record_allows(view->record, (dji_move){.number = {column}}, &why))
        act(on, column);
    else
        screen_say_refusal(on, &why);
}

static void analyze(screen *on)
{
    practice_memory *const view = screen_memory(on);
    study board = {.solver = view->shown.solver, .threats = view->threats, .is_of_exercise = true};
    dji_refusal why;
    show_reason(on, CHANGE_SEEK);
    if (!dji_analysis_open(&board.analysis, view->record, &why)) {
        screen_say_refusal(on, &why);
        return;
    }
    dji_analysis_go_to(&board.analysis, view->shown.puzzle.exercise.position.length);
    study_on_screen(on, &board);
    dji_analysis_close(&board.analysis);
}

static bool take_solving_key(screen *on, practice_memory *view, int key)
{
    int column = 0;
    if (key == PRESS_SHOW) {
        act(on, PRACTICE_SHOW);
    } else if (view->shows_reason && !view->cursor.typed &&
               (key == PRESS_ENTER || key == ' ' || key == 'u')) {
        show_position(on);
    } else {
        const pick picked = picker_take_key(on, &view->cursor, key, &column);
        if (picked == PICK_CHOSEN)
            try_column(on, column);
        else if (picked == PICK_MOVED && view->shows_reason)
            show_position(on);
        return picked != PICK_IGNORED;
    }
    return true;
}

/* A key that was typed ahead waits for the answer to the one before it. */
static bool take_key(screen *on, int key)
{
    practice_memory *const view = screen_memory(on);
    if (key == 'q' || key == 'Q' || key == '?')
        return false;
    if (key == PRESS_ESCAPE && view->shown.game) {
        screen_close(on);
        return true;
    }
    screen_await_job(on, PATIENCE_MS);
    if (screen_is_busy(on) || view->shown.is_over)
        return true;
    if (key == PRESS_THREATS) {
        board_toggle_threats(on, &view->threats);
    } else if (key == 'w' && view->shown.has_feedback) {
        screen_show_text(on, "Why", feedback_of(view), "");
    } else if (key == PRESS_SKIP || (key == PRESS_ENTER && is_done(view))) {
        act(on, PRACTICE_NEXT);
    } else if (key == PRESS_PLAY_OUT && view->shows_reason) {
        show_reason(on, CHANGE_SEEK);
        screen_play_out(on, dji_record_length(view->record));
    } else if (key == PRESS_STUDY && is_done(view)) {
        analyze(on);
    } else {
        return view->shown.number > 0 && !is_done(view) && take_solving_key(on, view, key);
    }
    return true;
}

static const help_page *help(const screen *on)
{
    (void)on;
    static const help_page page = {
        .about = "Find the move that the task asks for. A wrong one is answered with the reason: "
                 "!X! is where X's deciding four will be made, with the discs *X* and those still "
                 "to come, (x).",
        .keys = "Arrows  h  l\tchoose a column\n"
                "Enter\tdrop a disc there; try again; go on to the next\n"
                "1-9  click\tdrop a disc in that column\n"
                "p\tplay out what follows from the move\n"
                "i\tshow me the move\n"
                "n\tskip to the next\n"
                "t  w\tshow the threats, or the whole reason\n"
                "v\tonce it is done, open the analysis board\n"
                "s\tsave the position\n"
                "q\tquit\n",
        .is_whole = true};
    return &page;
}

static const screen_view practice_view = {.help = help,
                                          .least_body = board_least_area,
                                          .draw = draw,
                                          .take_key = take_key,
                                          .changed = changed};

static practice_memory memory_for(practice *run, dji_record *record)
{
    const int columns = dj_board_columns(dji_connect4_of(record)->board);
    return (practice_memory){.run = run,
                             .shown = {.game = run->game, .progress = run->progress},
                             .record = record,
                             .cursor = {1, columns, (columns + 1) / 2, 0},
                             .threats = run->game && run->game->threats};
}

bool practice_on_screen(practice *run, dji_record *record, screen_options options)
{
    practice_memory memory = memory_for(run, record);
    return show_on_screen(&practice_view, record, &memory, options);
}

void learn_on_screen(screen *on, study *game)
{
    const dj_board *const board = game->analysis.game;
    dji_refusal why;
    dji_record *const record =
        practice_new_record(dj_board_columns(board), dj_board_rows(board), &why);
    if (!record) {
        screen_say_refusal(on, &why);
        return;
    }
    practice run = practice_of_mistakes(game);
    practice_memory memory = memory_for(&run, record);
    game->start = START_HERE;
    screen_visit(on, &practice_view, record, &memory);
    if (run.is_over)
        screen_say(on, TEXT_GOOD, "%s", practice_summary(&run).text);
    dji_record_free(record);
}

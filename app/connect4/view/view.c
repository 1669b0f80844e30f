/* A game of Connect Four on the full screen: what each key does. */
#include "view.h"

#include "board.h"
#include "practice.h"

/* Longer than the pause before a held key repeats, which is up to 660 ms by default. */
enum { REMATCH_DELAY_MS = 800 };

static void find_hint(void *context, dji_budget *budget)
{
    view_memory *const view = context;
    dj_solver *solver = NULL;
    view->status = dji_connect4_solver(view->state, &solver);
    if (view->status == DJ_OK)
        view->status = dji_annotate(solver, view->state->board, budget, &view->notes);
}

static void show_hint(screen *on)
{
    view_memory *const view = screen_memory(on);
    view->hint = view->status == DJ_OK ? HINT_SHOWING : HINT_NONE;
    if (view->status != DJ_OK)
        screen_say(on, TEXT_BAD, "The solver failed: %s.", dj_status_message(view->status));
}

static void toggle_hint(screen *on)
{
    view_memory *const view = screen_memory(on);
    screen_cancel_job(on);
    view->hint = view->hint == HINT_NONE ? HINT_ASKED : HINT_NONE;
    if (view->hint == HINT_ASKED)
        screen_start_job(on, find_hint, view, show_hint);
}

/* A position that the game has not been through becomes a new game. */
static void play_on(screen *on, const dji_analysis *analysis)
{
    size_t played = 0;
    dji_refusal why;
    if (dji_analysis_find_in(analysis, screen_game(on), &played)) {
        screen_seek(on, played);
        return;
    }
    dji_connect4_game *const next = dji_analysis_new_game(analysis, &why);
    if (next)
        screen_new_game(on, next);
    else
        screen_say_refusal(on, &why);
}

static void open_study(screen *on, study_start start, void (*visit)(screen *on, study *board))
{
    view_memory *const view = screen_memory(on);
    study board;
    dji_refusal why;
    screen_stop_work(on); /* it may be making the solver */
    if (!study_open(&board, screen_game(on), start, &why)) {
        screen_note_change(on, CHANGE_SEEK);
        screen_say_refusal(on, &why);
        return;
    }
    board.threats = view->threats;
    visit(on, &board);
    view->threats = board.threats;
    if (board.plays_on)
        play_on(on, &board.analysis);
    dji_analysis_close(&board.analysis);
}

static void offer_rematch(screen *on)
{
    view_memory *const view = screen_memory(on);
    view->offers_rematch = true;
}

static void start_rematch(screen *on)
{
    view_memory *const view = screen_memory(on);
    dji_refusal why;
    dji_connect4_game *const next = dji_connect4_rematch(screen_game(on), &why);
    view->swaps = next != NULL;
    if (!next) {
        screen_say_refusal(on, &why);
        return;
    }
    screen_new_game(on, next);
    if (dji_connect4_lone_person(next) == DJ_NOBODY)
        screen_say(on, TEXT_PLAIN, "The players have swapped sides. %s starts.",
                   dji_connect4_address(next, dj_board_turn(next->board)).text);
}

/* Keys that were typed ahead, or are held down, keep putting the rematch off. */
static bool take_ending_key(screen *on, const view_memory *view, int key)
{
    if (!view->offers_rematch)
        screen_set_timer(on, REMATCH_DELAY_MS, offer_rematch);
    if (key == PRESS_REMATCH || (key == PRESS_ENTER && view->offers_rematch))
        start_rematch(on);
    else
        return false;
    return true;
}

static bool take_playing_key(screen *on, view_memory *view, int key)
{
    if (key == 'i' && dji_record_awaits_computer(screen_game(on))) {
        screen_say(on, TEXT_BAD, "It is the computer's turn.");
    } else if (key == 'i' || (key == PRESS_ESCAPE && view->hint != HINT_NONE)) {
        toggle_hint(on);
    } else if (key == PRESS_PLAY_OUT && view->hint == HINT_SHOWING) {
        open_study(on, START_PLAYING_OUT, study_on_screen);
    } else if (key == 'w' && view->hint == HINT_SHOWING) {
        screen_show_text(on, "Why", view->notes.why.text, view->notes.more.text);
    } else if (key == PRESS_RESIGN) {
        screen_play(on, (dji_move){.resigns = true});
    } else if (key == PRESS_REMATCH) {
        screen_say(on, TEXT_BAD, "A rematch comes when the game is over.");
    } else {
        int column = 0;
        const pick picked = picker_take_key(on, &view->cursor, key, &column);
        if (picked == PICK_CHOSEN)
            screen_play(on, (dji_move){.number = {column}});
        return picked != PICK_IGNORED;
    }
    return true;
}

static bool take_key(screen *on, int key)
{
    view_memory *const view = screen_memory(on);
    const bool is_over = view->result != DJ_PLAYING;
    if (key == PRESS_THREATS)
        board_toggle_threats(on, &view->threats);
    else if (key == PRESS_STUDY_GAME || (key == PRESS_STUDY && is_over))
        open_study(on, START_AT_TURNING_POINT, study_on_screen);
    else if (key == PRESS_STUDY_POSITION || key == PRESS_STUDY)
        open_study(on, START_HERE, study_on_screen);
    else if (key == PRESS_LEARN)
        open_study(on, START_HERE, learn_on_screen);
    else
        return is_over ? take_ending_key(on, view, key) : take_playing_key(on, view, key);
    return true;
}

static void changed(screen *on, game_change change)
{
    view_memory *const view = screen_memory(on);
    view->state = dji_connect4_of(screen_game(on));
    view->hint = HINT_NONE;
    view->offers_rematch = false;
    update_running_score(view, dji_connect4_result(screen_game(on)), change);
    if (view->result != DJ_PLAYING)
        screen_set_timer(on, REMATCH_DELAY_MS, offer_rematch);
    if (change == CHANGE_NEW_GAME) {
        const int columns = dj_board_columns(view->state->board);
        view->cursor = (picker){.first = 1, .last = columns, .at = (columns + 1) / 2};
    }
}

static const help_page *help(const screen *on)
{
    (void)on;
    static const help_page page = {
        .keys = "Arrows  h  l\tchoose a column\n"
                "Enter  Space\tdrop a disc there\n"
                "1-9  click\tdrop a disc in that column\n"
                "i\thint: how each column ends, and why\n"
                "p  w\tplay the hint out, or show its whole reason\n"
                "t\tshow or hide the threats\n"
                "v\treview the game on the analysis board\n"
                "L\tlearn from your mistakes\n"
                "G\tgive up: resign the game\n",
    };
    return &page;
}

const screen_view connect4_view = {
    .memory = sizeof(view_memory),
    .help = help,
    .least_body = board_least_area,
    .draw = game_frame_draw,
    .take_key = take_key,
    .changed = changed,
    .offer_choices = new_game_choices,
    .create_chosen = new_game_chosen,
};

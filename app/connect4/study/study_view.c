/* The analysis board on the full screen. */
#include "study.h"

#include "board.h"
#include "practice.h"
#include "sidebar.h"

#include <core/wording.h>

#include <string.h>

/* How long the screen waits for the solver: before it draws without the answer, so that a quick one
 * does not flicker; and before it refuses a key that needs the answer. */
enum { GLANCE_MS = 40, PATIENCE_MS = 1000 };
enum { ACCURACY_ROWS = 3, TITLE_WIDTH = 48 };

typedef struct study_memory {
    study *board;
    dj_status status; /* of the job */
    picker column;
} study_memory;

static study *study_of(const screen *on)
{
    return ((study_memory *)screen_memory(on))->board;
}

/* --- Drawing --- */

static void draw_accuracy(const dji_analysis *analysis, area *rest)
{
    canvas_heading(sidebar_take_rows(rest, 1), "Accuracy");
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        const int percent = dji_review_accuracy(&analysis->review, side);
        sidebar_player(rest, dji_connect4_of(analysis->record), side, false,
                       percent < 0 ? "none" : dji_phrase_of("%d%%", percent).text);
    }
}

/* The reason outranks all else. Returns whether the whole of it was drawn. */
static bool draw_sidebar(const study *board, area rest)
{
    const dji_analysis *const analysis = &board->analysis;
    const char *const why = board->has_notes ? board->notes.why.text : "";
    const int why_rows = sidebar_text_rows(rest, why);
    const int spare = rest.height - (why_rows <= rest.height ? why_rows : 0) - ACCURACY_ROWS;
    if (analysis->is_reviewed && dj_board_move_count(analysis->game) > 0 && spare >= 0) {
        draw_accuracy(analysis, &rest);
        if (spare >= sidebar_chart_rows(rest, analysis->game))
            sidebar_chart(&rest, &analysis->review,
                          dji_analysis_last_ply(analysis) ? (int)dji_record_played(analysis->record)
                                                          : 0);
    }
    const bool is_whole =
        sidebar_text(&rest, "Why", TEXT_PLAIN, why) &&
        sidebar_text(&rest, "Also", TEXT_FAINT, board->has_notes ? board->notes.more.text : "");
    sidebar_moves(rest, dji_analysis_board(analysis), analysis);
    return is_whole;
}

/* A comment that would take a second row stops at its first clause: the board marks the rest. */
static dji_phrase status_of(const study *board, int width)
{
    dji_phrase comment = dji_analysis_comment(&board->analysis);
    const dji_phrase branches = study_branches_text(board);
    const int added = branches.text[0] ? 1 + canvas_width(branches.text) : 0;
    char *const pause = strstr(comment.text, "; ");
    if (pause && canvas_width(comment.text) + added > width - 2)
        memcpy(pause, ".", sizeof ".");
    if (added == 0 || canvas_width(comment.text) + added > width - 2)
        return comment;
    return dji_phrase_of("%s %s", comment.text, branches.text);
}

static void offer_keys(screen *on, const study *board, bool hides_reason)
{
    const bool is_mistake = board->has_notes && board->notes.is_mistake;
    const bool is_away = dji_analysis_is_in_variation(&board->analysis);
    screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "step");
    if (hides_reason)
        screen_offer(on, 'w', "w", "why");
    if (is_away)
        screen_offer(on, PRESS_ESCAPE, "Esc", "to the game");
    screen_offer(on, PRESS_PLAY_OUT, "p", "play out");
    if (is_mistake)
        screen_offer(on, 'b', "b", "better");
    else
        screen_offer(on, PRESS_NOTHING, "1-9", "try");
    if (!is_away) {
        screen_offer(on, 'm', "m", "mistake");
        screen_offer(on, PRESS_LEARN, "L", "learn");
        screen_offer(on, PRESS_ESCAPE, "Esc", "close");
    }
    if (!board->is_of_exercise)
        screen_offer(on, PRESS_ENTER, "Enter", "play on");
    screen_offer(on, PRESS_THREATS, "t", "threats");
}

/* The scores above the columns are that side's. */
static const char *whose_turn(const dj_board *position, int width)
{
    if (dj_board_result(position) != DJ_PLAYING || width < TITLE_WIDTH)
        return "";
    return dj_board_turn(position) == DJ_X ? ", X to play" : ", O to play";
}

static void draw(screen *on, area body)
{
    const study_memory *const view = screen_memory(on);
    const study *const board = view->board;
    const dji_analysis *const analysis = &board->analysis;
    const dji_phrase status = status_of(board, body.width);
    const board_picture picture = {
        .board = dji_analysis_board(analysis),
        .threats = board->threats,
        .hint = board->has_notes && board->notes.has_hint ? &board->notes.hint : NULL,
        .reason = board->has_notes ? &board->notes.reason : NULL,
        .verdict = dji_analysis_last_ply(analysis)};
    const area side =
        board_draw_with_sidebar(on, &picture, board_leave_room_for(on, body, status.text), true);
    offer_keys(on, board, side.width == 0 || !draw_sidebar(board, side));

    screen_title(on, "%s %s: Move %d%s", screen_is_busy(on) ? screen_spinner(on) : "",
                 dji_analysis_is_in_variation(analysis) ? "Variation" : "Review",
                 dj_board_move_count(picture.board), whose_turn(picture.board, body.width));
    if (view->column.typed)
        screen_status(on, TEXT_STRONG, "Column %d: press Enter, or a second digit.",
                      view->column.typed);
    else if (board->start == START_AT_TURNING_POINT)
        screen_status(on, TEXT_PLAIN, "Reviewing the game");
    else
        screen_status(on, picture.verdict ? verdict_style(picture.verdict->verdict) : TEXT_PLAIN,
                      "%s", status.text);
}

/* --- Thinking: the position first and then the game, unless the game decides the position. --- */

static void review(void *context, dji_budget *budget)
{
    study_memory *const view = context;
    view->status = study_review(view->board, budget);
}

static void annotate(void *context, dji_budget *budget)
{
    study_memory *const view = context;
    view->status = study_annotate(view->board, budget);
}

static bool has_failed(screen *on)
{
    const dj_status status = ((study_memory *)screen_memory(on))->status;
    if (status != DJ_OK)
        screen_say(on, TEXT_BAD, "The solver failed: %s.", dj_status_message(status));
    return status != DJ_OK;
}

static void think(screen *on);
static void move(screen *on, int key);

static void finish_review(screen *on)
{
    study *const board = study_of(on);
    if (has_failed(on))
        return;
    board->analysis.is_reviewed = true;
    if (board->start == START_AT_TURNING_POINT)
        dji_analysis_turning_point(&board->analysis);
    board->start = START_HERE;
    think(on);
}

static void finish_notes(screen *on)
{
    study *const board = study_of(on);
    board->has_notes = !has_failed(on);
    if (board->start == START_PLAYING_OUT)
        move(on, PRESS_PLAY_OUT);
    else if (!board->analysis.is_reviewed)
        screen_start_job(on, review, screen_memory(on), finish_review);
}

static void think(screen *on)
{
    study *const board = study_of(on);
    const bool reviews = board->start == START_AT_TURNING_POINT;
    board->has_notes = false;
    screen_start_job(on, reviews ? review : annotate, screen_memory(on),
                     reviews ? finish_review : finish_notes);
    screen_await_job(on, GLANCE_MS);
}

static void changed(screen *on, game_change change)
{
    (void)change;
    think(on);
}

/* --- Keys --- */

static void move(screen *on, int key)
{
    study *const board = study_of(on);
    dji_refusal why;
    screen_stop_work(on);
    board->start = START_HERE;
    const bool moved = study_move(board, key, &why);
    if (board->plays_on)
        screen_close(on);
    else if (moved && (key == 'b' || key == PRESS_PLAY_OUT))
        screen_play_out(on, board->line_end);
    else
        screen_note_change(on, moved && key >= PRESS_CELL && key < PRESS_OWN ? CHANGE_MOVE
                                                                             : CHANGE_SEEK);
    if (!moved)
        screen_say_refusal(on, &why);
}

static int usual_key(int key)
{
    if (key == 'h' || key == 'k' || key == 'u' || key == PRESS_UP)
        return PRESS_LEFT;
    if (key == 'l' || key == 'j' || key == 'r' || key == ' ' || key == PRESS_DOWN)
        return PRESS_RIGHT;
    return key == 'R' ? PRESS_HOME : key;
}

static bool take_key(screen *on, int key)
{
    study_memory *const view = screen_memory(on);
    study *const board = view->board;
    int column = 0;
    if ((key >= '0' && key <= '9') || view->column.typed) {
        const pick picked = picker_take_key(on, &view->column, key, &column);
        if (picked == PICK_MOVED)
            return true;
        key = picked == PICK_CHOSEN ? PRESS_CELL + column : key;
    }
    key = usual_key(key);
    if (!board->has_notes &&
        (key == 'b' || key == 'm' || key == 'w' || key == PRESS_PLAY_OUT || key == PRESS_ENTER))
        screen_await_job(on, PATIENCE_MS);

    if (key == PRESS_STUDY ||
        (key == PRESS_ESCAPE && !dji_analysis_is_in_variation(&board->analysis)))
        screen_close(on);
    else if (study_is_moving_key(key))
        move(on, key);
    else if (key == PRESS_THREATS)
        board_toggle_threats(on, &board->threats);
    else if (key == PRESS_LEARN)
        learn_on_screen(on, board);
    else if (key == 'w' && board->has_notes)
        screen_show_text(on, "Why", board->notes.why.text, board->notes.more.text);
    else
        return false;
    return true;
}

static const help_page *help(const screen *on)
{
    (void)on;
    static const help_page page = {
        .about = "Above each column is how it ends with best play. ? marks a mistake, ?? a blunder "
                 "and + a better column. !X! is where X's deciding four will be made, with the "
                 "discs *X* and those still to come, (x).",
        .keys = "Arrows  h  l\tstep through the moves; so does the wheel\n"
                "Home  End\tgo to the start, or to the last move\n"
                "1-9  click\ttry that column: the game itself is kept\n"
                "m\tgo to the next mistake\n"
                "p  b\tplay out the best line, or the better move's\n"
                "t  w\tshow the threats, or the whole reason\n"
                "L\tlearn from your mistakes\n"
                "Enter\tplay on from here, or from before your mistake\n"
                "Esc\tleave a variation, or else close this board\n"
                "s\tsave the game with its variations\n"
                "q\tquit\n",
        .is_whole = true};
    return &page;
}

void study_on_screen(screen *on, study *board)
{
    static const screen_view view = {.help = help,
                                     .least_body = board_least_area,
                                     .draw = draw,
                                     .take_key = take_key,
                                     .changed = changed};
    study_memory memory = {.board = board,
                           .column = {1, dj_board_columns(board->analysis.game), 1, 0}};
    screen_visit(on, &view, board->analysis.record, &memory);
}

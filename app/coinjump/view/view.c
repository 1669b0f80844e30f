/* Coin Jump on the full screen: the layout, the status and the keys. */
#include "presenters.h"

#include "adviser.h"
#include "choices.h"
#include "scoreboard.h"
#include "tray.h"

#include <core/coinjump_advice.h>

#include <string.h>

enum { SLIDE_MS = 160, HOP_MS = 340 };

typedef struct view_memory {
    adviser adviser; /* first, as adviser.h asks */
    picker cursor;
    bool hint_followed; /* the cursor has been put on the hinted coin */
    int first;          /* the leftmost cell in view */
    int visible;
} view_memory;

static const dj_row *row_on(const screen *on)
{
    return dji_coinjump_of(screen_game(on))->row;
}

static bool has_hinted_move(const adviser *answers)
{
    return answers->hint_state == ANSWER_KNOWN && dji_row_hint_has_move(answers->hint);
}

/* --- Drawing --- */

/* The last row is kept for a status that needs two. */
static area least_body(const dji_record *game)
{
    (void)game;
    return (area){.width = TRAY_LEAST_WIDTH, .height = TRAY_LEAST_HEIGHT + 2};
}

static int animation_time(const adviser *answers, dji_move move)
{
    const int usual = dji_is_jump(move) ? HOP_MS : SLIDE_MS;

    return answers->showing && answers->beat > 0 && answers->beat < usual ? answers->beat : usual;
}

static void draw_row(screen *on, tray_shape shape, area within)
{
    view_memory *view = screen_memory(on);
    const dji_record *game = screen_game(on);
    const adviser *answers = &view->adviser;
    tray_scene scene = {.row = row_on(on), .progress = 1};

    if (has_hinted_move(answers) && !answers->showing) {
        scene.hint = answers->hint.move;
        if (!view->hint_followed)
            view->cursor.at = scene.hint.number[DJI_FROM];
        view->hint_followed = true;
    }
    if (dji_record_played(game) > 0) {
        scene.moving = dji_record_move(game, dji_record_played(game) - 1);
        scene.progress = screen_progress(on, animation_time(answers, scene.moving));
    }
    view->visible = shape.visible;
    view->first = tray_scroll(shape, dj_row_length(scene.row), view->first, view->cursor.at);
    scene.first = view->first;
    scene.cursor = dji_record_is_over(game) || answers->showing ? -1 : view->cursor.at;
    tray_draw(shape, within, &scene);
}

/* From the top: the goal, the tray, the counters and the pattern, all of them if there is room. */
static void draw_body(screen *on, area body)
{
    const adviser *answers = screen_memory(on);
    const dji_record *game = screen_game(on);
    const bool roomy = body.height >= 17;
    const int above = body.height >= 9 ? 1 : 0;
    const int below = roomy ? COUNTERS_FULL_HEIGHT + 4 : 2;
    const bool best_is_known = answers->best_state == ANSWER_KNOWN && answers->best_status == DJ_OK;
    const tray_shape shape =
        tray_fit(dj_row_length(row_on(on)), body.width, body.height - above - below);
    const int spare = body.height - above - shape.height - below;
    const int breath = spare >= 2 ? above : 0;
    int y = body.y + (spare - breath + 1) / 2;

    if (above > 0)
        draw_goal((area){body.x, y, body.width, 1}, row_on(on));
    y += above + breath;
    draw_row(on, shape,
             (area){body.x + (body.width - shape.width) / 2, y, shape.width, shape.height});
    y += shape.height + roomy;
    draw_counters((area){body.x, y, body.width, roomy ? COUNTERS_FULL_HEIGHT : 1},
                  dji_tally_played(game), best_is_known ? &answers->best : NULL);
    if (roomy)
        draw_pattern((area){body.x, y + COUNTERS_FULL_HEIGHT + 1, body.width, 1}, game);
}

static void say_solved(screen *on, const adviser *answers)
{
    const dji_tally played = dji_tally_played(screen_game(on));
    const dji_phrase comparison =
        answers->best_state == ANSWER_KNOWN
            ? dji_word_comparison(played, answers->best_status, answers->best)
            : dji_phrase_of("%s Seeking the shortest...", screen_spinner(on));

    screen_status(on, TEXT_GOOD, "Solved in %s. %s", dji_word_count(played.moves, "move").text,
                  comparison.text);
}

/* Once "show me" is under way, its status stays put while each next move is sought. */
static void say_hint(screen *on, const adviser *answers)
{
    const bool waiting = answers->hint_state == ANSWER_WANTED;

    if (waiting && !(answers->showing && answers->beat > 0))
        screen_status(on, TEXT_FAINT, "%s Thinking...", screen_spinner(on));
    else if (answers->showing && (waiting || has_hinted_move(answers)))
        screen_status(on, TEXT_ACCENT, "Showing the way. Any key stops.");
    else if (answers->showing)
        screen_status(on, TEXT_WARNING, "The goal is unreachable from here: going back %s.",
                      dji_word_count(answers->hint.moves, "move").text);
    else if (has_hinted_move(answers))
        screen_status(on, TEXT_GOOD, "Hint: %s. %s", dji_word_coin_move(answers->hint.move).text,
                      dji_word_row_hint(answers->hint).text);
    else
        screen_status(on, TEXT_WARNING, "%s", dji_word_row_hint(answers->hint).text);
}

static void say_status(screen *on, dj_row_state outcome)
{
    const view_memory *view = screen_memory(on);
    const adviser *answers = &view->adviser;
    const dj_status verdict = answers->coach_state == ANSWER_KNOWN ? answers->coach_status : DJ_OK;

    if (outcome == DJ_ROW_SOLVED)
        say_solved(on, answers);
    else if (answers->hint_state != ANSWER_UNWANTED)
        say_hint(on, answers);
    else if (outcome == DJ_ROW_STUCK && dji_record_played(screen_game(on)) > 0)
        screen_status(on, TEXT_BAD, "No moves left. Press u to undo, or R to restart.");
    else if (view->cursor.typed != 0)
        screen_status(on, TEXT_PLAIN, "Coin %d: type another digit, or Enter.", view->cursor.typed);
    else if (answers->best_state == ANSWER_KNOWN && answers->best_status == DJ_UNSOLVABLE)
        screen_status(on, TEXT_WARNING, "%s" DJI_NO_SOLUTION_WORDS,
                      outcome == DJ_ROW_STUCK ? "No moves left. " : "");
    else if (verdict == DJ_UNSOLVABLE)
        screen_status(on, TEXT_WARNING, "Coach: the goal is now unreachable. Press u to undo.");
    else if (verdict != DJ_OK)
        screen_status(on, TEXT_FAINT, "Coach: " DJI_UNJUDGED_MOVE_WORDS);
    else
        screen_status(on, TEXT_PLAIN, "Pick a coin: X moves right, O moves left.");
}

static void offer_keys(screen *on, dj_row_state outcome)
{
    const adviser *answers = screen_memory(on);

    if (answers->showing) {
        screen_offer(on, 'm', "m", "stop");
        return;
    }
    if (outcome == DJ_ROW_PLAYING) {
        screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "choose");
        screen_offer(on, PRESS_ENTER, "Enter", "move");
    }
    if (outcome == DJ_ROW_SOLVED)
        screen_offer(on, 'n', "n", "new game");
    screen_offer(on, 'u', "u", "undo");
    if (outcome != DJ_ROW_PLAYING)
        screen_offer(on, 'R', "R", "restart");
    if (outcome != DJ_ROW_SOLVED) {
        screen_offer(on, 'i', "i", "hint");
        screen_offer(on, 'm', "m", "show me");
        screen_offer(on, 'n', "n", "new");
    }
}

static void draw(screen *on, area body)
{
    const dji_record *game = screen_game(on);
    const dji_coinjump_game *state = dji_coinjump_of(game);
    const dj_row_state outcome = dj_row_result(state->row);
    const bool wide = body.width >= 50;

    screen_title(on, "%s%sMove %zu",
                 wide && dj_row_rule(state->row) == DJ_JUMP_OPPOSITE ? "Opposite jumps   " : "",
                 wide && state->coach ? "Coach on   " : "",
                 dji_record_played(game) +
                     (outcome == DJ_ROW_PLAYING || dji_record_played(game) == 0));
    draw_body(on, body);
    say_status(on, outcome);
    offer_keys(on, outcome);
}

/* --- Keys --- */

/* The next coin that can move, going round the row from `from`; or `from`, if there is none. */
static int next_movable(const dj_row *row, int from)
{
    const int length = dj_row_length(row);

    for (int step = 1; step <= length; step++)
        if (dj_row_destination(row, (from + step) % length) >= 0)
            return (from + step) % length;
    return from;
}

/* Returns whether it is, having told the player so. */
static bool say_if_solved(screen *on)
{
    const bool solved = dj_row_distance(row_on(on)) == 0;

    if (solved)
        screen_say(on, TEXT_PLAIN, "The puzzle is solved. Press R to restart it.");
    return solved;
}

static void pick_coin(screen *on, int from)
{
    dji_move move;
    dji_refusal why;

    if (say_if_solved(on))
        return;
    if (dji_coinjump_pick(dji_coinjump_of(screen_game(on)), from, &move, &why))
        screen_play(on, move);
    else
        screen_say_refusal(on, &why);
}

static bool move_cursor(view_memory *view, int index)
{
    if (index > view->cursor.last)
        index = view->cursor.last;
    view->cursor.at = index > 0 ? index : 0;
    return true;
}

static bool take_command(screen *on, int key)
{
    view_memory *view = screen_memory(on);

    switch (key) {
    case 'i':
    case 'm':
        view->hint_followed = false;
        if (say_if_solved(on))
            return true;
        if (key == 'i')
            adviser_ask_for_hint(on);
        else
            adviser_start_showing(on);
        return true;
    case 'c':
        adviser_toggle_coach(on);
        return true;
    case '\t':
        return move_cursor(view, next_movable(row_on(on), view->cursor.at));
    case PRESS_PAGE_UP:
        return move_cursor(view, view->cursor.at - view->visible);
    case PRESS_PAGE_DOWN:
        return move_cursor(view, view->cursor.at + view->visible);
    default:
        return key >= PRESS_OWN && move_cursor(view, key - PRESS_OWN);
    }
}

static bool take_key(screen *on, int key)
{
    view_memory *view = screen_memory(on);
    int chosen = 0;

    /* Any key stops "show me". Only the screen's own, such as undo and quit, do their work too. */
    if (view->adviser.showing) {
        adviser_stop_showing(on);
        return false;
    }
    switch (picker_take_key(on, &view->cursor, key, &chosen)) {
    case PICK_CHOSEN:
        pick_coin(on, chosen);
        return true;
    case PICK_MOVED:
        return true;
    default:
        return take_command(on, key);
    }
}

/* The cursor stays where the action is: where the last move began, or else beside the first gap. */
static void changed(screen *on, game_change change)
{
    view_memory *view = screen_memory(on);
    const dji_record *game = screen_game(on);
    const dj_row *row = row_on(on);
    int at = (int)strcspn(dj_row_cells(row), "_") - 1;

    if (change == CHANGE_SEEK && dji_record_played(game) < dji_record_length(game))
        at = dji_record_move(game, dji_record_played(game)).number[DJI_FROM];
    else if (dji_record_played(game) > 0)
        at = dji_record_move(game, dji_record_played(game) - 1).number[DJI_FROM];
    view->cursor = (picker){.last = dj_row_length(row) - 1};
    move_cursor(view, at);
    if (change == CHANGE_NEW_GAME)
        view->first = -1;
    adviser_note_change(on, change);
}

static const help_page *help(const screen *on)
{
    static const help_page page = {
        .keys = "Arrows  h  l\tchoose a coin; Tab finds one that can move\n"
                "Enter  Space\tmove it; so does its number, or a click\n"
                "PgUp  PgDn\tscroll a long row; also Home and End\n"
                "i\thint: a best move, or how many to undo\n"
                "m\tshow me: play the solution from here\n"
                "c\tcoach on or off: warns of a dead end at once\n",
    };

    (void)on;
    return &page;
}

const screen_view coinjump_view = {
    .memory = sizeof(view_memory),
    .help = help,
    .least_body = least_body,
    .draw = draw,
    .take_key = take_key,
    .changed = changed,
    .offer_choices = offer_choices,
    .create_chosen = create_chosen,
};

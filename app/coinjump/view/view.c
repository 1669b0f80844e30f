/* Coin Jump on the full screen: the layout, the status and the keys. */
#include "view.h"

#include "choices.h"
#include "counters.h"
#include "presenters.h"
#include "scoreboard.h"
#include "tray.h"

#include <core/coinjump_advice.h>

#include <string.h>

enum { SLIDE_MS = 160, HOP_MS = 340 };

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
    const int beat = adviser_beat(answers);

    return beat > 0 && beat < usual ? beat : usual;
}

static void draw_row(screen *on, tray_shape shape, area within, bool in_play)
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
    scene.cursor = !in_play || dji_record_is_over(game) || answers->showing ? -1 : view->cursor.at;
    tray_draw(shape, within, &scene);
}

static dji_tally best_to_show(const screen *on, view_detail detail)
{
    const adviser *answers = screen_memory(on);

    if (detail != VIEW_BEST || !dji_coinjump_shows_best(dji_coinjump_of(screen_game(on))))
        return (dji_tally){BEST_HIDDEN, BEST_HIDDEN, BEST_HIDDEN};
    if (answers->best_state != ANSWER_KNOWN || answers->best_status != DJ_OK)
        return (dji_tally){BEST_UNKNOWN, BEST_UNKNOWN, BEST_UNKNOWN};
    return answers->best;
}

static int counters_height(area body)
{
    if (body.height >= 24 && body.width >= 80)
        return LARGE_COUNTERS_HEIGHT(2);
    return body.height >= 14 ? LARGE_COUNTERS_HEIGHT(1) : 1;
}

void view_draw_game(screen *on, area body, view_detail detail)
{
    const dji_record *game = screen_game(on);
    const int goal = body.height >= 9;
    const int counters = counters_height(body);
    const int margin = counters > LARGE_COUNTERS_HEIGHT(1); /* these leave no half row under them */
    const int lists =
        body.height >= 17 ? 3 + margin : 0; /* the moves, their pattern, a blank row */
    const int others = goal + counters + lists + 1;
    const tray_shape shape = tray_fit(dj_row_length(row_on(on)), body.width, body.height - others);
    const int spare = body.height - others - shape.height;
    const int breath = spare >= 2 ? goal : 0;
    area line = {body.x, body.y + spare / 2 - breath, body.width, 1};

    if (goal > 0)
        draw_goal(line, row_on(on));
    line.y += goal + breath;
    draw_row(on, shape,
             (area){body.x + (body.width - shape.width) / 2, line.y, shape.width, shape.height},
             detail != VIEW_COINS);
    if (detail == VIEW_COINS)
        return;
    line.y += shape.height + (lists > 0 || spare > 0);
    draw_counters((area){body.x, line.y, body.width, counters}, dji_tally_played(game),
                  best_to_show(on, detail));
    if (lists > 0) {
        line.y += counters + (margin || breath);
        draw_moves(line, game);
        line.y++;
        draw_pattern(line, game);
    }
}

static void say_solved(screen *on, const adviser *answers)
{
    const dji_record *game = screen_game(on);
    const dji_phrase solved = dji_word_solved(game);

    if (dji_coinjump_help(game) == DJI_HELP_SHOWN)
        screen_status(on, TEXT_PLAIN, "%s. Press R to try it yourself.", solved.text);
    else if (answers->best_state != ANSWER_KNOWN)
        screen_status(on, TEXT_GOOD, "%s. %s Seeking the shortest...", solved.text,
                      screen_spinner(on));
    else
        screen_status(
            on, TEXT_GOOD, "%s. %s", solved.text,
            dji_word_comparison(dji_tally_played(game), answers->best_status, answers->best).text);
}

static dji_phrase word_speed(int speed)
{
    return speed < 0 ? dji_phrase_of("speed 1/%d", 1 << -speed)
                     : dji_phrase_of("speed %d", 1 << speed);
}

/* Once "show me" is under way, its status stays put while each next move is sought. */
static void say_hint(screen *on, const adviser *answers)
{
    const bool waiting = answers->hint_state == ANSWER_WANTED;

    if (waiting && adviser_beat(answers) == 0)
        screen_status(on, TEXT_FAINT, "%s Thinking...", screen_spinner(on));
    else if (answers->showing && (waiting || has_hinted_move(answers)))
        screen_status(on, TEXT_ACCENT,
                      "Showing the way, at %s. Up and Down change that; other keys stop.",
                      word_speed(answers->speed).text);
    else if (answers->showing)
        screen_status(on, TEXT_WARNING, "The goal is unreachable from here: going back %s.",
                      dji_word_count(answers->hint.moves, "move").text);
    else if (has_hinted_move(answers))
        screen_status(on, TEXT_GOOD, "Hint: %s. %s", dji_word_coin_move(answers->hint.move).text,
                      dji_word_row_hint(answers->hint).text);
    else
        screen_status(on, TEXT_WARNING, "%s", dji_word_row_hint(answers->hint).text);
}

void view_say_status(screen *on)
{
    const dj_row_state outcome = dj_row_result(row_on(on));
    const view_memory *view = screen_memory(on);
    const adviser *answers = &view->adviser;
    const dj_status verdict = answers->coach_state == ANSWER_KNOWN ? answers->coach_status : DJ_OK;

    if (outcome == DJ_ROW_SOLVED)
        say_solved(on, answers);
    else if (answers->hint_state != ANSWER_UNWANTED)
        say_hint(on, answers);
    else if (outcome == DJ_ROW_STUCK && dji_record_played(screen_game(on)) > 0)
        screen_status(on, TEXT_BAD, "No moves left. %s\nPress u to undo, or R to restart.",
                      dji_word_jam(row_on(on)).text);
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

void view_offer_play(screen *on)
{
    const adviser *answers = screen_memory(on);
    const bool playing = !dji_record_is_over(screen_game(on));

    if (answers->showing) {
        screen_offer(on, PRESS_UP, canvas_symbol("↑", "Up"), "faster");
        screen_offer(on, PRESS_DOWN, canvas_symbol("↓", "Down"), "slower");
        screen_offer(on, 'm', "m", "stop");
        return;
    }
    if (playing) {
        screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "choose");
        screen_offer(on, PRESS_ENTER, "Enter", "move");
    }
    screen_offer(on, 'u', "u", "undo");
    if (!playing)
        screen_offer(on, 'R', "R", "restart");
}

static void offer_keys(screen *on, dj_row_state outcome)
{
    const adviser *answers = screen_memory(on);

    if (outcome == DJ_ROW_SOLVED)
        screen_offer(on, 'n', "n", "new game");
    view_offer_play(on);
    if (outcome != DJ_ROW_SOLVED && !answers->showing) {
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
    view_draw_game(on, body, VIEW_BEST);
    view_say_status(on);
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

/* The click was on the last frame, and keys since then may have shortened the line. */
static bool seek_listed_move(screen *on, size_t played)
{
    if (played <= dji_record_length(screen_game(on)))
        screen_seek(on, played);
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
        if (key >= PRESS_SEEK)
            return seek_listed_move(on, (size_t)(key - PRESS_SEEK));
        return key >= PRESS_OWN && move_cursor(view, key - PRESS_OWN);
    }
}

static bool take_key(screen *on, int key)
{
    view_memory *view = screen_memory(on);
    int chosen = 0;

    if (view->adviser.showing && (key == PRESS_UP || key == PRESS_DOWN)) {
        adviser_change_speed(on, key == PRESS_UP ? 1 : -1);
        return true;
    }
    /* Any other key stops "show me". Only the screen's own, such as undo and quit, do their work
     * too. */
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
        .keys = VIEW_PLAY_KEYS "PgUp  PgDn\tscroll a long row; also Home and End\n" VIEW_HELP_KEYS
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

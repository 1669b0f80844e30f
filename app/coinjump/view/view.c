/* Coin Jump and its lesson on the full screen: the layout, the status and the keys. */
#include "view.h"

#include <string.h>

enum { SLIDE_MS = 160, HOP_MS = 340, MOST_TABLE_ROWS = DJI_COLUMN_RULE + 2 };

#define MOVE_WORDS "X moves right and O left, into a gap: one step, or two by jumping a coin."

typedef struct view_memory {
    picker cursor;
    bool hint_followed; /* the cursor has been put on the hinted coin */
    int first;          /* the leftmost cell in view */
    int visible;
    char prediction[sizeof "99999"];
    bool after_n; /* the last key was n, which with Enter is line mode's "next" */
} view_memory;

static const dj_row *row_on(const screen *on)
{
    return dji_coinjump_of(screen_shown(on)->record)->row;
}

static bool is_at(const screen *on, dji_lesson_stage stage)
{
    const dji_coinjump_view *shown = &screen_shown(on)->coinjump;

    return shown->lesson != NULL && shown->stage == stage;
}

/* Whether Enter goes on in the lesson. */
static bool is_case_done(const screen *on)
{
    return is_at(on, DJI_STAGE_SOLVED) || is_at(on, DJI_STAGE_KNOWN);
}

/* --- Drawing --- */

/* The last row is kept for a status that needs two. */
static area least_body(const dji_view *view)
{
    return (area){.width = TRAY_LEAST_WIDTH,
                  .height = TRAY_LEAST_HEIGHT + 2 + (view->coinjump.lesson ? MOST_TABLE_ROWS : 0)};
}

static int animation_time(int pace, dji_move move)
{
    const int usual = dji_is_jump(move) ? HOP_MS : SLIDE_MS;

    return pace > 0 && pace < usual ? pace : usual;
}

static void draw_row(screen *on, tray_shape shape, area within)
{
    view_memory *view = screen_memory(on);
    const dji_record *game = screen_shown(on)->record;
    const dji_coinjump_view *shown = &screen_shown(on)->coinjump;
    tray_scene scene = {.row = row_on(on), .progress = 1};

    if (shown->hint != NULL && dji_row_hint_has_move(*shown->hint) && !shown->is_showing) {
        scene.hint = shown->hint->move;
        if (!view->hint_followed)
            view->cursor.at = scene.hint.number[DJI_FROM];
        view->hint_followed = true;
    }
    if (dji_record_played(game) > 0) {
        scene.moving = dji_record_move(game, dji_record_played(game) - 1);
        scene.progress = screen_progress(on, animation_time(shown->pace, scene.moving));
    }
    view->visible = shape.visible;
    view->first = tray_scroll(shape, dj_row_length(scene.row), view->first, view->cursor.at);
    scene.first = view->first;
    scene.cursor = is_at(on, DJI_STAGE_PREDICT) || dji_record_is_over(game) || shown->is_showing
                       ? -1
                       : view->cursor.at;
    tray_draw(shape, within, &scene);
}

static dji_tally best_to_show(const dji_coinjump_view *shown)
{
    const int lacking = shown->shows_best ? BEST_UNKNOWN : BEST_HIDDEN;

    return shown->best != NULL ? *shown->best : (dji_tally){lacking, lacking, lacking};
}

static int counters_height(area body)
{
    if (body.height >= 24 && body.width >= 80)
        return LARGE_COUNTERS_HEIGHT(2);
    return body.height >= 14 ? LARGE_COUNTERS_HEIGHT(1) : 1;
}

/* The goal, the tray, the counters and the moves, as far as there is room. */
static void draw_game(screen *on, area body)
{
    const dji_record *game = screen_shown(on)->record;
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
             (area){body.x + (body.width - shape.width) / 2, line.y, shape.width, shape.height});
    if (is_at(on, DJI_STAGE_PREDICT))
        return;
    line.y += shape.height + (lists > 0 || spare > 0);
    draw_counters((area){body.x, line.y, body.width, counters}, dji_tally_played(game),
                  best_to_show(&screen_shown(on)->coinjump));
    if (lists > 0) {
        line.y += counters + (margin || breath);
        draw_moves(line, game);
        line.y++;
        draw_pattern(line, game);
    }
}

/* Adds to the status the keys that follow from it. */
static void advise(screen *on)
{
    const view_memory *view = screen_memory(on);
    const dji_view *shown = screen_shown(on);
    const dj_row_state outcome = dj_row_result(row_on(on));

    if (shown->coinjump.is_showing) {
        if (shown->coinjump.pace > 0)
            screen_advise(on, " Up and Down change that; other keys stop.");
    } else if (view->cursor.typed != 0) {
        screen_status(on, TEXT_PLAIN, "Coin %d: type another digit, or Enter.", view->cursor.typed);
    } else if (outcome == DJ_ROW_SOLVED) {
        if (dji_coinjump_help(shown->record) == DJI_HELP_SHOWN)
            screen_advise(on, " Press R to try it yourself.");
        else if (screen_is_busy(on))
            screen_advise(on,
                          dji_phrase_of(" %s Seeking the shortest...", screen_spinner(on)).text);
    } else if (shown->coinjump.hint == NULL && shown->tone == DJI_BAD) {
        screen_advise(on, "\nPress u to undo, or R to restart.");
    } else if (shown->coinjump.hint == NULL && shown->coinjump.warning != NULL &&
               shown->coinjump.warning->moves > 0) {
        screen_advise(on, " Press u to undo.");
    }
}

static void advise_pupil(screen *on)
{
    const view_memory *view = screen_memory(on);
    const dji_view *shown = screen_shown(on);
    const dji_rule_verdict *verdict = shown->coinjump.verdict;

    screen_allow_status_rows(on, 6); /* a verdict in a narrow window */
    if (verdict != NULL && strcmp(shown->status.text, verdict->words.text) == 0)
        screen_advise(on, screen_allows(on, "play") ? " Press p to play that case." : "");
    else if (is_at(on, DJI_STAGE_PREDICT))
        screen_status(on, TEXT_STRONG, "%s%s\nYour prediction: %s_",
                      shown->coinjump.lesson->count == 1 ? MOVE_WORDS "\n" : "", shown->status.text,
                      view->prediction);
    else if (!is_case_done(on))
        advise(on);
    else if (!screen_allows(on, "next"))
        screen_advise(on, " Press Enter to give your rule.");
    else
        screen_advise(on,
                      dji_phrase_of(" Press Enter for the next case.%s%s",
                                    shown->card_count > 0 ? "\n" : "", shown->cards[0].text.text)
                          .text);
}

static void offer_keys(screen *on)
{
    const bool is_over = dji_record_is_over(screen_shown(on)->record);

    if (screen_shown(on)->coinjump.is_showing) {
        screen_offer(on, PRESS_UP, canvas_symbol("↑", "Up"), "faster");
        screen_offer(on, PRESS_DOWN, canvas_symbol("↓", "Down"), "slower");
        screen_offer(on, 'm', "m", "stop");
        return;
    }
    screen_offer_bound(on, 'p', "play it");
    if (is_at(on, DJI_STAGE_PREDICT) || is_case_done(on)) {
        screen_offer(on, PRESS_ENTER, "Enter", is_case_done(on) ? "go on" : "predict");
    } else {
        if (!is_over) {
            screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "choose");
            screen_offer(on, PRESS_ENTER, "Enter", "move");
        }
        screen_offer(on, 'u', "u", "undo");
        if (is_over)
            screen_offer(on, 'R', "R", "restart");
        screen_offer_bound(on, 'i', "hint");
        screen_offer_bound(on, 'm', "show me");
    }
    if (screen_allows(on, "new")) {
        screen_offer(on, 'n', "n", is_over ? "new game" : "new");
        return;
    }
    if (screen_allows(on, "rule"))
        screen_offer(on, 'f', "f", "give a rule");
    screen_offer_bound(on, 'g', "nudge");
    screen_offer_bound(on, '<', "back");
    if (!is_case_done(on))
        screen_offer_bound(on, '>', "skip");
    screen_offer(on, 's', "s", "save table");
}

static void draw(screen *on, area body)
{
    const dji_view *shown = screen_shown(on);
    const dji_lesson *lesson = shown->coinjump.lesson;
    const dji_coinjump_game *state = dji_coinjump_of(shown->record);
    const int table_rows = lesson != NULL ? draw_results(body, lesson) : 0;

    if (lesson != NULL && lesson->rule[0] != '\0' && canvas_width(lesson->rule) + 50 <= body.width)
        screen_title(on, "Your rule: %s   %s", lesson->rule, shown->title.text);
    else if (body.width >= 50)
        screen_title(on, "%s%s%s",
                     dj_row_rule(state->row) == DJ_JUMP_OPPOSITE ? "Opposite jumps   " : "",
                     state->coach ? "Coach on   " : "", shown->title.text);
    draw_game(on, (area){body.x, body.y + table_rows, body.width, body.height - table_rows});
    (lesson != NULL ? advise_pupil : advise)(on);
    offer_keys(on);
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

static bool move_cursor(view_memory *view, int index)
{
    if (index > view->cursor.last)
        index = view->cursor.last;
    view->cursor.at = index > 0 ? index : 0;
    return true;
}

static bool take_row_key(screen *on, int key)
{
    view_memory *view = screen_memory(on);
    int chosen = 0;
    const pick picked = picker_take_key(on, &view->cursor, key, &chosen);

    if (picked == PICK_CHOSEN)
        screen_act(on, "move %d", chosen);
    if (picked != PICK_IGNORED)
        return true;
    view->hint_followed &= key != 'i';
    if (key == '\t')
        return move_cursor(view, next_movable(row_on(on), view->cursor.at));
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        return move_cursor(view, view->cursor.at + (key == PRESS_PAGE_UP ? -1 : 1) * view->visible);
    if (key >= PRESS_SEEK)
        screen_act(on, "seek %d", key - PRESS_SEEK);
    else if (key >= PRESS_OWN)
        move_cursor(view, key - PRESS_OWN);
    return key >= PRESS_OWN;
}

static bool take_prediction_key(screen *on, int key)
{
    view_memory *view = screen_memory(on);
    const size_t length = strlen(view->prediction);

    if (key >= '0' && key <= '9') {
        if (length + 1 < sizeof view->prediction)
            view->prediction[length] = (char)key;
    } else if (key == PRESS_BACKSPACE) {
        view->prediction[length > 0 ? length - 1 : 0] = '\0';
    } else if (key == PRESS_ENTER) {
        screen_act(on, "predict %s", view->prediction);
        memset(view->prediction, 0, sizeof view->prediction);
    } else if (key < PRESS_LEFT && strchr("<>pgimqQsS?", key) != NULL) {
        return false;
    } else if (key != PRESS_SAVE) {
        screen_say(on, TEXT_BAD, "Predict first: type a number of moves, and press Enter.");
    }
    return key != PRESS_SAVE;
}

static bool take_lesson_key(screen *on, int key)
{
    view_memory *view = screen_memory(on);
    const bool goes_on = key == PRESS_ENTER && (is_case_done(on) || view->after_n);

    view->after_n = key == 'n' || key == 'N';
    if (goes_on && (screen_allows(on, "next") || !is_case_done(on)))
        screen_act(on, "next");
    else if ((goes_on || key == 'f') && screen_allows(on, "rule"))
        screen_ask(on, "What is your rule for the number of moves?\n" DJI_RULE_WORDS, "rule");
    else if (goes_on || key == 'f')
        screen_act(on, "rule"); /* which says why not */
    else if (!view->after_n)
        return (is_at(on, DJI_STAGE_PREDICT) ? take_prediction_key : take_row_key)(on, key);
    return true;
}

/* Up and Down set the speed of "show me", and any other key stops it. Only one that has nothing to
 * do with the coins, such as undo or quit, does its work too. */
static bool take_key(screen *on, int key)
{
    const dji_coinjump_view *shown = &screen_shown(on)->coinjump;
    const int speed = shown->speed + (key == PRESS_UP ? 1 : -1);

    if (!shown->is_showing)
        return (shown->lesson != NULL ? take_lesson_key : take_row_key)(on, key);
    if (key != PRESS_UP && key != PRESS_DOWN)
        return screen_act(on, "stop") && (key == 'm' || key == 'i');
    if (speed >= DJI_SLOWEST_SPEED && speed <= DJI_FASTEST_SPEED)
        screen_act(on, "speed %d", speed);
    return true;
}

/* The cursor stays where the action is: where the last move began, or else beside the first gap. */
static void changed(screen *on, bool is_new)
{
    view_memory *view = screen_memory(on);
    const dji_record *game = screen_shown(on)->record;
    const size_t played = dji_record_played(game);
    int at = (int)strcspn(dj_row_cells(row_on(on)), "_") - 1;

    if (!is_new && !screen_shown(on)->has_moved && played < dji_record_length(game))
        at = dji_record_move(game, played).number[DJI_FROM];
    else if (played > 0)
        at = dji_record_move(game, played - 1).number[DJI_FROM];
    *view = (view_memory){.cursor = {.last = dj_row_length(row_on(on)) - 1},
                          .first = is_new ? -1 : view->first,
                          .visible = view->visible};
    move_cursor(view, at);
}

/* clang-format off */
#define PLAY_BINDINGS {'u', "undo"}, {'U', "undo"}, {'r', "redo"}, {'R', "restart"}, {'i', "hint"}, {'m', "show"}
/* clang-format on */
#define PLAY_HELP                                                                                  \
    "Arrows  h  l\tchoose a coin; Tab finds one that can move\n"                                   \
    "Enter  Space\tmove it; so does its number, or a click\n"

const screen_view coinjump_screen = {
    .memory = sizeof(view_memory),
    .keys[DJI_COINJUMP] = {.bindings = (const binding[]){PLAY_BINDINGS, {'c', "coach"}, {0}},
                           .help = PLAY_HELP
                           "PgUp  PgDn\tscroll a long row; also Home and End\n"
                           "i\thint: a best move, or how many to undo\n"
                           "m\tshow me the solution; Up and Down set its speed\n"
                           "c\tcoach on or off: warns of a dead end at once\n" GAME_KEYS_HELP},
    .keys[DJI_LESSON] =
        {.bindings =
             (const binding[]){
                 PLAY_BINDINGS, {'>', "next"}, {'<', "back"}, {'p', "play"}, {'g', "nudge"}, {0}},
         .about = DJI_LESSON_WORDS " " MOVE_WORDS,
         .help = PLAY_HELP "u  r  R\tundo, redo, restart this case\n"
                           "i  m\ta hint, and show me, if your teacher allows\n"
                           "<  >\tthe case before, and the next\n"
                           "f  g\tgive your rule, as a formula; get a nudge\n"
                           "s\tsave your table as CSV\n"
                           "q\tquit; your table is kept for next time\n"},
    .least_body = least_body,
    .draw = draw,
    .take_key = take_key,
    .changed = changed,
    .offer_choices = offer_choices,
    .fields_chosen = fields_chosen,
};

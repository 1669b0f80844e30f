/* Coin Jump and its lesson on the full screen: the layout, the status, the keys and new games. */
#include "view.h"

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

static view_memory memory;

static const dj_row *row_on(const dji_view *view)
{
    return &dji_coinjump_of(view->record)->row;
}

static bool is_at(const dji_view *view, dji_lesson_stage stage)
{
    return view->coinjump.stage == stage;
}

/* Whether Enter goes on in the lesson. */
static bool is_case_done(const dji_view *view)
{
    return is_at(view, DJI_STAGE_SOLVED) || is_at(view, DJI_STAGE_KNOWN);
}

/* --- Drawing --- */

/* The last row is kept for a status that needs two. */
static area least_body(const dji_view *view)
{
    return (area){.width = TRAY_LEAST_WIDTH,
                  .height = TRAY_LEAST_HEIGHT + 2 + (view->coinjump.lesson ? MOST_TABLE_ROWS : 0)};
}

static void draw_row(const dji_view *view, tray *t)
{
    const dji_coinjump_view *shown = &view->coinjump;
    const bool has_cursor =
        !is_at(view, DJI_STAGE_PREDICT) && !dji_record_is_over(view->record) && !shown->is_showing;

    if (shown->hint != NULL && shown->hint->moves > 0 && !shown->is_showing) {
        t->hint = &shown->hint->move;
        if (!memory.hint_followed)
            memory.cursor.at = t->hint->number[DJI_FROM];
        memory.hint_followed = true;
    }
    t->row = row_on(view);
    t->first = memory.first = tray_scroll(t, t->row->length, memory.first, memory.cursor.at);
    t->cursor = has_cursor ? memory.cursor.at : -1;
    t->last = dji_record_last(view->record);

    const int usual = dji_is_jump(t->last) ? HOP_MS : SLIDE_MS;
    t->progress = screen_progress(shown->pace > 0 ? MIN(shown->pace, usual) : usual);
    memory.visible = t->visible;
    tray_draw(t);
}

/* The goal, the tray, the counters and the moves, as far as there is room. */
static void draw_game(const dji_view *view, area body)
{
    const int goal = body.height >= 9;
    const int scale = (body.height >= 14) + (body.height >= 24 && body.width >= 80);
    const int counters = LARGE_COUNTERS_HEIGHT(scale);
    const int margin = scale == 2;                        /* these leave no half row under them */
    const int lists = body.height >= 17 ? 3 + margin : 0; /* the moves, their pattern, a blank */
    const int others = goal + counters + lists + 1;
    tray t = tray_fit(row_on(view)->length, body.width, body.height - others);
    const int spare = body.height - others - t.within.height;
    const int breath = spare >= 2 ? goal : 0;
    int y = body.y + spare / 2;

    if (goal > 0)
        draw_goal((area){body.x, y - breath, body.width, 1}, row_on(view));
    t.within.x = body.x + (body.width - t.within.width) / 2;
    t.within.y = y + goal;
    draw_row(view, &t);
    if (is_at(view, DJI_STAGE_PREDICT))
        return;
    y += goal + t.within.height + (lists > 0 || spare > 0);
    draw_counters((area){body.x, y, body.width, counters}, dji_tally_played(view->record),
                  view->coinjump.best, view->coinjump.shows_best);
    y += counters + (margin || breath);
    if (lists > 0) {
        draw_moves((area){body.x, y, body.width, 1}, view->record);
        draw_pattern((area){body.x, y + 1, body.width, 1}, view->record);
    }
}

/* Adds to the status the keys that follow from it. */
static void advise(const dji_view *view)
{
    const dji_coinjump_view *shown = &view->coinjump;

    if (shown->is_showing) {
        if (shown->pace > 0)
            screen_advise(" Up and Down change that; other keys stop.");
    } else if (memory.cursor.typed != 0) {
        screen_status(TEXT_PLAIN, "Coin %d: type another digit, or Enter.", memory.cursor.typed);
    } else if (row_on(view)->distance == 0) {
        if (dji_coinjump_help(view->record) == DJI_HELP_SHOWN)
            screen_advise(" Press R to try it yourself.");
        else if (screen_is_busy())
            screen_advise(dji_phrase_of(" %s Seeking the shortest...", screen_spinner()).text);
    } else if (view->tone == DJI_BAD) {
        screen_advise("\nPress u to undo, or R to restart.");
    } else if (shown->hint == NULL && shown->warning != NULL && shown->warning->back > 0) {
        screen_advise(" Press u to undo.");
    }
}

static void advise_pupil(const dji_view *view)
{
    screen_allow_status_rows(6); /* a verdict in a narrow window */
    if (view->coinjump.is_verdict_new)
        screen_advise(screen_allows("play") ? " Press p to play that case." : "");
    else if (is_at(view, DJI_STAGE_PREDICT))
        screen_status(TEXT_STRONG, "%s%s\nYour prediction: %s_",
                      view->coinjump.lesson->count == 1 ? MOVE_WORDS "\n" : "", view->status.text,
                      memory.prediction);
    else if (!is_case_done(view))
        advise(view);
    else if (!screen_allows("next"))
        screen_advise(" Press Enter to give your rule.");
    else
        screen_advise(dji_phrase_of(" Press Enter for the next case.%s%s",
                                    view->card_count > 0 ? "\n" : "", view->cards[0].text.text)
                          .text);
}

static void offer_keys(const dji_view *view)
{
    const bool is_over = dji_record_is_over(view->record);

    if (view->coinjump.is_showing) {
        screen_offer(PRESS_UP, canvas_symbol("↑", "Up"), "faster");
        screen_offer(PRESS_DOWN, canvas_symbol("↓", "Down"), "slower");
        screen_offer('m', "m", "stop");
        return;
    }
    screen_offer_bound('p', "play it");
    if (is_at(view, DJI_STAGE_PREDICT) || is_case_done(view)) {
        screen_offer(PRESS_ENTER, "Enter", is_case_done(view) ? "go on" : "predict");
    } else {
        if (!is_over) {
            screen_offer(PRESS_RIGHT, canvas_symbol("←→", "h/l"), "choose");
            screen_offer(PRESS_ENTER, "Enter", "move");
        }
        screen_offer('u', "u", "undo");
        if (is_over)
            screen_offer('R', "R", "restart");
        screen_offer_bound('i', "hint");
        screen_offer_bound('m', "show me");
    }
    if (screen_allows("new")) {
        screen_offer('n', "n", is_over ? "new game" : "new");
        return;
    }
    if (screen_allows("rule"))
        screen_offer('f', "f", "give a rule");
    screen_offer_bound('g', "nudge");
    screen_offer_bound('<', "back");
    if (!is_case_done(view))
        screen_offer_bound('>', "skip");
    screen_offer('s', "s", "save table");
}

static void draw(const dji_view *view, area body)
{
    const dji_lesson *lesson = view->coinjump.lesson;
    const dji_coinjump_game *state = dji_coinjump_of(view->record);
    const int table_rows = lesson != NULL ? draw_results(body, lesson) : 0;

    if (lesson != NULL && lesson->rule[0] != '\0' && canvas_width(lesson->rule) + 50 <= body.width)
        screen_title("Your rule: %s   %s", lesson->rule, view->title.text);
    else if (body.width >= 50)
        screen_title("%s%s%s", state->row.rule == DJ_JUMP_OPPOSITE ? "Opposite jumps   " : "",
                     state->coach ? "Coach on   " : "", view->title.text);
    draw_game(view, (area){body.x, body.y + table_rows, body.width, body.height - table_rows});
    (lesson != NULL ? advise_pupil : advise)(view);
    offer_keys(view);
}

/* --- Keys --- */

static void move_cursor(int index)
{
    memory.cursor.at = clamp(index, 0, memory.cursor.last);
}

/* The next coin that can move, going round the row from `from`; or `from`, if there is none. */
static int next_movable(const dj_row *row, int from)
{
    for (int step = 1; step < row->length; step++)
        if (dj_row_destination(row, (from + step) % row->length) >= 0)
            return (from + step) % row->length;
    return from;
}

static bool take_row_key(const dji_view *view, int key)
{
    if (picker_take_key(&memory.cursor, key) != PICK_IGNORED)
        return true;
    memory.hint_followed &= key != 'i';
    if (key == '\t')
        move_cursor(next_movable(row_on(view), memory.cursor.at));
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        move_cursor(memory.cursor.at + (key == PRESS_PAGE_UP ? -1 : 1) * memory.visible);
    else if (key >= PRESS_SEEK)
        screen_act("seek %d", key - PRESS_SEEK);
    else if (key >= PRESS_OWN)
        move_cursor(key - PRESS_OWN);
    else
        return false;
    return true;
}

static bool take_prediction_key(int key)
{
    const size_t length = strlen(memory.prediction);

    if (key == PRESS_SAVE || (key < PRESS_LEFT && strchr("<>pgimqQsS?", key) != NULL))
        return false;
    if (key >= '0' && key <= '9') {
        if (length + 1 < sizeof memory.prediction)
            memory.prediction[length] = (char)key;
    } else if (key == PRESS_BACKSPACE) {
        memory.prediction[length > 0 ? length - 1 : 0] = '\0';
    } else if (key == PRESS_ENTER) {
        screen_act("predict %s", memory.prediction);
        memset(memory.prediction, 0, sizeof memory.prediction);
    } else {
        screen_say(TEXT_BAD, "Predict first: type a number of moves, and press Enter.");
    }
    return true;
}

static bool take_lesson_key(const dji_view *view, int key)
{
    const bool goes_on = key == PRESS_ENTER && (is_case_done(view) || memory.after_n);

    memory.after_n = key == 'n' || key == 'N';
    if (goes_on && (screen_allows("next") || !is_case_done(view)))
        screen_act("next");
    else if ((goes_on || key == 'f') && screen_allows("rule"))
        screen_ask("What is your rule for the number of moves?\n" DJI_RULE_WORDS, "rule");
    else if (goes_on || key == 'f')
        screen_act("rule"); /* which says why not */
    else if (!memory.after_n)
        return is_at(view, DJI_STAGE_PREDICT) ? take_prediction_key(key) : take_row_key(view, key);
    return true;
}

/* Up and Down set the speed of "show me", and any other key stops it. Only one that has nothing to
 * do with the coins, such as undo or quit, does its work too. */
static bool take_key(const dji_view *view, int key)
{
    const dji_coinjump_view *shown = &view->coinjump;
    const int speed = shown->speed + (key == PRESS_UP ? 1 : -1);

    if (!shown->is_showing)
        return (shown->lesson != NULL ? take_lesson_key : take_row_key)(view, key);
    if (key != PRESS_UP && key != PRESS_DOWN)
        return screen_act("stop") && (key == 'm' || key == 'i');
    if (speed >= DJI_SLOWEST_SPEED && speed <= DJI_FASTEST_SPEED)
        screen_act("speed %d", speed);
    return true;
}

/* The cursor stays where the action is: where the last move began, or else beside the first gap. */
static void changed(const dji_view *view, bool is_new)
{
    const dji_record *game = view->record;
    int at = (int)strcspn(dj_row_cells(row_on(view)), "_") - 1;

    if (!is_new && !view->has_moved && game->played < game->length)
        at = dji_record_move(game, game->played).number[DJI_FROM];
    else if (game->played > 0)
        at = dji_record_last(game).number[DJI_FROM];
    memory = (view_memory){.cursor = {.last = row_on(view)->length - 1},
                           .first = is_new ? -1 : memory.first,
                           .visible = memory.visible};
    move_cursor(at);
}

/* --- The new-game dialogue --- */

enum { CHOICE_TAILS, CHOICE_HEADS, CHOICE_GAPS, CHOICE_JUMPS, CHOICE_COACH, CHOICE_COUNT };

/* A typed row may lack a kind of coin, and a new start may not. */
static choice count_choice(const char *label, const dj_row *row, char cell)
{
    const int count = clamp(dji_row_count(row, cell), 1, DJI_MOST_OF_A_KIND);

    return (choice){.label = label, .value = count, .least = 1, .most = DJI_MOST_OF_A_KIND};
}

static int offer_choices(const dji_record *game, choice choices[MAX_CHOICES])
{
    static const char *const rule_notes[] = {"a coin may jump either kind",
                                             "the classic rule: only the other kind"};
    static const char *const coach_notes[] = {"nothing is spoiled",
                                              "warns of a move that cannot win"};
    const dji_coinjump_game *state = dji_coinjump_of(game);

    choices[CHOICE_TAILS] = count_choice("Tails (X)", &state->row, DJ_TAIL);
    choices[CHOICE_HEADS] = count_choice("Heads (O)", &state->row, DJ_HEAD);
    choices[CHOICE_GAPS] = count_choice("Gaps", &state->row, DJ_GAP);
    choices[CHOICE_JUMPS] =
        (choice){"Jumps", (int)state->row.rule, 0, 1, dji_jump_rule_names, rule_notes};
    choices[CHOICE_COACH] = (choice){"Coach", state->coach, 0, 1, dji_off_on, coach_notes};
    return CHOICE_COUNT;
}

static dji_phrase fields_chosen(const choice choices[])
{
    return dji_phrase_of("tails=%d&heads=%d&gaps=%d&jumps=%s&coach=%s", choices[CHOICE_TAILS].value,
                         choices[CHOICE_HEADS].value, choices[CHOICE_GAPS].value,
                         dji_jump_rule_names[choices[CHOICE_JUMPS].value],
                         dji_off_on[choices[CHOICE_COACH].value]);
}

/* clang-format off */
#define PLAY_BINDINGS {'u', "undo"}, {'U', "undo"}, {'r', "redo"}, {'R', "restart"}, {'i', "hint"}, {'m', "show"}
/* clang-format on */
#define PLAY_HELP                                                                                  \
    "Arrows  h  l\tchoose a coin; Tab finds one that can move\n"                                   \
    "Enter  Space\tmove it; so does its number, or a click\n"

const screen_view coinjump_screen = {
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

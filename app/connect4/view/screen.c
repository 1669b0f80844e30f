/* Connect Four's sessions on the full screen: the layout, the status and the keys. */
#include "view.h"

#include <sys/param.h>

enum { TITLE_WIDTH = 38 };      /* what the name, the score and the number of the move need */
enum { WIDE_TITLE_WIDTH = 48 }; /* with whose turn it is */

static controls memory;

/* --- Shares the body between the board, the sidebar and a long status --- */

enum { LEAST_WIDTH = 23, MOST_WIDTH = 40, GAP = 2, HANDSOME_SIZE = 3, LEAST_HEIGHT = 8 };
enum { ROWS_ABOVE_PLATE = 4 }; /* how far a tall sidebar may rise above it */

typedef enum sidebar { NO_SIDEBAR, CUT_SIDEBAR, WHOLE_SIDEBAR } sidebar;

/* The sidebar may not cost the discs their round shape. It takes what width they leave, and is as
 * high as the plate, or if `tall` as high as it can be. */
static sidebar draw_body(const dji_view *view, area body, bool tall)
{
    const dj_board *const board = board_in(view);
    area left = {body.x + 1, body.y, body.width - 2 - GAP - LEAST_WIDTH, body.height};
    const int size = board_disc_size(board, left);
    if (size < HANDSOME_SIZE && size < board_disc_size(board, body)) {
        board_draw(view, memory, body);
        return NO_SIDEBAR;
    }
    int width = LEAST_WIDTH;
    for (; width < MOST_WIDTH; width++, left.width--)
        if (board_disc_size(board, (area){0, 0, left.width - 1, left.height}) < size)
            break;

    const area plate = board_draw(view, memory, left);
    area side = {plate.x + plate.width + GAP, plate.y, width, plate.height};
    if (tall)
        side.y = MAX(side.y - ROWS_ABOVE_PLATE, body.y);
    if (tall || side.height < LEAST_HEIGHT)
        side.height = body.y + body.height - side.y;
    return sidebar_draw(view, side) ? WHOLE_SIDEBAR : CUT_SIDEBAR;
}

/* Takes from a body the rows that a status needs beyond its own, as far as the board allows. */
static area leave_room_for(const dji_view *view, area body, const char *status)
{
    const int rows = canvas_paragraph((area){.width = body.width - 2}, 0, TEXT_PLAIN, status);
    const int taken = rows > 1 ? MIN(rows - 1, body.height - board_least_area(view).height) : 0;
    screen_allow_status_rows(1 + taken);
    body.height -= taken;
    return body;
}

/* --- A game --- */

/* With no room for the sidebar, the title has the score and as many of the last moves as fit. */
static void title_for_sidebar(const dji_view *view, int width)
{
    const dj_board *const board = board_in(view);
    const int moves = dj_board_move_count(board);
    const int fitting = (width - TITLE_WIDTH) / (dj_board_columns(board) > 9 ? 3 : 2);
    dji_phrase list = {""};
    for (int i = moves > fitting ? moves - fitting : 0; i < moves; i++)
        dji_phrase_add(&list, "%d ", dj_board_move_at(board, i) + 1);
    if (width >= TITLE_WIDTH)
        screen_title("%s  X %d:%d O   %s", list.text, view->connect4.score[DJ_X_WINS],
                     view->connect4.score[DJ_O_WINS], view->title.text);
}

static void describe_ending(const dji_view *view)
{
    const dj_result result = dji_connect4_result(view->record);
    if (result != DJ_DRAW)
        screen_status(result == DJ_X_WINS ? TEXT_X : TEXT_O, "  %s!  ", view->headline.text);
    if (screen_is_calm())
        screen_offer(PRESS_ENTER, "Enter", "rematch");
    screen_offer_bound('v', "review");
    screen_offer_bound('L', "learn");
}

static void describe_turn(const dji_view *view, int width, bool hides_reason)
{
    static const char welcome[] = " To play the computer, press n.";
    const dji_connect4_game *const state = dji_connect4_of(view->record);
    if (dj_board_move_count(state->board) == 0 && state->players.second == DJI_WHO_HUMAN &&
        state->names[0][0] == '\0' && !screen_allows("hide") &&
        canvas_width(view->status.text) + canvas_width(welcome) < width - 1)
        screen_advise(welcome);
    screen_offer(PRESS_RIGHT, canvas_symbol("←→", "h/l"), "move");
    screen_offer(PRESS_ENTER, "Enter", "drop");
    if (view->connect4.hint && hides_reason)
        screen_offer('w', "w", "why");
    screen_offer_bound(view->connect4.hint ? 'p' : 'i', view->connect4.hint ? "play out" : "hint");
    screen_offer('t', "t", "threats");
}

static void draw_game(const dji_view *view, area body)
{
    const sidebar side = draw_body(view, body, view->connect4.hint != NULL);
    if (side == NO_SIDEBAR)
        title_for_sidebar(view, body.width);
    if (dji_record_is_over(view->record))
        describe_ending(view);
    else if (view->connect4.to_move)
        describe_turn(view, body.width, side != WHOLE_SIDEBAR);
    screen_offer('u', "u", "undo");
    screen_offer_bound('r', "redo");
    screen_offer('n', "n", "new game");
    screen_offer('s', "s", "save");
}

/* --- The analysis board --- */

static void draw_analysis(const dji_view *view, area body)
{
    const bool is_away = screen_allows("return");
    const sidebar side = draw_body(view, leave_room_for(view, body, view->status.text), true);

    /* The scores above the columns are those of the side to play. */
    const dj_player mover = body.width >= WIDE_TITLE_WIDTH ? view->connect4.to_move : DJ_NOBODY;
    screen_title("%s %s%s", screen_is_busy() ? screen_spinner() : "", view->title.text,
                 mover ? dji_phrase_of(", %c to play", dji_player_letter(mover)).text : "");
    screen_status((text_style)view->tone, "%s", view->status.text);

    screen_offer(PRESS_RIGHT, canvas_symbol("←→", "h/l"), "step");
    if (side != WHOLE_SIDEBAR)
        screen_offer('w', "w", "why");
    if (is_away)
        screen_offer_bound(PRESS_ESCAPE, "to the game");
    screen_offer_bound('c', "practise");
    screen_offer_bound('p', "play out");
    if (view->connect4.better)
        screen_offer_bound('b', "better");
    else
        screen_offer(PRESS_NOTHING, "1-9", "try");
    screen_offer_bound('V', "variations");
    if (!is_away) {
        screen_offer_bound('m', "mistake");
        screen_offer_bound('L', "learn");
        screen_offer_bound(PRESS_ESCAPE, "close");
    }
    screen_offer_bound(PRESS_ENTER, "play on");
    screen_offer('t', "t", "threats");
}

/* --- Exercises --- */

static void draw_exercise(const dji_view *view, area body)
{
    const bool is_done = screen_allows("analyze");
    if (draw_body(view, body, true) != WHOLE_SIDEBAR && view->title.text[0] != '\0') {
        /* Without a sidebar the words go below, and the board makes room. */
        const bool is_old_news = view->cards[0].tone == DJI_BAD && !view->connect4.reason;
        const char *const preface = view->connect4.preface;
        const dji_phrase words = dji_phrase_of("%s%s%s", preface ? preface : "", preface ? " " : "",
                                               view->cards[is_old_news].text.text);
        canvas_fill(body, TEXT_PLAIN, " ");
        board_draw(view, memory, leave_room_for(view, body, words.text));
        screen_status(TEXT_PLAIN, "%s", words.text);
        screen_offer('w', "w", "why");
    }
    const char *const entered = screen_allows("retry") ? "try again" : "drop";
    screen_offer(PRESS_ENTER, "Enter", is_done ? "next" : entered);
    if (view->connect4.reason)
        screen_offer_bound('p', "play out");
    screen_offer_bound('v', "analyze");
    screen_offer_bound('i', "show me");
    if (!is_done)
        screen_offer_bound('n', "skip");
    screen_offer_bound('L', "next lesson");
    screen_offer_bound(PRESS_ESCAPE, "close");
    screen_offer('t', "t", "threats");
}

static void draw(const dji_view *view, area body)
{
    if (view->kind == DJI_CONNECT4)
        draw_game(view, body);
    else
        (view->kind == DJI_ANALYSIS ? draw_analysis : draw_exercise)(view, body);
    if (memory.cursor.typed)
        screen_status(TEXT_STRONG, "Column %d: press Enter, or a second digit.",
                      memory.cursor.typed);
}

/* --- The new-game dialogue: the opponent, the side and the size --- */

enum { ROW_OPPONENT, ROW_SIDE, ROW_COLUMNS, ROW_ROWS, ROW_COUNT };
enum { SIDE_X, SIDE_O };

static int new_game_choices(const dji_record *game, choice choices[MAX_CHOICES])
{
    static const char *const sides[] = {"X, first", "O, second"};
    const dji_connect4_game *const state = dji_connect4_of(game);
    const bool plays_o =
        state->players.first != DJI_WHO_HUMAN && state->players.second == DJI_WHO_HUMAN;
    const int opponent = plays_o ? state->players.first : state->players.second;
    const int last = opponent > DJI_WHO_PERFECT ? opponent : DJI_WHO_PERFECT;
    choices[ROW_OPPONENT] =
        (choice){"Opponent", opponent, DJI_WHO_HUMAN, last, dji_who_names, dji_who_notes};
    choices[ROW_SIDE] =
        (choice){"You play", plays_o ? SIDE_O : SIDE_X, SIDE_X, SIDE_O, sides, NULL};
    choices[ROW_COLUMNS] = (choice){
        "Columns", dj_board_columns(state->board), DJ_MIN_SIDE, DJ_MAX_COLUMNS, NULL, NULL};
    choices[ROW_ROWS] =
        (choice){"Rows", dj_board_rows(state->board), DJ_MIN_SIDE, DJ_MAX_ROWS, NULL, NULL};
    return ROW_COUNT;
}

static dji_phrase new_game_fields(const choice choices[])
{
    const char *const opponent = dji_who_names[choices[ROW_OPPONENT].value];
    const char *const person = dji_who_names[DJI_WHO_HUMAN];
    const bool plays_o = choices[ROW_SIDE].value == SIDE_O;
    return dji_phrase_of("first=%s&second=%s&columns=%d&rows=%d", plays_o ? opponent : person,
                         plays_o ? person : opponent, choices[ROW_COLUMNS].value,
                         choices[ROW_ROWS].value);
}

/* --- Keys --- */

/* On the analysis board the arrows step, so only a number or a click picks a column. */
static bool picks(const dji_view *view, int key)
{
    if (view->kind == DJI_ANALYSIS)
        return memory.cursor.typed || (key >= '0' && key <= '9') ||
               (key >= PRESS_CELL && key < PRESS_OWN);
    if (view->kind == DJI_CONNECT4)
        return !dji_record_is_over(view->record);
    const bool retries = screen_allows("retry") && !memory.cursor.typed;
    return view->connect4.to_move && !(retries && (key == PRESS_ENTER || key == ' '));
}

static void toggle_threats(void)
{
    memory.threats = !memory.threats;
    if (memory.threats)
        screen_say(TEXT_PLAIN, "Cells that would make four are marked: %s on odd rows, %s on even.",
                   threat_shape(true), threat_shape(false));
    else
        screen_say(TEXT_PLAIN, "Threats are hidden.");
}

static bool take_key(const dji_view *view, int key)
{
    const pick picked = picks(view, key) ? picker_take_key(&memory.cursor, key) : PICK_IGNORED;
    if (picked == PICK_MOVED && screen_allows("retry"))
        screen_act("retry");
    if (picked != PICK_IGNORED)
        return true;
    if (key == 't')
        toggle_threats();
    else if (key == 'w' && view->card_count > 0)
        screen_explain(EXPLAIN_CARDS);
    else if (key == PRESS_ENTER && view->kind == DJI_CONNECT4 && screen_is_calm())
        screen_act("rematch");
    else if (key >= PRESS_LINE_MOVE)
        screen_act("seek %d", key - PRESS_LINE_MOVE);
    else if (key >= PRESS_GAME_MOVE && view->connect4.review)
        screen_act("along %.*s", key - PRESS_GAME_MOVE,
                   dji_moves_text(view->connect4.review->game).text);
    else /* In a game, these two only put a hint away, or play it out. */
        return view->kind == DJI_CONNECT4 && (key == PRESS_ESCAPE || key == 'p') &&
               !screen_allows("hide");
    return true;
}

static void changed(const dji_view *view, bool is_new)
{
    const int columns = dj_board_columns(board_in(view));
    if (is_new)
        memory.cursor = (picker){.first = 1, .last = columns, .at = (columns + 1) / 2};
}

/* clang-format off */
static const binding game_bindings[] = {
    {'i', "hide"}, {'i', "hint"}, {PRESS_ESCAPE, "hide"}, {'p', "line"},
    {'u', "undo"}, {'U', "undo"}, {'r', "redo"}, {'R', "restart"},
    {'v', "analyze"}, {'L', "learn"}, {'G', "resign"}, {0}};

static const binding analysis_bindings[] = {
    {PRESS_LEFT, "back"}, {PRESS_UP, "back"}, {'h', "back"}, {'k', "back"}, {'u', "back"},
    {PRESS_RIGHT, "next"}, {PRESS_DOWN, "next"}, {'l', "next"}, {'j', "next"}, {'r', "next"},
    {' ', "next"}, {PRESS_HOME, "start"}, {'R', "start"}, {PRESS_END, "end"},
    {'m', "mistake"}, {'M', "lesson"}, {'V', "variation"}, {'p', "line"}, {'b', "better"},
    {'L', "learn"}, {'c', "practise"}, {PRESS_ENTER, "play"},
    {PRESS_ESCAPE, "return"}, {PRESS_ESCAPE, "close"}, {'v', "close"}, {0}};

/* Puzzles have nothing to go back to, so they begin at the second row. */
static const binding exercise_bindings[] = {
    {PRESS_ESCAPE, "close"},
    {PRESS_ENTER, "retry"}, {PRESS_ENTER, "skip"}, {' ', "retry"}, {'u', "retry"},
    {'i', "show"}, {'n', "skip"}, {'p', "line"}, {'v', "analyze"}, {'L', "lesson"}, {0}};
/* clang-format on */

#define MARKS_HELP                                                                                 \
    "!X! is where X's deciding four will be made, with the discs *X* and those still to come, "    \
    "(x)."

static const char exercise_about[] =
    "Find the move that the task asks for. A wrong one is answered with the reason: " MARKS_HELP;
static const char exercise_help[] = "Arrows  h  l\tchoose a column\n"
                                    "Enter\tdrop a disc there; try again; go on to the next\n"
                                    "1-9  click\tdrop a disc in that column\n"
                                    "p\tplay out what follows from the move\n"
                                    "i\tshow me the move\n"
                                    "n  L\tskip to the next; in the course, go to the next lesson\n"
                                    "t  w\tshow the threats, or the whole reason\n"
                                    "v\tonce it is done, open the analysis board\n"
                                    "s\tsave the position\n"
                                    "q\tquit\n";

const screen_view connect4_screen = {
    .keys[DJI_CONNECT4] = {game_bindings, NULL,
                           "Arrows  h  l\tchoose a column\n"
                           "Enter  Space\tdrop a disc there\n"
                           "1-9  click\tdrop a disc in that column\n"
                           "i\thint: how each column ends, and why\n"
                           "p  w\tplay the hint out, or show its whole reason\n"
                           "t\tshow or hide the threats\n"
                           "v\treview the game on the analysis board\n"
                           "L\tlearn from your mistakes\n"
                           "G\tgive up: resign the game\n" GAME_KEYS_HELP},
    .keys[DJI_ANALYSIS] =
        {analysis_bindings,
         "Above each column is who wins if it is played next, and in how many moves. ?? marks a "
         "blunder, ? a mistake, ?! an oversight and + a better column. " MARKS_HELP,
         "Arrows  h  l\tstep through the moves; so does the wheel\n"
         "Home  End\tgo to the start, or to the last move\n"
         "1-9  click\ttry that column: the game itself is kept\n"
         "m  M\tgo to the next mistake, or to the lesson\n"
         "V\tgo to the next variation\n"
         "p  b\tplay out the best line, or the better move's\n"
         "t  w\tshow the threats, or the whole reason\n"
         "L\tlearn from your mistakes\n"
         "c\tpractise this kind of mistake in the course\n"
         "Enter\tplay on from here, or from before your mistake\n"
         "Esc\tleave a variation, or else close this board\n"
         "s\tsave the game with its variations\n"
         "q\tquit\n"},
    .keys[DJI_MISTAKES] = {exercise_bindings, exercise_about, exercise_help},
    .keys[DJI_PUZZLES] = {exercise_bindings + 1, exercise_about, exercise_help},
    .keys[DJI_LEARN] = {exercise_bindings, exercise_about, exercise_help},
    .keys[DJI_TRAIN] = {exercise_bindings + 1, exercise_about, exercise_help},
    .least_body = board_least_area,
    .draw = draw,
    .take_key = take_key,
    .changed = changed,
    .offer_choices = new_game_choices,
    .fields_chosen = new_game_fields,
};

/* What each key does in Connect Four's sessions on the full screen. */
#include "view.h"

#include "board.h"

#include <core/wording.h>

view_memory memory;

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

static bool take_column_key(int key)
{
    const pick picked = picker_take_key(&memory.cursor, key);
    if (picked == PICK_MOVED && screen_allows("retry"))
        screen_act("retry");
    return picked != PICK_IGNORED;
}

static bool take_key(const dji_view *view, int key)
{
    if (picks(view, key) && take_column_key(key))
        return true;
    if (key == 't')
        board_toggle_threats(&memory.threats);
    else if (key == 'w' && view->card_count > 0)
        screen_show_cards();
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
    const int columns = dj_board_columns(dji_connect4_of(view->record)->board);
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
    .draw = draw_frame,
    .take_key = take_key,
    .changed = changed,
    .offer_choices = new_game_choices,
    .fields_chosen = new_game_fields,
};

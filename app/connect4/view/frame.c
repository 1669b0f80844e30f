/* A frame of any session of Connect Four: the board, the sidebar, the status and the keys on offer.
 */
#include "view.h"

#include "board.h"

#include <core/wording.h>

#include <stdio.h>
#include <string.h>

enum { TITLE_WIDTH = 38 };      /* what the name, the score and the number of the move need */
enum { WIDE_TITLE_WIDTH = 48 }; /* with whose turn it is */

static const dj_board *board_on(const dji_view *view)
{
    return dji_connect4_of(view->record)->board;
}

/* --- A game --- */

/* With no room for the sidebar, the title has the score and as many of the last moves as fit. */
static void title_for_sidebar(const dji_view *view, int width)
{
    const dj_board *const board = board_on(view);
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

static void draw_game(const dji_view *view, const board_picture *picture, area body)
{
    const area side = board_draw_with_sidebar(view, picture, body, view->connect4.hint != NULL);
    const bool hides_reason = side.width == 0 || !sidebar_draw(view, side);
    if (side.width == 0)
        title_for_sidebar(view, body.width);
    if (dji_record_is_over(view->record))
        describe_ending(view);
    else if (view->connect4.to_move)
        describe_turn(view, body.width, hides_reason);
    screen_offer('u', "u", "undo");
    screen_offer_bound('r', "redo");
    screen_offer('n', "n", "new game");
    screen_offer('s', "s", "save");
}

/* --- The analysis board --- */

static void draw_analysis(const dji_view *view, const board_picture *picture, area body)
{
    const bool is_away = screen_allows("return");
    const area side = board_draw_with_sidebar(
        view, picture, board_leave_room_for(view, body, view->status.text), true);
    const bool hides_reason = side.width == 0 || !sidebar_draw(view, side);

    /* The scores above the columns are those of the side to play. */
    const dj_player mover = body.width >= WIDE_TITLE_WIDTH ? view->connect4.to_move : DJ_NOBODY;
    screen_title("%s %s%s", screen_is_busy() ? screen_spinner() : "", view->title.text,
                 mover ? dji_phrase_of(", %c to play", dji_player_letter(mover)).text : "");
    screen_status((text_style)view->tone, "%s", view->status.text);

    screen_offer(PRESS_RIGHT, canvas_symbol("←→", "h/l"), "step");
    if (hides_reason)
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

static void draw_exercise(const dji_view *view, const board_picture *picture, area body)
{
    const bool is_done = screen_allows("analyze");
    const area side = board_draw_with_sidebar(view, picture, body, true);
    const bool has_room = side.width > 0 && sidebar_draw(view, side);
    if (!has_room && view->title.text[0] != '\0') {
        /* Without a sidebar the words go below, and the board makes room. */
        const bool is_old_news = view->cards[0].tone == DJI_BAD && !view->connect4.reason;
        const char *const preface = view->connect4.preface;
        const dji_phrase words = dji_phrase_of("%s%s%s", preface ? preface : "", preface ? " " : "",
                                               view->cards[is_old_news].text.text);
        canvas_fill(body, TEXT_PLAIN, " ");
        board_draw(view, picture, board_leave_room_for(view, body, words.text));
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

void draw_frame(const dji_view *view, area body)
{
    const dji_connect4_view *const shown = &view->connect4;
    const bool has_hand =
        shown->to_move && !view->plays_out &&
        (view->kind == DJI_CONNECT4 || (view->kind != DJI_ANALYSIS && !shown->reason));
    const board_picture picture = {.board = board_on(view),
                                   .chosen = has_hand ? memory.cursor.at : 0,
                                   .threats = memory.threats || shown->shows_threats,
                                   .hint = shown->hint,
                                   .names_winners = view->kind == DJI_ANALYSIS,
                                   .marks = shown->reason ? &shown->reason->marks : NULL,
                                   .fault = shown->fault,
                                   .sign = shown->sign};
    if (view->kind == DJI_CONNECT4)
        draw_game(view, &picture, body);
    else
        (view->kind == DJI_ANALYSIS ? draw_analysis : draw_exercise)(view, &picture, body);
    if (memory.cursor.typed)
        screen_status(TEXT_STRONG, "Column %d: press Enter, or a second digit.",
                      memory.cursor.typed);
}

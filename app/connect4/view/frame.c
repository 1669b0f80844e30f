/* A frame of any session of Connect Four: the board, the sidebar, the status and the keys on offer.
 */
#include "view.h"

#include "board.h"

#include <core/wording.h>

#include <stdio.h>
#include <string.h>

enum { TITLE_WIDTH = 38 };      /* what the name, the score and the number of the move need */
enum { WIDE_TITLE_WIDTH = 48 }; /* with whose turn it is */

static const dj_board *board_on(const screen *on)
{
    return dji_connect4_of(screen_shown(on)->record)->board;
}

/* --- A game --- */

/* With no room for the sidebar, the title has the score and as many of the last moves as fit. */
static void title_for_sidebar(screen *on, int width)
{
    const dji_view *const view = screen_shown(on);
    const dj_board *const board = board_on(on);
    const int moves = dj_board_move_count(board);
    const int fitting = (width - TITLE_WIDTH) / (dj_board_columns(board) > 9 ? 3 : 2);
    dji_phrase list = {""};
    for (int i = moves > fitting ? moves - fitting : 0; i < moves; i++)
        dji_phrase_add(&list, "%d ", dj_board_move_at(board, i) + 1);
    if (width >= TITLE_WIDTH)
        screen_title(on, "%s  X %d:%d O   %s", list.text, view->connect4.score[DJ_X_WINS],
                     view->connect4.score[DJ_O_WINS], view->title.text);
}

static void describe_ending(screen *on)
{
    const dj_result result = dji_connect4_result(screen_shown(on)->record);
    if (result != DJ_DRAW)
        screen_status(on, result == DJ_X_WINS ? TEXT_X : TEXT_O, "  %s!  ",
                      screen_shown(on)->headline.text);
    if (screen_is_calm(on))
        screen_offer(on, PRESS_ENTER, "Enter", "rematch");
    screen_offer_bound(on, 'v', "review");
    screen_offer_bound(on, 'L', "learn");
}

static void describe_turn(screen *on, int width, bool hides_reason)
{
    static const char welcome[] = " To play the computer, press n.";
    const dji_view *const view = screen_shown(on);
    const dji_connect4_game *const state = dji_connect4_of(view->record);
    if (dj_board_move_count(state->board) == 0 && state->players.second == DJI_WHO_HUMAN &&
        state->names[0][0] == '\0' && !screen_allows(on, "hide") &&
        canvas_width(view->status.text) + canvas_width(welcome) < width - 1)
        screen_advise(on, welcome);
    screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "move");
    screen_offer(on, PRESS_ENTER, "Enter", "drop");
    if (view->connect4.hint && hides_reason)
        screen_offer(on, 'w', "w", "why");
    screen_offer_bound(on, view->connect4.hint ? 'p' : 'i',
                       view->connect4.hint ? "play out" : "hint");
    screen_offer(on, 't', "t", "threats");
}

static void draw_game(screen *on, const board_picture *picture, area body)
{
    const dji_view *const view = screen_shown(on);
    const area side = board_draw_with_sidebar(on, picture, body, view->connect4.hint != NULL);
    const bool hides_reason = side.width == 0 || !sidebar_draw(view, side);
    if (side.width == 0)
        title_for_sidebar(on, body.width);
    if (dji_record_is_over(view->record))
        describe_ending(on);
    else if (view->connect4.to_move)
        describe_turn(on, body.width, hides_reason);
    screen_offer(on, 'u', "u", "undo");
    screen_offer_bound(on, 'r', "redo");
    screen_offer(on, 'n', "n", "new game");
    screen_offer(on, 's', "s", "save");
}

/* --- The analysis board --- */

static void draw_analysis(screen *on, const board_picture *picture, area body)
{
    const dji_view *const view = screen_shown(on);
    const bool is_away = screen_allows(on, "return");
    const area side = board_draw_with_sidebar(
        on, picture, board_leave_room_for(on, body, view->status.text), true);
    const bool hides_reason = side.width == 0 || !sidebar_draw(view, side);

    /* The scores above the columns are those of the side to play. */
    const dj_player mover = body.width >= WIDE_TITLE_WIDTH ? view->connect4.to_move : DJ_NOBODY;
    screen_title(on, "%s %s%s", screen_is_busy(on) ? screen_spinner(on) : "", view->title.text,
                 mover ? dji_phrase_of(", %c to play", dji_player_letter(mover)).text : "");
    screen_status(on, tone_style(view->tone), "%s", view->status.text);

    screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "step");
    if (hides_reason)
        screen_offer(on, 'w', "w", "why");
    if (is_away)
        screen_offer_bound(on, PRESS_ESCAPE, "to the game");
    screen_offer_bound(on, 'c', "practise");
    screen_offer_bound(on, 'p', "play out");
    if (view->connect4.better)
        screen_offer_bound(on, 'b', "better");
    else
        screen_offer(on, PRESS_NOTHING, "1-9", "try");
    screen_offer_bound(on, 'V', "variations");
    if (!is_away) {
        screen_offer_bound(on, 'm', "mistake");
        screen_offer_bound(on, 'L', "learn");
        screen_offer_bound(on, PRESS_ESCAPE, "close");
    }
    screen_offer_bound(on, PRESS_ENTER, "play on");
    screen_offer(on, 't', "t", "threats");
}

/* --- Exercises --- */

static void draw_exercise(screen *on, const board_picture *picture, area body)
{
    const dji_view *const view = screen_shown(on);
    const bool is_done = screen_allows(on, "analyze");
    const area side = board_draw_with_sidebar(on, picture, body, true);
    const bool has_room = side.width > 0 && sidebar_draw(view, side);
    if (!has_room && view->title.text[0] != '\0') {
        /* Without a sidebar the words go below, and the board makes room. */
        const bool is_old_news = view->cards[0].tone == DJI_BAD && !view->connect4.reason;
        const char *const preface = view->connect4.preface;
        const dji_phrase words = dji_phrase_of("%s%s%s", preface ? preface : "", preface ? " " : "",
                                               view->cards[is_old_news].text.text);
        canvas_fill(body, TEXT_PLAIN, " ");
        board_draw(on, picture, board_leave_room_for(on, body, words.text));
        screen_status(on, TEXT_PLAIN, "%s", words.text);
        screen_offer(on, 'w', "w", "why");
    }
    const char *const entered = screen_allows(on, "retry") ? "try again" : "drop";
    screen_offer(on, PRESS_ENTER, "Enter", is_done ? "next" : entered);
    if (view->connect4.reason)
        screen_offer_bound(on, 'p', "play out");
    screen_offer_bound(on, 'v', "analyze");
    screen_offer_bound(on, 'i', "show me");
    if (!is_done)
        screen_offer_bound(on, 'n', "skip");
    screen_offer_bound(on, 'L', "next lesson");
    screen_offer_bound(on, PRESS_ESCAPE, "close");
    screen_offer(on, 't', "t", "threats");
}

void draw_frame(screen *on, area body)
{
    const view_memory *const memory = screen_memory(on);
    const dji_view *const view = screen_shown(on);
    const dji_connect4_view *const shown = &view->connect4;
    const bool has_hand =
        shown->to_move && !view->plays_out &&
        (view->kind == DJI_CONNECT4 || (view->kind != DJI_ANALYSIS && !shown->reason));
    const board_picture picture = {.board = board_on(on),
                                   .chosen = has_hand ? memory->cursor.at : 0,
                                   .threats = memory->threats || shown->shows_threats,
                                   .hint = shown->hint,
                                   .names_winners = view->kind == DJI_ANALYSIS,
                                   .marks = shown->reason ? &shown->reason->marks : NULL,
                                   .fault = shown->fault,
                                   .sign = shown->sign};
    if (view->kind == DJI_CONNECT4)
        draw_game(on, &picture, body);
    else
        (view->kind == DJI_ANALYSIS ? draw_analysis : draw_exercise)(on, &picture, body);
    if (memory->cursor.typed)
        screen_status(on, TEXT_STRONG, "Column %d: press Enter, or a second digit.",
                      memory->cursor.typed);
}

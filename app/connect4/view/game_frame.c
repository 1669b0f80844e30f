/* A frame of the game: the board, the sidebar, what the status says and the keys on offer. */
#include "view.h"

#include "board.h"
#include "sidebar.h"

enum { TITLE_WIDTH = 38 }; /* what the name, the score and the number of the move need */
enum { SCORE_ROWS = 5 };

static void draw_score(const view_memory *view, area *rest)
{
    canvas_heading(sidebar_take_rows(rest, 1), "Score");
    for (dj_player side = DJ_X; side <= DJ_O; side++)
        sidebar_player(
            rest, view->state, side,
            view->result == DJ_PLAYING && dj_board_turn(view->state->board) == side,
            dji_phrase_of("%d", running_score(view, side == DJ_X ? DJ_X_WINS : DJ_O_WINS)).text);
    if (running_score(view, DJ_DRAW) > 0) {
        const area row = sidebar_take_rows(rest, 1);
        canvas_text(row.x, row.y, TEXT_PLAIN, "    draws");
        canvas_text(row.x + row.width - 4, row.y, TEXT_STRONG, "%4d", running_score(view, DJ_DRAW));
    }
    sidebar_take_rows(rest, 1);
}

/* A hint's reason outranks the rest. Returns whether the whole of it was drawn. */
static bool draw_sidebar(const view_memory *view, area rest)
{
    const bool has_reason = view->hint == HINT_SHOWING;
    const char *const why = has_reason ? view->notes.why.text : "";
    const int why_rows = sidebar_text_rows(rest, why);
    if (!has_reason || why_rows + SCORE_ROWS <= rest.height || why_rows > rest.height)
        draw_score(view, &rest);
    const bool is_whole =
        sidebar_text(&rest, "Why", TEXT_PLAIN, why) &&
        sidebar_text(&rest, "Also", TEXT_FAINT, has_reason ? view->notes.more.text : "");
    sidebar_text(&rest, "How it was won", TEXT_PLAIN,
                 dji_explain_win(view->state->board).text.text);
    sidebar_moves(rest, view->state->board, NULL);
    return is_whole;
}

/* With no room for the sidebar, the title has the score and as many of the last moves as fit. */
static void title_for_sidebar(screen *on, int width, int move)
{
    const view_memory *const view = screen_memory(on);
    const dj_board *const board = view->state->board;
    const int each = dj_board_columns(board) > 9 ? 3 : 2;
    const int moves = dj_board_move_count(board);
    const int fitting = (width - TITLE_WIDTH) / each;
    char list[3 * DJ_MAX_CELLS + 1] = "";
    size_t length = 0;
    for (int i = moves > fitting ? moves - fitting : 0; i < moves; i++)
        length += (size_t)snprintf(list + length, sizeof list - length, "%d ",
                                   dj_board_move_at(board, i) + 1);
    if (width < TITLE_WIDTH)
        screen_title(on, "Move %d", move);
    else
        screen_title(on, "%s  X %d:%d O   Move %d", list, running_score(view, DJ_X_WINS),
                     running_score(view, DJ_O_WINS), move);
}

static void describe_ending(screen *on, const view_memory *view)
{
    const dji_phrase ending = dji_connect4_announce(screen_game(on));
    if (view->result == DJ_DRAW)
        screen_status(on, TEXT_STRONG, "%s.", ending.text);
    else
        screen_status(on, view->result == DJ_X_WINS ? TEXT_X : TEXT_O, "  %s!  ", ending.text);
    if (view->offers_rematch)
        screen_offer(on, PRESS_ENTER, "Enter", "rematch");
    screen_offer(on, PRESS_STUDY, "v", "review");
    screen_offer(on, PRESS_LEARN, "L", "learn");
}

static void describe_turn(screen *on, const view_memory *view, int width, bool hides_reason)
{
    static const char welcome[] = "Player X, choose a column. To play the computer, press n.";
    const dji_connect4_game *const state = view->state;
    const dj_player side = dj_board_turn(state->board);
    const size_t played = dji_record_played(screen_game(on));
    const bool guessed = played > 0 && dji_record_move(screen_game(on), played - 1).is_guess;
    const char *const notice = guessed ? "That move was a guess, not proven. " : "";
    if (dji_record_awaits_computer(screen_game(on))) {
        screen_status(on, TEXT_PLAIN, "%s%s %c (%s) is thinking", notice,
                      screen_is_busy(on) ? screen_spinner(on) : "", dji_player_letter(side),
                      dji_connect4_who_name(state, side));
        return;
    }
    if (view->cursor.typed)
        screen_status(on, TEXT_STRONG, "Column %d: press Enter, or a second digit.",
                      view->cursor.typed);
    else if (view->hint == HINT_ASKED)
        screen_status(on, TEXT_PLAIN, "%s Working out a hint", screen_spinner(on));
    else if (view->hint == HINT_SHOWING)
        screen_status(on, TEXT_STRONG, "%s", dji_hint_text(state->board, &view->notes.hint).text);
    else if (dj_board_move_count(state->board) == 0 && state->players.second == DJI_WHO_HUMAN &&
             state->names[0][0] == '\0' && canvas_width(welcome) < width - 1)
        screen_status(on, TEXT_PLAIN, "%s", welcome);
    else if (dji_connect4_lone_person(state) == side)
        screen_status(on, TEXT_PLAIN, "%sYour turn as %c: choose a column.", notice,
                      dji_player_letter(side));
    else
        screen_status(on, TEXT_PLAIN, "%s%s, choose a column.", notice,
                      dji_connect4_address(state, side).text);
    screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "move");
    screen_offer(on, PRESS_ENTER, "Enter", "drop");
    if (view->hint == HINT_SHOWING && hides_reason)
        screen_offer(on, 'w', "w", "why");
    if (view->hint == HINT_SHOWING)
        screen_offer(on, PRESS_PLAY_OUT, "p", "play out");
    else
        screen_offer(on, 'i', "i", "hint");
    screen_offer(on, PRESS_THREATS, "t", "threats");
}

void game_frame_draw(screen *on, area body)
{
    const view_memory *const view = screen_memory(on);
    const dji_record *const game = screen_game(on);
    const bool has_hint = view->hint == HINT_SHOWING;
    const bool is_choosing = view->result == DJ_PLAYING && !dji_record_awaits_computer(game);
    const board_picture picture = {.board = view->state->board,
                                   .chosen = is_choosing ? view->cursor.at : 0,
                                   .threats = view->threats,
                                   .hint = has_hint ? &view->notes.hint : NULL,
                                   .reason = has_hint ? &view->notes.reason : NULL};
    const int move = dj_board_move_count(picture.board) + (view->result == DJ_PLAYING);
    const area side = board_draw_with_sidebar(on, &picture, body, has_hint);
    const bool hides_reason = side.width == 0 || !draw_sidebar(view, side);
    if (side.width > 0)
        screen_title(on, "Move %d", move);
    else
        title_for_sidebar(on, body.width, move);

    if (view->result == DJ_PLAYING)
        describe_turn(on, view, body.width, hides_reason);
    else
        describe_ending(on, view);
    screen_offer(on, 'u', "u", "undo");
    if (dji_record_played(game) < dji_record_length(game))
        screen_offer(on, 'r', "r", "redo");
    screen_offer(on, 'n', "n", "new game");
    screen_offer(on, 's', "s", "save");
}

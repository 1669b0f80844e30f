/* Connect Four's screen: its layout, what the status says, and what each key does. */
#include "view.h"

#include "screen/picture.h"

#include <core/phrase.h>
#include <core/player.h>

#include <string.h>

/* Longer than the pause before a held key repeats, which is up to 660 ms by default. */
enum { REMATCH_DELAY_MS = 800 };
enum { SIDEBAR_GAP = 3, HANDSOME_SIZE = 3, LEAST_SIDEBAR_HEIGHT = 8 };
enum { TITLE_WIDTH = 38 }; /* what the name, the score and the number of the move need */

static area least_body(const dji_record *game)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    return board_least_area(state->board);
}

/* Returns whether there was room for the sidebar: it may not cost the discs their round shape. */
static bool draw_body(screen *on, area body)
{
    const view_memory *const view = screen_memory(on);
    const dj_board *const board = view->state->board;
    area left = body;
    left.width -= SIDEBAR_GAP + SIDEBAR_WIDTH + 2;
    const int size = board_disc_size(board, left);
    if (size < HANDSOME_SIZE && size < board_disc_size(board, body)) {
        board_draw(on, body);
        return false;
    }
    left.x++;
    const area plate = board_draw(on, left);
    area side = {plate.x + plate.width + SIDEBAR_GAP, plate.y, SIDEBAR_WIDTH, plate.height};
    if (side.height < LEAST_SIDEBAR_HEIGHT)
        side.height = body.y + body.height - side.y - (view->showing == OVERLAY_REVIEW);
    sidebar_draw(view, side);
    return true;
}

/* With no room for the sidebar, the title has the score and as many of the last moves as fit. */
static void title_for_sidebar(screen *on, int width, int move)
{
    const view_memory *const view = screen_memory(on);
    const dj_board *const board = view->state->board;
    const int each = dj_board_columns(board) > 9 ? 3 : 2;
    const int moves = moves_showing(view);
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

typedef struct comment {
    dji_phrase words;
    int rows;
} comment;

static int rows_for(const char *text, int screen_width)
{
    return canvas_paragraph((area){.width = screen_width - 2}, 0, TEXT_PLAIN, text);
}

/* On move `number`, counting from 1. A long one breaks between its clauses, if that costs no row.
 */
static comment comment_on(const dji_review *review, int number, int screen_width)
{
    comment said = {.words = dji_phrase_of("Before the first move.")};
    const int index = number - 1;
    if (index >= 0 && review->plies[index].verdict == DJ_UNPROVEN &&
        dji_review_leader(review, index) == DJ_PLAYING)
        said.words = dji_phrase_of("Move %d: the outcome is not proven.", number);
    else if (index >= 0)
        said.words = dji_phrase_of("Move %d, %s: %s.", number,
                                   dji_verdict_name(review->plies[index].verdict),
                                   dji_review_comment(review, index).text);
    said.rows = rows_for(said.words.text, screen_width);

    char *const pause = strstr(said.words.text, "; ");
    if (pause) {
        pause[1] = '\n';
        if (rows_for(said.words.text, screen_width) > said.rows)
            pause[1] = ' ';
    }
    return said;
}

/* The board always leaves two rows for the comment. This takes from the body what more the game's
 * longest comment needs, so that the board keeps still from move to move. */
static area make_room_for_comments(screen *on, const view_memory *view, area body)
{
    const int least_height = board_least_area(view->state->board).height;
    int rows = 2;
    for (int number = dj_board_move_count(view->state->board); number > 0; number--) {
        const int needed = comment_on(&view->review, number, body.width).rows;
        for (; rows < needed && body.height > least_height; rows++)
            body.height--;
    }
    screen_allow_status_rows(on, rows);
    return body;
}

static void describe_review(screen *on, const view_memory *view, int width)
{
    const int number = view->reviewed;
    screen_status(on,
                  number > 0 ? verdict_style(view->review.plies[number - 1].verdict) : TEXT_PLAIN,
                  "%s", comment_on(&view->review, number, width).words.text);
    screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "step");
    screen_offer(on, PRESS_ENTER, "Enter", "play on from here");
    screen_offer(on, PRESS_ESCAPE, "Esc", "back");
    screen_offer(on, 'm', "m", "next mistake");
}

static void describe_ending(screen *on, const view_memory *view)
{
    const dji_phrase ending = dji_connect4_announce(screen_game(on));
    if (view->asked == OVERLAY_REVIEW)
        screen_status(on, TEXT_PLAIN, "%s Reviewing the game", screen_spinner(on));
    else if (view->result == DJ_DRAW)
        screen_status(on, TEXT_STRONG, "%s.", ending.text);
    else
        screen_status(on, view->result == DJ_X_WINS ? TEXT_X : TEXT_O, "  %s!  ", ending.text);
    if (view->offers_rematch)
        screen_offer(on, PRESS_ENTER, "Enter", "rematch");
    screen_offer(on, 'v', "v", "review");
}

static void describe_turn(screen *on, const view_memory *view, int width)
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
    else if (view->asked == OVERLAY_HINT)
        screen_status(on, TEXT_PLAIN, "%s Working out a hint", screen_spinner(on));
    else if (view->showing == OVERLAY_HINT)
        screen_status(on, TEXT_STRONG, "%s", dji_hint_text(state->board, &view->hint).text);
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
    screen_offer(on, 'i', "i", "hint");
}

static void draw(screen *on, area body)
{
    const view_memory *const view = screen_memory(on);
    const int move = moves_showing(view) + (view->result == DJ_PLAYING);
    if (view->showing == OVERLAY_REVIEW)
        body = make_room_for_comments(on, view, body);
    if (draw_body(on, body))
        screen_title(on, "%sMove %d", view->showing == OVERLAY_REVIEW ? "Review: " : "", move);
    else
        title_for_sidebar(on, body.width, move);

    if (view->showing == OVERLAY_REVIEW) {
        describe_review(on, view, body.width);
        return;
    }
    if (view->result == DJ_PLAYING)
        describe_turn(on, view, body.width);
    else
        describe_ending(on, view);
    const dji_record *const game = screen_game(on);
    screen_offer(on, 'u', "u", "undo");
    screen_offer(on, 'n', "n", "new game");
    if (dji_record_played(game) < dji_record_length(game))
        screen_offer(on, 'r', "r", "redo");
    screen_offer(on, 's', "s", "save");
}

static void compute_overlay(void *context, dji_budget *budget)
{
    view_memory *const view = context;
    const dj_board *const board = view->state->board;
    dj_solver *solver = NULL;
    view->status = dji_connect4_solver(view->state, &solver);
    if (view->status == DJ_OK)
        view->status = view->asked == OVERLAY_HINT
                           ? dji_get_hint(solver, board, budget, &view->hint)
                           : dji_review_game(solver, board, budget, &view->review);
}

static void show_overlay(screen *on)
{
    view_memory *const view = screen_memory(on);
    view->showing = view->status == DJ_OK ? view->asked : OVERLAY_NONE;
    view->asked = OVERLAY_NONE;
    if (view->status != DJ_OK)
        screen_say(on, TEXT_BAD, "The solver failed: %s.", dj_status_message(view->status));
    if (view->showing == OVERLAY_REVIEW) {
        const int turning_point = dji_review_turning_point(&view->review);
        view->reviewed =
            turning_point >= 0 ? turning_point + 1 : dj_board_move_count(view->state->board) > 0;
    }
}

/* Asking again puts the overlay away. */
static void toggle_overlay(screen *on, overlay wanted)
{
    view_memory *const view = screen_memory(on);
    const bool had_it = view->asked == wanted || view->showing == wanted;
    screen_cancel_job(on);
    view->showing = OVERLAY_NONE;
    view->asked = had_it ? OVERLAY_NONE : wanted;
    if (view->asked != OVERLAY_NONE)
        screen_start_job(on, compute_overlay, view, show_overlay);
}

static void start_from(screen *on, int given_moves, uint64_t seed)
{
    const view_memory *const view = screen_memory(on);
    dji_connect4_players players = view->state->players;
    players.seed = seed;
    dji_refusal why;
    dji_connect4_game *const next = dji_connect4_from(view->state, given_moves, players, &why);
    if (next)
        screen_new_game(on, next);
    else
        screen_say_refusal(on, &why);
}

static void play_on_from_review(screen *on)
{
    view_memory *const view = screen_memory(on);
    if (view->reviewed >= view->state->given_moves)
        screen_seek(on, (size_t)(view->reviewed - view->state->given_moves));
    else
        start_from(on, view->reviewed, view->state->players.seed);
}

static void step_to_next_mistake(screen *on, view_memory *view)
{
    const int moves = dj_board_move_count(view->state->board);
    for (int i = 0; i < moves; i++) {
        const int index = (view->reviewed + i) % moves;
        const dj_verdict verdict = view->review.plies[index].verdict;
        if (verdict == DJ_MISTAKE || verdict == DJ_BLUNDER) {
            view->reviewed = index + 1;
            return;
        }
    }
    screen_say(on, TEXT_GOOD, "No mistake was found in this game.");
}

static bool take_review_key(screen *on, view_memory *view, int key)
{
    const int moves = dj_board_move_count(view->state->board);
    if (key == PRESS_LEFT || key == PRESS_UP || key == 'h' || key == 'k')
        view->reviewed -= view->reviewed > 0;
    else if (key == PRESS_RIGHT || key == PRESS_DOWN || key == 'l' || key == 'j' || key == ' ')
        view->reviewed += view->reviewed < moves;
    else if (key == PRESS_HOME || key == PRESS_END)
        view->reviewed = key == PRESS_HOME ? 0 : moves;
    else if (key > PRESS_REVIEW_MOVE && key <= PRESS_REVIEW_MOVE + moves)
        view->reviewed = key - PRESS_REVIEW_MOVE;
    else if (key == 'm')
        step_to_next_mistake(on, view);
    else if (key == PRESS_ENTER)
        play_on_from_review(on);
    else if (key == PRESS_ESCAPE || key == 'v')
        view->showing = OVERLAY_NONE;
    else
        return false;
    return true;
}

static void offer_rematch(screen *on)
{
    view_memory *const view = screen_memory(on);
    view->offers_rematch = true;
}

static void start_rematch(screen *on)
{
    view_memory *const view = screen_memory(on);
    dji_refusal why;
    dji_connect4_game *const next = dji_connect4_rematch(screen_game(on), &why);
    view->swaps = next != NULL;
    if (!next) {
        screen_say_refusal(on, &why);
        return;
    }
    screen_new_game(on, next);
    if (dji_connect4_lone_person(next) == DJ_NOBODY)
        screen_say(on, TEXT_PLAIN, "The players have swapped sides. %s starts.",
                   dji_connect4_address(next, dj_board_turn(next->board)).text);
}

/* Keys that were typed ahead, or are held down, keep putting the rematch off. */
static bool take_ending_key(screen *on, const view_memory *view, int key)
{
    if (!view->offers_rematch)
        screen_set_timer(on, REMATCH_DELAY_MS, offer_rematch);
    if (key == PRESS_REMATCH || (key == PRESS_ENTER && view->offers_rematch))
        start_rematch(on);
    else if (key == 'v' || (key == PRESS_ESCAPE && view->asked == OVERLAY_REVIEW))
        toggle_overlay(on, OVERLAY_REVIEW);
    else
        return false;
    return true;
}

static bool take_playing_key(screen *on, view_memory *view, int key)
{
    const bool hinting = view->asked == OVERLAY_HINT || view->showing == OVERLAY_HINT;
    if (key == 'i' && dji_record_awaits_computer(screen_game(on))) {
        screen_say(on, TEXT_BAD, "It is the computer's turn.");
    } else if (key == 'i' || (key == PRESS_ESCAPE && hinting)) {
        toggle_overlay(on, OVERLAY_HINT);
    } else if (key == PRESS_RESIGN) {
        screen_play(on, (dji_move){.resigns = true});
    } else if (key == PRESS_REMATCH) {
        screen_say(on, TEXT_BAD, "A rematch comes when the game is over.");
    } else if (key == 'v') {
        screen_say(on, TEXT_BAD, "The review comes when the game is over.");
    } else {
        int column = 0;
        const pick picked = picker_take_key(on, &view->cursor, key, &column);
        if (picked == PICK_CHOSEN)
            screen_play(on, (dji_move){.number = {column}});
        return picked != PICK_IGNORED;
    }
    return true;
}

static bool take_key(screen *on, int key)
{
    view_memory *const view = screen_memory(on);
    if (view->showing == OVERLAY_REVIEW)
        return take_review_key(on, view, key);
    return view->result == DJ_PLAYING ? take_playing_key(on, view, key)
                                      : take_ending_key(on, view, key);
}

static void changed(screen *on, game_change change)
{
    view_memory *const view = screen_memory(on);
    view->state = dji_connect4_of(screen_game(on));
    view->asked = OVERLAY_NONE;
    view->showing = OVERLAY_NONE;
    view->offers_rematch = false;
    update_running_score(view, dji_connect4_result(screen_game(on)), change);
    if (view->result != DJ_PLAYING)
        screen_set_timer(on, REMATCH_DELAY_MS, offer_rematch);
    if (change == CHANGE_NEW_GAME) {
        const int columns = dj_board_columns(view->state->board);
        view->cursor = (picker){.first = 1, .last = columns, .at = (columns + 1) / 2};
    }
}

static const help_page *help(const screen *on)
{
    static const help_page playing = {
        .keys = "Arrows  h  l\tchoose a column\n"
                "Enter  Space\tdrop a disc there\n"
                "1-9  click\tdrop a disc in that column\n"
                "i\thint: how each column ends under best play\n"
                "v\treview the game, once it is over\n"
                "G\tgive up: resign the game\n",
    };
    static const help_page reviewing = {
        .about = "The review judges each move against best play: ? marks a mistake and ?? a "
                 "blunder. The chart says who could then force a win. Above the board, + or "
                 "\"better\" marks a better column.",
        .keys = "Arrows  h  l\tstep through the moves; so does the wheel\n"
                "Home  End\tgo to the start, or to the last move\n"
                "click\tgo to that move of the list or the chart\n"
                "m\tgo to the next mistake\n"
                "Enter\tplay on from the position that shows\n"
                "Esc  v\tgo back to the finished game\n",
    };
    const view_memory *const view = screen_memory(on);
    return view->showing == OVERLAY_REVIEW ? &reviewing : &playing;
}

const screen_view connect4_view = {
    .memory = sizeof(view_memory),
    .help = help,
    .least_body = least_body,
    .draw = draw,
    .take_key = take_key,
    .changed = changed,
    .offer_choices = new_game_choices,
    .create_chosen = new_game_chosen,
};

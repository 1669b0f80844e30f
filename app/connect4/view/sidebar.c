/* Draws what stands beside the board: the players, some sentences, the chart and the moves. Each
 * part takes the rows that it needs off the top of the area that is left. */
#include "view.h"

#include <sys/param.h>

/* An empty row follows a text only if this many are left. */
enum { SPARE_ROWS = 3 };
enum { SCORE_ROWS = 5, ACCURACY_ROWS = 3 };
enum { ENTRY_WIDTH = 12, BESIDE_NAME = 10 /* the disc, the pointer and the figure */ };

static area take_rows(area *rest, int rows)
{
    const area taken = {rest->x, rest->y, rest->width, rows};
    rest->y += rows;
    rest->height -= rows;
    return taken;
}

static void draw_heading(area *rest, const char *title)
{
    const area row = take_rows(rest, 1);
    canvas_fill(row, TEXT_FAINT, canvas_symbol("─", "-"));
    canvas_text(row.x, row.y, TEXT_FAINT, "%s ", title);
}

static void draw_player(area *rest, const dji_connect4_game *state, dj_player side, bool to_move,
                        const char *figure)
{
    const area row = take_rows(rest, 1);
    int x = canvas_text(row.x, row.y, side_style(side), " %c ", dji_player_letter(side)) + 1;
    x = canvas_clipped((area){x, row.y, row.width - BESIDE_NAME, 1},
                       to_move ? TEXT_STRONG : TEXT_PLAIN, dji_connect4_label(state, side).text);
    if (to_move)
        canvas_text(x + 1, row.y, TEXT_ACCENT, "%s", canvas_symbol("◄", "<"));
    canvas_text(row.x + row.width - canvas_width(figure), row.y, TEXT_STRONG, "%s", figure);
}

static int text_rows(area rest, const char *text)
{
    return *text ? 1 + canvas_paragraph((area){.width = rest.width}, 0, TEXT_PLAIN, text) : 0;
}

static bool draw_text(area *rest, const char *title, text_style style, const char *text)
{
    const int rows = text_rows(*rest, text);
    if (rows == 0 || rows > rest->height)
        return rows == 0;
    draw_heading(rest, title);
    canvas_paragraph(take_rows(rest, rows - 1), 0, style, text);
    take_rows(rest, rest->height >= SPARE_ROWS);
    return true;
}

/* With its heading and its legend. */
static int chart_rows(area rest, const dj_board *game)
{
    return 2 + (dj_board_move_count(game) + rest.width - 1) / rest.width;
}

/* The cell that it points at has the letter in a style of its own, and without colour a sign. */
static void draw_chart(area *rest, const dji_review *review, int shown)
{
    static const text_style styles[] = {[DJ_PLAYING] = TEXT_FAINT,
                                        [DJ_X_WINS] = TEXT_X,
                                        [DJ_O_WINS] = TEXT_O,
                                        [DJ_DRAW] = TEXT_PLAIN};
    area chart = take_rows(rest, chart_rows(*rest, review->game));
    draw_heading(&chart, "Who could win");
    for (int i = 0; i < dj_board_move_count(review->game); i++) {
        const dj_result leader = dji_review_leader(review, i);
        const area cell = {chart.x + i % chart.width, chart.y + i / chart.width, 1, 1};
        canvas_text(cell.x, cell.y, i + 1 == shown ? TEXT_SELECTED : styles[leader], "%c",
                    i + 1 == shown && !canvas.has_colour ? '|' : dji_result_letter(leader));
        canvas_hotspot(cell, PRESS_GAME_MOVE + i + 1);
    }
    canvas_text(chart.x, chart.y + chart.height - 1, TEXT_FAINT, "by move; = draw, ? open");
}

static void draw_move(const dji_view *view, int index, area entry)
{
    const dj_board *const board = board_in(view);
    const bool analysis = view->kind == DJI_ANALYSIS;
    const dj_player side = dji_mover_of(index);
    const bool is_tried = analysis && index >= view->connect4.game_moves;
    const int column = analysis ? dji_record_move(view->record, (size_t)index).number[0]
                                : dj_board_move_at(board, index) + 1;
    int x = canvas_text(entry.x, entry.y, is_tried ? TEXT_ACCENT : TEXT_FAINT, "%2d%c ", index + 1,
                        is_tried ? ')' : '.');
    x = canvas_text(x, entry.y,
                    index + 1 == dj_board_move_count(board) ? side_style(side) : TEXT_PLAIN,
                    "%c %d", dji_player_letter(side), column);
    if (!analysis)
        return;
    canvas_hotspot(entry, PRESS_LINE_MOVE + index + 1);
    const char *const sign =
        view->connect4.review && !is_tried ? dji_review_sign(view->connect4.review, index) : "";
    x = canvas_text(x, entry.y, sign_style(sign), " %s", sign);
    if (dji_record_continuation(view->record, (size_t)index, 1, &(dji_move){0}))
        canvas_text(x, entry.y, TEXT_ACCENT, "%s", canvas_symbol("↳", ">"));
}

/* Two to a row, scrolled to keep the move that shows, and the row after it, in view. */
static void draw_moves(area rest, const dji_view *view)
{
    if (rest.height < 2)
        return;
    const bool analysis = view->kind == DJI_ANALYSIS;
    const int shown = dj_board_move_count(board_in(view));
    const int moves = analysis ? view->connect4.line_moves : shown;
    draw_heading(&rest, analysis && shown > view->connect4.game_moves ? "Variation" : "Moves");
    const int end = MIN((shown + 1) / 2 + (rest.height > 1), (moves + 1) / 2);
    const int first = MAX(end - rest.height, 0);
    for (int i = 2 * first; i < moves && i / 2 - first < rest.height; i++)
        draw_move(view, i,
                  (area){rest.x + i % 2 * ENTRY_WIDTH, rest.y + i / 2 - first, ENTRY_WIDTH - 1, 1});
}

static void draw_score(const dji_view *view, area *rest)
{
    const dji_connect4_game *const state = dji_connect4_of(view->record);
    const int *const score = view->connect4.score;
    draw_heading(rest, "Score");
    for (dj_player side = DJ_X; side <= DJ_O; side++)
        draw_player(rest, state, side,
                    !dji_record_is_over(view->record) && dj_board_turn(state->board) == side,
                    dji_phrase_of("%d", score[side == DJ_X ? DJ_X_WINS : DJ_O_WINS]).text);
    if (score[DJ_DRAW] > 0) {
        const area row = take_rows(rest, 1);
        canvas_text(row.x, row.y, TEXT_PLAIN, "    draws");
        canvas_text(row.x + row.width - 4, row.y, TEXT_STRONG, "%4d", score[DJ_DRAW]);
    }
    take_rows(rest, 1);
}

/* A figure is never shown without its note. */
static void draw_accuracy(const dji_view *view, area *rest, int spare)
{
    const dji_review *const review = view->connect4.review;
    const dji_phrase note = dji_review_note(review);
    const int note_rows = *note.text ? text_rows(*rest, note.text) - 1 : 0;
    spare -= ACCURACY_ROWS + note_rows;
    if (spare < 0 || dj_board_move_count(review->game) == review->given_moves)
        return;
    draw_heading(rest, "Accuracy");
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        const int percent = dji_review_accuracy(review, side);
        draw_player(rest, dji_connect4_of(view->record), side, false,
                    percent < 0 ? "none" : dji_phrase_of("%d%%", percent).text);
    }
    canvas_paragraph(take_rows(rest, note_rows), 0, TEXT_WARNING, note.text);
    const int shown = (int)view->record->played;
    if (spare >= chart_rows(*rest, review->game))
        draw_chart(rest, review, shown <= view->connect4.game_moves ? shown : 0);
}

bool sidebar_draw(const dji_view *view, area rest)
{
    const int first_rows = view->connect4.reason ? text_rows(rest, view->cards[0].text.text) : 0;
    const int spare = rest.height - (first_rows <= rest.height ? first_rows : 0);
    if (view->kind == DJI_CONNECT4 && spare >= SCORE_ROWS)
        draw_score(view, &rest);
    if (view->connect4.review)
        draw_accuracy(view, &rest, spare);

    const bool is_exercise = view->kind >= DJI_MISTAKES;
    bool is_whole = true;
    for (int i = 0; i < view->card_count && is_whole; i++) {
        const dji_card *const card = &view->cards[i];
        const bool is_calm = card->tone == DJI_FAINT || card->tone == DJI_STRONG;
        /* The moves matter more than a tip. */
        const bool crowds = !is_exercise && card->tone == DJI_FAINT &&
                            text_rows(rest, card->text.text) + SPARE_ROWS > rest.height;
        const text_style style = is_calm ? (text_style)card->tone : TEXT_PLAIN;
        is_whole = (!crowds && draw_text(&rest, card->title, style, card->text.text)) ||
                   (is_exercise && i > 0);
    }
    if (!is_exercise)
        draw_moves(rest, view);
    return is_whole;
}

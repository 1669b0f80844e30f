/* Draws what stands beside the board: the players and their scores, the chart, and the moves. */
#include "view.h"

#include <assert.h>

enum { CHART_WIDTH = 21, ENTRY_WIDTH = 12, LEAST_MOVE_ROWS = 3 };
enum { BESIDE_NAME = 10 }; /* the disc, the pointer and the figure */

static text_style side_style(dj_player side)
{
    return side == DJ_X ? TEXT_X : TEXT_O;
}

/* Takes rows off the top of an area, and returns them. */
static area take_rows(area *from, int rows)
{
    const area taken = {from->x, from->y, from->width, rows};
    from->y += rows;
    from->height -= rows;
    return taken;
}

static void draw_figure(area row, text_style style, int figure, const char *unit)
{
    canvas_text(row.x + row.width - 4, row.y, style, "%*d%s", 4 - canvas_width(unit), figure, unit);
}

static void draw_player(const view_memory *view, dj_player side, area row)
{
    const dji_connect4_game *const state = view->state;
    const bool to_move = view->result == DJ_PLAYING && dj_board_turn(state->board) == side;
    const bool alone = dji_connect4_who(state, side == DJ_X ? DJ_O : DJ_X) != DJI_WHO_HUMAN;
    const text_style style = to_move ? TEXT_STRONG : TEXT_PLAIN;

    int x = canvas_text(row.x, row.y, side_style(side), " %c ", dji_player_letter(side)) + 1;
    if (dji_connect4_who(state, side) != DJI_WHO_HUMAN || state->names[side == DJ_O][0] != '\0')
        x = canvas_clipped((area){x, row.y, row.width - BESIDE_NAME, 1}, style,
                           dji_connect4_name(state, side));
    else
        x = alone ? canvas_text(x, row.y, style, "you")
                  : canvas_text(x, row.y, style, "player %c", dji_player_letter(side));
    if (to_move)
        canvas_text(x + 1, row.y, TEXT_ACCENT, "%s", canvas_symbol("◄", "<"));

    if (view->showing != OVERLAY_REVIEW)
        draw_figure(row, TEXT_STRONG, running_score(view, side == DJ_X ? DJ_X_WINS : DJ_O_WINS),
                    "");
    else if (dji_review_accuracy(&view->review, side) >= 0)
        draw_figure(row, TEXT_STRONG, dji_review_accuracy(&view->review, side), "%");
}

static void draw_players(const view_memory *view, area *rest)
{
    const bool reviewing = view->showing == OVERLAY_REVIEW;
    canvas_heading(take_rows(rest, 1), reviewing ? "Accuracy" : "Score");
    draw_player(view, DJ_X, take_rows(rest, 1));
    draw_player(view, DJ_O, take_rows(rest, 1));
    if (!reviewing && running_score(view, DJ_DRAW) > 0) {
        const area row = take_rows(rest, 1);
        canvas_text(row.x + 4, row.y, TEXT_PLAIN, "draws");
        draw_figure(row, TEXT_STRONG, running_score(view, DJ_DRAW), "");
    }
    take_rows(rest, 1);
}

/* A cell for each move, and under the one that shows, a pointer. */
static void draw_chart(const view_memory *view, area *rest)
{
    static const struct {
        char letter;
        text_style style;
    } leaders[] = {[DJ_PLAYING] = {'?', TEXT_FAINT},
                   [DJ_X_WINS] = {'X', TEXT_X},
                   [DJ_O_WINS] = {'O', TEXT_O},
                   [DJ_DRAW] = {'=', TEXT_PLAIN}};
    const int moves = dj_board_move_count(view->state->board);
    const int rows = 2 * ((moves + CHART_WIDTH - 1) / CHART_WIDTH);
    if (rest->height < 1 + rows + 1 + LEAST_MOVE_ROWS)
        return;
    canvas_heading(take_rows(rest, 1), "Who could win");
    const area chart = take_rows(rest, rows);
    for (int i = 0; i < moves; i++) {
        const dj_result leader = dji_review_leader(&view->review, i);
        const area cell = {chart.x + i % CHART_WIDTH, chart.y + 2 * (i / CHART_WIDTH), 1, 2};
        canvas_text(cell.x, cell.y, leaders[leader].style, "%c", leaders[leader].letter);
        if (i + 1 == view->reviewed)
            canvas_text(cell.x, cell.y + 1, TEXT_ACCENT, "%s", canvas_symbol("▲", "^"));
        canvas_hotspot(cell, PRESS_REVIEW_MOVE + i + 1);
    }
}

static void draw_move(const view_memory *view, int index, int x, int y)
{
    static const char *const signs[] = {[DJ_UNPROVEN] = "",
                                        [DJ_BEST] = "",
                                        [DJ_GOOD] = "",
                                        [DJ_MISTAKE] = "?",
                                        [DJ_BLUNDER] = "??"};
    const dj_player side = index % 2 == 0 ? DJ_X : DJ_O;
    const bool is_last = index + 1 == moves_showing(view);
    int end = canvas_text(x, y, TEXT_FAINT, "%2d. ", index + 1);
    end = canvas_text(end, y, is_last ? side_style(side) : TEXT_PLAIN, "%c %d",
                      dji_player_letter(side), dj_board_move_at(view->state->board, index) + 1);
    if (view->showing == OVERLAY_REVIEW) {
        const dj_verdict verdict = view->review.plies[index].verdict;
        canvas_text(end, y, verdict_style(verdict), " %s", signs[verdict]);
        canvas_hotspot((area){x, y, ENTRY_WIDTH - 1, 1}, PRESS_REVIEW_MOVE + index + 1);
    }
}

/* Two to a row, scrolled to keep the move that shows, and the row after it, in view. */
static void draw_moves(const view_memory *view, area rest)
{
    if (rest.height < 2)
        return;
    canvas_heading(take_rows(&rest, 1), "Moves");
    const int moves = dj_board_move_count(view->state->board);
    const int rows = (moves + 1) / 2;
    const int wanted = (moves_showing(view) + 1) / 2 + (rest.height > 1);
    const int end = wanted < rows ? wanted : rows;
    const int first = end > rest.height ? end - rest.height : 0;
    for (int i = 2 * first; i < moves && i / 2 - first < rest.height; i++)
        draw_move(view, i, rest.x + i % 2 * ENTRY_WIDTH, rest.y + i / 2 - first);
}

void sidebar_draw(const view_memory *view, area within)
{
    assert(within.width == SIDEBAR_WIDTH);
    draw_players(view, &within);
    if (view->showing == OVERLAY_REVIEW)
        draw_chart(view, &within);
    draw_moves(view, within);
}

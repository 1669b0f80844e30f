/* Draws what stands beside the board: the players, some sentences, the chart and the moves. */
#include "sidebar.h"

#include "board.h"

#include <core/wording.h>

#include <string.h>

/* Text is given empty rows only if it leaves this many to what follows. */
enum { SPARE_ROWS = 3 };
enum { ENTRY_WIDTH = 12, BESIDE_NAME = 10 /* the disc, the pointer and the figure */ };

static text_style side_style(dj_player side)
{
    return side == DJ_X ? TEXT_X : TEXT_O;
}

area sidebar_take_rows(area *rest, int rows)
{
    const area taken = {rest->x, rest->y, rest->width, rows};
    rest->y += rows;
    rest->height -= rows;
    return taken;
}

static dji_phrase name_of(const dji_connect4_game *state, dj_player side)
{
    if (dji_connect4_who(state, side) != DJI_WHO_HUMAN || state->names[side == DJ_O][0] != '\0')
        return dji_phrase_of("%s", dji_connect4_name(state, side));
    return dji_connect4_lone_person(state) == side
               ? dji_phrase_of("you")
               : dji_phrase_of("player %c", dji_player_letter(side));
}

void sidebar_player(area *rest, const dji_connect4_game *state, dj_player side, bool to_move,
                    const char *figure)
{
    const area row = sidebar_take_rows(rest, 1);
    int x = canvas_text(row.x, row.y, side_style(side), " %c ", dji_player_letter(side)) + 1;
    x = canvas_clipped((area){x, row.y, row.width - BESIDE_NAME, 1},
                       to_move ? TEXT_STRONG : TEXT_PLAIN, name_of(state, side).text);
    if (to_move)
        canvas_text(x + 1, row.y, TEXT_ACCENT, "%s", canvas_symbol("◄", "<"));
    canvas_text(row.x + row.width - canvas_width(figure), row.y, TEXT_STRONG, "%s", figure);
}

int sidebar_text_rows(area rest, const char *text)
{
    return *text ? 1 + canvas_paragraph((area){.width = rest.width}, 0, TEXT_PLAIN, text) : 0;
}

/* An empty row between its sentences. */
static dji_phrase spaced_out(const char *text)
{
    dji_phrase spaced = dji_phrase_of("%s", text);
    for (char *stop = strstr(spaced.text, ". "); stop; stop = strstr(stop + 1, ". "))
        spaced = dji_phrase_of("%.*s.\n\n%s", (int)(stop - spaced.text), spaced.text, stop + 2);
    return strlen(spaced.text) + 1 < sizeof spaced.text ? spaced : dji_phrase_of("%s", text);
}

bool sidebar_text(area *rest, const char *title, text_style style, const char *text)
{
    const dji_phrase spaced = spaced_out(text);
    const bool is_airy = sidebar_text_rows(*rest, spaced.text) + SPARE_ROWS <= rest->height;
    text = is_airy && style == TEXT_PLAIN ? spaced.text : text;
    const int rows = sidebar_text_rows(*rest, text);
    if (rows == 0 || rows > rest->height)
        return rows == 0;
    canvas_heading(sidebar_take_rows(rest, 1), title);
    canvas_paragraph(sidebar_take_rows(rest, rows - 1), 0, style, text);
    sidebar_take_rows(rest, is_airy);
    return true;
}

int sidebar_chart_rows(area rest, const dj_board *game)
{
    return 1 + (dj_board_move_count(game) + rest.width - 1) / rest.width;
}

/* The cell that it points at has the letter in a style of its own, and without colour a sign. */
void sidebar_chart(area *rest, const dji_review *review, int shown)
{
    static const struct {
        char letter;
        text_style style;
    } leaders[] = {[DJ_PLAYING] = {'?', TEXT_FAINT},
                   [DJ_X_WINS] = {'X', TEXT_X},
                   [DJ_O_WINS] = {'O', TEXT_O},
                   [DJ_DRAW] = {'=', TEXT_PLAIN}};
    area chart = sidebar_take_rows(rest, sidebar_chart_rows(*rest, review->game));
    canvas_heading(sidebar_take_rows(&chart, 1), "Who could win");
    for (int i = 0; i < dj_board_move_count(review->game); i++) {
        const dj_result leader = dji_review_leader(review, i);
        const area cell = {chart.x + i % chart.width, chart.y + i / chart.width, 1, 1};
        if (i + 1 == shown)
            canvas_text(cell.x, cell.y, TEXT_SELECTED, "%c",
                        canvas_has_colour() ? leaders[leader].letter : '|');
        else
            canvas_text(cell.x, cell.y, leaders[leader].style, "%c", leaders[leader].letter);
        canvas_hotspot(cell, PRESS_GAME_MOVE + i + 1);
    }
}

static void draw_move(const dj_board *board, const dji_analysis *analysis, int index, area entry)
{
    const dj_player side = dji_mover_of(index);
    const bool is_tried = analysis && index >= dji_analysis_shared_moves(analysis);
    const int column = analysis ? dji_record_move(analysis->record, (size_t)index).number[0]
                                : dj_board_move_at(board, index) + 1;
    int x = canvas_text(entry.x, entry.y, is_tried ? TEXT_ACCENT : TEXT_FAINT, "%2d%c ", index + 1,
                        is_tried ? ')' : '.');
    x = canvas_text(x, entry.y,
                    index + 1 == dj_board_move_count(board) ? side_style(side) : TEXT_PLAIN,
                    "%c %d", dji_player_letter(side), column);
    if (!analysis)
        return;
    canvas_hotspot(entry, PRESS_LINE_MOVE + index + 1);
    if (analysis->is_reviewed && !is_tried) {
        const dj_verdict verdict = analysis->review.plies[index].verdict;
        canvas_text(x, entry.y, verdict_style(verdict), " %s", verdict_sign(verdict));
    }
}

/* Two to a row, scrolled to keep the move that shows, and the row after it, in view. */
void sidebar_moves(area rest, const dj_board *board, const dji_analysis *analysis)
{
    if (rest.height < 2)
        return;
    canvas_heading(sidebar_take_rows(&rest, 1),
                   analysis && dji_analysis_is_in_variation(analysis) ? "Variation" : "Moves");
    const int shown = dj_board_move_count(board);
    const int moves = analysis ? (int)dji_record_length(analysis->record) : shown;
    const int rows = (moves + 1) / 2;
    const int wanted = (shown + 1) / 2 + (rest.height > 1);
    const int end = wanted < rows ? wanted : rows;
    const int first = end > rest.height ? end - rest.height : 0;
    for (int i = 2 * first; i < moves && i / 2 - first < rest.height; i++)
        draw_move(board, analysis, i,
                  (area){rest.x + i % 2 * ENTRY_WIDTH, rest.y + i / 2 - first, ENTRY_WIDTH - 1, 1});
}

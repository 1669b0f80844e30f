/* The goal, the list of moves and their pattern. */
#include "view.h"

#include <core/coinjump_advice.h>

enum { MOVE_GAP = 2 };

/* Returns the x after the cells. */
static int draw_small_cells(int x, int y, char cell, int count, bool spaced)
{
    const text_style coin_style = cell == DJ_TAIL ? TEXT_X : TEXT_O;
    const char *pad = spaced ? " " : "";

    for (int i = 0; i < count; i++)
        x = canvas_text(x, y, cell == DJ_GAP ? TEXT_FAINT : coin_style, "%s%c%s", pad, cell, pad) +
            spaced;
    return x;
}

void draw_goal(area within, const dj_row *row)
{
    static const char label[] = "Goal  ";
    const int heads = dji_row_count(row, DJ_HEAD);
    const int gaps = dji_row_count(row, DJ_GAP);
    const int tails = dji_row_count(row, DJ_TAIL);
    const int length = dj_row_length(row);
    const int room = within.width * 3 / 4 - canvas_width(label);
    const bool spaced = 4 * length - 1 <= room;
    const int width = canvas_width(label) + (spaced ? 4 * length - 1 : length);

    if (length > room) {
        canvas_centred(within, TEXT_FAINT, "Goal: %d O, %s, %d X", heads,
                       dji_word_count(gaps, "gap").text, tails);
        return;
    }

    int x = canvas_text(within.x + (within.width - width) / 2, within.y, TEXT_FAINT, label);
    x = draw_small_cells(x, within.y, DJ_HEAD, heads, spaced);
    x = draw_small_cells(x, within.y, DJ_GAP, gaps, spaced);
    draw_small_cells(x, within.y, DJ_TAIL, tails, spaced);
}

static bool is_by_tail(dji_move move)
{
    return move.number[DJI_FROM] < move.number[DJI_TO];
}

/* As in `solve --show`, a space comes wherever the other kind of coin takes over. */
static bool starts_a_turn(const dji_record *game, size_t index)
{
    return index == 0 ||
           is_by_tail(dji_record_move(game, index)) != is_by_tail(dji_record_move(game, index - 1));
}

void draw_pattern(area within, const dji_record *game)
{
    static const char label[] = "Pattern ";
    size_t first = game->played;
    int width = canvas_width(label);

    if (game->played == 0)
        return;
    while (first > 0 && width + 2 <= within.width * 3 / 4)
        width += 1 + starts_a_turn(game, --first);

    int x = canvas_text(within.x + (within.width - width) / 2, within.y, TEXT_FAINT, label);
    for (size_t index = first; index < game->played; index++) {
        const dji_move move = dji_record_move(game, index);
        x = canvas_text(x + starts_a_turn(game, index), within.y,
                        is_by_tail(move) ? TEXT_X : TEXT_O, "%c", dji_is_jump(move) ? 'J' : 'S');
    }
}

static dji_phrase word_move(const dji_record *game, size_t index)
{
    const dji_move move = dji_record_move(game, index);

    return dji_phrase_of("%d%s%d", move.number[DJI_FROM], canvas_symbol("→", ">"),
                         move.number[DJI_TO]);
}

/* Takes a move's room from *room, if there is enough. */
static bool make_room(const dji_record *game, size_t index, int *room)
{
    const int width = canvas_width(word_move(game, index).text) + MOVE_GAP;

    if (width > *room)
        return false;
    *room -= width;
    return true;
}

void draw_moves(area within, const dji_record *game)
{
    const char *more = canvas_symbol("…", "~");
    const size_t played = game->played;
    const size_t length = game->length;
    int room = within.width - 4 * MOVE_GAP;
    size_t first = played;
    size_t end = played;

    while (end < length && end < played + 2 && make_room(game, end, &room))
        end++;
    while (first > 0 && make_room(game, first - 1, &room))
        first--;
    while (end < length && make_room(game, end, &room))
        end++;

    int x = within.x + (room + 1) / 2 + MOVE_GAP + 1;
    x = canvas_text(x, within.y, TEXT_FAINT, "%s ", first > 0 ? more : " ");
    for (size_t index = first; index < end; index++) {
        const text_style done = index + 1 == played ? TEXT_STRONG : TEXT_PLAIN;
        const int after = canvas_text(x, within.y, index < played ? done : TEXT_FAINT, "%s",
                                      word_move(game, index).text);
        canvas_hotspot((area){x, within.y, after - x, 1}, PRESS_SEEK + (int)index + 1);
        x = after + MOVE_GAP;
    }
    canvas_text(x, within.y, TEXT_FAINT, "%s", end < length ? more : "");
}

/* The goal, the counters and the pattern of moves. */
#include "scoreboard.h"

#include <core/coinjump_advice.h>

enum { COUNTERS = 3, COUNTER_GAP = 3, LEAST_COUNTER_WIDTH = 14, MOST_COUNTER_WIDTH = 22 };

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

typedef struct counter {
    const char *name;
    int played;
    int best; /* -1 if it is not known */
} counter;

static bool is_over_best(counter count)
{
    return count.best >= 0 && count.played > count.best;
}

static void draw_bar(area line, counter count)
{
    const bool full = count.played >= count.best;
    const text_style style = is_over_best(count) ? TEXT_WARNING : TEXT_ACCENT;

    canvas_fill(line, TEXT_FAINT, canvas_symbol("─", "."));
    if (count.best < 0)
        return;
    if (!full)
        line.width = line.width * count.played / count.best;
    canvas_fill(line, style, canvas_symbol("━", "="));
}

/* The best possible follows the count, in as many words as there is room for. */
static void draw_counter(area within, counter count)
{
    const dji_phrase number = dji_phrase_of("%d", count.played);
    const int end = within.x + within.width - canvas_width(number.text);
    const int room = end - canvas_text(within.x, within.y, TEXT_PLAIN, "%s ", count.name);
    dji_phrase best =
        count.best < 0 ? dji_phrase_of(" / best ?") : dji_phrase_of(" / best %d", count.best);

    if (canvas_width(best.text) > room)
        best = count.best < 0 ? dji_phrase_of("/?") : dji_phrase_of("/%d", count.best);
    if (canvas_width(best.text) > room)
        best.text[0] = '\0';

    const int x = canvas_text(end - canvas_width(best.text), within.y,
                              is_over_best(count) ? TEXT_WARNING : TEXT_STRONG, "%s", number.text);
    canvas_text(x, within.y, TEXT_FAINT, "%s", best.text);
    draw_bar((area){within.x, within.y + 1, within.width, 1}, count);
}

static dji_phrase word_fraction(counter count)
{
    if (count.best < 0)
        return dji_phrase_of("%s %d", count.name, count.played);
    return dji_phrase_of("%s %d/%d", count.name, count.played, count.best);
}

/* As many as there is room for. */
static void draw_counters_in_a_line(area within, const counter counts[COUNTERS])
{
    dji_phrase line = word_fraction(counts[0]);

    for (int i = 1; i < COUNTERS; i++) {
        const dji_phrase longer =
            dji_phrase_of("%s   %s", line.text, word_fraction(counts[i]).text);
        if (canvas_width(longer.text) > within.width)
            break;
        line = longer;
    }
    canvas_centred(within, TEXT_PLAIN, "%s", line.text);
}

void draw_counters(area within, dji_tally played, const dji_tally *best)
{
    const dji_tally wanted = best != NULL ? *best : (dji_tally){-1, -1, -1};
    const counter counts[COUNTERS] = {{"Moves", played.moves, wanted.moves},
                                      {"Slides", played.slides, wanted.slides},
                                      {"Jumps", played.jumps, wanted.jumps}};
    int width = (within.width - (COUNTERS + 1) * COUNTER_GAP) / COUNTERS;

    if (within.height < COUNTERS_FULL_HEIGHT || width < LEAST_COUNTER_WIDTH) {
        draw_counters_in_a_line(within, counts);
        return;
    }
    if (width > MOST_COUNTER_WIDTH)
        width = MOST_COUNTER_WIDTH;

    const int step = width + COUNTER_GAP;
    const int left = within.x + (within.width - COUNTERS * step + COUNTER_GAP) / 2;
    for (int i = 0; i < COUNTERS; i++)
        draw_counter((area){left + i * step, within.y, width, COUNTERS_FULL_HEIGHT}, counts[i]);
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
    size_t first = dji_record_played(game);
    int width = canvas_width(label);

    if (dji_record_played(game) == 0)
        return;
    while (first > 0 && width + 2 <= within.width * 3 / 4)
        width += 1 + starts_a_turn(game, --first);

    int x = canvas_text(within.x + (within.width - width) / 2, within.y, TEXT_FAINT, label);
    for (size_t index = first; index < dji_record_played(game); index++) {
        const dji_move move = dji_record_move(game, index);
        x = canvas_text(x + starts_a_turn(game, index), within.y,
                        is_by_tail(move) ? TEXT_X : TEXT_O, "%c", dji_is_jump(move) ? 'J' : 'S');
    }
}

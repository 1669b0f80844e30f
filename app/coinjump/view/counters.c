/* The counts of moves, slides and jumps, in the largest figures that fit. */
#include "view.h"

#include <core/text.h>

enum { COUNTERS = 3, COUNTER_GAP = 3, LEAST_COUNTER_WIDTH = 14, MOST_COUNTER_WIDTH = 22 };

typedef struct counter {
    const char *name;
    int played;
    int best; /* or BEST_HIDDEN or BEST_UNKNOWN */
} counter;

static dji_phrase word_best(const char *before, counter count)
{
    if (count.best == BEST_HIDDEN)
        return (dji_phrase){0};
    return count.best < 0 ? dji_phrase_of("%s?", before)
                          : dji_phrase_of("%s%d", before, count.best);
}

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
    dji_phrase best = word_best(" / best ", count);

    if (canvas_width(best.text) > room)
        best = word_best("/", count);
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

/* --- Large figures. A dot is `scale` columns wide and `scale` half rows high. --- */

enum { DOTS_ACROSS = 3, DOTS_DOWN = 5, LEAST_DIGITS = 2, LEAST_LABEL_WIDTH = 7 };

static bool has_dot(int digit, int across, int down)
{
    static const char *const font[DOTS_DOWN] = {
        "### ##  ### ### # # ### ### ### ### ###", "# #  #    #   # # # #   #     # # # # #",
        "# #  #  ### ### ### ### ###   # ### ###", "# #  #  #     #   #   # # #   # # #   #",
        "### ### ### ###   # ### ###   # ### ###",
    };

    return font[down][digit * (DOTS_ACROSS + 1) + across] == '#';
}

static void draw_digit(int left, int top, int digit, int scale, text_style style)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};

    for (int y = 0; y < LARGE_COUNTERS_HEIGHT(scale); y++) {
        for (int x = 0; x < DOTS_ACROSS * scale; x++) {
            const bool upper = has_dot(digit, x / scale, 2 * y / scale);
            const bool lower =
                2 * y + 1 < DOTS_DOWN * scale && has_dot(digit, x / scale, (2 * y + 1) / scale);
            canvas_text(left + x, top + y, style, "%s", blocks[upper][lower]);
        }
    }
}

/* The figures end at the left of the label's area, which also has the best and the bar. */
static void draw_large_counter(area label, counter count, int scale)
{
    const text_style style = is_over_best(count) ? TEXT_WARNING : TEXT_STRONG;
    const int y = label.y + (label.height - 3) / 2;
    int x = label.x;

    for (int rest = count.played; rest > 0 || x == label.x; rest /= 10) {
        x -= (DOTS_ACROSS + 1) * scale;
        draw_digit(x, label.y, rest % 10, scale, style);
    }
    canvas_text(label.x, y + (count.best == BEST_HIDDEN), TEXT_STRONG, "%s", count.name);
    canvas_text(label.x, y + 1, TEXT_PLAIN, "%s", word_best("best ", count).text);
    if (count.best >= 0)
        draw_bar((area){label.x, y + 2, label.width, 1}, count);
}

static int at_least(int least, dji_phrase text)
{
    return canvas_width(text.text) > least ? canvas_width(text.text) : least;
}

/* Returns false if they do not fit. No count is greater than that of the moves. */
static bool draw_large_counters(area within, const counter counts[COUNTERS], int scale)
{
    const int figures =
        at_least(LEAST_DIGITS, dji_phrase_of("%d", counts[0].played)) * (DOTS_ACROSS + 1) * scale;
    const int label = at_least(LEAST_LABEL_WIDTH, word_best("best ", counts[0]));
    const int step = figures + label + COUNTER_GAP;
    const int spare = within.width - COUNTERS * step + COUNTER_GAP;
    const int height = LARGE_COUNTERS_HEIGHT(scale);

    if (spare < 0 || within.height < height || !canvas_has_unicode())
        return false;
    for (int i = 0; i < COUNTERS; i++)
        draw_large_counter(
            (area){within.x + spare / 2 + i * step + figures, within.y, label, height}, counts[i],
            scale);
    return true;
}

void draw_counters(area within, dji_tally played, dji_tally best)
{
    const counter counts[COUNTERS] = {{"Moves", played.moves, best.moves},
                                      {"Slides", played.slides, best.slides},
                                      {"Jumps", played.jumps, best.jumps}};
    int width = (within.width - (COUNTERS + 1) * COUNTER_GAP) / COUNTERS;

    if (draw_large_counters(within, counts, 2) || draw_large_counters(within, counts, 1))
        return;
    if (within.height < 2 || width < LEAST_COUNTER_WIDTH) {
        draw_counters_in_a_line(within, counts);
        return;
    }
    if (width > MOST_COUNTER_WIDTH)
        width = MOST_COUNTER_WIDTH;

    const int step = width + COUNTER_GAP;
    const int left = within.x + (within.width - COUNTERS * step + COUNTER_GAP) / 2;
    for (int i = 0; i < COUNTERS; i++)
        draw_counter((area){left + i * step, within.y, width, 2}, counts[i]);
}

/* The counts of moves, slides and jumps, in the largest figures that fit. */
#include "view.h"

enum { COUNTERS = 3, COUNTER_GAP = 3, LEAST_DIGITS = 2, LEAST_LABEL_WIDTH = 7, LABEL_HEIGHT = 3 };
enum { DOTS_ACROSS = 3, DOTS_DOWN = 5 };

typedef struct counter {
    const char *name;
    int played;
    int best; /* or -1 */
} counter;

static bool has_dot(int digit, int across, int down)
{
    static const char *const font[DOTS_DOWN] = {
        "### ##  ### ### # # ### ### ### ### ###", "# #  #    #   # # # #   #     # # # # #",
        "# #  #  ### ### ### ### ###   # ### ###", "# #  #  #     #   #   # # #   # # #   #",
        "### ### ### ###   # ### ###   # ### ###",
    };

    return down < DOTS_DOWN && font[down][digit * (DOTS_ACROSS + 1) + across] == '#';
}

/* A dot is `scale` columns wide and `scale` half rows high. */
static void draw_digit(int left, int top, int digit, int scale, text_style style)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};

    for (int y = 0; y < LARGE_COUNTERS_HEIGHT(scale); y++)
        for (int x = 0; x < DOTS_ACROSS * scale; x++)
            canvas_text(left + x, top + y, style, "%s",
                        blocks[has_dot(digit, x / scale, 2 * y / scale)]
                              [has_dot(digit, x / scale, (2 * y + 1) / scale)]);
}

static int digits_of(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

/* The label has the name, the best and a bar. The figures end at its left: at scale 0, as text. */
static void draw_counter(area label, counter count, bool shows_best, int scale)
{
    const bool is_over = count.best >= 0 && count.played > count.best;
    const text_style style = is_over ? TEXT_WARNING : TEXT_STRONG;
    const int y = label.y + (label.height - LABEL_HEIGHT) / 2 + !shows_best;
    area bar = {label.x, y + 2, label.width, 1};

    if (scale == 0)
        canvas_text(label.x - 1 - digits_of(count.played), y, style, "%d", count.played);
    for (int i = 1, rest = count.played; scale > 0 && i <= digits_of(count.played); i++, rest /= 10)
        draw_digit(label.x - i * (DOTS_ACROSS + 1) * scale, label.y, rest % 10, scale, style);
    canvas_text(label.x, y, TEXT_STRONG, "%s", count.name);
    if (shows_best)
        canvas_text(label.x, y + 1, TEXT_PLAIN, count.best < 0 ? "best ?" : "best %d", count.best);
    if (count.best < 0)
        return;
    canvas_fill(bar, TEXT_FAINT, canvas_symbol("─", "."));
    if (count.played < count.best)
        bar.width = bar.width * count.played / count.best;
    canvas_fill(bar, is_over ? TEXT_WARNING : TEXT_ACCENT, canvas_symbol("━", "="));
}

/* As many as there is room for. */
static void draw_in_a_line(area within, const counter counts[COUNTERS])
{
    dji_phrase line = {""};

    for (int i = 0; i < COUNTERS; i++) {
        dji_phrase longer = line;
        dji_phrase_add(&longer, "%s%s %d", i > 0 ? "   " : "", counts[i].name, counts[i].played);
        if (counts[i].best >= 0)
            dji_phrase_add(&longer, "/%d", counts[i].best);
        if (canvas_width(longer.text) > within.width)
            break;
        line = longer;
    }
    canvas_centred(within, TEXT_PLAIN, "%s", line.text);
}

/* No count is greater than that of the moves, so those set the widths. */
void draw_counters(area within, dji_tally played, dji_tally best, bool shows_best)
{
    const counter counts[COUNTERS] = {{"Moves", played.moves, best.moves},
                                      {"Slides", played.slides, best.slides},
                                      {"Jumps", played.jumps, best.jumps}};
    const int digits = MAX(LEAST_DIGITS, digits_of(played.moves));
    const int label = MAX(LEAST_LABEL_WIDTH, canvas_width("best ") + digits_of(best.moves));

    for (int scale = canvas.has_unicode ? 2 : 0; scale >= 0; scale--) {
        const int figures = scale > 0 ? digits * (DOTS_ACROSS + 1) * scale : digits + 1;
        const int height = MAX(LABEL_HEIGHT, LARGE_COUNTERS_HEIGHT(scale));
        const int step = figures + label + COUNTER_GAP;
        const int spare = within.width - COUNTERS * step + COUNTER_GAP;
        if (spare < 0 || within.height < height)
            continue;
        for (int i = 0; i < COUNTERS; i++)
            draw_counter((area){within.x + spare / 2 + i * step + figures, within.y, label, height},
                         counts[i], shows_best, scale);
        return;
    }
    draw_in_a_line(within, counts);
}

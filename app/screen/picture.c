/* Paints pictures with block characters. Each cell is sampled on a grid of 8 by 8, which makes a
 * 64-bit mask for each ink, and gets the block whose own mask differs from them in the fewest bits.
 */
#include "terminal.h"

#include <stdint.h>

enum { SAMPLES = 8 };

/* Bit 8y + x is the sample at x from the left and y from the top. */
#define LOWER(eighths) (UINT64_MAX << SAMPLES * (SAMPLES - (eighths)))
#define LEFT(eighths) (UINT64_C(0x0101010101010101) * ((1U << (eighths)) - 1))

/* With their colours exchanged, these are also the upper, right and three-quarter blocks. The
 * first wins a tie, so they go outward from the halves, which keeps a circle symmetrical. */
static const struct {
    wchar_t character;
    uint64_t mask;
} blocks[] = {
    {L' ', 0},
    {L'▄', LOWER(4)},
    {L'▌', LEFT(4)},
    {L'▃', LOWER(3)},
    {L'▅', LOWER(5)},
    {L'▂', LOWER(2)},
    {L'▆', LOWER(6)},
    {L'▁', LOWER(1)},
    {L'▇', LOWER(7)},
    {L'▍', LEFT(3)},
    {L'▋', LEFT(5)},
    {L'▎', LEFT(2)},
    {L'▊', LEFT(6)},
    {L'▏', LEFT(1)},
    {L'▉', LEFT(7)},
    {L'▖', LOWER(4) & LEFT(4)},
    {L'▗', LOWER(4) & ~LEFT(4)},
    {L'▘', ~LOWER(4) & LEFT(4)},
    {L'▝', ~LOWER(4) & ~LEFT(4)},
};
enum { COARSE_BLOCKS = 3, STRAIGHT_BLOCKS = 15, ALL_BLOCKS = sizeof blocks / sizeof *blocks };

/* The eye takes a quarter block in a curve for a notch, so it must fit clearly better to be used.
 */
enum { CORNER_PENALTY = 3 };

typedef struct sampler {
    painter paint;
    const void *scene;
    ink visible[INK_COUNT];
} sampler;

static ink sample(const sampler *from, int x, int y, int across, int down)
{
    return from->visible[from->paint(from->scene, x + (across + 0.5) / SAMPLES,
                                     y + (down + 0.5) / SAMPLES)];
}

/* Most cells of a large picture lie wholly inside one shape, and nine samples show it. */
static bool is_one_ink(const sampler *from, int x, int y, ink *only)
{
    static const int probes[] = {0, SAMPLES / 2, SAMPLES - 1};
    *only = sample(from, x, y, 0, 0);
    for (int i = 1; i < 9; i++)
        if (sample(from, x, y, probes[i % 3], probes[i / 3]) != *only)
            return false;
    return true;
}

static void sample_cell(const sampler *from, int x, int y, uint64_t masks[INK_COUNT])
{
    ink only = INK_NONE;
    if (is_one_ink(from, x, y, &only)) {
        masks[only] = UINT64_MAX;
        return;
    }
    for (int bit = 0; bit < SAMPLES * SAMPLES; bit++)
        masks[sample(from, x, y, bit % SAMPLES, bit / SAMPLES)] |= UINT64_C(1) << bit;
}

/* The ink with the most samples in a part of the cell; *count says how many. */
static ink commonest(const uint64_t masks[INK_COUNT], uint64_t part, int *count)
{
    ink best = INK_NONE;
    *count = 0;
    for (ink each = INK_NONE; each < INK_COUNT; each++) {
        const int samples = masks[each] ? __builtin_popcountll(masks[each] & part) : 0;
        if (samples > *count) {
            *count = samples;
            best = each;
        }
    }
    return best;
}

static void put_block(int x, int y, const uint64_t masks[INK_COUNT])
{
    const int usable = palette.has_fine_blocks ? ALL_BLOCKS : COARSE_BLOCKS;
    wchar_t character = L' ';
    ink front = INK_NONE;
    ink back = INK_NONE;
    int most_right = 0;
    for (int i = 0; i < usable && most_right < SAMPLES * SAMPLES; i++) {
        int inside = 0;
        int outside = 0;
        const ink inner = commonest(masks, blocks[i].mask, &inside);
        const ink outer = commonest(masks, ~blocks[i].mask, &outside);
        const int right = inside + outside - (i >= STRAIGHT_BLOCKS ? CORNER_PENALTY : 0);
        if (right > most_right) {
            most_right = right;
            character = blocks[i].character;
            front = inner;
            back = outer;
        }
    }
    if (character != L' ' || back != INK_NONE)
        palette_put_inked(x, y, character, front, back);
}

void picture_paint(area within, painter paint, const void *scene)
{
    if (!canvas_has_unicode())
        return;
    sampler from = {.paint = paint, .scene = scene};
    for (ink each = INK_NONE; each < INK_COUNT; each++)
        from.visible[each] = palette_visible_ink(each);
    for (int y = within.y; y < within.y + within.height; y++) {
        for (int x = within.x; x < within.x + within.width; x++) {
            uint64_t masks[INK_COUNT] = {0};
            sample_cell(&from, x, y, masks);
            put_block(x, y, masks);
        }
    }
}

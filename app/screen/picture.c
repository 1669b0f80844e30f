/* Paints pictures with block characters. Each cell is sampled on a grid of 8 by 8, which makes a
 * 64-bit mask for each ink, and gets the block whose own mask differs from them in the fewest bits.
 */
#include "terminal.h"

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

/* The eye takes a quarter block in a curve for a notch, so it must fit clearly better. */
enum { CORNER_PENALTY = 3 };

static ink sample(painter paint, const void *scene, int x, int y, int bit)
{
    const int down = bit / SAMPLES;
    return visible_inks[paint(scene, x + (bit % SAMPLES + 0.5) / SAMPLES,
                              y + (down + 0.5) / SAMPLES)];
}

/* Most cells of a large picture lie wholly inside one shape, and nine samples show it. */
static void sample_cell(painter paint, const void *scene, int x, int y, uint64_t masks[INK_COUNT])
{
    static const int probes[] = {4, 7, 32, 36, 39, 56, 60, 63};
    const ink corner = sample(paint, scene, x, y, 0);
    bool is_plain = true;
    for (size_t i = 0; is_plain && i < sizeof probes / sizeof *probes; i++)
        is_plain = sample(paint, scene, x, y, probes[i]) == corner;
    masks[corner] = is_plain ? UINT64_MAX : 1;
    for (int bit = 1; !is_plain && bit < SAMPLES * SAMPLES; bit++)
        masks[sample(paint, scene, x, y, bit)] |= UINT64_C(1) << bit;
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
    const int usable = canvas.has_fine_blocks ? ALL_BLOCKS : COARSE_BLOCKS;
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
    if (!canvas.has_unicode)
        return;
    for (int y = within.y; y < within.y + within.height; y++) {
        for (int x = within.x; x < within.x + within.width; x++) {
            uint64_t masks[INK_COUNT] = {0};
            sample_cell(paint, scene, x, y, masks);
            put_block(x, y, masks);
        }
    }
}

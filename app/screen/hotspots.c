/* Turns clicks into keys. Whatever draws a thing also says what clicking it means, so the two
 * cannot disagree about where it is. */
#include "terminal.h"

#include "screen/view.h"

#include <stdlib.h>

typedef struct hotspot {
    area within;
    int key;
} hotspot;

static hotspot *hotspots;
static size_t count;
static size_t capacity;

void canvas_hotspot(area within, int key)
{
    if (count == capacity) {
        hotspot *const moved = realloc(hotspots, (2 * capacity + 1) * sizeof *moved);
        if (!moved)
            return; /* the keyboard still works */
        hotspots = moved;
        capacity = 2 * capacity + 1;
    }
    hotspots[count++] = (hotspot){within, key};
}

void hotspots_clear(void)
{
    count = 0;
}

void hotspots_free(void)
{
    free(hotspots);
    hotspots = NULL;
    count = capacity = 0;
}

int hotspots_key_at(int x, int y)
{
    for (size_t i = count; i-- > 0;) {
        const area at = hotspots[i].within;
        if (x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height)
            return hotspots[i].key;
    }
    return PRESS_NOTHING;
}

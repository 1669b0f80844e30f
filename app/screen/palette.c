/* The colours. The terminal's own background is never replaced, and may be light or dark, so text
 * is coloured only in middle tones that show on both, and yellow is only ever a background. */
#include "terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL = -1 }; /* the terminal's own foreground or background */

/* Numbers in the xterm table of 256. */
enum {
    BLACK = 16,
    BLUE = 25,
    GREEN = 29,
    SKY = 32,
    PALE_BLUE = 111,
    RED = 196,
    DARK_RED = 52,
    DULL_RED = 88,
    ROSE = 167,
    AMBER = 172,
    YELLOW = 220,
    DARK_YELLOW = 94,
    DULL_YELLOW = 136,
    WHITE = 231,
    GREY = 244
};

enum { NO_COLOURS, EIGHT_COLOURS, MANY_COLOURS, DEPTHS };

typedef struct look {
    int front;
    int back;
    attr_t attributes;
} look;

// clang-format off
static const look styles[][DEPTHS] = {
    [TEXT_PLAIN]    = {{0, 0, A_NORMAL},  {USUAL, USUAL, A_NORMAL},              {USUAL, USUAL, A_NORMAL}},
    [TEXT_STRONG]   = {{0, 0, A_BOLD},    {USUAL, USUAL, A_BOLD},                {USUAL, USUAL, A_BOLD}},
    [TEXT_FAINT]    = {{0, 0, A_NORMAL},  {USUAL, USUAL, A_NORMAL},              {GREY, USUAL, A_NORMAL}},
    [TEXT_ACCENT]   = {{0, 0, A_BOLD},    {USUAL, USUAL, A_BOLD},                {SKY, USUAL, A_BOLD}},
    [TEXT_GOOD]     = {{0, 0, A_BOLD},    {COLOR_GREEN, USUAL, A_NORMAL},        {GREEN, USUAL, A_BOLD}},
    [TEXT_WARNING]  = {{0, 0, A_NORMAL},  {COLOR_MAGENTA, USUAL, A_BOLD},        {AMBER, USUAL, A_BOLD}},
    [TEXT_BAD]      = {{0, 0, A_BOLD},    {COLOR_RED, USUAL, A_BOLD},            {ROSE, USUAL, A_BOLD}},
    [TEXT_SELECTED] = {{0, 0, A_REVERSE}, {USUAL, USUAL, A_REVERSE},             {WHITE, BLUE, A_BOLD}},
    [TEXT_X]        = {{0, 0, A_REVERSE}, {COLOR_WHITE, COLOR_RED, A_BOLD},      {WHITE, RED, A_BOLD}},
    [TEXT_O]        = {{0, 0, A_BOLD},    {COLOR_BLACK, COLOR_YELLOW, A_NORMAL}, {BLACK, YELLOW, A_BOLD}},
    [TEXT_X_FADED]  = {{0, 0, A_REVERSE}, {COLOR_WHITE, COLOR_RED, A_NORMAL},    {WHITE, DULL_RED, A_NORMAL}},
    [TEXT_O_FADED]  = {{0, 0, A_NORMAL},  {COLOR_BLACK, COLOR_YELLOW, A_NORMAL}, {BLACK, DULL_YELLOW, A_NORMAL}},
    [TEXT_BOARD]    = {{0, 0, A_NORMAL},  {COLOR_WHITE, COLOR_BLUE, A_NORMAL},   {PALE_BLUE, BLUE, A_NORMAL}},
};

/* Without colour, 0 is the one ink that there is. */
static const int inks[INK_COUNT][DEPTHS] = {
    [INK_NONE]    = {USUAL, USUAL,        USUAL},
    [INK_BOARD]   = {USUAL, COLOR_BLUE,   BLUE},
    [INK_X]       = {0,     COLOR_RED,    RED},
    [INK_O]       = {0,     COLOR_YELLOW, YELLOW},
    [INK_X_MARK]  = {0,     COLOR_RED,    DARK_RED},
    [INK_O_MARK]  = {0,     COLOR_YELLOW, DARK_YELLOW},
    [INK_X_FADED] = {0,     COLOR_RED,    DULL_RED},
    [INK_O_FADED] = {0,     COLOR_YELLOW, DULL_YELLOW},
    [INK_BRIGHT]  = {0,     COLOR_WHITE,  WHITE},
};
// clang-format on

struct canvas canvas;
ink visible_inks[INK_COUNT];
static int depth;

void palette_open(bool unicode)
{
    const char *const no_colour = getenv("NO_COLOR");
    canvas.has_unicode = unicode;
    canvas.has_fine_blocks = unicode && strncmp(termname(), "linux", strlen("linux")) != 0;
    canvas.has_colour = (!no_colour || no_colour[0] == '\0') && has_colors() &&
                        start_color() == OK && use_default_colors() == OK;
    /* A direct-colour terminal has more, but reads these numbers as red, green and blue. */
    canvas.has_256_colours = canvas.has_colour && COLORS == 256;
    if (canvas.has_colour)
        depth = canvas.has_256_colours ? MANY_COLOURS : EIGHT_COLOURS;
    for (ink each = INK_NONE; each < INK_COUNT; each++)
        while (inks[visible_inks[each]][depth] != inks[each][depth])
            visible_inks[each]++;
}

static void put(int x, int y, wchar_t character, look chosen)
{
    const bool usual = !canvas.has_colour || (chosen.front == USUAL && chosen.back == USUAL);
    const int pair = usual ? 0 : alloc_pair(chosen.front, chosen.back);
    const wchar_t text[] = {character, L'\0'};
    cchar_t cell;
    if (setcchar(&cell, text, chosen.attributes, (short)(pair > 0 ? pair : 0), NULL) == OK)
        mvadd_wch(y, x, &cell);
}

void palette_put_styled(int x, int y, wchar_t character, text_style style)
{
    put(x, y, character, styles[style][depth]);
}

void palette_put_inked(int x, int y, wchar_t character, ink front, ink back)
{
    /* The terminal's background colour can come to the front only by reverse video. */
    if (front == INK_NONE)
        put(x, y, character, (look){inks[back][depth], USUAL, A_REVERSE});
    else
        put(x, y, character, (look){inks[front][depth], inks[back][depth], A_NORMAL});
}

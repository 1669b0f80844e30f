/* Writes text on the screen. */
#include "terminal.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 2048 };

const char *canvas_symbol(const char *unicode, const char *ascii)
{
    return canvas.has_unicode ? unicode : ascii;
}

/* Takes the next character of a text, and returns how many cells it needs: 1 or 2, or none for an
 * accent or a joiner, which ncurses adds to the cell before. */
static int next_character(const char **text, wchar_t *character)
{
    mbstate_t state = {0};
    const size_t length = mbrtowc(character, *text, strnlen(*text, MB_LEN_MAX), &state);
    const bool valid = length <= MB_LEN_MAX;
    *text += valid ? length : 1;
    if (valid && wcwidth(*character) >= 0 && (length == 1 || canvas.has_unicode))
        return wcwidth(*character);
    *character = L'?';
    return 1;
}

int canvas_width(const char *text)
{
    int width = 0;
    wchar_t character = 0;
    while (*text != '\0')
        width += next_character(&text, &character);
    return width;
}

/* Writes the text up to `end`, as far as the column before `right`. */
static int put_text(int x, int y, int right, text_style style, const char *text, const char *end)
{
    while (text < end) {
        wchar_t character = 0;
        const int width = next_character(&text, &character);
        if (x + width <= right)
            palette_put_styled(x, y, character, style);
        x += width;
    }
    return x;
}

int canvas_text(int x, int y, text_style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return put_text(x, y, INT_MAX, style, text, strchr(text, '\0'));
}

void canvas_centred(area within, text_style style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const int spare = within.width - canvas_width(text);
    put_text(within.x + (spare > 0 ? spare / 2 : 0), within.y, within.x + within.width, style, text,
             strchr(text, '\0'));
}

int canvas_clipped(area within, text_style style, const char *text)
{
    const int right = within.x + within.width;
    const int end = put_text(within.x, within.y, right, style, text, strchr(text, '\0'));
    return end < right ? end : right;
}

/* Where the first line of a text ends. It takes at least one character, however narrow. */
static const char *line_end(const char *text, int width)
{
    const char *last_space = NULL;
    int used = 0;
    const char *at = text;
    while (*at != '\0' && *at != '\n') {
        const char *const start = at;
        wchar_t character = 0;
        used += next_character(&at, &character);
        if (character == L' ')
            last_space = start;
        if (used > width && start > text)
            return last_space ? last_space : start;
    }
    return at;
}

static int put_paragraph(area within, int skip, bool centred, text_style style, const char *text)
{
    int line = 0;
    for (; *text != '\0'; line++) {
        const char *const end = line_end(text, within.width);
        const area row = {within.x, within.y + line - skip, within.width, 1};
        const bool shows = line >= skip && line - skip < within.height;
        if (shows && centred)
            canvas_centred(row, style, "%.*s", (int)(end - text), text);
        else if (shows)
            put_text(row.x, row.y, row.x + row.width, style, text, end);
        text = *end == ' ' || *end == '\n' ? end + 1 : end;
    }
    return line;
}

int canvas_paragraph(area within, int skip, text_style style, const char *text)
{
    return put_paragraph(within, skip, false, style, text);
}

void canvas_centred_paragraph(area within, text_style style, const char *text)
{
    put_paragraph(within, 0, true, style, text);
}

void canvas_fill(area within, text_style style, const char *character)
{
    wchar_t wide = 0;
    next_character(&character, &wide);
    for (int y = within.y; y < within.y + within.height; y++)
        for (int x = within.x; x < within.x + within.width; x++)
            palette_put_styled(x, y, wide, style);
}

void canvas_border(area around, bool has_top)
{
    const int right = around.x + around.width - 1;
    const int bottom = around.y + around.height - 1;
    canvas_fill((area){around.x, around.y, 1, around.height}, TEXT_ACCENT, canvas_symbol("│", "|"));
    canvas_fill((area){right, around.y, 1, around.height}, TEXT_ACCENT, canvas_symbol("│", "|"));
    for (int is_top = 0; is_top <= has_top; is_top++) {
        const int y = is_top ? around.y : bottom;
        canvas_fill((area){around.x, y, around.width, 1}, TEXT_ACCENT, canvas_symbol("─", "-"));
        canvas_text(around.x, y, TEXT_ACCENT, "%s", canvas_symbol(is_top ? "┌" : "└", "+"));
        canvas_text(right, y, TEXT_ACCENT, "%s", canvas_symbol(is_top ? "┐" : "┘", "+"));
    }
}

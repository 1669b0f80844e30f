/* Makes a user's input safe to show. */
#include <core/text.h>

#include <core/span.h>

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static const char ellipsis[] = "...";

/* Code points that a terminal obeys, or that reorder or hide text. The joiner and the non-joiner
 * are not among them: Persian, Indian scripts and emoji are written with those. */
static const struct {
    uint32_t first;
    uint32_t last;
} unsafe[] = {
    {0x0000, 0x001F}, /* C0 controls */
    {0x007F, 0x009F}, /* delete, C1 controls */
    {0x061C, 0x061C}, /* Arabic letter mark */
    {0x200B, 0x200B}, /* zero-width space */
    {0x200E, 0x200F}, /* direction marks */
    {0x2028, 0x202E}, /* line separators, direction overrides */
    {0x2060, 0x2069}, /* invisible operators, direction isolates */
    {0xFEFF, 0xFEFF}  /* byte-order mark */
};

static bool is_safe(uint32_t code)
{
    for (size_t i = 0; i < sizeof unsafe / sizeof *unsafe; i++)
        if (code >= unsafe[i].first && code <= unsafe[i].last)
            return false;
    return true;
}

size_t dji_decode(const char *text, size_t length, uint32_t *code)
{
    const unsigned char *const bytes = (const unsigned char *)text;
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0] < 0x80 ? bytes[0] : 0;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return 1;
    const size_t size = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t value = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (i == length || (bytes[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    *code = value >= least[size] && value <= 0x10FFFF && !is_surrogate ? value : 0;
    return size;
}

size_t dji_echo_into(char *buffer, size_t size, const char *bytes, size_t length)
{
    assert(size >= sizeof ellipsis);
    size_t used = 0;
    size_t cut = 0; /* the last boundary between characters that leaves room for the ellipsis */
    for (size_t i = 0; i < length;) {
        uint32_t code = 0;
        const size_t taken = dji_decode(bytes + i, length - i, &code);
        const bool safe = is_safe(code);
        const size_t given = safe ? taken : 1;
        if (used + given >= size) {
            memcpy(buffer + cut, ellipsis, sizeof ellipsis);
            return cut + strlen(ellipsis);
        }
        const char stand_in = code == '\t' ? ' ' : '?';
        memcpy(buffer + used, safe ? bytes + i : &stand_in, given);
        used += given;
        i += taken;
        if (used + sizeof ellipsis <= size)
            cut = used;
    }
    buffer[used] = '\0';
    return used;
}

dji_echo_text dji_echo_bytes(const char *bytes, size_t length)
{
    dji_echo_text result;
    dji_echo_into(result.text, sizeof result.text, bytes, length);
    return result;
}

dji_echo_text dji_echo(const char *text)
{
    return dji_echo_bytes(text, strlen(text));
}

bool dji_read_name(const char *typed, char name[DJI_NAME_SIZE], dji_refusal *why)
{
    int length = 0;
    for (const char *at = typed; *at != '\0' && length <= DJI_NAME_LENGTH; length++)
        at += dji_decode(at, strlen(at), &(uint32_t){0});
    if (length > DJI_NAME_LENGTH)
        return dji_refuse(why, "the name \"%s\" is longer than %d characters", dji_echo(typed).text,
                          DJI_NAME_LENGTH);
    char safe[DJI_NAME_SIZE];
    dji_echo_into(safe, sizeof safe, typed, strlen(typed));
    if (strcmp(safe, typed) != 0)
        return dji_refuse(why, "the name \"%s\" holds a character that cannot be shown", safe);
    const char *const trimmed = dji_trim(safe);
    memcpy(name, trimmed, strlen(trimmed) + 1);
    return true;
}

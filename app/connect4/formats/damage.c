/* The marks that a spreadsheet leaves on moves when it takes them for a number. */
#include "formats/damage.h"

enum { SPREADSHEET_DIGITS = 15, GROUP = 3 };

static size_t take_digits(span *text)
{
    const char *const start = text->at;
    const char *at = start;
    while (at < text->end && is_digit(*at))
        at++;
    text->at = at;
    return (size_t)(at - start);
}

/* "4.45E+12", "4,45E+12", "4E+12" or "4.453". */
static bool has_point_or_exponent(span text)
{
    if (take_digits(&text) == 0)
        return false;
    const char point = span_first(text);
    if (is_one_of(point, ".,")) {
        text.at++;
        if (take_digits(&text) == 0)
            return false;
    }
    return point == '.' ||
           (span_length(text) >= 3 && lower_case(text.at[0]) == 'e' && text.at[1] == '+');
}

/* "4,453" is no position and score, for no score has three digits. Blanks also separate fields, so
 * "4 453" counts only where another separator shows that they don't. */
static bool has_thousands_separator(span text)
{
    const size_t leading = take_digits(&text);
    const char separator = span_first(text);
    if (leading == 0 || leading > GROUP || !is_one_of(separator, ",' "))
        return false;
    do {
        text.at++;
        if (take_digits(&text) != GROUP)
            return false;
    } while (separator == ' ' && span_first(text) == ' ');
    return separator != ' ' || is_one_of(span_first(text), ",;\t");
}

const char *find_number_damage(span text)
{
    if (has_thousands_separator(text))
        return "with a thousands separator";
    span rest = text;
    word first;
    if (has_point_or_exponent(text) && take_word(&rest, &first) &&
        without_zero_fraction(first.text).end == first.text.end)
        return "with a decimal point or an exponent";
    return NULL;
}

bool is_rounded_off(span text)
{
    return span_length(text) > SPREADSHEET_DIGITS && span_number(text) >= 0 &&
           span_find(text, "0") == text.at + SPREADSHEET_DIGITS &&
           span_has_only((span){text.at + SPREADSHEET_DIGITS, text.end}, "0");
}

bool is_error_value(span text)
{
    word name;
    if (span_first(text) != '#' || span_length(text) < 2 || !is_letter(text.at[1]))
        return false;
    text.at++;
    return take_word(&text, &name) &&
           span_is_among(name.text, "n/a value! ref! div/0! name? num! null! error!");
}

span without_zero_fraction(span text)
{
    if (span_length(text) < 3 || text.end[-1] != '0')
        return text;
    span fraction = text;
    const size_t digits = take_digits(&fraction);
    const bool is_whole =
        digits > 0 && digits <= SPREADSHEET_DIGITS && span_is_among(fraction, ".0 .00");
    return is_whole ? (span){text.at, fraction.at} : text;
}

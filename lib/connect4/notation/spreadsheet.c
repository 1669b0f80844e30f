/* The marks that a spreadsheet leaves on moves when it takes them for a number. */
#include "connect4/notation/parser.h"

enum { SPREADSHEET_DIGITS = 15, GROUP = 3 };

static size_t take_digits(dji_span *text)
{
    const char *const start = text->at;
    dji_take_number(text);
    return (size_t)(text->at - start);
}

/* "4.45E+12", "4,45E+12", "4E+12" or "4.453". */
static bool has_point_or_exponent(dji_span text)
{
    if (take_digits(&text) == 0)
        return false;
    const char point = dji_span_first(text);
    if (dji_is_one_of(point, ".,")) {
        text.at++;
        if (take_digits(&text) == 0)
            return false;
    }
    return point == '.' ||
           (dji_span_length(text) >= 3 && dji_lower_case(text.at[0]) == 'e' && text.at[1] == '+');
}

/* "4,453" is no position and score, for no score has three digits. Blanks also separate fields, so
 * "4 453" counts only where another separator shows that they don't. */
static bool has_thousands_separator(dji_span text)
{
    const size_t leading = take_digits(&text);
    const char separator = dji_span_first(text);
    if (leading == 0 || leading > GROUP || !dji_is_one_of(separator, ",' "))
        return false;
    do {
        text.at++;
        if (take_digits(&text) != GROUP)
            return false;
    } while (separator == ' ' && dji_span_first(text) == ' ');
    return separator != ' ' || dji_is_one_of(dji_span_first(text), ",;\t");
}

const char *dji_find_number_format(dji_span text)
{
    if (has_thousands_separator(text))
        return "with a thousands separator";
    dji_span rest = text;
    dji_word first;
    if (has_point_or_exponent(text) && dji_take_word(&rest, &first) &&
        dji_without_zero_fraction(first.text).end == first.text.end)
        return "with a decimal point or an exponent";
    return NULL;
}

bool dji_is_rounded_off(dji_span text)
{
    return dji_span_length(text) > SPREADSHEET_DIGITS && dji_span_number(text) >= 0 &&
           dji_span_find(text, "0") == text.at + SPREADSHEET_DIGITS &&
           dji_span_has_only((dji_span){text.at + SPREADSHEET_DIGITS, text.end}, "0");
}

dji_span dji_without_zero_fraction(dji_span text)
{
    if (dji_span_length(text) < 3 || text.end[-1] != '0')
        return text;
    dji_span fraction = text;
    const size_t digits = take_digits(&fraction);
    const bool is_whole =
        digits > 0 && digits <= SPREADSHEET_DIGITS && dji_span_is_among(fraction, ".0 .00");
    return is_whole ? (dji_span){text.at, fraction.at} : text;
}

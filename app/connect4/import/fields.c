/* Cuts the rows of a table into fields, and tells a row of totals. */
#include "records.h"

/* ="4453" and '4453 are how a spreadsheet is told that digits are text. */
dji_span unquoted(dji_span field)
{
    field = dji_span_trim(field);
    field.at += dji_span_opens(field, "=\"");
    const bool is_quoted = dji_span_length(field) >= 2 && dji_is_one_of(*field.at, "\"'`") &&
                           field.end[-1] == *field.at;
    field.at += is_quoted || dji_span_first(field) == '\'';
    field.end -= is_quoted;
    return dji_span_trim(field);
}

dji_span take_raw_field(dji_span *row, char separator)
{
    while (dji_span_first(*row) == ' ')
        row->at++;
    const char *const start = row->at;
    const char *const close = dji_span_first(*row) == '"' ? dji_closing_quote(*row) : NULL;
    const char *at = close ? close : start;
    for (int depth = 0; at < row->end && (*at != separator || depth > 0); at++)
        if (*at >= '[')
            depth += dji_is_one_of(*at, "[{") - dji_is_one_of(*at, "]}");
    row->at = at + (at < row->end);
    return (dji_span){start, at};
}

dji_span take_field(dji_span *row, char separator)
{
    return unquoted(take_raw_field(row, separator));
}

dji_span fields_from(dji_span row, char separator, int first)
{
    while (first-- > 0)
        take_raw_field(&row, separator);
    return row;
}

int count_fields(dji_span row, char separator)
{
    int count = 0;
    for (int seen = 1; !dji_span_is_empty(row); seen++)
        if (!dji_span_is_empty(take_field(&row, separator)))
            count = seen;
    return count;
}

char find_separator(dji_span line)
{
    for (const char *separator = dji_span_first(line) == '|' ? "|" : "\t;,|"; *separator != '\0';
         separator++)
        if (take_raw_field(&(dji_span){line.at, line.end}, *separator).end < line.end)
            return *separator;
    return ' ';
}

quoting check_quotes(dji_span row, char separator)
{
    for (const char *quote = row.at; quote && row.at < row.end;) {
        quote = quote < row.at ? dji_span_find(row, "\"") : quote;
        const dji_span rest = dji_span_trim(row);
        const dji_span field = dji_span_trim(take_raw_field(&row, separator));
        if (dji_span_first(field) == '"' && dji_closing_quote(field) != field.end - 1)
            return dji_closing_quote(rest) ? QUOTE_IS_STRAY : QUOTE_IS_OPEN;
    }
    return QUOTES_CLOSE;
}

/* "Total games" is such a label, and "Count Basie" is not. */
static bool opens_with_label(dji_span text, const char *labels)
{
    dji_span label = dji_next_word(&text);
    if (dji_span_is_among(label, "grand"))
        label = dji_next_word(&text);
    dji_word next;
    return dji_span_is_among(dji_take_until(&label, ':'), labels) &&
           !(dji_take_word(&text, &next) && next.separator == ' ' && dji_is_letter(*next.text.at) &&
             !dji_classify_name(dji_take_until(&next.text, ':')));
}

bool is_total(dji_span row, char separator)
{
    dji_span count = {row.at + (*row.at == '('), row.end};
    if (opens_with_label(row, "total totals subtotal sum count mean average median") ||
        (dji_take_number(&count) >= 0 && dji_span_opens(count, " row")))
        return true;
    const bool has_word = separator && (dji_span_find(row, "otal") || dji_span_find(row, "OTAL"));
    while (has_word && !dji_span_is_empty(row))
        if (opens_with_label(take_field(&row, separator), "total totals"))
            return true;
    return false;
}

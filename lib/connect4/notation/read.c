/* Takes a value out of what surrounds it, finds what kind it is, and hands it to that reader. */
#include "connect4/notation/parser.h"

const char *const dji_format_names[DJI_FORMAT_ANY] = {"moves",  "moves0", "cells", "grid",
                                                      "kaggle", "uci",    "fen"};

dji_span dji_without_label(dji_span text)
{
    if (!dji_is_letter(dji_span_first(text)))
        return text;
    if (dji_span_find(text, "position fen ") == text.at)
        text.at += strlen("position ");
    dji_span rest = text;
    if (dji_span_is_among(dji_take_until(&rest, ' '), "moves: fen: fen position: board:"))
        return dji_span_trim(rest);
    for (rest = text;
         dji_is_letter(dji_span_first(rest)) || dji_is_one_of(dji_span_first(rest), "._ =(:");)
        rest.at++;
    const dji_span label = dji_span_trim((dji_span){text.at, rest.at});
    return dji_is_one_of(dji_span_first(rest), "[{") && dji_is_one_of(label.end[-1], "=(:") ? rest
                                                                                            : text;
}

/* What the first Markdown fence holds, if there is one. */
static dji_span without_fence(dji_span text)
{
    const char *const open = dji_span_find(text, "```");
    if (!open)
        return dji_span_first(text) == '`' ? dji_span_unquote(text) : text;
    dji_span fenced = {open + strlen("```"), text.end};
    const char *const close = dji_span_find(fenced, "```");
    fenced.end = close ? close : text.end;
    dji_span rest = fenced;
    const dji_span language = dji_take_until(&rest, '\n');
    const bool has_language = !dji_span_is_empty(rest) &&
                              dji_span_has_only(language, "abcdefghijklmnopqrstuvwxyz\r") &&
                              !dji_span_has_only(language, "abcdefgorxy\r");
    return dji_span_trim(has_language ? rest : fenced);
}

/* A game's record may end with its result. */
static dji_span without_result(dji_span text)
{
    if (dji_span_length(text) < 5 || !dji_is_one_of(text.end[-2], "-/\xC2"))
        return text;
    dji_span last = {text.end, text.end};
    while (last.at > text.at && !dji_is_one_of(last.at[-1], " \t\n,;"))
        last.at--;
    return last.at > text.at && dji_span_is_among(last, u8"1-0 0-1 1/2-1/2 \u00BD-\u00BD")
               ? dji_span_trim((dji_span){text.at, last.at - 1})
               : text;
}

/* Any start of a game is a position too, so only a lone quote shows that moves were lost. The
 * fields that may follow them can hold anything. */
static bool is_cut_short(const parser *reading, dji_span text)
{
    return (reading->options.fields_follow ? dji_span_first(text) == '"'
                                           : dji_span_find(text, "\"") != NULL) &&
           dji_span_count(dji_take_until(&text, '#'), "\"") % 2 == 1;
}

bool dji_parse_value(parser *reading, dji_span text)
{
    const dji_format format = reading->options.format;
    text = without_result(dji_without_label(text));
    reading->value = text;
    dj_board_clear(reading->board);
    reading->report->has_order = true;
    if (dji_opens_object(text))
        return dji_parse_object(reading, text);
    reading->report->format = format == DJI_FORMAT_ANY ? DJI_FORMAT_MOVES : format;
    if (format == DJI_FORMAT_ANY ? dji_looks_like_board(reading, text) : format >= DJI_FORMAT_GRID)
        return dji_parse_board(reading, text);
    if (is_cut_short(reading, text))
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, text),
                          "a quote around the moves has no partner, so some may be missing");
    return format == DJI_FORMAT_CELLS || dji_looks_like_cell_names(reading, text)
               ? dji_parse_cell_names(reading, text)
               : dji_parse_moves(reading, text);
}

bool dji_try_value(const parser *reading, dji_span text, dji_format format, dj_board *found)
{
    dji_read_report unwanted;
    parser trial = *reading;
    *found = *reading->board;
    trial.board = found;
    trial.report = &unwanted;
    trial.options.format = format;
    trial.options.stream = NULL;
    return dji_parse_value(&trial, text);
}

dj_status dji_position_read(dj_board *board, dji_span text, dji_read_options options,
                            dji_read_report *report)
{
    static const dji_setting_names plain_words = {"the format ",       "the layout ",
                                                  "the marks ",        "the field ",
                                                  "the board's width", "the board's height"};
    options.names = options.names ? options.names : &plain_words;
    parser reading = {.board = board,
                      .columns = board->columns,
                      .rows = board->rows,
                      .options = options,
                      .text = text,
                      .report = report};
    text = dji_span_trim(text);
    const bool is_blank = !options.fields_follow && dji_span_is_empty(text);
    text = options.fields_follow ? text : without_fence(text);
    report->doubt = DJI_DOUBT_NONE;
    report->note[0] = '\0';
    report->id = report->written = (dji_span){text.at, text.at};
    report->columns = report->rows = 0;
    report->format = DJI_FORMAT_MOVES;
    report->has_order = true;
    reading.value = text;
    if (is_blank)
        dj_board_clear(board);
    bool fits = true;
    for (const dji_member *field = options.context; field && field->number > 0; field++)
        fits &= dji_take_context(&reading, field);
    if (fits && (is_blank || dji_parse_value(&reading, text)))
        return DJ_OK;
    if (report->doubt < DJI_DOUBT_FROM_0)
        report->doubt = DJI_DOUBT_NONE;
    dji_word first;
    text = reading.value;
    if (dji_span_is_empty(report->written))
        report->written =
            options.fields_follow && dji_take_word(&(dji_span){text.at, text.end}, &first)
                ? first.text
                : text;
    return reading.status;
}

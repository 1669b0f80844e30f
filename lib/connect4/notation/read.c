/* Takes a value out of what surrounds it, hands it to the reader of its kind, and checks what
 * follows it. */
#include "connect4/notation/reader.h"

#include <core/connect4_game.h>

#include <stdarg.h>
#include <stdio.h>

const char *const dji_format_names[DJI_FORMAT_ANY] = {"moves",  "moves0", "cells", "grid",
                                                      "kaggle", "uci",    "fen"};

const char *const dji_option_names[DJI_SETTINGS] = {"--format ", "--layout ", "--marks ",
                                                    "--field ",  "--columns", "--rows"};

bool dji_reject(dji_read_report *report, const char *format, ...)
{
    char raw[2 * sizeof report->reason];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    dji_echo_into(report->reason, sizeof report->reason, raw, strlen(raw));
    return false;
}

dji_read_report *dji_fault(const reader *self, dj_status status)
{
    self->report->status = status;
    return self->report;
}

dji_read_report *dji_ambiguity(const reader *self)
{
    self->report->is_ambiguous = true;
    return dji_fault(self, DJ_BAD_ARGUMENT);
}

bool dji_is_result(dji_span word)
{
    return dji_span_is_among(word, u8"win won loss lose lost draw drawn tie unknown unfinished w l "
                                   u8"d x o r y red yellow true false nan null none * 1-0 0-1 "
                                   u8"1/2-1/2 \u00BD-\u00BD");
}

bool dji_is_number(dji_span word)
{
    word.at += dji_is_one_of(dji_span_first(word), "+-(");
    return dji_take_number(&word) >= 0 &&
           (dji_span_is_empty(word) || dji_span_is_among(word, ") -") ||
            (*word.at == '.' && dji_span_has_only(word, "0123456789.e+-")));
}

/* `solve --each-move` prints -1000 for a full column. A fraction is a network's estimate, unless it
 * follows what could be the number of a line in a log. */
static bool is_score(const reader *self, dji_span number)
{
    dji_span rest = {number.at + !dji_is_digit(*number.at), number.end};
    return (dji_take_number(&rest) <= self->columns * self->rows / 2 && rest.at <= number.at + 3 &&
            (self->board->move_count > 3 || dji_span_count(rest, "123456789") == 0)) ||
           dji_span_is_among(number, "-1000");
}

bool dji_check_rest(const reader *self, dji_span rest)
{
    if (dji_span_is_empty(rest))
        return true;
    const bool is_one_word = dji_first_word((dji_span){self->value.at, rest.end}).end == rest.at;
    if (is_one_word && self->options.field && strcmp(self->options.field, "1") == 0)
        return true;
    const int moves = self->board->move_count;
    const bool is_whole = self->options.is_whole;
    int numbers = self->report->format >= DJI_FORMAT_GRID; /* a board's label need be no score */
    int results = 0;
    const char *const line_end = dji_span_find(rest, "\n");
    for (dji_word word; dji_take_word(&rest, &word);) {
        /* It may be a slip in the list "4 x 5", or the next position. */
        const bool is_slip = (moves == 1 && results > 0) || (line_end && word.text.at > line_end);
        if (dji_is_number(word.text)
                ? numbers++ > 0 || (!is_whole && !is_slip && is_score(self, word.text))
            : dji_is_result(word.text) ? ++results <= 2
                                       : results == 1 && dji_span_is_among(word.text, "wins loses"))
            continue;
        self->report->written = self->value;
        return dji_reject(self->report, "'%s' follows the position, %s%s",
                          dji_shown(word.text).text,
                          is_whole ? "where nothing may" : "and is no score, result or # comment",
                          is_one_word && !is_whole && moves > 2
                              ? "; say which field is the position, as with --field 1"
                              : "");
    }
    return true;
}

dji_span dji_without_label(dji_span text)
{
    if (!dji_is_letter(dji_span_first(text)))
        return text;
    if (dji_span_opens(text, "position fen "))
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

/* What a Markdown fence holds, if there is just one. */
static dji_span without_fence(dji_span text)
{
    const char *const open = dji_span_find(text, "```");
    if (!open)
        return dji_span_first(text) == '`' ? dji_span_unquote(text) : text;
    dji_span fenced = {open + strlen("```"), text.end};
    const char *const close = dji_span_find(fenced, "```");
    if (close && dji_span_find((dji_span){close + 1, text.end}, "```"))
        return text;
    fenced.end = close ? close : text.end;
    dji_span rest = fenced;
    const dji_span language = dji_take_until(&rest, '\n');
    const bool has_language = !dji_span_is_empty(rest) &&
                              dji_span_has_only(language, "abcdefghijklmnopqrstuvwxyz\r") &&
                              !dji_span_has_only(language, "abcdefgorxy\r");
    return dji_span_trim(has_language ? rest : fenced);
}

bool dji_opens_save(dji_span text)
{
    return dji_lower_case(dji_span_first(text)) == 'd' &&
           dji_span_is_among(dji_next_word(&text), "dropjump") &&
           dji_span_is_among(dji_next_word(&text), "save");
}

static bool read_save(const reader *self, dji_span text)
{
    dji_refusal why;
    dji_record *const save =
        dji_save_read(&dji_connect4_rules, text.at, dji_span_length(text), &why);
    self->report->save = text;
    self->report->written = dji_take_until(&text, '\n');
    if (!save)
        return dji_reject(self->report, "in the saved game, %s", why.text);
    const dj_board game = *dji_connect4_of(save)->board;
    dji_record_free(save);
    const bool fits = dji_check_size(self, dji_span_of("rows"), game.rows);
    if (!dji_check_size(self, dji_span_of("columns"), game.columns) || !fits)
        return false;
    *self->board = game;
    return true;
}

/* Quotes around several words hold a whole position; or a whole line, if nothing follows them. */
static bool read_quoted(reader self, dji_span text)
{
    const char *const close = dji_closing_quote(text);
    if (!close)
        return dji_reject(self.report,
                          "a quote opens and never closes, so part of the position may be missing");
    const dji_span quoted = dji_span_trim((dji_span){text.at + 1, close});
    if (dji_span_count(quoted, " ,;\t|") == 0 && close + 1 < text.end &&
        dji_span_length(quoted) < 3)
        return dji_read_moves(&self, text); /* "4","4","5" */
    reader inner = self;
    inner.options.is_whole |= close + 1 < text.end;
    inner.options.is_game = true;
    return dji_read_value(inner, dji_span_unquote(quoted)) &&
           dji_check_rest(&self, (dji_span){close + 1, text.end});
}

bool dji_read_value(reader self, dji_span text)
{
    const dji_format format = self.options.format;
    text = dji_without_label(text);
    text.at += dji_span_opens(text, "=\""); /* how a spreadsheet keeps digits as text */
    self.value = self.report->written = text;
    self.report->has_order = true;
    self.report->format = format == DJI_FORMAT_ANY ? DJI_FORMAT_MOVES : format;
    dj_board_clear(self.board);
    if (dji_opens_object(text))
        return dji_read_object(&self, text);
    if (dji_is_one_of(dji_span_first(text), "[(") && !dji_literal_end(text, &(int){0}))
        return dji_reject(self.report, "the list has no closing bracket");
    if (dji_opens_save(text))
        return read_save(&self, text);
    if (format == DJI_FORMAT_ANY ? dji_looks_like_board(&self, text) : format >= DJI_FORMAT_GRID)
        return dji_read_board(&self, text);
    return dji_span_first(text) == '"' ? read_quoted(self, text) : dji_read_moves(&self, text);
}

attempt dji_try(reader self, dji_span text, dji_format format)
{
    attempt found = {.board = *self.board};
    self.board = &found.board;
    self.report = &found.report;
    self.options.format = format;
    found.is_read = dji_read_value(self, text);
    return found;
}

static void rename_settings(dji_read_report *report, const char *const *names)
{
    char *const reason = report->reason;
    for (int i = 0; i < DJI_SETTINGS; i++)
        for (const char *at, *option = dji_option_names[i];
             !strstr(names[i], option) && (at = strstr(reason, option));)
            dji_reject(report, "%.*s%s%s", (int)(at - reason), reason, names[i],
                       at + strlen(option));
}

dj_status dji_row_read(dj_board *board, dji_span row, const dji_member *members, int count,
                       dji_read_options options, dji_read_report *report)
{
    static const char *const plain_words[DJI_SETTINGS] = {
        "the format ", "the layout ",       "the marks ",
        "the field ",  "the board's width", "the board's height"};
    dji_stream *const stream = options.stream ? options.stream : &(dji_stream){0};
    reader self = {board, board->columns, board->rows, options, stream, row, .report = report};
    *report = (dji_read_report){.has_order = true, .id = {row.at, row.at}, .written = row};
    dj_board_clear(board);
    row = dji_span_trim(row);
    if (members ? dji_read_members(&self, members, count)
                : dji_span_is_empty(row) || dji_read_value(self, without_fence(row)))
        return DJ_OK;
    rename_settings(report, options.names ? options.names : plain_words);
    return report->status ? report->status : DJ_BAD_CHARACTER;
}

dj_status dji_position_read(dj_board *board, dji_span text, dji_read_options options,
                            dji_read_report *report)
{
    return dji_row_read(board, text, NULL, 0, options, report);
}

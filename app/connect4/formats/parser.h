/* What the readers and writers of the separate formats share, and their entry points. */
#ifndef CONNECT4_FORMATS_PARSER_H
#define CONNECT4_FORMATS_PARSER_H

#include "cli.h"
#include "formats/record.h"

/* The reading of one record. */
typedef struct parser {
    dj_board *board; /* empty at first */
    int columns;
    int rows;
    position_format format; /* as the user gave it */
    bool whole;             /* nothing may follow the position */
    record_report *report;
} parser;

/* Says why the position is refused.
 * Pre:  none; the message is cleaned of control characters.
 * Post: returns false. */
bool reject(parser *reading, const char *format, ...) CLI_PRINTF(2, 3);

/* Names the position, in case it is refused, by the text that it was written as.
 * Pre:  none.
 * Post: the name is one word, and safe to print. */
void name_as_written(parser *reading, span text);

/* Plays the next move, which was written as `written`.
 * Pre:  none; any column may be asked for.
 * Post: on false the move has been refused with its number and the reason. */
bool play_move(parser *reading, int column, span written);

/* Checks the text that is left after a position.
 * Pre:  none.
 * Post: false if the position was to be whole, and a word is left. */
bool check_rest(parser *reading, span rest);

/* Looks at what follows a position of one word, which might be a row's number, or a name like
 * "Ada". Pre:  none. Post: the report has a doubt if a number follows that is too large for a
 * score. */
void doubt_second_field(parser *reading, span rest);

/* Sets the board to cells, as dj_board_set_cells takes them.
 * Pre:  there are columns x rows of them, each a dj_player.
 * Post: on false they have been refused with the reason. */
bool place_cells(parser *reading, const uint8_t *cells);

/* Each reads one format; parse_moves reads moves0 too, if that is the parser's format.
 * Pre:  `text` has no blanks around it.
 * Post: as for parse_record, except that the name is set only on false. */
bool parse_moves(parser *reading, span text);
bool parse_cell_names(parser *reading, span text);
bool parse_grid(parser *reading, span text);
bool parse_kaggle(parser *reading, span text);
bool parse_uci(parser *reading, span text);

/* Each says whether the text has the marks of a format.
 * Pre:  `text` has no blanks around it.
 * Post: true does not mean that the position is valid. */
bool looks_like_cell_names(span text, int columns);
bool looks_like_kaggle(span text, int cell_count);
bool looks_like_uci(span text, int cell_count);

/* Each writes one format, without the final newline.
 * Pre:  none.
 * Post: write_kaggle gives false if memory ran out. */
void write_moves0(const dj_board *board, FILE *out);
void write_cell_names(const dj_board *board, FILE *out);
bool write_kaggle(const dj_board *board, FILE *out);
void write_uci(const dj_board *board, FILE *out);

#endif

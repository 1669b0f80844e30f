/* A stream of positions, and the messages that say where in it something was wrong. It takes the
 * same memory however long the input is. */
#ifndef DJ_APP_CONNECT4_IMPORT_POSITION_INPUT_H
#define DJ_APP_CONNECT4_IMPORT_POSITION_INPUT_H

#include "records.h"

#include <dropjump/connect4/book.h>
#include <dropjump/connect4/notation.h>

/* In bytes. A record is a line, or the lines of one position. */
enum { RECORD_LIMIT = 4 << 20, POSITION_NAME_SIZE = 2 * DJ_MOVES_SIZE, ID_SIZE = 256 };

/* A position of the stream, or something in its place that could not be read. */
typedef struct position_entry {
    uint64_t number; /* of its first line, or of the argument */
    bool is_read;
    char name[POSITION_NAME_SIZE]; /* its moves; or one safe word that recalls what was written */
    dji_read_report report;        /* whose spans last until the next entry */
} position_entry;

/* All zeros at first. The caller sets the members that it needs, up to `context`. */
typedef struct position_input {
    dj_board *board; /* is set to each position in turn */
    dji_read_options options;
    char **arguments;               /* the positions are these, which end with NULL; */
    const dj_book_builder *builder; /* or those that it lacks; or else in lines */
    uint64_t total;                 /* how many of those there are */
    const char *path;               /* of the lines; NULL or "-" for standard input */
    bool strict;                    /* every line is one whole position, as an argument is */
    bool defers_moves;              /* to play_entry, for which the caller may have threads */
    bool (*before_waiting)(void *context); /* passes on what is done; false ends the input */
    void *context;

    bool failed;    /* it could not be read to its end, or held something but no position */
    uint64_t count; /* of the entries so far */
    size_t cursor;  /* of the builder */
    record_reader reader;
    int headings;
    char *heading; /* holds the table's header */
    bool has_header;
    bool is_studied;     /* since the last header */
    bool is_after_block; /* of several lines, such as a grid */
    bool told_of_empty;
    table table;
    dji_stream stream;
} position_input;

/* Has the input read these lines, which it takes over even if it returns false for want of memory.
 * Pre: they have a limit such as RECORD_LIMIT. *input stays where it is until it is closed. */
bool read_from_lines(position_input *input, line_reader *lines);

/* Frees the lines and the board, if there are any. */
void close_input(position_input *input);

/* Reads the next position. What is skipped gets a note.
 * Post: false at the end, after an interrupt, and on a failure, which has been printed. */
bool next_entry(position_input *input, position_entry *entry);

/* Sets a board to the moves of an entry, and returns whether the entry is still read. */
bool play_entry(position_entry *entry, dj_board *board);

/* Prints why an entry got no answer, and returns CLI_FAILED. Any thread may call. */
int blame_entry(const position_input *input, const position_entry *entry);

/* How many entries there will be in all, judging by the share of the input read so far; or 0. */
uint64_t estimate_entries(const position_input *input);

/* Sets the board to the one whole position that a text holds, as an argument does.
 * Post: on false the report has the reason, which names options. Its spans are not to be used. */
bool read_position(const char *text, dji_read_options options, dj_board *board,
                   dji_read_report *report);

/* Writes a report's id as the member "id", unless it is empty or reaches ID_SIZE. One that is not
 * JSON, such as a table's or Python's, becomes a string. So does a number too large for jansson. */
void write_id(dji_text *out, dji_span id);

#endif

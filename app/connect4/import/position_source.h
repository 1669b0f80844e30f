/* A stream of positions, from arguments, a file or standard input, and the messages that say where
 * in it something was wrong. It takes the same memory however long the input is. */
#ifndef DJ_APP_CONNECT4_IMPORT_POSITION_SOURCE_H
#define DJ_APP_CONNECT4_IMPORT_POSITION_SOURCE_H

#include "line_reader.h"

#include <core/json.h>
#include <core/notation.h>
#include <dropjump/connect4/notation.h>

typedef struct position_source position_source;

/* In bytes. A record is a line, or the lines of one position. */
enum { RECORD_LIMIT = 4 << 20, POSITION_NAME_SIZE = 2 * DJ_MOVES_SIZE, ID_SIZE = 256 };

/* A position of the stream, or something in its place that could not be read. */
typedef struct position_entry {
    uint64_t number; /* of its first line, or of the argument */
    bool is_read;
    char name[POSITION_NAME_SIZE]; /* its moves; or one safe word that recalls what was written */
    dji_read_report report;        /* whose spans last until the next entry */
} position_entry;

/* Gives one whole position, which need last only until the next call; or NULL after the last. */
typedef const char *(*position_supplier)(void *context);

/* Makes a source that sets `board` to each position in turn: those that a function supplies, whose
 * `count` serves only to show progress; or those in some lines, which messages say are from `name`.
 * If it is `strict`, every line is one whole position, as an argument is.
 * Pre:  `lines` has a limit such as RECORD_LIMIT, or is NULL for want of memory. `name`, which is
 *       NULL for standard input, outlives the source.
 * Post: on NULL the reason has been printed. The source has taken `lines` over even then. */
position_source *position_source_from_function(position_supplier supplier, void *context,
                                               uint64_t count, dji_read_options options,
                                               dj_board *board);
position_source *position_source_from_lines(line_reader *lines, const char *name, bool strict,
                                            dji_read_options options, dj_board *board);

/* Frees a source, or does nothing with NULL. */
void position_source_free(position_source *source);

/* Sets a function to call before the source waits for input: the time to pass on what is done. If
 * it returns false, the source ends there. */
void position_source_on_wait(position_source *source, bool (*hook)(void *context), void *context);

/* Leaves the playing of plain moves to the caller, who may have threads for it. From now on the
 * board means nothing, and an entry that is read may have moves that read_position refuses. */
void position_source_defer_moves(position_source *source);

/* Reads the next position. What is skipped gets a note.
 * Post: false at the end, after an interrupt, and on a failure, which has been printed. */
bool position_source_next(position_source *source, position_entry *entry);

/* Takes the text of a saved game, if the input opens with one.
 * Pre: the source is of lines, and none has been read. */
bool position_source_take_save(position_source *source, dji_span *text);

/* Whether the source has ended because it could not be read, or held something but no position. */
bool position_source_failed(const position_source *source);

/* How many entries there will be in all, judging by the share of the input read so far; or 0. */
uint64_t position_source_estimate(const position_source *source);

/* Prints why the entry with this number got no answer. Any thread may call. */
void position_source_blame(const position_source *source, uint64_t number, const char *reason);

/* Sets the board to the one whole position that a text holds, as an argument does.
 * Post: on false the report has the reason, which names options. Its spans are not to be used. */
bool read_position(const char *text, dji_read_options options, dj_board *board,
                   dji_read_report *report);

/* Writes a report's id as the member "id", unless it is empty or reaches ID_SIZE. One that is not
 * JSON, such as a table's or Python's, becomes a string. So does a number too large for jansson. */
void write_id(dji_text *out, dji_span id);

#endif

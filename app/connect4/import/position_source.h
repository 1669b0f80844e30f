/* A stream of positions, from arguments, a file or standard input, and the messages that say where
 * in it something was wrong. It takes the same memory however long the input is. */
#ifndef DJ_APP_CONNECT4_IMPORT_POSITION_SOURCE_H
#define DJ_APP_CONNECT4_IMPORT_POSITION_SOURCE_H

#include "line_reader.h"
#include "position_record.h"

typedef struct position_source position_source;

/* Gives one whole position, which need last only until the next call; or NULL after the last. */
typedef const char *(*position_supplier)(void *context);

/* Makes a source of the positions that a function supplies. `count` serves only to show progress.
 * Post: on NULL the reason has been printed. */
position_source *position_source_from_function(position_supplier supplier, void *context,
                                               uint64_t count);

/* Makes a source of the positions in some lines, which messages say are from `name`.
 * Pre:  `lines` has POSITION_TEXT_LIMIT as its limit, or is NULL for want of memory. `name`, which
 *       is NULL for standard input, outlives the source. `board` has the size that is expected.
 * Post: as above. The source has taken `lines` over, even if it is NULL. */
position_source *position_source_from_lines(line_reader *lines, const char *name, dji_format format,
                                            const dj_board *board);

/* Makes every line one whole position, as an argument is: none is skipped, or joined to another.
 * Pre: the source is of lines, and none has been read. */
void position_source_set_strict(position_source *source);

/* Frees a source, or does nothing with NULL. */
void position_source_free(position_source *source);

/* Sets a function to call before the source waits for input: the time to pass on what is done. If
 * it returns false, the source ends there. */
void position_source_on_wait(position_source *source, bool (*hook)(void *context), void *context);

/* Cuts the next record. Titles and headers are skipped, with a note.
 * Post: its text lasts until the next call. False at the end, after an interrupt, and on a failure,
 *       which has been printed. */
bool position_source_next(position_source *source, position_record *record);

/* Whether the source has ended because it could not be read, or held words but no position. */
bool position_source_failed(const position_source *source);

/* How many records there will be in all, judging by the share of the input read so far.
 * Post: 0 if there is no telling. */
uint64_t position_source_estimate(const position_source *source);

/* Prints why the record with this number got no answer. Any thread may call. */
void position_source_blame(const position_source *source, uint64_t number, const char *reason);

/* Prints a note on how a doubtful record was read, the first time that each doubt arises.
 * Pre: one thread makes all the calls, though it may be any. */
void position_source_doubt(position_source *source, uint64_t number, int doubt);

#endif

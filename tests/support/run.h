/* Runs the real programs, as a user's shell would.
 *
 * A command is a line for sh, so it may hold pipes, redirections and variables. It finds the
 * programs just built on its PATH, and runs in a scratch folder that lasts as long as the test
 * program; HOME and XDG_STATE_HOME lie inside that folder. */
#ifndef DJ_TESTS_SUPPORT_RUN_H
#define DJ_TESTS_SUPPORT_RUN_H

#include <stddef.h>

typedef struct {
    const char *out; /* standard output, with a NUL added */
    const char *err; /* standard error, likewise */
    size_t out_size;
    int status; /* the exit status, or 128 plus the signal that ended it */
} run_result;

/* Runs a command with `input` as its standard input.
 * The test fails if the command hangs or a sanitizer reports on it.
 * Post: the texts last until the test program ends. */
run_result run(const char *command, const char *input);

/* The same, for input that may hold NUL bytes.
 * Pre:  `input` has `size` bytes.
 * Post: as for run. */
run_result run_bytes(const char *command, const void *input, size_t size);

/* Runs a command that must exit with 0 and leave standard error empty.
 * The test fails otherwise.
 * Post: returns its standard output. */
const char *run_ok(const char *command, const char *input);

/* Runs a command that must exit with `status` and name `cause` on standard error.
 * The test fails otherwise.
 * Post: returns its standard output. */
const char *run_fails(const char *command, const char *input, int status, const char *cause);

/* Formats like printf, for building commands and expected texts.
 * Post: the text lasts until the test program ends. */
const char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The path of a file in the scratch folder.
 * Post: the folder exists; the text lasts until the test program ends. */
const char *scratch_path(const char *name);

/* Writes a file in the scratch folder.
 * Pre:  `bytes` has `size` bytes.
 * Post: any earlier file of that name is replaced. */
void scratch_write(const char *name, const void *bytes, size_t size);

/* Reads a whole file, and with a `size` that is not NULL tells its length.
 * The test fails if it cannot be read.
 * Post: the text has a NUL added, and lasts until the test program ends. */
char *file_text(const char *path, size_t *size);

#endif

/* Lists the positions that a book still needs, or solves them and writes it. */
#include "book_job.h"

#include "batch.h"
#include "cli.h"
#include "position_input.h"
#include "replace_file.h"
#include "solver_pool.h"

#include <dropjump/connect4/notation.h>

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A walk through the positions that lack a score. */
typedef struct missing_walk {
    const book_job *job;
    size_t cursor;
    char moves[DJ_MOVES_SIZE];
} missing_walk;

static const char *next_missing(void *context)
{
    missing_walk *const walk = context;
    dj_board *const board = walk->job->scores.board;
    if (!dj_book_builder_next(walk->job->builder, &walk->cursor, board))
        return NULL;
    dj_board_get_moves(board, walk->moves, sizeof walk->moves);
    return walk->moves;
}

static uint64_t count_missing(const book_job *job)
{
    uint64_t count = 0;
    for (missing_walk walk = {.job = job}; next_missing(&walk);)
        count++;
    return count;
}

static bool read_scores(book_job *job, spot_check *check, const char *advice)
{
    if (!score_file_read(&job->scores, job->builder, check))
        return false;
    if (job->scores.unfinished_line)
        cli_note("%s: line %" PRIu64
                 " has no line end, so it may be cut short and does not count%s",
                 job->scores.path, job->scores.unfinished_line, advice);
    return true;
}

int list_missing_positions(book_job *job)
{
    if (!read_scores(job, NULL, "; delete it before you append to the file"))
        return CLI_FAILED;
    missing_walk walk = {.job = job};
    while (next_missing(&walk) && puts(walk.moves) != EOF)
        continue;
    return CLI_DONE;
}

/* The new scores are read back from the file, so the book holds just what a later run would find.
 */
static int solve_missing(book_job *job)
{
    const uint64_t count = count_missing(job);
    if (count == 0)
        return CLI_DONE;
    if (!score_file_prepare(&job->scores))
        return CLI_FAILED;

    position_input missing = {job->scores.board, .builder = job->builder, .total = count};
    const int status = solve_batch(&(batch_job){.options = &job->options,
                                                .input = &missing,
                                                .out = job->scores.out,
                                                .out_name = job->scores.path});
    if (status != CLI_DONE)
        return status;
    return read_scores(job, NULL, "") ? CLI_DONE : CLI_FAILED;
}

static int report_contradiction(book_job *job, const dj_board *culprit)
{
    char moves[DJ_MOVES_SIZE];
    dj_board_get_moves(culprit, moves, sizeof moves);
    char place[32] = "";
    const uint64_t line = score_file_find(&job->scores, culprit);
    if (line)
        snprintf(place, sizeof place, " line %" PRIu64 ":", line);
    return cli_error("%s:%s the score of %s contradicts those of the positions one move later",
                     job->scores.path, place, moves);
}

static const char *reason_to_keep(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? NULL : strerror(errno);
    if (!S_ISREG(old.st_mode))
        return "it is not an ordinary file";
    FILE *const file = fopen(path, "r+b");
    if (!file)
        return strerror(errno);
    char start[BUFSIZ];
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return size == 0 || begins_a_book(start, size)
               ? NULL
               : "it exists and is not an opening book, so choose another name";
}

/* The file that a link leads to is the one to replace, not the link. */
static void resolve(const char *path, char resolved[PATH_MAX])
{
    if (!realpath(path, resolved))
        snprintf(resolved, PATH_MAX, "%s", path);
}

/* Whether a book may be written to `path`: its folder can be written, and nothing is there but
 * perhaps an empty file or an earlier book. It is worth knowing before hours of work. */
static bool can_write_book_file(const char *path)
{
    char resolved[PATH_MAX];
    resolve(path, resolved);
    const char *reason = reason_to_keep(path);
    if (!reason && (*path == '\0' || path[strlen(path) - 1] == '/'))
        reason = "it is not the name of a file";
    if (!reason && access(dirname(resolved), W_OK | X_OK) != 0)
        reason = strerror(errno);
    if (reason)
        cli_error("cannot write %s: %s", path, reason);
    return !reason;
}

static int write_book(const book_job *job, const dj_book *book)
{
    if (!can_write_book_file(job->out_path))
        return CLI_FAILED;
    char resolved[PATH_MAX];
    resolve(job->out_path, resolved);
    size_t size = 0;
    const void *const bytes = dj_book_bytes(book, &size);
    const int error = replace_file(resolved, bytes, size);
    if (error)
        return cli_error("cannot write %s: %s", job->out_path, strerror(error));
    printf("Wrote %s: a %dx%d book of %d %s, in %zu bytes\n", job->out_path, dj_book_columns(book),
           dj_book_rows(book), job->plies, job->plies == 1 ? "ply" : "plies", size);
    return CLI_DONE;
}

static int finish_book(book_job *job)
{
    dj_board *culprit = NULL;
    dj_book *book = NULL;
    dj_status status = dj_board_clone(job->scores.board, &culprit);
    if (status == DJ_OK)
        status = dj_book_builder_finish(job->builder, culprit, &book);

    int exit_status = CLI_FAILED;
    if (status == DJ_OK)
        exit_status = write_book(job, book);
    else if (status == DJ_SCORES_CONTRADICT)
        report_contradiction(job, culprit);
    else
        cli_error("cannot make the book: %s", dj_status_message(status));
    dj_book_free(book);
    dj_board_free(culprit);
    return exit_status;
}

static bool are_one_file(const char *path, const char *other_path)
{
    struct stat file;
    struct stat other;
    return stat(path, &file) == 0 && stat(other_path, &other) == 0 && file.st_dev == other.st_dev &&
           file.st_ino == other.st_ino;
}

static bool read_and_check_scores(book_job *job)
{
    spot_check *const check = spot_check_new(job->scores.path, &job->options, job->weak_check);
    const bool are_sound = check && read_scores(job, check, "");
    spot_check_free(check);
    return are_sound;
}

int build_book(book_job *job)
{
    if (!can_write_book_file(job->out_path))
        return CLI_FAILED;
    score_file_claim(&job->scores);
    if (are_one_file(job->scores.path, job->out_path))
        return cli_usage_error("the book and its scores need a file each");
    if (!read_and_check_scores(job))
        return CLI_FAILED;
    const int status = solve_missing(job);
    return status == CLI_DONE ? finish_book(job) : status;
}

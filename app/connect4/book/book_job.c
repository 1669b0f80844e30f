/* Lists the positions that a book still needs, or solves them and writes it. */
#include "book_job.h"

#include "batch.h"
#include "cli.h"
#include "replace_file.h"
#include "solver_pool.h"
#include "text_file.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <sys/stat.h>
#include <unistd.h>

int list_missing_positions(book_job *job)
{
    if (!read_scores(job, NULL))
        return CLI_FAILED;
    for (size_t cursor = 0;
         !ferror(stdout) && dj_book_builder_next(job->builder, &cursor, &job->board);)
        puts(dji_position_write(&job->board, DJI_FORMAT_MOVES).text);
    return CLI_DONE;
}

/* The solver keeps the built-in book, and is given no other: that might be as wrong as the file. */
static bool read_and_check_scores(book_job *job)
{
    shared_options own = job->options;
    own.book_path = NULL;
    own.no_book = false;
    solver_pool pool;
    spot_check check = {.job = job, .solver = solver_pool_open_one(&pool, &own)};
    const bool are_sound = check.solver && read_scores(job, &check);
    solver_pool_close(&pool);
    return are_sound;
}

/* New scores are read back from the file, so the book holds just what a later run would find. */
static bool solve_missing(book_job *job)
{
    position_input missing = {.board = &job->board, .builder = job->builder};
    for (size_t cursor = 0; dj_book_builder_next(job->builder, &cursor, &job->board);)
        missing.total++;
    const batch_job work = {&job->options, &missing, .out = job->scores,
                            .out_name = job->scores_path};
    return missing.total == 0 ||
           (prepare_scores(job) && solve_batch(&work) == CLI_DONE && read_scores(job, NULL));
}

/* Finds the file to replace, if its folder can be written and nothing is there but perhaps an empty
 * file or an earlier book. That is worth knowing before hours of work. */
static int find_book_file(const char *name, char path[PATH_MAX])
{
    dji_refusal why;
    if (!text_file_resolve(name, path, &why))
        return cli_error("%s", why.text);
    char start[BUFSIZ];
    FILE *const file = fopen(path, "rb");
    if (!file && errno != ENOENT)
        return cli_error("cannot write %s: %s", name, strerror(errno));
    const size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file)
        fclose(file);
    if (size > 0 && !begins_a_book(start, size))
        return cli_error(
            "cannot write %s: it exists and is not an opening book, so choose another name", name);
    if (*name == '\0' || name[strlen(name) - 1] == '/')
        return cli_error("cannot write %s: it is not the name of a file", name);
    char folder[PATH_MAX];
    return access(dirname(memcpy(folder, path, sizeof folder)), W_OK | X_OK) == 0
               ? CLI_DONE
               : cli_error("cannot write %s: %s", name, strerror(errno));
}

static int write_book(const book_job *job, const dj_book *book)
{
    char path[PATH_MAX];
    if (find_book_file(job->out_path, path) != CLI_DONE)
        return CLI_FAILED;
    size_t size = 0;
    const void *const bytes = dj_book_bytes(book, &size);
    const int error = replace_file(path, bytes, size);
    if (error)
        return cli_error("cannot write %s: %s", job->out_path, strerror(error));
    printf("Wrote %s: a %dx%d book of %d %s, in %zu bytes\n", job->out_path, dj_book_columns(book),
           dj_book_rows(book), job->plies, job->plies == 1 ? "ply" : "plies", size);
    return CLI_DONE;
}

static int finish_book(book_job *job)
{
    dj_book *book = NULL;
    const dj_status status = dj_book_builder_finish(job->builder, &job->board, &book);
    if (status == DJ_SCORES_CONTRADICT) {
        const uint64_t line = find_score(job);
        return cli_error("%s:%s the score of %s contradicts those of the positions one move later",
                         job->scores_path,
                         line ? dji_phrase_of(" line %" PRIu64 ":", line).text : "",
                         dji_position_write(&job->board, DJI_FORMAT_MOVES).text);
    }
    const int exit_status = book ? write_book(job, book)
                                 : cli_error("cannot make the book: %s", dj_status_message(status));
    dj_book_free(book);
    return exit_status;
}

int build_book(book_job *job)
{
    char path[PATH_MAX];
    if (find_book_file(job->out_path, path) != CLI_DONE)
        return CLI_FAILED;
    claim_scores(job);
    struct stat scores;
    struct stat book;
    if (stat(job->scores_path, &scores) == 0 && stat(path, &book) == 0 &&
        scores.st_dev == book.st_dev && scores.st_ino == book.st_ino)
        return cli_usage_error("the book and its scores need a file each");
    return read_and_check_scores(job) && solve_missing(job) ? finish_book(job) : CLI_FAILED;
}

/* connect4 book: lists the positions that a book still needs, or solves them and writes it. */
#include "subcommands.h"

#include "batch.h"
#include "book_job.h"
#include "replace_file.h"
#include "store.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PLIES_NOT_GIVEN = -1, DEFAULT_WEAK_CHECK = 20000000 };

static int list_missing_positions(book_job *job)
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
    spot_check check = {.job = job, .solver = open_solver(&own, 0, 1)};
    const bool are_sound = check.solver && read_scores(job, &check);
    dj_solver_free(check.solver);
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
    if (missing.total == 0)
        return true;
    prepare_scores(job);
    return solve_batch(&work) == CLI_DONE && read_scores(job, NULL);
}

/* Finds the file to replace, if its folder can be written and nothing is there but perhaps an empty
 * file or an earlier book. That is worth knowing before hours of work. */
static void find_book_file(const char *name, char path[PATH_MAX])
{
    dji_refusal why;
    if (!text_file_resolve(name, path, &why))
        cli_fatal("%s", why.text);
    char start[BUFSIZ];
    FILE *const file = fopen(path, "rb");
    if (!file && errno != ENOENT)
        cli_fatal("cannot write %s: %s", name, strerror(errno));
    const size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file)
        fclose(file);
    if (size > 0 && !begins_a_book(start, size))
        cli_fatal("cannot write %s: it exists and is not an opening book, so choose another name",
                  name);
    if (*name == '\0' || name[strlen(name) - 1] == '/')
        cli_fatal("cannot write %s: it is not the name of a file", name);
    char folder[PATH_MAX];
    if (access(dirname(memcpy(folder, path, sizeof folder)), W_OK | X_OK) != 0)
        cli_fatal("cannot write %s: %s", name, strerror(errno));
}

static void write_book(const book_job *job, const dj_book *book)
{
    char path[PATH_MAX];
    find_book_file(job->out_path, path);
    size_t size = 0;
    const void *const bytes = dj_book_bytes(book, &size);
    const int error = replace_file(path, bytes, size);
    if (error)
        cli_fatal("cannot write %s: %s", job->out_path, strerror(error));
    printf("Wrote %s: a %dx%d book of %d %s, in %zu bytes\n", job->out_path, dj_book_columns(book),
           dj_book_rows(book), job->plies, job->plies == 1 ? "ply" : "plies", size);
}

static void finish_book(book_job *job)
{
    dj_book *book = NULL;
    const dj_status status = dj_book_builder_finish(job->builder, &job->board, &book);
    if (status == DJ_SCORES_CONTRADICT) {
        const uint64_t line = find_score(job);
        cli_fatal("%s:%s the score of %s contradicts those of the positions one move later",
                  job->scores_path, line ? dji_phrase_of(" line %" PRIu64 ":", line).text : "",
                  dji_position_write(&job->board, DJI_FORMAT_MOVES).text);
    }
    if (!book)
        cli_fatal("cannot make the book: %s", dj_status_message(status));
    write_book(job, book);
    dj_book_free(book);
}

static int build_book(book_job *job)
{
    char path[PATH_MAX];
    find_book_file(job->out_path, path);
    claim_scores(job);
    struct stat scores;
    struct stat book;
    if (stat(job->scores_path, &scores) == 0 && stat(path, &book) == 0 &&
        scores.st_dev == book.st_dev && scores.st_ino == book.st_ino)
        cli_usage_error("the book and its scores need a file each");
    if (!read_and_check_scores(job) || !solve_missing(job))
        return CLI_FAILED;
    finish_book(job);
    return CLI_DONE;
}

static void read_options(cli_parser *parser, book_job *job, bool writes_book)
{
    cli_int(parser, "--plies N", &job->plies, 0, DJ_BOOK_MAX_PLIES,
            "the book holds every position of up to N moves")
        ->is_required = true;
    cli_text(parser, "--scores FILE", &job->scores_path,
             "the scores so far, as solve prints them; it need not exist yet")
        ->is_required = true;
    if (writes_book) {
        cli_arguments(parser, "OUT")->is_file = true;
        cli_seconds(parser, "--weak-check SECONDS", &job->weak_check,
                    "how long to search a stretch of FILE that holds only -1, 0 and 1, to tell "
                    "whether it is the output of solve --weak");
        add_solver_options(parser, &job->options);
    }
    add_size_options(parser, &job->options);
    cli_parse(parser);
    job->out_path = parser->arguments[0];
    if (*job->scores_path == '\0')
        cli_usage_error("--scores is needed, with the name of a file");
    if (writes_book && !job->out_path)
        cli_usage_error("the name of the book to write is needed");
    if (strcmp(job->scores_path, "-") == 0 || (job->out_path && strcmp(job->out_path, "-") == 0))
        cli_usage_error("the scores and the book must be named files, not '-'");
    if (parser->argument_count > 1)
        cli_usage_error("unexpected argument '%s'", dji_echo(parser->arguments[1]).text);
}

static int run_job(cli_parser *parser)
{
    const bool writes_book = strcmp(parser->command->name, "build") == 0;
    book_job job = {.options = default_shared_options(),
                    .plies = PLIES_NOT_GIVEN,
                    .weak_check = DEFAULT_WEAK_CHECK};
    read_options(parser, &job, writes_book);
    job.board = empty_board_of(&job.options);
    if (job.plies > job.board.columns * job.board.rows)
        cli_usage_error("--plies is at most %d on this board", job.board.columns * job.board.rows);
    const dj_status made =
        dj_book_builder_new(job.board.columns, job.board.rows, job.plies, &job.builder);
    if (made != DJ_OK)
        cli_fatal("%s; try fewer --plies", dj_status_message(made));
    const int status = writes_book ? build_book(&job) : list_missing_positions(&job);
    if (job.scores)
        fclose(job.scores);
    dj_book_builder_free(job.builder);
    return status;
}

static int run_book(cli_parser *parser)
{
    shared_options shared = default_shared_options();
    add_size_options(parser, &shared); /* so that they may come before list or build */
    cli_parse(parser);
    cli_usage_error("'list' or 'build' must follow 'book'");
}

static const cli_command list = {
    .name = "list",
    .summary = "print the positions that a file of scores still lacks",
    .about = "Prints the positions of N moves that FILE has no score for, one a line and without "
             "mirror images, so that they can be solved elsewhere.",
    .examples = "  connect4 book list --plies 8 --scores 7x6.txt | wc -l\n"
                "  connect4 book list --plies 9 --scores 7x6.txt > todo.txt\n"
                "  connect4 solve --input todo.txt >> 7x6.txt",
    .run = run_job,
};

static const cli_command build = {
    .name = "build",
    .summary = "solve those, append them to the file, and write the book",
    .about = "Solves the positions of N moves that FILE has no score for, appends them to it, and "
             "writes the book to OUT. If it is stopped, the same command carries on. Deeper "
             "positions in FILE go into the book too.",
    .examples = "  connect4 book build --columns 6 --rows 5 --plies 4 --scores 6x5.txt 6x5.book\n"
                "  connect4 book build --plies 9 --scores 7x6.txt --memory 4096 deeper.book",
    .run = run_job,
};

static const cli_command *const subcommands[] = {&list, &build, NULL};

const cli_command book_command = {
    .name = "book",
    .summary = "make an opening book",
    .about = "Makes an opening book for any size of board, for use with --book.",
    .examples = "  connect4 book build --columns 6 --rows 5 --plies 4 --scores 6x5.txt 6x5.book\n"
                "  connect4 solve --columns 6 --rows 5 --book 6x5.book start",
    .run = run_book,
    .subcommands = subcommands,
};

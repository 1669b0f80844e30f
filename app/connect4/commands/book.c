/* The command lines of `connect4 book list` and `connect4 book build`. */
#include "subcommands.h"

#include "book_job.h"

enum { PLIES_NOT_GIVEN = -1, DEFAULT_WEAK_CHECK = 20000000 };

static int read_options(cli_parser *parser, book_job *job, bool writes_book)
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
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    job->out_path = parser->arguments[0];
    if (*job->scores_path == '\0')
        return cli_usage_error("--scores is needed, with the name of a file");
    if (writes_book && !job->out_path)
        return cli_usage_error("the name of the book to write is needed");
    if (strcmp(job->scores_path, "-") == 0 || (job->out_path && strcmp(job->out_path, "-") == 0))
        return cli_usage_error("the scores and the book must be named files, not '-'");
    if (parser->argument_count > 1)
        return cli_usage_error("unexpected argument '%s'", dji_echo(parser->arguments[1]).text);
    return CLI_CONTINUE;
}

static int open_builder(book_job *job)
{
    const int columns = job->options.columns;
    const int rows = job->options.rows;
    if (job->plies > columns * rows)
        return cli_usage_error("--plies is at most %d on this board", columns * rows);
    job->board = (dj_board){.columns = columns, .rows = rows};
    const dj_status status = dj_book_builder_new(columns, rows, job->plies, &job->builder);
    return status == DJ_OK ? CLI_CONTINUE
                           : cli_error("%s; try fewer --plies", dj_status_message(status));
}

static int run_job(cli_parser *parser)
{
    const bool writes_book = strcmp(parser->command->name, "build") == 0;
    book_job job = {.options = default_shared_options(),
                    .plies = PLIES_NOT_GIVEN,
                    .weak_check = DEFAULT_WEAK_CHECK};
    int status = read_options(parser, &job, writes_book);
    if (status == CLI_CONTINUE)
        status = check_size(&job.options);
    if (status == CLI_CONTINUE)
        status = open_builder(&job);
    if (status == CLI_CONTINUE)
        status = writes_book ? build_book(&job) : list_missing_positions(&job);
    if (job.scores)
        fclose(job.scores);
    dj_book_builder_free(job.builder);
    return status;
}

static int run_book(cli_parser *parser)
{
    shared_options shared = default_shared_options();
    add_size_options(parser, &shared); /* so that they may come before list or build */
    const int status = cli_parse(parser);
    return status == CLI_CONTINUE ? cli_usage_error("'list' or 'build' must follow 'book'")
                                  : status;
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

/* The command lines of `connect4 book list` and `connect4 book build`. */
#include "subcommands.h"

#include "book_job.h"
#include "cli.h"

#include <core/echo.h>

#include <string.h>

enum { OPTION_PLIES = CLI_LONG_ONLY, OPTION_SCORES, OPTION_WEAK_CHECK };
enum { PLIES_NOT_GIVEN = -1, DEFAULT_WEAK_CHECK = 20000000 };

// clang-format off
#define BOOK_OPTIONS                                   \
    {"plies", required_argument, NULL, OPTION_PLIES},  \
    {"scores", required_argument, NULL, OPTION_SCORES}
#define BOOK_HELP                                                                     \
    "      --plies N             the book holds every position of up to N moves\n"    \
    "      --scores FILE         the scores so far, as solve prints them; it need\n"  \
    "                            not exist yet\n"

static const char overview[] =
    "Usage: connect4 book list  --plies N --scores FILE [OPTION...]\n"
    "       connect4 book build --plies N --scores FILE [OPTION...] OUT\n"
    "Makes an opening book for any size of board, for use with --book.\n"
    "\n"
    STANDARD_HELP
    "\n"
    "Subcommands, each with its own --help:\n"
    "  list      print the positions that FILE still lacks\n"
    "  build     solve those, append them to FILE, and write the book to OUT\n"
    "\n"
    "Examples:\n"
    "  connect4 book build --columns 6 --rows 5 --plies 4 --scores 6x5.txt 6x5.book\n"
    "  connect4 solve --columns 6 --rows 5 --book 6x5.book start\n";

static const char list_help[] =
    "Usage: connect4 book list --plies N --scores FILE [OPTION...]\n"
    "Prints the positions of N moves that FILE has no score for, one a line and\n"
    "without mirror images, so that they can be solved elsewhere.\n"
    "\n"
    BOOK_HELP SIZE_HELP STANDARD_HELP
    "\n"
    "Examples:\n"
    "  connect4 book list --plies 8 --scores 7x6.txt | wc -l\n"
    "  connect4 book list --plies 9 --scores 7x6.txt > todo.txt\n"
    "  connect4 solve --input todo.txt >> 7x6.txt\n";

static const char build_help[] =
    "Usage: connect4 book build --plies N --scores FILE [OPTION...] OUT\n"
    "Solves the positions of N moves that FILE has no score for, appends them to it,\n"
    "and writes the book to OUT. If it is stopped, the same command carries on.\n"
    "Deeper positions in FILE go into the book too.\n"
    "\n"
    BOOK_HELP
    "      --weak-check SECONDS  how long to search a stretch of FILE that looks like\n"
    "                            the output of solve --weak (default 20)\n"
    SIZE_HELP SOLVER_HELP STANDARD_HELP
    "\n"
    "Examples:\n"
    "  connect4 book build --columns 6 --rows 5 --plies 4 --scores 6x5.txt 6x5.book\n"
    "  connect4 book build --plies 9 --scores 7x6.txt --memory 4096 deeper.book\n";
// clang-format on

static const struct option list_options[] = {BOOK_OPTIONS, SIZE_OPTIONS, CLI_STANDARD_OPTIONS, {0}};
static const struct option build_options[] = {
    BOOK_OPTIONS,         {"weak-check", required_argument, NULL, OPTION_WEAK_CHECK},
    SIZE_OPTIONS,         SOLVER_OPTIONS,
    CLI_STANDARD_OPTIONS, {0}};

typedef struct action {
    const char *name;
    const char *help;
    const struct option *options;
    bool writes_book;
    int (*run)(book_job *job);
} action;

static const action list = {"book list", list_help, list_options, false, list_missing_positions};
static const action build = {"book build", build_help, build_options, true, build_book};

static int read_options(int argc, char *argv[], const struct option *options, const char *help,
                        book_job *job)
{
    for (int option; (option = cli_next_option(argc, argv, options)) != CLI_OPTIONS_END;) {
        switch (option) {
        case CLI_OPTION_HELP:
            fputs(help, stdout);
            return CLI_DONE;
        case CLI_OPTION_VERSION:
            return cli_print_version();
        case OPTION_PLIES:
            if (!cli_int_option("--plies", optarg, 0, DJ_BOOK_MAX_PLIES, &job->plies))
                return CLI_USAGE;
            break;
        case OPTION_SCORES:
            job->scores.path = optarg;
            break;
        case OPTION_WEAK_CHECK:
            if (!cli_seconds_option("--weak-check", optarg, &job->weak_check))
                return CLI_USAGE;
            break;
        default:
            if (!read_shared_option(&job->options, option, optarg))
                return CLI_USAGE;
        }
    }
    return CLI_CONTINUE;
}

static int read_command_line(int argc, char *argv[], const action *chosen, book_job *job)
{
    const int status = read_options(argc, argv, chosen->options, chosen->help, job);
    if (status != CLI_CONTINUE)
        return status;
    if (job->plies == PLIES_NOT_GIVEN)
        return cli_usage_error("--plies is needed");
    if (!job->scores.path || *job->scores.path == '\0')
        return cli_usage_error("--scores is needed, with the name of a file");
    if (chosen->writes_book) {
        if (optind == argc)
            return cli_usage_error("the name of the book to write is needed");
        job->out_path = argv[optind++];
    }
    if (strcmp(job->scores.path, "-") == 0 || (job->out_path && strcmp(job->out_path, "-") == 0))
        return cli_usage_error("the scores and the book must be named files, not '-'");
    if (optind < argc)
        return cli_usage_error("unexpected argument '%s'", dji_echo(argv[optind]).text);
    return CLI_CONTINUE;
}

static int open_builder(book_job *job)
{
    const int columns = job->options.columns;
    const int rows = job->options.rows;
    if (job->plies > columns * rows)
        return cli_usage_error("--plies is at most %d on this board", columns * rows);
    const dj_status status = dj_book_builder_new(columns, rows, job->plies, &job->builder);
    if (status != DJ_OK)
        return cli_error("%s; try fewer --plies", dj_status_message(status));
    return CLI_CONTINUE;
}

static int run_action(int argc, char *argv[], const action *chosen, book_job *job)
{
    cli_set_subcommand(chosen->name);
    int status = read_command_line(argc, argv, chosen, job);
    if (status == CLI_CONTINUE)
        status = open_board(&job->options, NULL, &job->scores.board);
    if (status == CLI_CONTINUE)
        status = open_builder(job);
    if (status == CLI_CONTINUE)
        status = chosen->run(job);
    score_file_close(&job->scores);
    dj_book_builder_free(job->builder);
    dj_board_free(job->scores.board);
    return status;
}

int book_command(int argc, char *argv[])
{
    book_job job = {.options = default_shared_options(),
                    .plies = PLIES_NOT_GIVEN,
                    .weak_check = DEFAULT_WEAK_CHECK};
    const char *const word = argc > 1 ? argv[1] : "";
    if (strcmp(word, "list") == 0)
        return run_action(argc - 1, argv + 1, &list, &job);
    if (strcmp(word, "build") == 0)
        return run_action(argc - 1, argv + 1, &build, &job);
    const int status = read_options(argc, argv, build_options, overview, &job);
    return status == CLI_CONTINUE ? cli_usage_error("'list' or 'build' must follow 'book'")
                                  : status;
}

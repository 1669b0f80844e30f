/* connect4 convert: writes positions in another format. */
#include "subcommands.h"

#include "cli.h"
#include "input.h"

#include <stdio.h>

enum { OPTION_TO = 't' };

static const char help[] =
    "Usage: connect4 convert --to FORMAT [OPTION...] [POSITION...]\n"
    "Writes each position in FORMAT. With no POSITION it reads standard input.\n"
    "\n"
    "  -t, --to FORMAT           the format to write\n" INPUT_HELP FORMAT_HELP SIZE_HELP
        STANDARD_HELP "\n"
    "Formats, each with the same position:\n"
    "  moves    4453\n"
    "  moves0   3342\n"
    "  cells    d1 d2 e1 c1\n"
    "  grid     the board as the game draws it; also read as rows such as ..oxx..\n"
    "  kaggle   {\"board\":[0,0,...,0,0,2,1,1,0,0],\"mark\":1}\n"
    "  uci      b,b,b,...: x, o or b for each cell, by columns from the bottom left\n"
    "  fen      7/7/7/7/3y3/2yrr2 r 3\n"
    "\n"
    "A bad position prints 'POSITION error', and makes the exit status 1.\n"
    "\n"
    "Examples:\n"
    "  connect4 convert --to grid 4453\n"
    "  connect4 convert --to moves --input boards.jsonl\n"
    "  connect4 convert --format moves0 --to kaggle '[3, 3, 4, 2]'\n";

typedef struct conversion {
    shared_options shared;
    position_input input;
    dji_format to;
} conversion;

static bool read_option(void *context, int option)
{
    conversion *const job = context;
    if (option == OPTION_TO)
        return read_format_option("--to", optarg, &job->to);
    if (option == OPTION_INPUT || option == OPTION_STRICT)
        return read_input_option(&job->input, option, optarg);
    return read_shared_option(&job->shared, option, optarg);
}

static int read_options(int argc, char *argv[], conversion *job)
{
    static const struct option long_options[] = {{"to", required_argument, NULL, OPTION_TO},
                                                 INPUT_OPTIONS,
                                                 FORMAT_OPTION,
                                                 SIZE_OPTIONS,
                                                 CLI_STANDARD_OPTIONS,
                                                 {0}};
    const int status = cli_read_options(argc, argv, long_options, help, read_option, job);
    if (status != CLI_CONTINUE)
        return status;
    if (job->to == DJI_FORMAT_ANY)
        return cli_usage_error("--to is needed: moves, moves0, cells, grid, kaggle, uci or fen");
    return open_input(&job->input, &job->shared, argv + optind);
}

static bool flush_output(void *context)
{
    (void)context;
    return cli_flush();
}

static bool convert_entry(const conversion *job, const position_entry *entry)
{
    if (entry->is_read) {
        puts(dji_position_write(job->input.board, job->to).text);
        return true;
    }
    printf("%s error\n", entry->name);
    cli_flush();
    position_source_blame(job->input.source, entry->number, entry->report.reason);
    return false;
}

static int convert_all(const conversion *job)
{
    position_source *const source = job->input.source;
    position_source_on_wait(source, flush_output, NULL);
    bool converted = true;
    position_entry entry;
    for (bool first = true; !ferror(stdout) && position_source_next(source, &entry);
         first = false) {
        if (job->to == DJI_FORMAT_GRID && !first)
            putchar('\n');
        converted &= convert_entry(job, &entry);
    }
    cli_flush(); /* while errno still says why a write failed */
    return converted && !position_source_failed(source) ? CLI_DONE : CLI_FAILED;
}

int convert_command(int argc, char *argv[])
{
    conversion job = {.shared = default_shared_options(), .to = DJI_FORMAT_ANY};
    int status = read_options(argc, argv, &job);
    if (status == CLI_CONTINUE)
        status = convert_all(&job);
    close_input(&job.input);
    return status;
}

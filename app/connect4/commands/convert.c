/* connect4 convert: writes positions in another format. */
#include "subcommands.h"

#include "input.h"

#include <stdio.h>

typedef struct conversion {
    shared_options shared;
    position_input input;
    dji_format to;
} conversion;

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

static int run_convert(cli_parser *parser)
{
    conversion job = {.shared = default_shared_options(), .to = DJI_FORMAT_ANY};
    cli_arguments(parser, "[POSITION]...");
    cli_choice(parser, "-t, --to FORMAT", &job.to, dji_format_names, DJI_FORMAT_ANY,
               "the format to write")
        ->is_required = true;
    add_input_options(parser, &job.input);
    add_reading_options(parser, &job.shared);
    add_size_options(parser, &job.shared);
    int status = cli_parse(parser);
    if (status == CLI_CONTINUE)
        status = open_input(&job.input, &job.shared, parser->arguments);
    if (status == CLI_CONTINUE)
        status = convert_all(&job);
    close_input(&job.input);
    return status;
}

const cli_command convert_command = {
    .name = "convert",
    .summary = "write positions in another format",
    .about = "Writes each position in FORMAT. With no POSITION it reads standard input.",
    .notes = "Formats, each with the same position:\n"
             "  moves    4453\n"
             "  moves0   3342\n"
             "  cells    d1 d2 e1 c1\n"
             "  grid     the board as the game draws it; also read as rows such as ..oxx..\n"
             "  kaggle   {\"board\":[0,0,...,0,0,2,1,1,0,0],\"mark\":1}\n"
             "  uci      b,b,b,...: x, o or b for each cell, by columns from the bottom left\n"
             "  fen      7/7/7/7/3y3/2yrr2 r 3\n"
             "A bad position prints 'POSITION error', and makes the exit status 1.",
    .examples = "  connect4 convert --to grid 4453\n"
                "  connect4 convert --to moves --input boards.jsonl\n"
                "  connect4 convert --format moves0 --to kaggle '[3, 3, 4, 2]'",
    .run = run_convert,
};

/* connect4 convert: writes positions in another format. */
#include "subcommands.h"

#include <stdio.h>

static bool flush_output(void *context)
{
    (void)context;
    return cli_flush();
}

static int convert_all(position_input *input, dji_format to)
{
    for (position_entry entry; !ferror(stdout) && next_entry(input, &entry);) {
        if (to == DJI_FORMAT_GRID && input->count > 1)
            putchar('\n');
        if (entry.is_read) {
            puts(dji_position_write(input->board, to).text);
        } else {
            printf("%s error\n", entry.name);
            cli_flush();
            input->failed = blame_entry(input, &entry);
        }
    }
    cli_flush(); /* while errno still says why a write failed */
    return input->failed ? CLI_FAILED : CLI_DONE;
}

static int run_convert(cli_parser *parser)
{
    shared_options shared = default_shared_options();
    position_input input = {.before_waiting = flush_output};
    dji_format to = DJI_FORMAT_ANY;
    cli_arguments(parser, "[POSITION]...");
    cli_choice(parser, "-t, --to FORMAT", &to, dji_format_names, DJI_FORMAT_ANY,
               "the format to write")
        ->is_required = true;
    add_input_options(parser, &input);
    add_reading_options(parser, &shared);
    add_size_options(parser, &shared);
    cli_parse(parser);
    open_input(&input, &shared, parser->arguments);
    const int status = convert_all(&input, to);
    close_input(&input);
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

/* Reads a range of plies, and fits it to a board. */
#include "plies.h"

#include "cli.h"

#include <string.h>

/* On any board, a position with this many empty cells is solved in a moment. */
enum { EMPTY_CELLS_SOLVED_QUICKLY = 30 };

static bool read_plies(const cli_option *option, const char *text)
{
    ply_range *const plies = option->target;
    dji_span rest = {text, text + strlen(text)};
    plies->least = dji_span_number(dji_take_until(&rest, '-'));
    plies->most = strchr(text, '-') ? dji_span_number(rest) : plies->least;
    return (plies->least >= 0 && are_given(*plies)) ||
           cli_refuse(option, text, "a number, or a rising range such as 8-20");
}

void add_plies_option(cli_parser *parser, ply_range *plies)
{
    cli_custom(parser, "--plies A-B", read_plies, plies, "positions of A to B moves")->otherwise =
        "all; on another board than 7x6, those with up to 30 empty cells";
}

int fit_plies(ply_range *plies, const shared_options *options, int empty_cells)
{
    const int status = check_size(options);
    if (status != CLI_CONTINUE)
        return status;
    const int cells = options->columns * options->rows;
    if (!are_given(*plies)) {
        const int quick = cells - EMPTY_CELLS_SOLVED_QUICKLY;
        *plies = (ply_range){quick < 0 || is_standard_size(options) ? 0 : quick, cells};
    }
    if (plies->most > cells - empty_cells)
        plies->most = cells - empty_cells;
    return are_given(*plies)
               ? CLI_CONTINUE
               : cli_usage_error("--plies can start at no more than %d on this board", plies->most);
}

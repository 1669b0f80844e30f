/* One position as text. */
#include "formats/position.h"

#include "cli_options.h"

#include <dropjump/connect4/notation.h>

#include <stdio.h>

bool read_format_option(const char *name, const char *text, position_format *format)
{
    static const char *const names[] = {"moves"};
    int index = 0;
    if (!cli_choice_option(name, text, names, sizeof names / sizeof *names, &index))
        return false;
    *format = (position_format)index;
    return true;
}

bool read_position(const char *text, position_format format, dj_board *board, position_error *error)
{
    (void)format;
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(board, text, &refused);
    if (status != DJ_OK)
        snprintf(error->text, sizeof error->text, "move %zu: %s", refused + 1,
                 dj_status_message(status));
    return status == DJ_OK;
}

/* Finds or reads openings, and hands them out in turn. */
#include "openings.h"

#include "cli.h"

#include <core/search.h>
#include <core/wording.h>

#include <stdlib.h>

enum { MOST_PLIES = 8, CELLS_PER_PLY = 5, MOST_CELLS_SOLVED_AT_ONCE = 36 };

openings openings_drawn(const shared_options *options, uint64_t seed)
{
    const int cells = options->columns * options->rows;
    const int plies = cells / CELLS_PER_PLY < MOST_PLIES ? cells / CELLS_PER_PLY : MOST_PLIES;
    const bool is_solvable = is_standard_size(options) || cells <= MOST_CELLS_SOLVED_AT_ONCE;
    if (!is_solvable)
        cli_note("on a board this large the openings are not proven to be drawn");
    return (openings){.cards = deck_of((ply_range){plies, plies}, seed),
                      .must_be_drawn = is_solvable};
}

static void fail(openings *list, const char *reason)
{
    cli_error("%s", reason);
    list->failed = true;
}

static void add(openings *list, const dj_board *board)
{
    const bool is_full = (list->count & (list->count - 1)) == 0; /* room doubles */
    void *const room =
        is_full ? realloc(list->known, (2 * list->count + 1) * sizeof *list->known) : list->known;
    if (!room) {
        fail(list, dj_status_message(DJ_NO_MEMORY));
        return;
    }
    list->known = room;
    dj_board_get_moves(board, list->known[list->count++], DJ_MOVES_SIZE);
}

openings openings_read(position_input *input)
{
    openings list = {0};
    while (next_position(input)) {
        if (dj_board_result(input->board) == DJ_PLAYING) {
            add(&list, input->board);
        } else {
            cli_error("%s: %s is a finished game, so it cannot be an opening", input->path,
                      dji_moves_text(input->board).text);
            list.failed = true;
        }
    }
    list.failed |= input->failed;
    if (list.count == 0 && !list.failed)
        fail(&list, "the file of openings holds no position");
    return list;
}

static bool is_drawn(workspace *own)
{
    dj_bounds score;
    return dji_search_score(own->solver, own->board, DJ_WEAK, &own->budget, &score) == DJ_OK &&
           score.lower == 0;
}

const char *openings_next(openings *list, workspace *own)
{
    while (list->used == list->count && !list->failed && deck_deal(&list->cards, own))
        if (!list->must_be_drawn || is_drawn(own))
            add(list, own->board);
    list->failed |= list->cards.failed;
    if (list->failed || workspace_is_cancelled(own))
        return NULL;
    if (list->count == 0) {
        fail(list, "this board has no drawn opening; give your own with --openings");
        return NULL;
    }
    return list->known[list->used++ % list->count];
}

void openings_free(openings *list)
{
    deck_free(&list->cards);
    free(list->known);
}

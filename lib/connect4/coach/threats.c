/* Finds threats, and names cells. */
#include "connect4/coach/coach.h"

/* A list only counts any more cells than this. */
enum { MOST_NAMED = 12 };

dji_cells dji_cells_of(const dj_board *board, cell_set set)
{
    dji_cells found = {0};
    for (; set; set = all_but_first(set))
        found.rows[column_of(board, set)] |= (uint16_t)(1U << row_of(board, set));
    return found;
}

cell_set dji_cell_set_of(const dj_board *board, const dji_cells *set)
{
    cell_set found = 0;
    for (int column = 0; column < board->columns; column++)
        found |= board_cell_bit(board, column, 0) * set->rows[column];
    return found;
}

static dji_phrase name_cells(const dj_board *board, cell_set set, const char *joint,
                             bool with_parity)
{
    assert(set);
    dji_phrase list = {""};
    for (int named = 0; set; set = all_but_first(set), named++) {
        if (named == MOST_NAMED)
            return dji_phrase_of("%s %s %d more", list.text, joint, count(set));
        const int row = row_of(board, set);
        const char *const parity = dji_row_is_odd(row) ? " (odd)" : " (even)";
        if (named > 0)
            dji_phrase_add(&list, all_but_first(set) ? "; " : " %s ", joint);
        dji_phrase_add(&list, "column %d, row %d%s", column_of(board, set) + 1, row + 1,
                       with_parity ? parity : "");
    }
    return list;
}

dji_phrase dji_cells_text(const dj_board *board, cell_set set, const char *joint)
{
    return name_cells(board, set, joint, false);
}

dji_cells dji_threats(const dj_board *board, dj_player player)
{
    assert(player == DJ_X || player == DJ_O);
    return dji_cells_of(board, threats_of(board, player == DJ_O));
}

dji_phrase dji_threats_text(const dj_board *board, dj_player player)
{
    assert(player == DJ_X || player == DJ_O);
    const cell_set threats = threats_of(board, player == DJ_O);
    if (!threats)
        return dji_phrase_of("%c has no threat.", dji_player_letter(player));
    return dji_phrase_of("%c threatens %s.", dji_player_letter(player),
                         name_cells(board, threats, "and", true).text);
}

/* Finds threats, and names cells. */
#include "connect4/coach/cell_sets.h"

#include <core/wording.h>

/* How many cells a sentence names. */
enum { IN_A_REASON = 4, IN_A_LIST = 12 };

dji_cells dji_cells_of(const dj_board *board, cell_set set)
{
    dji_cells found = {0};
    for (; set; set = all_but_first(set))
        found.rows[column_of(board, set)] |= (uint16_t)(1U << row_of(board, set));
    return found;
}

static dji_phrase name_cells(const dj_board *board, cell_set set, const char *joint, int most,
                             bool with_parity)
{
    assert(set);
    dji_phrase list = {""};
    for (int named = 0; set; set = all_but_first(set), named++) {
        if (named == most)
            return dji_phrase_of("%s and %s%d more", list.text, joint, count(set));
        const int row = row_of(board, set);
        const char *const parity = dji_row_is_odd(row) ? " (odd)" : " (even)";
        if (named > 0)
            list = dji_phrase_of("%s%s%s", list.text, all_but_first(set) ? "; " : " and ", joint);
        list = dji_phrase_of("%scolumn %d, row %d%s", list.text, column_of(board, set) + 1, row + 1,
                             with_parity ? parity : "");
    }
    return list;
}

dji_phrase dji_cells_text(const dj_board *board, cell_set set, const char *joint)
{
    return name_cells(board, set, joint, IN_A_REASON, false);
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
                         name_cells(board, threats, "", IN_A_LIST, true).text);
}

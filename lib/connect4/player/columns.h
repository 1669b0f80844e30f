/* Sets of columns, and small questions about a board that the players and the coach share. */
#ifndef DJ_LIB_CONNECT4_PLAYER_COLUMNS_H
#define DJ_LIB_CONNECT4_PLAYER_COLUMNS_H

#include "connect4/scores.h"

#include <core/dice.h>
#include <core/player.h>

/* Bit c stands for column c. */
typedef uint32_t column_set;

static inline bool has_column(column_set columns, int column)
{
    assert(column >= 0 && column < 32);
    return (columns >> column & 1) != 0;
}

static inline int count_columns(column_set columns)
{
    return __builtin_popcount(columns);
}

/* Pre: the set is not empty. */
static inline int first_column(column_set columns)
{
    assert(columns);
    return __builtin_ctz(columns);
}

/* Pre: the set is not empty. */
static inline int random_column(column_set columns, uint64_t *dice)
{
    for (int skipped = dji_roll_below(dice, count_columns(columns)); skipped > 0; skipped--)
        columns &= columns - 1;
    return first_column(columns);
}

/* Those of `choices` that share the highest value. */
static inline column_set highest_columns(column_set choices, const int values[])
{
    column_set highest = 0;
    for (; choices; choices &= choices - 1) {
        const int column = first_column(choices);
        const int lead = highest ? values[column] - values[first_column(highest)] : 1;
        if (lead >= 0)
            highest = (lead > 0 ? 0 : highest) | 1U << column;
    }
    return highest;
}

/* The one or two of `choices` that are nearest the centre. */
static inline column_set most_central(const dj_board *board, column_set choices)
{
    column_set nearest = 0;
    for (int left = (board->columns - 1) / 2; left >= 0 && !nearest; left--)
        nearest = choices & (1U << left | 1U << (board->columns - 1 - left));
    return nearest;
}

/* The cell where a disc would land, which for a full column is its spare bit. */
static inline cell_set landing_cell(const dj_board *board, int column)
{
    return board_cell_bit(board, column, board->heights[column]);
}

/* The columns where a disc would land on one of some cells. */
static inline column_set columns_landing_on(const dj_board *board, cell_set targets)
{
    column_set columns = 0;
    for (int column = 0; column < board->columns; column++)
        if (targets & landing_cell(board, column))
            columns |= 1U << column;
    return columns;
}

static inline int higher(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamped(int value, int least, int most)
{
    return value > most ? most : higher(value, least);
}

/* Whether bounds fix the score, and whether they fix at least its sign. */
static inline bool is_exact(dj_bounds score)
{
    return score.lower == score.upper;
}

static inline bool has_outcome(dj_bounds score)
{
    return outcome_of(score.lower) == outcome_of(score.upper);
}

/* The same bounds as the other side sees them. */
static inline dj_bounds negated(dj_bounds score)
{
    return (dj_bounds){-score.upper, -score.lower};
}

#endif

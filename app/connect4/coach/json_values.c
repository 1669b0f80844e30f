/* Scores, columns, cells, accuracy and plans as JSON. */
#include "json_values.h"

#include "coach.h"

#include <stdlib.h>

json_t *appended(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *json_of_score(dj_bounds score)
{
    const bool is_known = score.lower == score.upper && score.lower != DJ_NO_SCORE;
    return is_known ? json_integer(score.lower) : json_null();
}

json_t *json_of_columns(uint32_t columns)
{
    json_t *list = json_array();
    for (; columns; columns &= columns - 1)
        list = appended(list, json_integer(__builtin_ctz(columns) + 1));
    return list;
}

json_t *json_of_line(const dji_moves *line)
{
    json_t *list = json_array();
    for (int i = 0; i < line->length; i++)
        list = appended(list, json_integer(line->columns[i] + 1));
    return list;
}

json_t *json_of_cells(const dji_cells *cells)
{
    json_t *list = json_array();
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        for (int row = 0; row < DJ_MAX_ROWS; row++)
            if (dji_has_cell(cells, column, row))
                list = appended(list, json_pack("[i, i]", column + 1, row + 1));
    return list;
}

json_t *json_of_turns(dji_accuracy turns)
{
    return json_pack("{s:i, s:i}", "decisive", turns.decisive, "kept", turns.kept);
}

json_t *json_of_accuracy(dji_accuracy of_x, dji_accuracy of_o)
{
    return json_pack("{s:o, s:o}", "X", json_of_turns(of_x), "O", json_of_turns(of_o));
}

json_t *json_of_plan(const dji_plan *plan)
{
    if (plan->player == DJ_NOBODY)
        return json_null();
    json_t *pairs = json_array();
    for (int i = 0; i < plan->pair_count; i++)
        pairs = appended(pairs, json_of_columns(1U << plan->pairs[i][0] | 1U << plan->pairs[i][1]));
    return json_pack("{s:s, s:b, s:o, s:o, s:o, s:s}", "player", plan->player == DJ_X ? "X" : "O",
                     "wins", plan->wins, "first",
                     plan->first_column < 0 ? json_null() : json_integer(plan->first_column + 1),
                     "pairs", pairs, "cells", json_of_cells(&plan->targets), "text",
                     plan->text.text);
}

dj_status print_json_line(json_t *object, const dj_board *board)
{
    const bool is_whole =
        !board || has_standard_size(board) ||
        json_object_update_new(object, json_pack("{s:i, s:i}", "columns", dj_board_columns(board),
                                                 "rows", dj_board_rows(board))) == 0;
    char *const text = is_whole ? json_dumps(object, JSON_COMPACT) : NULL;
    json_decref(object);
    if (!text)
        return DJ_NO_MEMORY;
    puts(text);
    free(text);
    return DJ_OK;
}

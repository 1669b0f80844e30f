/* The values that the coach's JSON is made of, with columns and rows counted from 1. Each is a new
 * reference, or NULL for want of memory, which jansson then passes on. */
#ifndef DJ_APP_CONNECT4_COACH_JSON_VALUES_H
#define DJ_APP_CONNECT4_COACH_JSON_VALUES_H

#include <core/reason.h>

#include <jansson.h>

/* Appends to an array, or frees it and gives NULL if either is missing. */
json_t *appended(json_t *array, json_t *item);

/* The score if it is exact, and otherwise null. */
json_t *json_of_score(dj_bounds score);

/* Bit c stands for column c. */
json_t *json_of_columns(uint32_t columns);

json_t *json_of_line(const dji_moves *line);

/* A list of [COLUMN, ROW]. */
json_t *json_of_cells(const dji_cells *cells);

/* Null if there is no plan. */
json_t *json_of_plan(const dji_plan *plan);

/* Prints an object on a line, with the board's size if that is not standard, and frees it. */
dj_status print_json_line(json_t *object, const dj_board *board);

#endif

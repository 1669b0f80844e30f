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

/* Decisive and kept turns; and those of both sides, under "X" and "O". */
json_t *json_of_turns(dji_accuracy turns);
json_t *json_of_accuracy(dji_accuracy of_x, dji_accuracy of_o);

/* Null if there is no plan. */
json_t *json_of_plan(const dji_plan *plan);

/* Prints an object on a line, and frees it. Given a board that is not standard, and not NULL, it
 * adds the size. */
dj_status print_json_line(json_t *object, const dj_board *board);

#endif

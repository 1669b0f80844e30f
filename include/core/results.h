/* Connect Four's results as JSON, for the command line, the browser and Python alike. Columns and
 * rows count from 1, and a cell is [COLUMN, ROW]. docs/coach.md has the members. */
#ifndef DJ_CORE_RESULTS_H
#define DJ_CORE_RESULTS_H

#include <core/history.h>
#include <core/puzzle.h>

/* --- Values. Each takes a name, as in <core/text.h>. --- */

/* The score if it is exact, and otherwise null. */
void dji_json_score(dji_text *out, const char *name, dj_bounds score);

/* Bit c stands for column c. */
void dji_json_columns(dji_text *out, const char *name, uint32_t columns);

void dji_json_cell(dji_text *out, const char *name, int column, int row);
void dji_json_cells(dji_text *out, const char *name, const dj_board *board, cell_set cells);

/* "X", "O" or null; and "X wins", "O wins", "draw" or, for a result that is open, null. */
void dji_json_side(dji_text *out, const char *name, dj_player side);
void dji_json_result(dji_text *out, const char *name, dj_result result);

/* An object of `decisive` and `kept`. */
void dji_json_turns(dji_text *out, const char *name, dji_accuracy turns);

/* Each threat of both sides, with its `player` and `cell`. */
void dji_json_threats(dji_text *out, const char *name, const dj_board *board);

/* The record against each opponent that has been played. */
void dji_json_standings(dji_text *out, const char *name, const dji_standing against[DJI_WHO_COUNT]);

/* --- Members, of an object that the caller opens and may add to. --- */

/* `columns`, `rows` and `moves`; and `accuracy`. */
void dji_json_board(dji_text *out, const dj_board *board);
void dji_json_accuracy(dji_text *out, dji_accuracy of_x, dji_accuracy of_o);

/* Pre: the hint is for this board. */
void dji_json_hint(dji_text *out, const dj_board *board, const dj_hint *hint);
void dji_json_reason(dji_text *out, const dj_board *board, const dji_reason *reason);

/* Those of `analyze --json`.
 * Pre: the hint is for this board, or is NULL if the game is over. */
void dji_json_analysis(dji_text *out, const dj_board *board, const dj_hint *hint,
                       const dji_reason *reason);

/* Those of `review --json`. Without `reasons`, which may be NULL, no ply has `why` or `plan`. */
void dji_json_review(dji_text *out, const dji_review *review, const dji_reason reasons[]);

/* Those of `puzzle --json`. */
void dji_json_puzzle(dji_text *out, const dji_puzzle *puzzle);

#endif

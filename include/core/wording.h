/* Connect Four's outcomes and hints in words. All of it is plain ASCII, with columns, rows and
 * moves counted from 1, and claims nothing that the bounds do not prove. A `score` is that of the
 * board, or of one of its columns. */
#ifndef DJ_CORE_WORDING_H
#define DJ_CORE_WORDING_H

#include <core/text.h>
#include <dropjump/connect4/player.h>

/* The side that makes a move, counting moves from 0. */
dj_player dji_mover_of(int index);

/* 'X', 'O', or a space for DJ_NOBODY. */
char dji_player_letter(dj_player player);

/* Calls one side "you" in a reason or a task, where no verb changes for that. With DJ_NOBODY the
 * text stays as it is. */
dji_phrase dji_to_you(const char *text, dj_player you);

/* How a game stands: "X wins", "O wins", "draw" or "unfinished". */
const char *dji_result_name(dj_result result);

/* The same in a chart: 'X', 'O', '=', or '?' for one that is open. */
char dji_result_letter(dj_result result);

/* Who wins, given a score for the side that makes move `index`; DJ_PLAYING if that is open. */
dj_result dji_result_of(int index, dj_bounds score);

/* A board's position, such as "4453", or "start". */
dji_phrase dji_moves_text(const dj_board *board);

/* Names some columns: "column 4", "columns 3 and 5", "columns 1, 2 and 7".
 * Pre: bit c stands for column c, and at least one is set. */
dji_phrase dji_columns_text(uint32_t columns);

/* "X threatens column 3, row 3 (odd) and column 5, row 2 (even)." or "X has no threat." */
dji_phrase dji_threats_text(const dj_board *board, dj_player player);

/* "X wins in 7 moves" (counting the winner's), "O wins", "draw", "not proven", or "full" for a
 * column that cannot be played. */
dji_phrase dji_outcome_text(const dj_board *board, dj_bounds score);

/* The same for a label over a column, seen from the side to move: "win 7", "lose 3", "draw", "?" or
 * nothing; with a `width` under 7 "W7", "L3", "="; and under 3 only the first character. One that
 * names the winner is "X 7" or "X7". */
dji_phrase dji_outcome_label(const dj_board *board, dj_bounds score, int width, bool names_winner);

/* All that bounds prove: "X wins in 7 to 12 moves", or "no win for X in under 9 moves, nor for O in
 * under 8".
 * Pre: the game is not over, and the position can have both scores. */
dji_phrase dji_bounds_text(const dj_board *board, dj_bounds score);

/* A hint in one sentence: "Best: column 4 (X wins in 21 moves)." or "Best guess: ...".
 * Pre: the hint is for this board. */
dji_phrase dji_hint_text(const dj_board *board, const dj_hint *hint);

#endif

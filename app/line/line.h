/* The line-by-line front end: for pipes, plain terminals and screen readers. */
#ifndef DJ_APP_LINE_LINE_H
#define DJ_APP_LINE_LINE_H

#include "autosave.h"
#include "line_input.h"
#include "player.h"
#include "text_presenter.h"

/* Plays a game on standard input and standard output.
 * Pre:  standard input has not been read.
 * Post: returns the exit status. It stops at a failed write, which cli_finish will report. */
int play_line_by_line(dji_record *game, players *seated, autosave *keeper,
                      const text_presenter *text);

/* --- For a game's own commands, which print on standard output. --- */

/* The game. A command that changes it, or has put it out of sight, says so. */
dji_record *line_game(const line_loop *loop);
void line_note_change(line_loop *loop, bool by_person);

/* Replaces the game, as dji_record_start_over does. */
void line_new_game(line_loop *loop, void *state);

/* The input, for a dialogue of the command's own; and the player's wish, given there, to leave. */
line_input *line_input_of(line_loop *loop);
void line_leave(line_loop *loop);

#endif

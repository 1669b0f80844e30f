/* A game on the analysis board, at the terminal. */
#ifndef DJ_APP_CONNECT4_STUDY_STUDY_H
#define DJ_APP_CONNECT4_STUDY_STUDY_H

#include "line_input.h"
#include "screen/view.h"

#include <core/analysis.h>

/* Keys that the game has too. In line mode, each command stands for a key. */
enum { PRESS_THREATS = 't', PRESS_LEARN = 'L', PRESS_PLAY_OUT = 'p', PRESS_STUDY = 'v' };

/* Only line mode has this. */
enum { ASK_BOARD = 'B' };

typedef enum study_start { START_HERE, START_AT_TURNING_POINT, START_PLAYING_OUT } study_start;

typedef struct study {
    dji_analysis analysis;
    dj_solver *solver;
    study_start start;
    bool threats;
    bool is_of_exercise; /* so there is no game to take up */
    bool plays_on;       /* it was closed so as to take the game up at its cursor */
    bool has_notes;
    dji_notes notes;
    size_t line_end; /* of the last line that was to be played out */
} study;

/* Opens a study of a game, with the game's solver.
 * Post: on true its analysis must be closed. */
bool study_open(study *board, const dji_record *game, study_start start, dji_refusal *why);

/* Each goes on until the player closes it or leaves. The second returns false if they leave. */
void study_on_screen(screen *on, study *board);
bool study_line_by_line(line_input *in, study *board);

/* --- For those two. --- */

/* Both keep to the solver's own time limit. The review leaves `is_reviewed` to the caller. */
dj_status study_review(study *board, dji_budget *budget);
dj_status study_annotate(study *board, dji_budget *budget);

/* Whether a key moves about on the board; and the moving. A column is PRESS_CELL plus its number.
 */
bool study_is_moving_key(int key);
bool study_move(study *board, int key, dji_refusal *why);

/* "Played from here: columns 3 and 5.", if there is more than one way on; or else "". */
dji_phrase study_branches_text(const study *board);

#endif

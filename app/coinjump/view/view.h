/* Coin Jump and its lesson in plain text, and on the full screen. */
#ifndef DJ_APP_COINJUMP_VIEW_VIEW_H
#define DJ_APP_COINJUMP_VIEW_VIEW_H

#include "screen/view.h"

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

extern const line_view coinjump_lines;
extern const screen_view coinjump_screen;

/* --- The parts of the full screen. None draws outside its area. --- */

static inline int clamp(int value, int least, int most)
{
    return MAX(least, MIN(value, most));
}

static inline text_style cell_style(char cell)
{
    if (cell == DJ_GAP)
        return TEXT_FAINT;
    return cell == DJ_TAIL ? TEXT_X : TEXT_O;
}

/* Draws the pupil's table on its side, so that it grows to the right, and returns the number of
 * rows taken. If it is too wide, it scrolls to the case in hand. */
int draw_results(area within, const dji_lesson *lesson);

/* Draws the row that is wanted, in small; or if it is too long, its counts. */
void draw_goal(area line, const dj_row *row);

/* Lists the moves around the cursor, the undone ones faintly. A click on one is PRESS_SEEK, plus
 * the number of moves up to and with it. */
enum { PRESS_SEEK = PRESS_OWN + DJ_MAX_ROW_LENGTH };
void draw_moves(area line, const dji_record *game);

/* Draws the latest moves as S and J, in the colours of their coins. */
void draw_pattern(area line, const dji_record *game);

/* Draws the moves, slides and jumps so far. A count that has passed the best stands out. Figures
 * for a projector, at a scale of 1 or 2, take so many rows. */
#define LARGE_COUNTERS_HEIGHT(scale) (1 + 2 * (scale))
void draw_counters(area within, dji_tally played, dji_tally best, bool shows_best);

/* --- The row: coins in a tray, as large as the window allows --- */

/* The least room in which a tray can be drawn. */
enum { TRAY_LEAST_WIDTH = 30, TRAY_LEAST_HEIGHT = 5 };

typedef struct tray {
    /* How the row fits its room. */
    int size;    /* of a coin, in rows */
    int pitch;   /* columns from one cell to the next */
    int visible; /* cells; if fewer than the row has, it scrolls */
    area within; /* with the air that a coin hops through, the cursor and any scroll bar */

    /* What to draw. */
    const dj_row *row;
    int first;            /* the leftmost cell in view */
    int cursor;           /* or -1 */
    const dji_move *hint; /* or NULL */
    dji_move last;        /* the move that the row has just had, */
    double progress;      /* and how far it has come, from 0 to 1 */
} tray;

/* Chooses the largest coins that show a whole row, or failing that, coins to scroll. */
tray tray_fit(int length, int width, int height);

/* Gives the first cell in view after scrolling as little as will show the cursor, and all that its
 * coin can reach. A negative `first` puts it in the middle. */
int tray_scroll(const tray *t, int length, int first, int cursor);

/* A click on a cell is PRESS_CELL plus its index, and on the scroll bar PRESS_OWN plus one. */
void tray_draw(const tray *t);

#endif

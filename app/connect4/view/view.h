/* Connect Four's sessions in plain text, and on the full screen. */
#ifndef DJ_APP_CONNECT4_VIEW_VIEW_H
#define DJ_APP_CONNECT4_VIEW_VIEW_H

#include "request.h"
#include "screen/view.h"

extern const line_view connect4_lines;
extern const screen_view connect4_screen;

/* --- For the files of the second. --- */

/* All that the screen remembers besides the session. */
typedef struct view_memory {
    picker cursor;
    bool threats;
} view_memory;

extern view_memory memory;

void draw_frame(const dji_view *view, area body);
int new_game_choices(const dji_record *game, choice choices[MAX_CHOICES]);
dji_phrase new_game_fields(const choice choices[]);

#endif

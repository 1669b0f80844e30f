/* Connect Four in plain text, and on the full screen. */
#ifndef DJ_APP_CONNECT4_VIEW_PRESENTERS_H
#define DJ_APP_CONNECT4_VIEW_PRESENTERS_H

#include "screen/view.h"
#include "text_presenter.h"

extern const text_presenter connect4_text;
extern const screen_view connect4_view;

/* For a first_command: each opens the analysis board, where the game stands or where it turned. */
extern const own_command connect4_study_position;
extern const own_command connect4_study_game;

#endif

/* Connect Four in plain text, and on the full screen. */
#ifndef DJ_APP_CONNECT4_VIEW_PRESENTERS_H
#define DJ_APP_CONNECT4_VIEW_PRESENTERS_H

#include "screen/view.h"
#include "text_presenter.h"

extern const text_presenter connect4_text;
extern const screen_view connect4_view;

#endif

/* Coin Jump in plain text, and on the full screen. */
#ifndef DJ_APP_COINJUMP_VIEW_PRESENTERS_H
#define DJ_APP_COINJUMP_VIEW_PRESENTERS_H

#include "screen/view.h"
#include "text_presenter.h"

extern const text_presenter coinjump_text;
extern const screen_view coinjump_view;

#endif

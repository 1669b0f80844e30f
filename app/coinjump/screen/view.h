/* Coin Jump on the full screen. */
#ifndef APP_COINJUMP_SCREEN_VIEW_H
#define APP_COINJUMP_SCREEN_VIEW_H

#include "play/view.h"

extern const screen_view coinjump_view;

#endif

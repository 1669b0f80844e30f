/* All of Connect Four in libdropjump. */
#ifndef DJ_DROPJUMP_CONNECT4_H
#define DJ_DROPJUMP_CONNECT4_H

#include <dropjump/connect4/board.h>
#include <dropjump/connect4/book.h>
#include <dropjump/connect4/cells.h>
#include <dropjump/connect4/notation.h>
#include <dropjump/connect4/player.h>
#include <dropjump/connect4/review.h>
#include <dropjump/connect4/solver.h>

#endif

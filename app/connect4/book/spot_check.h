/* Catches the output of `solve --weak` in a score file. Its lines look like any others, and agree
 * with each other, so they would make a book that is silently wrong. */
#ifndef CONNECT4_SPOT_CHECK_H
#define CONNECT4_SPOT_CHECK_H

#include <dropjump/connect4/notation.h>

#include <stdint.h>

enum { SPOT_CHECKS = 31 };

/* Some of a file's lines whose score is 1 or -1. All zeros at first. */
typedef struct spot_check {
    struct spot {
        uint64_t line; /* 0 if there is none */
        int score;
        char moves[DJ_MOVES_SIZE];
    } spots[SPOT_CHECKS];
} spot_check;

/* Offers a line of the file for checking.
 * Pre:  `line` counts from 1.
 * Post: it may have taken the place of an earlier one. */
void spot_check_offer(spot_check *check, uint64_t line, const dj_board *board, int score);

/* Solves each of the lines again, if that takes only a moment.
 * Pre:  `board` has the file's size, and is used as scratch space.
 * Post: on false the reason has been printed. */
bool spot_check_passes(const spot_check *check, const char *path, dj_board *board);

#endif

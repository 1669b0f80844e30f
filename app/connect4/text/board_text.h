/* A Connect Four board, and how its game ended, as plain text. */
#ifndef DJ_APP_CONNECT4_TEXT_BOARD_TEXT_H
#define DJ_APP_CONNECT4_TEXT_BOARD_TEXT_H

#include <core/connect4_game.h>

#include <stdio.h>

/* Draws the column numbers, the rows from the top, and the base.
 * Post: whole lines were written. The middle of column c, from 0, is at offset 4c + 2 of each. */
void print_board(const dj_board *board, FILE *out);

/* Names each column's discs from the bottom, a line each: a grid is no use to a screen reader. */
void print_board_in_words(const dj_board *board, FILE *out);

/* Names the cells of the winning line, as "column 1 row 1, column 2 row 2, ...".
 * Pre:  the game has been won.
 * Post: no newline was written. Rows count from 1 at the bottom. */
void print_winning_cells(const dj_board *board, FILE *out);

/* Names each side's threats, on a line for each. */
void print_threats(const dj_board *board, FILE *out);

#endif

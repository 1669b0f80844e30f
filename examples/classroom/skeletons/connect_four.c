/*
 * Program:  connect_four.c
 * Author:   (your name)
 * Purpose:  Connect Four for two players. X and O take turns to drop a disc into a column. The
 *           first to have four in a row, a column or a diagonal wins. A full board is a draw.
 * Input:    For each turn, a line with a column from 1 to 7.
 * Output:   The board before each turn, the reason for any refusal, and the result.
 * Build:    cc connect_four.c -o connect_four
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

#define ROWS 6 /* in the array row 0 is the bottom; the players count rows and columns from 1 */
#define COLUMNS 7
#define TO_WIN 4
#define EMPTY ' '
#define NO_COLUMN (-1)

/* Pre:  every cell is X, O or EMPTY.
 * Post: the board has been printed, with the numbers of its columns and rows. */
void displayBoard(char board[ROWS][COLUMNS]);

/* Pre:  the board is not full.
 * Post: returns the index of a column that has room, or NO_COLUMN if the input has ended. */
int promptForColumn(char board[ROWS][COLUMNS], char player);

/* Pre:  none.
 * Post: the rest of the line of input has been read. Returns whether it was blank. */
bool skipLine(void);

/* Pre:  the column has room.
 * Post: the player's disc is in its lowest empty cell, whose row is returned. */
int dropDisc(char board[ROWS][COLUMNS], int column, char player);

/* Pre:  there is a disc at board[row][column].
 * Post: returns whether it is part of a line of at least TO_WIN. */
bool isWinningDisc(char board[ROWS][COLUMNS], int row, int column);

/* Pre:  there is a disc at board[row][column]. up and right are -1, 0 or 1, and not both 0.
 * Post: returns how many more discs like it follow without a break, going that way. */
int countBeyond(char board[ROWS][COLUMNS], int row, int column, int up, int right);

/* Pre:  the moves will come from standard input.
 * Post: the result has been printed; or the input ended first, and the exit status is 1. */
int main(void)
{
    char board[ROWS][COLUMNS];
    char player = 'X';

    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            board[row][column] = EMPTY;
    }
    printf("Connect Four: the first to have four in a line wins.\n");
    displayBoard(board);
    for (int turn = 1; turn <= ROWS * COLUMNS; turn++) {
        const int column = promptForColumn(board, player);
        if (column == NO_COLUMN) {
            printf("\nThe input ended before the game did.\n");
            return 1;
        }

        const int row = dropDisc(board, column, player);
        displayBoard(board);
        if (isWinningDisc(board, row, column)) {
            printf("Player %c wins\n", player);
            return 0;
        }
        player = player == 'X' ? 'O' : 'X';
    }
    printf("Draw\n");
    return 0;
}

void displayBoard(char board[ROWS][COLUMNS])
{
    /* To do. */
}

int promptForColumn(char board[ROWS][COLUMNS], char player)
{
    /* To do: ask again after a column that is outside the board, or full. */
    return NO_COLUMN;
}

bool skipLine(void)
{
    /* To do. */
    return true;
}

int dropDisc(char board[ROWS][COLUMNS], int column, char player)
{
    /* To do. */
    return 0;
}

bool isWinningDisc(char board[ROWS][COLUMNS], int row, int column)
{
    /* To do: there are four kinds of line, and the disc may be anywhere in one. */
    return false;
}

int countBeyond(char board[ROWS][COLUMNS], int row, int column, int up, int right)
{
    /* To do. */
    return 0;
}

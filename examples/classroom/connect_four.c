/*
 * Program:  connect_four.c
 * Author:   The Dropjump project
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
    printf("\nColumn");
    for (int column = 0; column < COLUMNS; column++)
        printf("  %d ", column + 1);
    printf("\n");
    for (int row = ROWS - 1; row >= 0; row--) {
        printf("Row %d ", row + 1);
        for (int column = 0; column < COLUMNS; column++)
            printf("| %c ", board[row][column]);
        printf("|\n");
    }
}

int promptForColumn(char board[ROWS][COLUMNS], char player)
{
    while (true) {
        int number = 0;

        printf("Player %c, choose a column (1-%d): ", player, COLUMNS);
        fflush(stdout);

        /* scanf says how many numbers it has read. At most 9 digits always fit in an int. */
        const int count = scanf("%9d", &number);
        if (count == EOF)
            return NO_COLUMN;

        /* A letter that was left in the input would be met again and again. */
        const bool nothingElse = skipLine();
        if (count == 0 || !nothingElse)
            printf("Error: type just a whole number, from 1 to %d.\n", COLUMNS);
        else if (number < 1 || number > COLUMNS)
            printf("Error: that column is outside the board: choose from 1 to %d.\n", COLUMNS);
        else if (board[ROWS - 1][number - 1] != EMPTY)
            printf("Error: column %d is full.\n", number);
        else
            return number - 1;
    }
}

bool skipLine(void)
{
    bool blank = true;
    int next = getchar();

    while (next != '\n' && next != EOF) {
        if (!isspace(next))
            blank = false;
        next = getchar();
    }
    return blank;
}

int dropDisc(char board[ROWS][COLUMNS], int column, char player)
{
    int row = 0;

    while (board[row][column] != EMPTY)
        row++;
    board[row][column] = player;
    return row;
}

bool isWinningDisc(char board[ROWS][COLUMNS], int row, int column)
{
    /* A step along each kind of line: a row, a column and the two diagonals. */
    const int up[] = {0, 1, 1, 1};
    const int right[] = {1, 0, 1, -1};

    for (int i = 0; i < 4; i++) {
        const int ahead = countBeyond(board, row, column, up[i], right[i]);
        const int behind = countBeyond(board, row, column, -up[i], -right[i]);
        if (behind + 1 + ahead >= TO_WIN)
            return true;
    }
    return false;
}

int countBeyond(char board[ROWS][COLUMNS], int row, int column, int up, int right)
{
    int count = 0;
    int r = row + up;
    int c = column + right;

    while (r >= 0 && r < ROWS && c >= 0 && c < COLUMNS && board[r][c] == board[row][column]) {
        count++;
        r += up;
        c += right;
    }
    return count;
}

/*
 * Program:  coin_jump.c
 * Author:   The Dropjump project
 * Purpose:  The Coin Jump puzzle. Two tails (X) and two heads (O) must change ends. X moves only
 *           right and O only left, into the empty cell: one step, or two by jumping a coin.
 * Input:    For each move, the position of a coin and its destination, from 0 to 4. -1 exits.
 * Output:   The board after every move, the reason for any refusal, and how the game ended.
 * Build:    cc coin_jump.c -o coin_jump
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define SIZE 5
#define TAIL 'X'
#define HEAD 'O'
#define EMPTY ' '
#define EXIT_VALUE (-1)

/* Pre:  board has SIZE cells.
 * Post: the board has been printed, with each index above its cell. */
void displayBoard(const char board[]);

/* Pre:  from and to point to variables.
 * Post: returns 1 if the player wants to exit. Otherwise returns 0, and *from and *to are positions
 *       on the board, at most 2 apart. */
int promptAndGetInput(int *from, int *to);

/* Pre:  from and to are positions on the board, at most 2 apart.
 * Post: the coin has moved; or nothing has changed, and the reason has been printed. */
void makeMove(int from, int to, char board[]);

/* Pre:  prompt is a string, and position points to a variable.
 * Post: returns true, with *position from -1 to SIZE - 1; the end of the input counts as -1. Or
 *       returns false, having printed why and thrown away the rest of the line. */
bool readPosition(const char prompt[], int *position);

/* Pre:  board has SIZE cells.
 * Post: returns whether the heads are on the left and the tails on the right. */
bool isSolved(const char board[]);

/* Pre:  board has SIZE cells, and one of them is empty.
 * Post: returns whether any coin can move. */
bool hasMove(const char board[]);

/* Pre:  the moves will come from standard input.
 * Post: the puzzle is solved or stuck, or the player has left; a last line says which. */
int main(void)
{
    char board[SIZE] = {TAIL, TAIL, EMPTY, HEAD, HEAD};
    int from = 0;
    int to = 0;

    printf("Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n");
    printf("X moves right and O left, into the gap: one step, or two over a coin.\n");
    displayBoard(board);
    while (hasMove(board)) {
        if (promptAndGetInput(&from, &to)) {
            printf("Goodbye.\n");
            return 0;
        }
        makeMove(from, to, board);
        displayBoard(board);
    }
    printf("%s\n", isSolved(board) ? "Solved" : "No moves left");
    return 0;
}

void displayBoard(const char board[])
{
    printf("\n");
    for (int i = 0; i < SIZE; i++)
        printf("  %d ", i);
    printf("\n");
    for (int i = 0; i < SIZE; i++)
        printf("| %c ", board[i]);
    printf("|\n");
}

int promptAndGetInput(int *from, int *to)
{
    while (true) {
        if (!readPosition("Move the coin at", from))
            continue;
        if (*from == EXIT_VALUE)
            return 1;
        if (!readPosition("To position", to))
            continue;
        if (*to == EXIT_VALUE)
            return 1;
        if (abs(*to - *from) <= 2)
            return 0;
        printf("Error: positions %d and %d are more than 2 apart.\n", *from, *to);
    }
}

void makeMove(int from, int to, char board[])
{
    if (board[from] == EMPTY) {
        printf("Error: there is no coin at %d.\n", from);
    } else if (board[from] == TAIL && to < from) {
        printf("Error: wrong direction: X moves only to the right.\n");
    } else if (board[from] == HEAD && to > from) {
        printf("Error: wrong direction: O moves only to the left.\n");
    } else if (board[to] != EMPTY) {
        printf("Error: the destination, %d, is not empty.\n", to);
    } else {
        board[to] = board[from];
        board[from] = EMPTY;
    }
}

bool readPosition(const char prompt[], int *position)
{
    printf("%s (0-%d, -1 to exit): ", prompt, SIZE - 1);
    fflush(stdout);

    /* scanf says how many numbers it has read. At most 9 digits always fit in an int. */
    const int count = scanf("%9d", position);
    if (count == EOF) {
        printf("\n");
        *position = EXIT_VALUE;
        return true;
    }
    if (count == 0)
        printf("Error: that is not a whole number.\n");
    else if (*position < EXIT_VALUE || *position >= SIZE)
        printf("Error: that is outside the range -1 to %d.\n", SIZE - 1);
    else
        return true;

    /* A letter that was left in the input would be met again and again. */
    int next = getchar();
    while (next != '\n' && next != EOF)
        next = getchar();
    return false;
}

bool isSolved(const char board[])
{
    return board[0] == HEAD && board[1] == HEAD && board[3] == TAIL && board[4] == TAIL;
}

bool hasMove(const char board[])
{
    int gap = 0;

    while (board[gap] != EMPTY)
        gap++;
    for (int step = 1; step <= 2; step++) {
        if (gap - step >= 0 && board[gap - step] == TAIL)
            return true;
        if (gap + step < SIZE && board[gap + step] == HEAD)
            return true;
    }
    return false;
}

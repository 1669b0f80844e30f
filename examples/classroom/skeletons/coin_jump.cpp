/*
 * Program:  coin_jump.cpp
 * Author:   (your name)
 * Purpose:  The Coin Jump puzzle. Two tails (X) and two heads (O) must change ends. X moves only
 *           right and O only left, into the empty cell: one step, or two by jumping a coin.
 * Input:    For each move, the position of a coin and its destination, from 0 to 4. -1 exits.
 * Output:   The board after every move, the reason for any refusal, and how the game ended.
 * Build:    g++ coin_jump.cpp -o coin_jump
 *
 * The lab has three stages, and the program runs after each:
 *   Stage 1  Playing: show the board, ask for a move, and make it.
 *   Stage 2  The four errors: refuse a bad move, say why, and ask again.
 *   Stage 3  Seeing the end: stop when the puzzle is solved, or no move is left.
 */
#include <cstdlib>
#include <iostream>
#include <string>

using namespace std;

const int SIZE = 5;
const char TAIL = 'X';
const char HEAD = 'O';
const char EMPTY = ' ';
const int EXIT_VALUE = -1;

// Stage 1: playing

// Pre:  board has SIZE cells.
// Post: the board has been printed, with each index above its cell.
void displayBoard(const char board[]);

// Pre:  none.
// Post: returns 1 if the player wants to exit. Otherwise returns 0, and origin and destination are
//       the player's move. From stage 2, they are on the board and at most 2 apart.
int promptAndGetInput(int &origin, int &destination);

// Pre:  origin and destination are on the board, and at most 2 apart.
// Post: the coin has moved. From stage 2, a move against the rules changes nothing, and the reason
//       has been printed.
void makeMove(int origin, int destination, char board[]);

// Stage 2: the four errors

// Pre:  none.
// Post: returns true, with position from -1 to SIZE - 1; the end of the input counts as -1. Or
//       returns false, having printed why and thrown away the rest of the line.
bool readPosition(string prompt, int &position);

// Pre:  origin and destination are on the board.
// Post: returns whether there is a coin at origin that faces an empty destination. If not, the
//       reason has been printed.
bool isAllowed(int origin, int destination, const char board[]);

// Stage 3: seeing the end

// Pre:  board has SIZE cells, and one of them is empty.
// Post: returns whether any coin can move.
bool hasMove(const char board[]);

// Pre:  board has SIZE cells.
// Post: returns whether the heads are on the left and the tails on the right.
bool isSolved(const char board[]);

// Pre:  the moves will come from standard input.
// Post: the puzzle is solved or stuck, or the player has left; a last line says which.
int main()
{
    char board[SIZE] = {TAIL, TAIL, EMPTY, HEAD, HEAD};
    int origin = 0;
    int destination = 0;

    cout << "Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n";
    cout << "X moves right and O left, into the gap: one step, or two over a coin.\n";
    displayBoard(board);
    while (hasMove(board)) {
        if (promptAndGetInput(origin, destination) == 1) {
            cout << "Goodbye.\n";
            return 0;
        }
        makeMove(origin, destination, board);
        displayBoard(board);
    }
    if (isSolved(board))
        cout << "Solved\n";
    else
        cout << "No moves left\n";
    return 0;
}

// Stage 1: playing

void displayBoard(const char board[])
{
    // To do.
}

int promptAndGetInput(int &origin, int &destination)
{
    // To do. In stage 2, use readPosition, and refuse positions that are more than 2 apart.
    return 1;
}

void makeMove(int origin, int destination, char board[])
{
    // To do. In stage 2, ask isAllowed first.
}

// Stage 2: the four errors

bool readPosition(string prompt, int &position)
{
    // To do: refuse a position that is out of range.
    return false;
}

bool isAllowed(int origin, int destination, const char board[])
{
    // To do: refuse the wrong direction, and a destination that is not empty.
    return true;
}

// Stage 3: seeing the end

bool hasMove(const char board[])
{
    // To do. Until then, the game goes on until the player exits.
    return true;
}

bool isSolved(const char board[])
{
    // To do.
    return false;
}

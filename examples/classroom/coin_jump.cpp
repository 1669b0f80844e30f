/*
 * Program:  coin_jump.cpp
 * Author:   The Dropjump project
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
    cout << "\n";
    for (int i = 0; i < SIZE; i++)
        cout << "  " << i << " ";
    cout << "\n";
    for (int i = 0; i < SIZE; i++)
        cout << "| " << board[i] << " ";
    cout << "|\n";
}

int promptAndGetInput(int &origin, int &destination)
{
    while (true) {
        if (!readPosition("Move the coin at", origin))
            continue;
        if (origin == EXIT_VALUE)
            return 1;
        if (!readPosition("To position", destination))
            continue;
        if (destination == EXIT_VALUE)
            return 1;
        if (abs(destination - origin) <= 2)
            return 0;
        // Stage 2, error 2
        cout << "Error: positions " << origin << " and " << destination
             << " are more than 2 apart.\n";
    }
}

void makeMove(int origin, int destination, char board[])
{
    if (isAllowed(origin, destination, board)) { // Stage 2
        board[destination] = board[origin];
        board[origin] = EMPTY;
    }
}

// Stage 2: the four errors

bool readPosition(string prompt, int &position)
{
    cout << prompt << " (0-" << SIZE - 1 << ", -1 to exit): ";
    cin >> position;
    if (cin.fail() && cin.eof()) {
        cout << "\n";
        position = EXIT_VALUE;
        return true;
    }
    if (cin.fail())
        cout << "Error: that is not a whole number from -1 to " << SIZE - 1 << ".\n";
    else if (position < EXIT_VALUE || position >= SIZE) // error 1
        cout << "Error: that is outside the range -1 to " << SIZE - 1 << ".\n";
    else
        return true;

    // A letter that was left in the input would be met again and again.
    string rest;
    cin.clear();
    getline(cin, rest);
    return false;
}

bool isAllowed(int origin, int destination, const char board[])
{
    if (board[origin] == EMPTY)
        cout << "Error: there is no coin at " << origin << ".\n";
    else if (board[origin] == TAIL && destination < origin) // error 3
        cout << "Error: wrong direction: X moves only to the right.\n";
    else if (board[origin] == HEAD && destination > origin)
        cout << "Error: wrong direction: O moves only to the left.\n";
    else if (board[destination] != EMPTY) // error 4
        cout << "Error: the destination, " << destination << ", is not empty.\n";
    else
        return true;
    return false;
}

// Stage 3: seeing the end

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

bool isSolved(const char board[])
{
    return board[0] == HEAD && board[1] == HEAD && board[3] == TAIL && board[4] == TAIL;
}

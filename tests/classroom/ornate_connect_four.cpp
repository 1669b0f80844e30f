// A right Connect Four that shares no habit with the model answer: a menu, names, columns from 0,
// discs that differ only in colour, a cleared screen, pauses, its own buffering, and another game.
#include <cstdlib>
#include <iostream>
#include <string>
#include <unistd.h>

using namespace std;

static string names[2];
static int cells[6][7];

static void show()
{
    const char *discs[] = {" ", "\033[31m●\033[0m", "\033[1;33m●\033[0m"};

    system("clear");
    cout << "\033[2J\033[H\t" << names[0] << " against " << names[1] << "\n\n";
    for (const auto &row : cells) {
        cout << "\t║";
        for (int cell : row)
            cout << discs[cell] << "║";
        cout << "\n\t╟─╫─╫─╫─╫─╫─╫─╢\n";
    }
    cout << "\t 0 1 2 3 4 5 6\n";
}

static bool hasFour(int who)
{
    const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    for (int start = 0; start < 42; start++) {
        for (const auto &step : steps) {
            int r = start / 7, c = start % 7, length = 0;
            for (; r < 6 && c >= 0 && c < 7 && cells[r][c] == who; r += step[0], c += step[1])
                length++;
            if (length >= 4)
                return true;
        }
    }
    return false;
}

static string ask(const string &question)
{
    string line;

    cout << question;
    if (!getline(cin, line))
        exit(0);
    return line;
}

static string play()
{
    for (int turn = 0; turn < 42;) {
        show();
        const int column = atoi(ask(names[turn % 2] + ", where to? (-1 to quit)\n> ").c_str());
        if (column == -1)
            exit(0);
        if (column < 0 || column > 6 || cells[0][column] != 0) {
            ask("Not there! Press Enter to continue...");
            continue;
        }
        int row = 5;
        while (cells[row][column] != 0)
            row--;
        cells[row][column] = 1 + turn % 2;
        sleep(1);
        if (hasFour(1 + turn % 2))
            return names[turn % 2] + " takes it!";
        turn++;
    }
    return "Honours even.";
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    while (ask("1) Rules\n2) Two players\n3) Quit\nChoice: ") != "2")
        cout << "Whoever has four in a line wins. A full board is a draw.\n";
    for (string &name : names)
        name = ask("Your name? ");
    do {
        for (auto &row : cells)
            for (int &cell : row)
                cell = 0;
        const string result = play();
        show();
        cout << result << "\n";
    } while (ask("Play again (y/n)? ") != "n");
}

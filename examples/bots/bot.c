/* A whole UGI bot for the standard board: cc -o bot bot.c && connect4 match ugi:./bot random */
#include <stdio.h>
#include <string.h>

/* Keeps to the middle. Put your idea here. `moves` is such as " d d e". */
static char choose(const char *moves)
{
    int heights[256] = {0}; /* by letter */
    for (; *moves; moves++)
        heights[(unsigned char)*moves]++;
    const char *column = "dcebfag";
    while (heights[(unsigned char)*column] == 6)
        column++;
    return *column;
}

int main(void)
{
    char moves[512] = "";
    for (char line[512]; fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0;) {
        if (strcmp(line, "ugi\n") == 0)
            puts("id name Example\nid author You\nugiok");
        else if (strcmp(line, "isready\n") == 0)
            puts("readyok");
        else if (!strncmp(line, "position", 8) && sscanf(line, "%*s %*s moves%511[^\n]", moves) < 1)
            moves[0] = '\0'; /* it was "position startpos", with no "moves d d e" */
        else if (strncmp(line, "go", 2) == 0)
            printf("bestmove %c\n", choose(moves));
        fflush(stdout);
    }
}

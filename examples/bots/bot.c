/* A whole UGI bot for the standard board: cc -o bot bot.c && connect4 match ugi:./bot random */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* A side's discs are bits. Each column has seven, from the bottom, and its top one stays empty. */
typedef struct game {
    uint64_t discs[2];
    int heights[7];
    int moves;
} game;

/* Keeps to the middle. Put your idea here. */
static int choose(const game *now)
{
    const char *letter = "dcebfag";
    while (now->heights[*letter - 'a'] == 6)
        letter++;
    return *letter - 'a';
}

/* Reads "position startpos moves d d e". */
static game read_position(char *line)
{
    game now = {0};
    for (const char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
        const int column = word[0] - 'a';
        if (word[1] == '\0' && column >= 0 && column < 7 && now.heights[column] < 6)
            now.discs[now.moves++ % 2] |= UINT64_C(1) << (7 * column + now.heights[column]++);
    }
    return now;
}

/* For match runners that do not know the rules. */
static const char *answer(const game *now, const char *query)
{
    const uint64_t last = now->discs[(now->moves + 1) % 2];
    const char *result = now->moves == 42 ? "draw" : "none";
    for (const int *step = (const int[]){1, 6, 7, 8, 0}; *step; step++)
        if (last & last >> *step & last >> 2 * *step & last >> 3 * *step)
            result = now->moves % 2 == 1 ? "p1win" : "p2win";
    if (strstr(query, "p1turn"))
        return now->moves % 2 == 0 ? "true" : "false";
    if (strstr(query, "gameover"))
        return strcmp(result, "none") != 0 ? "true" : "false";
    return result;
}

int main(void)
{
    game now = {0};
    for (char line[512]; fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0;) {
        if (strcmp(line, "ugi\n") == 0)
            puts("id name Example\nid author You\nugiok");
        else if (strcmp(line, "isready\n") == 0)
            puts("readyok");
        else if (strncmp(line, "position", 8) == 0)
            now = read_position(line);
        else if (strncmp(line, "go", 2) == 0)
            printf("bestmove %c\n", 'a' + choose(&now));
        else if (strncmp(line, "query", 5) == 0)
            printf("response %s\n", answer(&now, line));
        fflush(stdout);
    }
}

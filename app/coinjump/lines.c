/* Coin Jump's words and drawing in line mode. */
#include "lines.h"

#include "wording.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 80 };

/* A solution's length grows as the square of the row's. Drawn whole after each of its million
 * moves, the longest row would make 25 GB. */
enum { LONGEST_ROW_REDRAWN_FOR_A_PIPE = 301 };

/* Room for three digits and a space; for four there must be two more, to keep the coin central. */
enum { NARROW_CELL = 4, WIDE_CELL = 6, MOST_NARROW_CELLS = 1000 };

/* Whether standard input, or output, is a terminal. The system is asked once, not at every move. */
static bool is_terminal(int fd)
{
    static bool asked[STDOUT_FILENO + 1];
    static bool answers[STDOUT_FILENO + 1];

    if (!asked[fd])
        answers[fd] = isatty(fd);
    asked[fd] = true;
    return answers[fd];
}

static int line_width(void)
{
    struct winsize size = {0};

    if (is_terminal(STDOUT_FILENO) && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 &&
        size.ws_col > 0)
        return size.ws_col;
    return DEFAULT_WIDTH;
}

/* A row that must wrap does so at a multiple of five, where an index is easy to find. */
static int cells_per_line(int length, int cell_width)
{
    const int room = (line_width() - 1) / cell_width;

    if (length <= room)
        return length;
    if (room < 5)
        return room > 1 ? room : 1;
    return room - room % 5;
}

/* Writes a number that ends at `last`. With a million boards to draw, printf would take most of the
 * time. */
static void put_digits(char *last, int number)
{
    for (; number >= 10; number /= 10)
        *last-- = (char)('0' + number % 10);
    *last = (char)('0' + number);
}

static void print_cells(const char *cells, int first, int end, int cell_width, FILE *out)
{
    char indices[DJ_MAX_ROW_LENGTH * WIDE_CELL];
    char coins[DJ_MAX_ROW_LENGTH * WIDE_CELL];
    const int width = (end - first) * cell_width;
    int indices_width = 0;

    memset(indices, ' ', (size_t)width);
    memset(coins, ' ', (size_t)width);
    for (int index = first; index < end; index++) {
        const int edge = (index - first) * cell_width;
        const int middle = edge + cell_width / 2;
        indices_width = index < 100 ? middle + 1 : middle + 2;
        put_digits(indices + indices_width - 1, index);
        coins[edge] = '|';
        if (cells[index] != DJ_GAP)
            coins[middle] = cells[index];
    }
    fprintf(out, "%.*s\n%.*s|\n", indices_width, indices, width, coins);
}

void print_board(const game_record *game, FILE *out)
{
    const dj_row *row = puzzle_of(game)->row;
    const int length = dj_row_length(row);
    const int cell_width = length <= MOST_NARROW_CELLS ? NARROW_CELL : WIDE_CELL;
    const int per_line = cells_per_line(length, cell_width);
    int first = 0;
    int end = length;

    if (length > LONGEST_ROW_REDRAWN_FOR_A_PIPE && game->played > 0 && !game_is_over(game) &&
        !is_terminal(STDIN_FILENO)) {
        const int from = game->moves[game->played - 1].number[FROM];
        first = from > per_line / 2 ? from - per_line / 2 : 0;
        end = first + per_line < length ? first + per_line : length;
    }
    for (; first < end; first += per_line)
        print_cells(dj_row_cells(row), first, first + per_line < end ? first + per_line : end,
                    cell_width, out);
}

void print_opening(const game_record *game, FILE *out)
{
    const puzzle *state = puzzle_of(game);

    fprintf(out,
            "Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n"
            "X moves right and O left, into a gap: one step, or two over %s.\n"
            "Type help for the commands.\n",
            dj_row_rule(state->row) == DJ_JUMP_ANY ? "any coin" : "an opposite coin");
    if (check_start(state, NULL) == DJ_UNSOLVABLE)
        fputs(NO_SOLUTION_WORDS "\n", out);
    else if (state->coach && game->played > 0 && check_briefly(state, NULL) == DJ_UNSOLVABLE)
        fprintf(out, "Coach: %s\n", word_advice(find_advice(game, NULL)).text);
}

void print_prompt(const game_record *game, game_move move, int known, FILE *out)
{
    const int last = dj_row_length(puzzle_of(game)->row) - 1;

    if (known == 0)
        fprintf(out, "Move %zu. Coin and destination (0-%d, -1 to exit): ", game->played + 1, last);
    else
        fprintf(out, "Destination from %d (0-%d, -1 to exit): ", move.number[FROM], last);
}

void print_move(const game_record *game, game_move move, FILE *out)
{
    const puzzle *state = puzzle_of(game);

    fprintf(out, "%s.\n", word_move(move).text);
    if (!state->coach)
        return;

    const dj_status status = check_briefly(state, NULL);
    if (status == DJ_UNSOLVABLE && last_move_was_fatal(game, NULL))
        fprintf(out, "Coach: " FATAL_MOVE_WORDS "%s\n",
                game_is_over(game) ? "" : " Type undo to take it back.");
    else if (status != DJ_UNSOLVABLE && status != DJ_OK)
        fputs("Coach: " UNJUDGED_MOVE_WORDS "\n", out);
}

void print_hint(const game_record *game, FILE *out)
{
    const advice given = find_advice(game, NULL);

    fputs("Hint: ", out);
    if (advice_has_move(given))
        fprintf(out, "%d %d (%s). ", given.move.number[FROM], given.move.number[TO],
                word_move(given.move).text);
    fprintf(out, "%s\n", word_advice(given).text);
}

void print_ending(const game_record *game, FILE *out)
{
    puzzle *state = puzzle_of(game);
    const tally played = tally_played(game);
    tally best = {0};

    if (dj_row_result(state->row) == DJ_ROW_STUCK) {
        fputs("No moves left\n", out);
        return;
    }
    fprintf(out, "Solved in %s\n", word_count(played.moves, "move").text);
    fprintf(out, "You made %s.\n", word_tally(played).text);

    const dj_status status = find_best_game(state, NULL, &best);
    fprintf(out, "%s\n", word_comparison(played, status, best).text);
}

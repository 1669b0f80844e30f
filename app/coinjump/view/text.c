/* Coin Jump in plain text. */
#include "presenters.h"

#include <core/coinjump_advice.h>
#include <core/echo.h>

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 80, MOST_MOVES_LISTED = 1000 };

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

/* A very long row that a pipe is playing shows only the part where the last move ended. */
static void print_board(const dji_record *game, FILE *out)
{
    const dj_row *row = dji_coinjump_of(game)->row;
    const int length = dj_row_length(row);
    const int cell_width = length <= MOST_NARROW_CELLS ? NARROW_CELL : WIDE_CELL;
    const int per_line = cells_per_line(length, cell_width);
    int first = 0;
    int end = length;

    if (length > LONGEST_ROW_REDRAWN_FOR_A_PIPE && dji_record_played(game) > 0 &&
        !dji_record_is_over(game) && !is_terminal(STDIN_FILENO)) {
        const int from = dji_record_move(game, dji_record_played(game) - 1).number[DJI_FROM];
        first = from > per_line / 2 ? from - per_line / 2 : 0;
        end = first + per_line < length ? first + per_line : length;
    }
    for (; first < end; first += per_line)
        print_cells(dj_row_cells(row), first, first + per_line < end ? first + per_line : end,
                    cell_width, out);
}

static void print_opening(const dji_record *game, FILE *out)
{
    const dji_coinjump_game *state = dji_coinjump_of(game);
    dji_budget unlimited = {0};

    fprintf(out,
            "Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n"
            "X moves right and O left, into a gap: one step, or two over %s.\n"
            "Type help for the commands.\n",
            dj_row_rule(state->row) == DJ_JUMP_ANY ? "any coin" : "an opposite coin");
    if (dji_coinjump_check_start(state, &unlimited) == DJ_UNSOLVABLE)
        fputs(DJI_NO_SOLUTION_WORDS "\n", out);
    else if (state->coach && dji_record_played(game) > 0 &&
             dji_coinjump_check_briefly(state, &unlimited) == DJ_UNSOLVABLE)
        fprintf(out, "Coach: %s\n", dji_word_row_hint(dji_coinjump_hint(game, &unlimited)).text);
}

static void print_prompt(const dji_record *game, dji_move move, int known, FILE *out)
{
    const int last = dj_row_length(dji_coinjump_of(game)->row) - 1;

    if (known == 0)
        fprintf(out,
                "Move %zu. Coin and destination (0-%d, -1 to exit): ", dji_record_played(game) + 1,
                last);
    else
        fprintf(out, "Destination from %d (0-%d, -1 to exit): ", move.number[DJI_FROM], last);
}

static void print_move(const dji_record *game, FILE *out)
{
    const dji_coinjump_game *state = dji_coinjump_of(game);
    const dji_move move = dji_record_move(game, dji_record_played(game) - 1);
    dji_budget unlimited = {0};

    fprintf(out, "%s.\n", dji_word_coin_move(move).text);
    if (!state->coach)
        return;

    const dj_status status = dji_coinjump_check_briefly(state, &unlimited);
    if (status == DJ_UNSOLVABLE && dji_coinjump_move_was_fatal(game, &unlimited))
        fprintf(out, "Coach: " DJI_FATAL_MOVE_WORDS "%s\n",
                dji_record_is_over(game) ? "" : " Type undo to take it back.");
    else if (status != DJ_UNSOLVABLE && status != DJ_OK)
        fputs("Coach: " DJI_UNJUDGED_MOVE_WORDS "\n", out);
}

static void print_hint(const dji_record *game, FILE *out)
{
    const dji_row_hint given = dji_coinjump_hint(game, &(dji_budget){0});

    dji_coinjump_of(game)->hinted = true;
    fputs("Hint: ", out);
    if (dji_row_hint_has_move(given))
        fprintf(out, "%d %d (%s). ", given.move.number[DJI_FROM], given.move.number[DJI_TO],
                dji_word_coin_move(given.move).text);
    fprintf(out, "%s\n", dji_word_row_hint(given).text);
}

static void print_ending(const dji_record *game, FILE *out)
{
    dji_coinjump_game *state = dji_coinjump_of(game);
    const dji_tally played = dji_tally_played(game);
    dji_tally best = {0};
    dji_budget unlimited = {0};

    if (dj_row_result(state->row) == DJ_ROW_STUCK) {
        fputs("No moves left\n", out);
        return;
    }
    fprintf(out, "%s\n", dji_word_solved(game).text);
    if (dji_coinjump_help(game) == DJI_HELP_SHOWN)
        return;
    fprintf(out, "You made %s.\n", dji_word_tally(played).text);

    const dj_status status = dji_coinjump_best_game(state, &unlimited, &best);
    fprintf(out, "%s\n", dji_word_comparison(played, status, best).text);
}

/* As they would be typed. Of a very long game, only the last are worth a terminal's room. */
static void print_played(const dji_record *game, FILE *out)
{
    const dji_coinjump_game *state = dji_coinjump_of(game);
    const size_t played = dji_record_played(game);
    const size_t first = played > MOST_MOVES_LISTED ? played - MOST_MOVES_LISTED : 0;
    static const char *const outcomes[] = {
        [DJ_ROW_PLAYING] = "unfinished", [DJ_ROW_SOLVED] = "solved", [DJ_ROW_STUCK] = "stuck"};

    if (played == 0)
        return;
    fputs(first > 0 ? "Moves: ..." : "Moves:", out);
    for (size_t index = first; index < played; index++) {
        const dji_move move = dji_record_move(game, index);
        fprintf(out, " %d,%d", move.number[DJI_FROM], move.number[DJI_TO]);
    }
    fprintf(out, " (%s, %s)\n", dji_echo(dj_row_cells(state->start)).text,
            dji_coinjump_help(game) == DJI_HELP_SHOWN && dji_record_is_over(game)
                ? "shown"
                : outcomes[dj_row_result(state->row)]);
}

const text_presenter coinjump_text = {
    .help = "Get all the heads (O) to the left end and all the tails (X) to the right end.\n"
            "X moves only right and O only left, and only into a gap: one step, or two by\n"
            "jumping one coin. With --jumps opposite, that coin must be of the other kind.\n"
            "Type a coin's position and its destination, as in 1 2, on one line or on two.\n",
    .print_opening = print_opening,
    .print_board = print_board,
    .print_prompt = print_prompt,
    .print_move = print_move,
    .print_hint = print_hint,
    .print_ending = print_ending,
    .print_review_command = print_played,
};

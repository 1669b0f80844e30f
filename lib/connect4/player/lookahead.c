/* Alpha-beta to a fixed depth. Every line is searched equally far, so a win or a loss that it sees
 * has its exact score: a quicker one would have been seen too. */
#include "connect4/player/lookahead.h"

#include "connect4/scores.h"
#include "connect4/solver/solver.h"

enum {
    BEYOND_ANY_VALUE = 2 * SEEN_WIN,
    THREAT_WORTH = 6, /* on the scale where a disc is worth the number of lines through its cell */
    TIMELY_THREAT_BONUS = 14,
    MAX_NODES = 4000000,
    NODES_BETWEEN_ASKING = 16384
};

typedef struct {
    cell_set discs[2];   /* X's, then O's */
    cell_set threats[2]; /* the empty cells that would complete a four for each */
    int move_count;
    int placing; /* the worth of the discs of the side to move, less that of its opponent's */
    int value;   /* as judged by eye, for the side to move */
} position;

typedef struct {
    dj_solver *solver;
    int columns;
    int rows;
    cell_set cells;
    cell_set timely[2]; /* the cells that each side gets if the rest of the board fills up first */
    int nodes;
    int next_asking;
    dj_status status;
} scout;

/* Quicker than count_cells for a side's threats, of which there are seldom more than two. */
static int count_few(cell_set cells)
{
    int count = 0;
    for (; cells; cells &= cells - 1)
        count++;
    return count;
}

/* The cells, empty or not, that have three of `discs` in a line with them. */
static cell_set completions(cell_set discs, int rows)
{
    cell_set found = discs << 1 & discs << 2 & discs << 3;
    for (int step = rows; step <= rows + 2; step++) {
        const cell_set before = discs << step;
        const cell_set after = discs >> step;
        const cell_set two_before = before & before << step;
        const cell_set two_after = after & after >> step;
        found |= two_before & (two_before << step | after);
        found |= two_after & (two_after >> step | before);
    }
    return found;
}

static scout scout_of(dj_solver *solver, const dj_board *board)
{
    scout s = {.solver = solver, .columns = board->columns, .rows = board->rows};
    for (int column = 0; column < s.columns; column++) {
        for (int row = 0; row < s.rows; row++) {
            const int moves_before = (s.columns - 1) * s.rows + row;
            s.timely[moves_before % 2] |= board_cell_bit(board, column, row);
        }
    }
    s.cells = s.timely[0] | s.timely[1];
    return s;
}

/* Adding the bottom row carries up each column to its first empty cell. */
static cell_set playable_cells(const scout *s, const position *at)
{
    return ((at->discs[0] | at->discs[1]) + s->solver->shape.bottom) & s->cells;
}

/* A threat just above one of the opponent's is worth nothing, for the game will not get there. */
static int worth_of_threats(const scout *s, const position *at, int side)
{
    const cell_set threats = at->threats[side] & ~(at->threats[1 - side] << 1);
    return THREAT_WORTH * count_few(threats) +
           TIMELY_THREAT_BONUS * count_few(threats & s->timely[side]);
}

static void play(scout *s, const position *from, cell_set cell, position *to)
{
    const int side = from->move_count % 2;
    *to = *from;
    to->move_count++;
    to->discs[side] |= cell;
    to->threats[side] =
        completions(to->discs[side], s->rows) & s->cells & ~(to->discs[0] | to->discs[1]);
    to->threats[1 - side] &= ~cell;
    to->placing = -(from->placing + s->solver->shape.lines_through[lowest_bit(cell)]);
    to->value = to->placing + worth_of_threats(s, to, 1 - side) - worth_of_threats(s, to, side);
    s->nodes++;
}

static position position_of(scout *s, const dj_board *board)
{
    position at = {0};
    int heights[DJ_MAX_COLUMNS] = {0};
    for (int i = 0; i < board->move_count; i++) {
        const position before = at;
        play(s, &before, board_cell_bit(board, board->moves[i], heights[board->moves[i]]++), &at);
    }
    return at;
}

static int value_of_win(const scout *s, int move)
{
    return SEEN_WIN + score_of_win(s->columns * s->rows, move);
}

/* The moves after which the opponent cannot win at once. */
static cell_set safe_moves(cell_set playable, cell_set enemy_threats)
{
    const cell_set forced = playable & enemy_threats;
    if (forced & (forced - 1))
        return 0;
    return (forced ? forced : playable) & ~(enemy_threats >> 1);
}

static bool must_stop(scout *s)
{
    if (s->status == DJ_OK && s->nodes >= s->next_asking) {
        s->next_asking = s->nodes + NODES_BETWEEN_ASKING;
        if (!dji_solver_keep_going(s->solver))
            s->status = DJ_CANCELLED;
        else if (s->nodes >= MAX_NODES)
            s->status = DJ_TIMED_OUT;
    }
    return s->status != DJ_OK;
}

/* Plays each of the moves, and puts the positions in `order`, the most promising first. */
static int expand(scout *s, const position *at, cell_set moves, position *children,
                  const position **order)
{
    int count = 0;
    for (; moves; moves &= moves - 1, count++) {
        play(s, at, moves & -moves, &children[count]);
        int place = count;
        for (; place > 0 && order[place - 1]->value > children[count].value; place--)
            order[place] = order[place - 1];
        order[place] = &children[count];
    }
    return count;
}

static int value_of(scout *s, const position *at, int sight, int alpha, int beta)
{
    const int side = at->move_count % 2;
    const cell_set playable = playable_cells(s, at);
    if (!playable)
        return 0;
    if (sight == 0) /* too short even to notice a threat */
        return at->placing;
    /* The threats tell what the last two moves in sight would find, without playing them. */
    if (playable & at->threats[side])
        return value_of_win(s, at->move_count + 1);
    const cell_set moves = safe_moves(playable, at->threats[1 - side]);
    if (sight >= 2 && !moves)
        return -value_of_win(s, at->move_count + 2);
    if (sight <= 2)
        return at->value;

    position children[DJ_MAX_COLUMNS];
    const position *order[DJ_MAX_COLUMNS];
    const int count = expand(s, at, moves, children, order);
    for (int i = 0; i < count && alpha < beta && !must_stop(s); i++) {
        const int value = -value_of(s, order[i], sight - 1, -beta, -alpha);
        if (value > alpha)
            alpha = value;
    }
    return alpha;
}

static int value_of_move(scout *s, const position *at, cell_set cell, int sight)
{
    if (cell & at->threats[at->move_count % 2])
        return value_of_win(s, at->move_count + 1);
    position next;
    play(s, at, cell, &next);
    return -value_of(s, &next, sight - 1, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE);
}

static cell_set landing_cell(const dj_board *board, int column)
{
    return board_cell_bit(board, column, board->heights[column]);
}

column_set dji_open_columns(const dj_board *board)
{
    column_set columns = 0;
    for (int column = 0; column < board->columns; column++)
        if (dj_board_check(board, column) == DJ_OK)
            columns |= 1U << column;
    return columns;
}

column_set dji_winning_columns(const dj_board *board, dj_player player)
{
    const cell_set threats = completions(board->discs[player == DJ_O], board->rows);
    column_set columns = 0;
    for (int column = 0; column < board->columns; column++)
        if (threats & landing_cell(board, column))
            columns |= 1U << column;
    return columns & dji_open_columns(board);
}

dj_status dji_look_ahead(dj_solver *solver, const dj_board *board, column_set columns, int sight,
                         outlook *seen)
{
    scout s = scout_of(solver, board);
    const position root = position_of(&s, board);
    /* Look a turn further each time, to have an answer when the nodes run out. The first look, of
     * one or two moves, is too short to be stopped. */
    for (int depth = 2 - sight % 2; depth <= sight && s.status == DJ_OK; depth += 2) {
        outlook further = {.sight = depth, .columns = columns};
        for (int column = 0; column < board->columns; column++)
            if (has_column(columns, column))
                further.values[column] =
                    value_of_move(&s, &root, landing_cell(board, column), depth);
        if (s.status == DJ_OK)
            *seen = further;
    }
    return s.status == DJ_CANCELLED ? DJ_CANCELLED : DJ_OK;
}

dj_bounds dji_outlook_bounds(const outlook *seen, const dj_board *board, int column)
{
    const int value = seen->values[column];
    if (value > SEEN_WIN)
        return (dj_bounds){value - SEEN_WIN, value - SEEN_WIN};
    if (value < -SEEN_WIN)
        return (dj_bounds){value + SEEN_WIN, value + SEEN_WIN};
    /* Neither side can force a win before its first move that was out of sight. */
    const int cells = board->columns * board->rows;
    const int last_seen = board->move_count + seen->sight;
    if (last_seen >= cells)
        return (dj_bounds){0, 0};
    const int odd = seen->sight % 2;
    return (dj_bounds){-score_of_win(cells, last_seen + 2 - odd),
                       score_of_win(cells, last_seen + 1 + odd)};
}

column_set dji_outlook_favourites(const outlook *seen)
{
    column_set favourites = 0;
    int highest = -BEYOND_ANY_VALUE;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++) {
        if (!has_column(seen->columns, column) || seen->values[column] < highest)
            continue;
        favourites = (seen->values[column] == highest ? favourites : 0) | 1U << column;
        highest = seen->values[column];
    }
    return favourites;
}

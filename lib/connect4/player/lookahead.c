/* Alpha-beta to a fixed depth. Every line is searched equally far, so a win or a loss that it sees
 * has its exact score: a quicker one would have been seen too. */
#include "connect4/player/thinker.h"

#include "connect4/solver/solver.h"

enum {
    BEYOND_ANY_VALUE = 2 * SEEN_WIN,
    THREAT_WORTH = 6, /* on the scale where a disc is worth the number of lines through its cell */
    TIMELY_THREAT_BONUS = 14,
    MAX_NODES = 4000000,
    NODES_BETWEEN_CHECKS = 16384,
    NODES_BETWEEN_CHARGES = 64
};

position dji_position_of_board(const dj_board *board)
{
    const geometry g = geometry_of(board->columns, board->rows);
    const int side = board->move_count % 2;
    return position_of(&g, board->discs[side], board->discs[1 - side]);
}

typedef struct {
    position at;
    int placing; /* the worth of the mover's discs, less that of the waiter's */
    int value;   /* as judged by eye, for the mover */
} node;

typedef struct {
    geometry g;
    thinker *t;
    cell_set timely[2]; /* the cells that X and O get if the rest of the board fills up first */
    int nodes;
    int charged;
    int next_check;
    bool has_stopped;
} searcher;

/* Quicker than count_cells for a side's threats, of which there are seldom more than two. */
static int count_few(cell_set set)
{
    int found = 0;
    for (; set; set = all_but_first(set))
        found++;
    return found;
}

static searcher searcher_of(thinker *t, const dj_board *board)
{
    searcher s = {
        .g = geometry_of(board->columns, board->rows), .t = t, .has_stopped = t->status != DJ_OK};
    for (int column = 0; column < board->columns; column++) {
        for (int row = 0; row < board->rows; row++) {
            const int moves_before = (board->columns - 1) * board->rows + row;
            s.timely[moves_before % 2] |= board_cell_bit(board, column, row);
        }
    }
    return s;
}

/* A threat just above one of the opponent's is worth nothing, for the game will not get there. */
static int worth_of_threats(cell_set own, cell_set opponents, cell_set timely)
{
    const cell_set threats = own & ~(opponents << 1);
    return THREAT_WORTH * count_few(threats) + TIMELY_THREAT_BONUS * count_few(threats & timely);
}

static void play(searcher *s, const node *from, cell_set cell, node *to)
{
    const position at = after(&s->g, &from->at, cell);
    const int mover = (s->g.columns * s->g.rows - at.left) % 2;
    to->at = at;
    to->placing = -(from->placing + s->t->solver->shape.lines_through[lowest_bit(cell)]);
    to->value = to->placing +
                worth_of_threats(at.mover_threats, at.waiter_threats, s->timely[mover]) -
                worth_of_threats(at.waiter_threats, at.mover_threats, s->timely[1 - mover]);
    s->nodes++;
}

static node node_of(searcher *s, const dj_board *board)
{
    node now = {.at = position_of(&s->g, 0, 0)};
    int heights[DJ_MAX_COLUMNS] = {0};
    for (int i = 0; i < board->move_count; i++) {
        const node before = now;
        play(s, &before, board_cell_bit(board, board->moves[i], heights[board->moves[i]]++), &now);
    }
    return now;
}

/* Returns whether any nodes are left. They are usually the solver's alone. */
static bool charge(searcher *s)
{
    const int spent = s->nodes - s->charged;
    s->charged = s->nodes;
    return !s->t->whole->counts_looking || dji_budget_charge(s->t->whole, spent);
}

static bool must_stop(searcher *s)
{
    dji_budget *const budget = s->t->whole;
    if (!s->has_stopped && s->nodes >= s->next_check) {
        s->next_check =
            s->nodes + (budget->counts_looking ? NODES_BETWEEN_CHARGES : NODES_BETWEEN_CHECKS);
        if (dji_budget_check(budget, possible_scores(s->g.columns * s->g.rows, 0)) == DJ_CANCELLED)
            s->t->status = DJ_CANCELLED;
        s->has_stopped = s->t->status != DJ_OK || !charge(s) || s->nodes >= MAX_NODES ||
                         dji_budget_time_left(budget) <= 0;
    }
    return s->has_stopped;
}

/* Plays each safe move, and puts the children in `order`, the most promising first. */
static int expand(searcher *s, const node *parent, node *children, const node **order)
{
    int made = 0;
    for (cell_set moves = parent->at.moves; moves; moves = all_but_first(moves), made++) {
        play(s, parent, first(moves), &children[made]);
        int place = made;
        for (; place > 0 && order[place - 1]->value > children[made].value; place--)
            order[place] = order[place - 1];
        order[place] = &children[made];
    }
    return made;
}

static int value_of(searcher *s, const node *now, int depth, int alpha, int beta)
{
    const position *const at = &now->at;
    if (!at->empty)
        return 0;
    if (depth == 0) /* too short even to notice a threat */
        return now->placing;
    /* The threats tell what the last two moves in sight would find, without playing them. */
    if (lowest(at->empty) & at->mover_threats)
        return SEEN_WIN + win_score(at->left);
    if (depth >= 2 && !at->moves)
        return -SEEN_WIN - win_score(at->left - 1);
    if (depth <= 2)
        return now->value;

    node children[DJ_MAX_COLUMNS];
    const node *order[DJ_MAX_COLUMNS];
    const int made = expand(s, now, children, order);
    for (int i = 0; i < made && alpha < beta && !must_stop(s); i++) {
        const int value = -value_of(s, order[i], depth - 1, -beta, -alpha);
        if (value > alpha)
            alpha = value;
    }
    return alpha;
}

static int value_of_move(searcher *s, const node *now, cell_set cell, int depth)
{
    if (cell & now->at.mover_threats)
        return SEEN_WIN + win_score(now->at.left);
    node next;
    play(s, now, cell, &next);
    return -value_of(s, &next, depth - 1, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE);
}

lookahead dji_look_ahead(thinker *t, const dj_board *board, column_set columns, int depth)
{
    assert(depth >= 1 && (columns & ~dji_open_columns(board)) == 0);
    searcher s = searcher_of(t, board);
    const node root = node_of(&s, board);
    s.charged = s.nodes;
    /* Iterative deepening, a turn further each time, leaves an answer when it has to stop. The
     * first look, of one or two moves, is too short to be stopped. */
    lookahead seen = {.columns = columns};
    for (int reach = 2 - depth % 2; reach <= depth && !s.has_stopped; reach += 2) {
        lookahead further = {.depth = reach, .columns = columns};
        for (int column = 0; column < board->columns; column++)
            if (has_column(columns, column))
                further.values[column] =
                    value_of_move(&s, &root, landing_cell(board, column), reach);
        if (!s.has_stopped)
            seen = further;
    }
    charge(&s);
    return seen;
}

/* Turns the cells of a board into a game that reaches them, and back. It finds an order of moves by
 * dealing the columns out, a disc at a time, in alternating colours.
 *
 * A plain depth-first search can wander through 9^14 states on a large board. Four things tame it:
 *  - It deals first from the stack with the most trouble left, which keeps easy discs in reserve.
 *  - It gives up on a state in which one stack needs more help than all the others can give.
 *  - It remembers dead states, and a state is the same whichever columns its stacks stand in.
 *  - An obstacle near the far end is only met after everything before it has been tried in every
 *    order. So it deals from the bottom and from the top by turns, doubling its allowance. */
#include <dropjump/connect4/cells.h>

#include "connect4/board.h"

#include <core/dice.h>

#include <stdlib.h>
#include <sys/param.h>

enum { SEARCH_BUDGET = 1 << 20, FIRST_ALLOWANCE = 256, DEAD_STATE_BITS = 15 };

/* A column's discs: from bit 0 up, 1 for X and 0 for O, and then one more 1 to mark the end. */
typedef uint32_t disc_stack;

enum { EMPTY_STACK = 1 };

static int stack_height(disc_stack stack)
{
    assert(stack != 0);
    return 31 - __builtin_clz(stack);
}

/* What is left of a stack, seen by the side to move. Its lead is the number of that side's discs
 * less the number of the other's, among the first so many discs. */
typedef struct stack_rest {
    int16_t most_lead;
    int16_t least_lead;
    int16_t trouble;
} stack_rest;

typedef struct dealer {
    int columns;
    int disc_count;
    int first_side; /* 1 for X, 0 for O */
    long allowance;
    uint32_t noise;        /* varies the order of choices between attempts */
    uint64_t *dead_states; /* NULL in the first attempts, which nearly always succeed */
    disc_stack stacks[DJ_MAX_COLUMNS];
    stack_rest rests[DJ_MAX_COLUMNS][DJ_MAX_ROWS + 1]; /* for X, by the discs left */
    uint8_t dealt[DJ_MAX_CELLS];
} dealer;

static disc_stack upside_down(disc_stack stack)
{
    disc_stack turned = EMPTY_STACK;
    for (; stack != EMPTY_STACK; stack >>= 1)
        turned = turned << 1 | (stack & 1);
    return turned;
}

/* Two like discs in a row are trouble: another stack must supply the move between them. */
static void compute_rests(disc_stack stack, stack_rest *rests)
{
    const int height = stack_height(stack);
    rests[0] = (stack_rest){0};
    for (int left = 1; left <= height; left++) {
        const disc_stack discs = stack >> (height - left);
        const stack_rest after = rests[left - 1];
        const int step = discs & 1 ? 1 : -1;
        const bool repeats = left > 1 && (discs & 1) == (discs >> 1 & 1);
        rests[left] = (stack_rest){(int16_t)MAX(0, step + after.most_lead),
                                   (int16_t)-MAX(0, -step - after.least_lead),
                                   (int16_t)(after.trouble + (repeats ? 4 : 1))};
    }
}

static stack_rest rest_of(const dealer *deal, int column, int side)
{
    const stack_rest for_x = deal->rests[column][stack_height(deal->stacks[column])];
    if (side == 1)
        return for_x;
    return (stack_rest){(int16_t)-for_x.least_lead, (int16_t)-for_x.most_lead, for_x.trouble};
}

/* Over all stacks together the mover's lead is always 0 or 1. So when one stack passes through its
 * greatest lead, or its least, the others must be able to make up the difference. */
static bool leads_can_balance(const dealer *deal, int side)
{
    int most = 0;
    int least = 0;
    int widest = 0;
    for (int column = 0; column < deal->columns; column++) {
        const stack_rest rest = rest_of(deal, column, side);
        most += rest.most_lead;
        least += rest.least_lead;
        widest = MAX(widest, rest.most_lead - rest.least_lead);
    }
    return least + widest <= 1 && most - widest >= 0;
}

/* A hash of the stacks in any order, with the mover's discs as 1s; never 0. If two states should
 * ever share its 63 bits, an order is passed over, but no false one is found. */
static uint64_t state_key(const dealer *deal, int side)
{
    uint64_t key = 0;
    for (int column = 0; column < deal->columns; column++) {
        const disc_stack stack = deal->stacks[column];
        key += dji_roll(&(uint64_t){side == 1 ? stack : stack ^ ((1U << stack_height(stack)) - 1)});
    }
    return key | 1;
}

/* Lists the columns that `side` can deal from, most promising first, and returns their number. */
static int list_choices(dealer *deal, int side, int choices[DJ_MAX_COLUMNS])
{
    int merits[DJ_MAX_COLUMNS];
    int count = 0;
    for (int column = 0; column < deal->columns; column++) {
        const disc_stack stack = deal->stacks[column];
        if (stack == EMPTY_STACK || (int)(stack & 1) != side)
            continue;
        deal->noise *= 1664525; /* 0 stays 0 */
        const int merit = rest_of(deal, column, side).trouble + (int)(deal->noise >> 29);
        int place = count++;
        for (; place > 0 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            choices[place] = choices[place - 1];
        }
        merits[place] = merit;
        choices[place] = column;
    }
    return count;
}

static dj_status deal_from(dealer *deal, int turn)
{
    if (turn == deal->disc_count)
        return DJ_OK;
    if (deal->allowance == 0)
        return DJ_ORDER_UNKNOWN;
    deal->allowance--;
    const int side = deal->first_side ^ (turn & 1);
    if (!leads_can_balance(deal, side))
        return DJ_NO_LEGAL_ORDER;
    const uint64_t key = deal->dead_states ? state_key(deal, side) : 0;
    if (key && deal->dead_states[key >> (64 - DEAD_STATE_BITS)] == key)
        return DJ_NO_LEGAL_ORDER;

    int choices[DJ_MAX_COLUMNS];
    const int count = list_choices(deal, side, choices);
    for (int i = 0; i < count; i++) {
        disc_stack *const stack = &deal->stacks[choices[i]];
        deal->dealt[turn] = (uint8_t)choices[i];
        *stack >>= 1;
        const dj_status status = deal_from(deal, turn + 1);
        *stack = *stack << 1 | (disc_stack)side;
        if (status != DJ_NO_LEGAL_ORDER)
            return status;
    }
    if (key)
        deal->dead_states[key >> (64 - DEAD_STATE_BITS)] = key;
    return DJ_NO_LEGAL_ORDER;
}

/* Deals all the discs but the top one of `spared_column`, which may be -1. */
static dj_status attempt(dealer *deal, dj_board *target, int spared_column, bool from_top)
{
    for (int column = 0; column < deal->columns; column++) {
        const disc_stack end_mark = 1U << (target->heights[column] - (column == spared_column));
        const disc_stack xs = (disc_stack)(target->discs[0] >> column * (target->rows + 1));
        const disc_stack stack = end_mark | (xs & (end_mark - 1));
        deal->stacks[column] = from_top ? upside_down(stack) : stack;
        compute_rests(deal->stacks[column], deal->rests[column]);
    }
    deal->first_side = from_top ? deal->disc_count & 1 : 1;
    const dj_status status = deal_from(deal, 0);
    for (int turn = 0; status == DJ_OK && turn < deal->disc_count; turn++)
        target->moves[from_top ? deal->disc_count - 1 - turn : turn] = deal->dealt[turn];
    return status;
}

/* Finds the moves with no regard to lines of four, or gives DJ_ORDER_UNKNOWN once *budget, which
 * each step lowers, is spent. */
static dj_status order_discs(dj_board *target, int spared_column, long *budget)
{
    dealer deal = {.columns = target->columns,
                   .disc_count = target->move_count - (spared_column >= 0)};
    dj_status status = DJ_ORDER_UNKNOWN;
    for (unsigned round = 0; status == DJ_ORDER_UNKNOWN && *budget > 0; round++) {
        if (round == 2) {
            deal.noise = 1;
            deal.dead_states = calloc((size_t)1 << DEAD_STATE_BITS, sizeof *deal.dead_states);
            if (!deal.dead_states)
                return DJ_NO_MEMORY;
        }
        const long allowance = (long)FIRST_ALLOWANCE << round / 2;
        deal.allowance = allowance;
        status = attempt(&deal, target, spared_column, round % 2 == 1);
        *budget -= allowance - deal.allowance;
    }
    free(deal.dead_states);
    return status;
}

/* A game stops at its first four, so the last disc must be on top and part of every line. */
static dj_status order_won_game(dj_board *target, cell_set winner, long *budget)
{
    dj_status status = DJ_NO_LEGAL_ORDER;
    for (int column = 0; column < target->columns && status == DJ_NO_LEGAL_ORDER; column++) {
        if (target->heights[column] == 0)
            continue;
        const cell_set top = board_cell_bit(target, column, target->heights[column] - 1);
        if (board_fours(winner & ~top, target->rows))
            continue;
        target->moves[target->move_count - 1] = (uint8_t)column;
        status = order_discs(target, column, budget);
    }
    return status;
}

static dj_status find_moves(dj_board *target)
{
    const int lead = count_cells(target->discs[0]) - count_cells(target->discs[1]);
    if (lead != 0 && lead != 1)
        return DJ_IMPOSSIBLE_COUNTS;
    const cell_set last_mover = target->discs[1 - lead];
    target->winning = board_fours(last_mover, target->rows);
    if (board_fours(target->discs[lead], target->rows))
        return target->winning ? DJ_TWO_WINNERS : DJ_NO_LEGAL_ORDER;
    long budget = SEARCH_BUDGET;
    return target->winning ? order_won_game(target, last_mover, &budget)
                           : order_discs(target, -1, &budget);
}

static size_t cell_count(const dj_board *board)
{
    return (size_t)board->columns * (size_t)board->rows;
}

static size_t cell_index(const dj_board *board, int column, int row)
{
    return (size_t)(board->rows - 1 - row) * (size_t)board->columns + (size_t)column;
}

/* Fills in the discs, heights and move count of an empty board, but not its moves. */
static dj_status place_discs(dj_board *target, const uint8_t *cells, size_t *refused)
{
    for (int row = 0; row < target->rows; row++) {
        for (int column = 0; column < target->columns; column++) {
            const size_t index = cell_index(target, column, row);
            if (cells[index] == DJ_NOBODY)
                continue;
            if (cells[index] > DJ_O || target->heights[column] != row) {
                if (refused)
                    *refused = index;
                return cells[index] > DJ_O ? DJ_BAD_ARGUMENT : DJ_FLOATING_DISC;
            }
            target->discs[cells[index] - DJ_X] |= board_cell_bit(target, column, row);
            target->heights[column]++;
            target->move_count++;
        }
    }
    return DJ_OK;
}

dj_status dj_board_set_cells(dj_board *board, const uint8_t *cells, size_t count, size_t *refused)
{
    if (count != cell_count(board))
        return DJ_SIZE_MISMATCH;
    dj_board target = {.columns = board->columns, .rows = board->rows};
    dj_status status = place_discs(&target, cells, refused);
    if (status == DJ_OK)
        status = find_moves(&target);
    if (status == DJ_OK)
        *board = target;
    return status;
}

dj_status dj_board_get_cells(const dj_board *board, uint8_t *cells, size_t size)
{
    if (size < cell_count(board))
        return DJ_BUFFER_TOO_SMALL;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            cells[cell_index(board, column, row)] = (uint8_t)dj_board_cell(board, column, row);
    return DJ_OK;
}

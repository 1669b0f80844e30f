/* Finds scores by asking the search a series of yes-or-no questions. */
#include "connect4/solver/solver.h"

enum { CHEAP_NODES = 3000, DEAR_NODES = 15000, FEW_CELLS = 14 };

static int cells_of(const dj_board *board)
{
    return board->columns * board->rows;
}

/* What is known of a board's score before any search. */
static dj_bounds first_bounds(const dj_board *board)
{
    if (dj_board_result(board) == DJ_PLAYING)
        return possible_scores(cells_of(board), board->move_count);
    return (dj_bounds){finished_score(board), finished_score(board)};
}

static dj_status ask(dj_solver *solver, const dj_board *board, int threshold, dj_bounds *known)
{
    solver->lower = known->lower;
    solver->upper = known->upper;
    int bound = 0;
    const dj_status status = dji_solver_ask(solver, board, threshold, &bound);
    if (status == DJ_OK && bound >= threshold)
        known->lower = bound;
    else if (status == DJ_OK)
        known->upper = bound;
    return status;
}

/* The order in which one score's questions are asked. */
typedef struct {
    uint64_t cost[2]; /* the nodes of the last question about a loss, and about a win */
    int favourite;    /* 1 if the mover seems likelier to win, -1 if its opponent, 0 until known */
} inquiry;

/* Begins with the quickest win and the quickest loss, and works inward. Each such question costs a
 * fraction of the next, and a quick win is never sought among all the slow ones.
 *
 * Once they stop being cheap, the side whose win was harder to rule out is probably the one that
 * wins, and if it does the other side's questions need never be asked. */
static int next_threshold(inquiry *q, dj_strength strength, dj_bounds known)
{
    if (!q->favourite && known.upper == -known.lower && q->cost[0] + q->cost[1] > CHEAP_NODES)
        q->favourite = q->cost[1] >= q->cost[0] ? 1 : -1;
    if (!q->favourite)
        return known.upper >= -known.lower ? known.upper : known.lower + 1;

    /* From here on, as the favourite sees it. A weak search goes straight to the outcome. */
    const int most = q->favourite > 0 ? known.upper : -known.lower;
    const int least = q->favourite > 0 ? known.lower : -known.upper;
    int threshold = most > 0 ? 1 : 0;
    if (strength == DJ_EXACT) {
        /* The dearer the questions, the less one differs in cost from the next: skip more. */
        const int skipped = q->cost[q->favourite > 0] > DEAR_NODES ? 2 : 1;
        const int lowest = least > 0 ? least + 1 : 1;
        threshold = most - skipped > lowest ? most - skipped : lowest;
        threshold = threshold < most ? threshold : most;
    }
    return q->favourite > 0 ? threshold : 1 - threshold;
}

/* With few cells left every question is cheap, so it pays to ask the fewest: the outcome first, and
 * then outward. */
static int nearest_the_outcome(dj_bounds known)
{
    if (known.lower >= 0)
        return known.lower + 1;
    return known.upper < 0 ? known.upper : 0;
}

static bool is_settled(dj_bounds known, dj_strength strength)
{
    return strength == DJ_WEAK ? outcome_of(known.lower) >= outcome_of(known.upper)
                               : known.lower >= known.upper;
}

static dj_status find_score(dj_solver *solver, const dj_board *board, dj_strength strength,
                            int *score)
{
    const bool near_the_end = cells_of(board) - board->move_count <= FEW_CELLS;
    inquiry q = {0};
    dj_bounds known = first_bounds(board);
    while (!is_settled(known, strength)) {
        const uint64_t nodes_before = dj_solver_nodes(solver);
        const int threshold =
            near_the_end ? nearest_the_outcome(known) : next_threshold(&q, strength, known);
        const dj_status status = ask(solver, board, threshold, &known);
        if (status != DJ_OK)
            return status;
        q.cost[threshold > 0] = dj_solver_nodes(solver) - nodes_before;
    }
    *score = strength == DJ_WEAK ? outcome_of(known.lower) : known.lower;
    return DJ_OK;
}

static dj_status begin(dj_solver *solver, const dj_board *board, dj_strength strength)
{
    dji_solver_begin(solver);
    if (strength != DJ_EXACT && strength != DJ_WEAK)
        return DJ_BAD_ARGUMENT;
    return dji_solver_fits(solver, board) ? DJ_OK : DJ_SIZE_MISMATCH;
}

dj_status dj_solver_score(dj_solver *solver, const dj_board *board, dj_strength strength,
                          int *score)
{
    const dj_status status = begin(solver, board, strength);
    return status == DJ_OK ? find_score(solver, board, strength, score) : status;
}

dj_status dj_solver_score_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                                  int *scores, size_t size)
{
    int found[DJ_MAX_COLUMNS];
    dj_status status = begin(solver, board, strength);
    if (status == DJ_OK && size < (size_t)board->columns)
        return DJ_BUFFER_TOO_SMALL;
    for (int column = 0; status == DJ_OK && column < board->columns; column++) {
        dj_board next = *board;
        int reply = -DJ_NO_SCORE;
        if (dj_board_drop(&next, column) == DJ_OK)
            status = find_score(solver, &next, strength, &reply);
        found[column] = -reply;
    }
    for (int column = 0; status == DJ_OK && column < board->columns; column++)
        scores[column] = found[column];
    return status;
}

dj_status dj_solver_best_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                                 int *score, uint32_t *columns)
{
    int best = 0;
    uint32_t found = 0;
    dj_status status = begin(solver, board, strength);
    if (status == DJ_OK)
        status = find_score(solver, board, strength, &best);
    /* A column is among the best if the opponent's score after it is at most -best. In a weak
     * search of a lost game, every column is. */
    const bool all_alike = strength == DJ_WEAK && best < 0;
    for (int column = 0; status == DJ_OK && column < board->columns; column++) {
        dj_board next = *board;
        if (dj_board_drop(&next, column) != DJ_OK)
            continue;
        dj_bounds reply = first_bounds(&next);
        if (!all_alike && reply.lower <= -best && reply.upper > -best)
            status = ask(solver, &next, 1 - best, &reply);
        if (all_alike || reply.upper <= -best)
            found |= (uint32_t)1 << column;
    }
    if (status == DJ_OK) {
        *score = best;
        *columns = found;
    }
    return status;
}

int dj_score_last_move(const dj_board *board, int score)
{
    const int cells = cells_of(board);
    if (score == 0)
        return cells;
    /* Two move numbers have this score, and the winner makes one of them. */
    const int latest = cells + 2 - 2 * (score > 0 ? score : -score);
    const int winners_move = board->move_count + (score > 0 ? 1 : 2);
    return (latest - winners_move) % 2 == 0 ? latest : latest - 1;
}

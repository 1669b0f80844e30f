/* Finds scores by asking the search a series of yes-or-no questions. */
#include "connect4/solver/solver.h"

enum { CHEAP_NODES = 3000, FAR_PLIES = 26 };
enum { FEW_CELLS = 14, NEAR_THE_OUTCOME = 4 };

static int cells_of(const dj_board *board)
{
    return board->columns * board->rows;
}

static int empty_cells_of(const dj_board *board)
{
    return cells_of(board) - board->move_count;
}

/* What is known of a board's score before any search. */
static dj_bounds first_bounds(const dj_board *board)
{
    if (dj_board_result(board) == DJ_PLAYING)
        return possible_scores(cells_of(board), board->move_count);
    return (dj_bounds){finished_score(board), finished_score(board)};
}

/* The side whose win was harder to rule out is probably the one that wins. That can be told once
 * the other has been ruled out at least as far, or one cannot win at all. */
static int find_favourite(const progress *q)
{
    if (q->known.upper <= 0 || q->known.lower >= 0)
        return q->known.upper > 0 ? 1 : -1;
    const int dearer = q->cost[1] >= q->cost[0] ? 1 : -1;
    return dearer * (q->known.upper + q->known.lower) >= 0 ? dearer : 0;
}

/* One bound can move both deadlines so far that no question is cheap. Then it takes a guess: large
 * boards of odd height mostly go to the first player, and the others to the second. */
static int guess_favourite(dj_bounds known, const dj_board *board)
{
    const int widest = known.upper > -known.lower ? known.upper : -known.lower;
    if (empty_cells_of(board) - 2 * widest < FAR_PLIES)
        return 0;
    return (board->rows + board->move_count) % 2 ? 1 : -1;
}

/* The next question of an exact search, as the favourite sees it and its bounds. */
static int next_deadline(int least, int most)
{
    const int lowest = least > 0 ? least + 1 : 1;
    /* By now one question costs little more than the one before, so two are skipped. */
    const int wanted = most - 2 > lowest ? most - 2 : lowest;
    const int threshold = wanted < most ? wanted : most;
    /* The bounds are strongest on the outcome, so it costs less than a deadline near it. */
    return least <= 0 && threshold <= NEAR_THE_OUTCOME && most > 0 ? 1 : threshold;
}

/* Begins with the quickest win and the quickest loss, and works inward. Each such question costs a
 * fraction of the next, and a quick win is never sought among all the slow ones. Once they stop
 * being cheap it follows the favourite: if that wins, the other side's need never be asked. */
static int next_threshold(progress *q, const dj_board *board, dj_strength strength)
{
    const dj_bounds known = q->known;
    if (!q->favourite && strength == DJ_WEAK)
        q->favourite = guess_favourite(known, board);
    if (!q->favourite)
        return known.upper >= -known.lower ? known.upper : known.lower + 1;

    /* From here on, as the favourite sees it. A weak search goes straight to the outcome. */
    const int most = q->favourite > 0 ? known.upper : -known.lower;
    const int least = q->favourite > 0 ? known.lower : -known.upper;
    const int threshold = strength == DJ_EXACT ? next_deadline(least, most) : most > 0;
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
                            dj_bounds *known)
{
    const bool near_the_end = empty_cells_of(board) <= FEW_CELLS;
    progress fresh = {.known = *known};
    progress *q = solver->checkpoint ? dji_checkpoint_progress(solver->checkpoint, board) : NULL;
    q = q ? q : &fresh;
    if (q->known.lower < known->lower || q->known.upper > known->upper)
        *q = fresh;
    dj_status status = DJ_OK;
    while (status == DJ_OK && !is_settled(q->known, strength)) {
        const uint64_t nodes_before = dj_solver_nodes(solver);
        const int threshold =
            near_the_end ? nearest_the_outcome(q->known) : next_threshold(q, board, strength);
        status = dji_solver_ask(solver, board, threshold, &q->known);
        /* The last part of a question that was stopped must not make it look cheap. */
        const uint64_t nodes = dj_solver_nodes(solver) - nodes_before;
        if (nodes > q->cost[threshold > 0])
            q->cost[threshold > 0] = nodes;
        if (status == DJ_OK && !q->favourite && q->cost[0] + q->cost[1] > CHEAP_NODES)
            q->favourite = find_favourite(q);
    }
    *known = q->known;
    return status;
}

static dj_status begin(dj_solver *solver, const dj_board *board, dj_strength strength,
                       dji_budget *budget)
{
    dji_solver_begin(solver, budget);
    if (strength != DJ_EXACT && strength != DJ_WEAK)
        return DJ_BAD_ARGUMENT;
    return dji_solver_fits(solver, board) ? DJ_OK : DJ_SIZE_MISMATCH;
}

static dj_status find_side_of(dj_solver *solver, const dj_board *board, int threshold,
                              dj_bounds *known)
{
    *known = first_bounds(board);
    const bool open = known->lower < threshold && threshold <= known->upper;
    return open ? dji_solver_ask(solver, board, threshold, known) : DJ_OK;
}

dj_status dji_search_threshold(dj_solver *solver, const dj_board *board, int threshold,
                               dji_budget *budget, dj_bounds *score)
{
    const dj_status status = begin(solver, board, DJ_EXACT, budget);
    return status == DJ_OK ? find_side_of(solver, board, threshold, score) : status;
}

dj_status dji_search_score(dj_solver *solver, const dj_board *board, dj_strength strength,
                           dji_budget *budget, dj_bounds *score)
{
    const dj_status status = begin(solver, board, strength, budget);
    if (status != DJ_OK)
        return status;
    *score = first_bounds(board);
    return find_score(solver, board, strength, score);
}

dj_status dji_search_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                             dji_budget *budget, dj_bounds scores[DJ_MAX_COLUMNS])
{
    dj_status status = begin(solver, board, strength, budget);
    if (status != DJ_OK)
        return status;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++) {
        scores[column] = (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
        if (dj_board_check(board, column) != DJ_OK)
            continue;
        dj_board next = *board;
        dj_board_drop(&next, column);
        dj_bounds reply = first_bounds(&next);
        if (budget->column)
            *budget->column = column;
        if (status == DJ_OK)
            status = find_score(solver, &next, strength, &reply);
        scores[column] = (dj_bounds){-reply.upper, -reply.lower};
    }
    return status;
}

/* A score as the public functions give it. */
static int as_number(dj_bounds score, dj_strength strength)
{
    return strength == DJ_WEAK && score.lower != DJ_NO_SCORE ? outcome_of(score.lower)
                                                             : score.lower;
}

dj_status dji_search_best_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                                  dji_budget *budget, dj_bounds *score, uint32_t *columns)
{
    dj_status status = dji_search_score(solver, board, strength, budget, score);
    if (status != DJ_OK)
        return status;
    /* A column is among the best if the opponent's score after it is at most -best. In a weak
     * search of a lost game, every column is. */
    const int best = as_number(*score, strength);
    const bool all_alike = strength == DJ_WEAK && best < 0;
    uint32_t found = 0;
    for (int column = 0; status == DJ_OK && column < board->columns; column++) {
        dj_board next = *board;
        if (dj_board_drop(&next, column) != DJ_OK)
            continue;
        dj_bounds reply = {0};
        if (!all_alike)
            status = find_side_of(solver, &next, 1 - best, &reply);
        if (all_alike || reply.upper <= -best)
            found |= (uint32_t)1 << column;
    }
    if (status == DJ_OK)
        *columns = found;
    return status;
}

dj_status dj_solver_score(dj_solver *solver, const dj_board *board, dj_strength strength,
                          int *score)
{
    dji_budget budget = dji_solver_budget(solver);
    dj_bounds found = {0};
    const dj_status status = dji_search_score(solver, board, strength, &budget, &found);
    if (status == DJ_OK)
        *score = as_number(found, strength);
    return status;
}

dj_status dj_solver_score_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                                  int *scores, size_t size)
{
    dji_budget budget = dji_solver_budget(solver);
    if (begin(solver, board, strength, &budget) == DJ_OK && size < (size_t)board->columns)
        return DJ_BUFFER_TOO_SMALL;
    dj_bounds found[DJ_MAX_COLUMNS];
    const dj_status status = dji_search_columns(solver, board, strength, &budget, found);
    for (int column = 0; status == DJ_OK && column < board->columns; column++)
        scores[column] = as_number(found[column], strength);
    return status;
}

dj_status dj_solver_best_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                                 int *score, uint32_t *columns)
{
    dji_budget budget = dji_solver_budget(solver);
    dj_bounds found = {0};
    const dj_status status =
        dji_search_best_columns(solver, board, strength, &budget, &found, columns);
    if (status == DJ_OK)
        *score = as_number(found, strength);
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

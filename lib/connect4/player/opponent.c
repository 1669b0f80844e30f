/* The computer opponent. The levels differ in how far they see, and never move at random: chance
 * only decides between columns that look about as good as each other. */
#include <core/player.h>

#include "connect4/player/column_bounds.h"
#include "connect4/player/position.h"
#include "connect4/solver/solver.h"

#include <core/dice.h>

/* The percentage of games in which the expert is on form: it knows the opening and sees every
 * outcome, as it otherwise does only near the end. Raise it for a stronger expert. */
enum { EXPERT_ON_FORM = 35 };

typedef struct {
    const char *name;
    int depth;   /* how many moves it looks ahead, counting both players' */
    int lapses;  /* the percentage of its moves at which it looks one less */
    int blur;    /* by how much it may misjudge a position in which it sees no win or loss */
    int endgame; /* with this many empty cells or fewer, it works out each column's outcome */
    int on_form; /* the percentage of games in which it does so from the first move */
} playing_style;

static const playing_style styles[] = {
    [DJ_BEGINNER] = {"beginner", 2, 67, 20, 0, 0},
    [DJ_EASY] = {"easy", 3, 80, 16, 0, 0},
    [DJ_MEDIUM] = {"medium", 4, 33, 9, 0, 0},
    [DJ_HARD] = {"hard", 7, 67, 5, 0, 0},
    [DJ_EXPERT] = {"expert", 9, 50, 3, 22, EXPERT_ON_FORM},
    [DJ_PERFECT] = {"perfect", FULL_DEPTH, 0, 2, DJ_MAX_CELLS, 100},
};

/* Nodes rather than time, so that a seed gives the same game on every machine that is quick enough
 * to search them all. On the standard board the expert's searches end long before any limit. */
static const limits on_other_boards = {.microseconds = 1700000, .nodes = 1200000};
static const limits expert_on_standard_board = {.microseconds = 1800000};
static const limits unlimited = {0};

/* One move's thinking. */
typedef struct {
    const dj_board *board;
    const playing_style *style;
    thinker thinker;
    uint64_t dice;
    column_set choices; /* the columns still in the running */
    column_set sound;   /* those proven to keep the best outcome */
} decision;

static bool happens(uint64_t *dice, int percent)
{
    return dji_roll_below(dice, 100) < percent;
}

/* Dice that depend on the seed and the discs alone, so that undo and redo change no reply. */
static uint64_t dice_for(const dj_board *board, uint64_t seed)
{
    for (int side = 0; side < 2; side++) {
        seed = dji_roll(&seed) ^ (uint64_t)board->discs[side];
        seed = dji_roll(&seed) ^ (uint64_t)(board->discs[side] >> 64);
    }
    return seed;
}

/* Form lasts a whole game, so it depends on the seed and the side alone. */
static bool sees_outcomes(const playing_style *style, const dj_board *board, uint64_t seed)
{
    uint64_t dice = dji_roll(&seed) + (uint64_t)dj_board_turn(board);
    return board->columns * board->rows - board->move_count <= style->endgame ||
           happens(&dice, style->on_form);
}

static int pick_any(column_set columns, uint64_t *dice)
{
    for (int skip = dji_roll_below(dice, count_columns(columns)); skip > 0; skip--)
        columns &= columns - 1;
    return first_column(columns);
}

/* A win in one, or else for those who see two moves ahead a block, even of a lost game. */
static column_set urgent_columns(const dj_board *board, int depth)
{
    const position at = dji_position_of_board(board);
    const column_set wins = columns_landing_on(board, at.mover_threats);
    return wins || depth < 2 ? wins : columns_landing_on(board, at.waiter_threats);
}

/* The columns that are proven to have as good an outcome as any. */
static column_set sound_columns(const column_bounds *known)
{
    const column_set unbeaten = dji_bounds_unbeaten(known);
    const int hope = outcome_of(dji_bounds_score(known).upper);
    return unbeaten ? unbeaten : dji_bounds_reaching(known, hope < 0 ? -DJ_MAX_CELLS : hope);
}

/* Keeps the choices that look best, after blurring those whose end is not in sight. */
static void choose_by_eye(decision *d, lookahead *seen)
{
    for (int column = 0; column < d->board->columns; column++)
        if (seen->values[column] > -SEEN_WIN && seen->values[column] < SEEN_WIN)
            seen->values[column] += dji_roll_below(&d->dice, d->style->blur + 1);
    d->choices = dji_lookahead_favourites(seen);
}

/* Keeps the choices after which the most replies would throw away the opponent's outcome. */
static dj_status choose_by_traps(decision *d)
{
    column_set trickiest = 0;
    int most = 0;
    for (int column = 0; column < d->board->columns; column++) {
        if (!has_column(d->choices, column))
            continue;
        const dj_board next = board_with(d->board, column);
        dj_bounds score = {0};
        column_set right = 0;
        const dj_status status =
            dji_prove_best_columns(&d->thinker, 1, &next, DJ_WEAK, &score, &right);
        if (status != DJ_OK)
            return status == DJ_TIMED_OUT ? DJ_OK : status;
        const int traps = count_columns(dji_open_columns(&next) & ~right);
        if (traps >= most)
            trickiest = (traps == most ? trickiest : 0) | 1U << column;
        most = traps > most ? traps : most;
    }
    d->choices = trickiest;
    return DJ_OK;
}

/* For when time ran out. A column that is proven sound beats any that merely looks better. */
static dj_status choose_by_guessing(decision *d, column_bounds *known)
{
    lookahead seen;
    const dj_status status = dji_bounds_look(&d->thinker, d->board, FULL_DEPTH, known, &seen);
    if (status != DJ_OK)
        return status;
    d->sound = sound_columns(known);
    if (seen.columns & d->sound)
        seen.columns &= d->sound;
    choose_by_eye(d, &seen);
    return DJ_OK;
}

static dj_status think_perfectly(decision *d)
{
    column_bounds known;
    dj_status status = dji_bounds_begin(&d->thinker, d->board, &known);
    if (status == DJ_OK)
        status = dji_bounds_prove(&d->thinker, d->board, UNTIL_BEST_KNOWN, &known);
    if (status != DJ_OK)
        return status;

    if (!dji_bounds_know_best(&known))
        return choose_by_guessing(d, &known);
    d->choices = d->sound = dji_bounds_unbeaten(&known);
    const bool has_a_choice = count_columns(d->choices) > 1;
    return has_a_choice && dji_bounds_score(&known).upper <= 0 ? choose_by_traps(d) : DJ_OK;
}

static dj_status think_ahead(decision *d, int depth, bool knows_outcomes)
{
    if (knows_outcomes) {
        dj_bounds score = {0};
        const dj_status status =
            dji_prove_best_columns(&d->thinker, 1, d->board, DJ_WEAK, &score, &d->sound);
        if (status == DJ_OK)
            d->choices = d->sound;
        else if (status != DJ_TIMED_OUT)
            return status;
    }
    lookahead seen;
    const dj_status status = dji_look_ahead(&d->thinker, d->board, d->choices, depth, &seen);
    if (status == DJ_OK)
        choose_by_eye(d, &seen);
    return status;
}

static limits usual_limits(dj_level level, const dj_board *board)
{
    if (!is_standard(board))
        return on_other_boards;
    return level == DJ_PERFECT ? unlimited : expert_on_standard_board;
}

static dj_status think(decision *d, dj_level level, uint64_t seed)
{
    const int limit = d->thinker.whole->depth;
    const bool is_limited =
        limit > 0 && limit < d->board->columns * d->board->rows - d->board->move_count;
    const int usual = d->style->depth - happens(&d->dice, d->style->lapses);
    const int depth = is_limited && limit < usual ? limit : usual;
    const column_set urgent = urgent_columns(d->board, depth);
    d->choices = urgent ? urgent : dji_open_columns(d->board);
    if (urgent || count_columns(d->choices) == 1) {
        d->sound = d->choices;
        return DJ_OK;
    }
    if (level == DJ_PERFECT && !is_limited)
        return think_perfectly(d);
    return think_ahead(d, depth, !is_limited && sees_outcomes(d->style, d->board, seed));
}

const char *dj_level_name(dj_level level)
{
    return (size_t)level < sizeof styles / sizeof *styles ? styles[level].name : NULL;
}

dj_status dji_choose_move(dj_solver *solver, const dj_board *board, dj_level level, uint64_t seed,
                          dji_budget *budget, int *column, bool *proven)
{
    if (!dj_level_name(level))
        return DJ_BAD_ARGUMENT;
    if (!dji_solver_fits(solver, board))
        return DJ_SIZE_MISMATCH;
    if (dj_board_result(board) != DJ_PLAYING)
        return DJ_GAME_OVER;

    decision d = {.board = board,
                  .style = &styles[level],
                  .thinker = dji_thinker_of(solver, budget, usual_limits(level, board)),
                  .dice = dice_for(board, seed)};
    const dj_status status = think(&d, level, seed);
    if (status != DJ_OK)
        return status;
    *column = pick_any(d.choices, &d.dice);
    if (proven)
        *proven = has_column(d.sound, *column);
    return DJ_OK;
}

dj_status dj_choose_move(dj_solver *solver, const dj_board *board, dj_level level, uint64_t seed,
                         int *column, bool *proven)
{
    dji_budget budget = dji_solver_budget(solver);
    return dji_choose_move(solver, board, level, seed, &budget, column, proven);
}

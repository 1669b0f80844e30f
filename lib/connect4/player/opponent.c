/* The computer opponent. The levels differ in how far they see, and never move at random: chance
 * only decides between columns that look about as good as each other. */
#include <core/connect4_game.h>
#include <core/player.h>

#include "connect4/player/thinker.h"
#include "connect4/solver/solver.h"

/* The percentage of games in which the expert is on form: it knows the opening and sees every
 * outcome, as it otherwise does only near the end. Raise it for a stronger expert. */
enum { EXPERT_ON_FORM = 35 };

const char *const dji_who_names[DJI_WHO_COUNT] = {"human",  "beginner", "easy",   "medium", "hard",
                                                  "expert", "perfect",  "random", "ugi"};

typedef struct {
    int depth;   /* how many moves it looks ahead, counting both players' */
    int lapses;  /* the percentage of its moves at which it looks one less */
    int blur;    /* by how much it may misjudge a position in which it sees no win or loss */
    int endgame; /* with this many empty cells or fewer, it works out each column's outcome */
    int on_form; /* the percentage of games in which it does so from the first move */
} playing_style;

static const playing_style styles[] = {
    [DJ_BEGINNER] = {2, 67, 20, 0, 0},
    [DJ_EASY] = {3, 80, 16, 0, 0},
    [DJ_MEDIUM] = {4, 33, 9, 0, 0},
    [DJ_HARD] = {7, 67, 5, 0, 0},
    [DJ_EXPERT] = {9, 50, 3, 22, EXPERT_ON_FORM},
    [DJ_PERFECT] = {FULL_DEPTH, 0, 2, DJ_MAX_CELLS, 100},
};

/* Nodes rather than time, so that a seed gives the same game on every machine that is quick enough
 * to search them all. On the standard board the expert's searches end long before any limit. */
static const limits on_other_boards = {.microseconds = 1700000, .nodes = 1200000};
static const limits expert_on_standard_board = {.microseconds = 1800000};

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

/* A win in one, or else for those who see two moves ahead a block, even of a lost game. */
static column_set urgent_columns(const dj_board *board, int depth)
{
    const position at = dji_position_of_board(board);
    const column_set wins = columns_landing_on(board, at.mover_threats);
    return wins || depth < 2 ? wins : columns_landing_on(board, at.waiter_threats);
}

/* Keeps the choices that look best, after blurring those whose end is not in sight. */
static void choose_by_eye(decision *d, lookahead seen)
{
    for (int column = 0; column < d->board->columns; column++)
        if (seen.values[column] > -SEEN_WIN && seen.values[column] < SEEN_WIN)
            seen.values[column] += dji_roll_below(&d->dice, d->style->blur + 1);
    /* A column that is proven sound beats any that merely looks better. */
    const column_set sound = seen.columns & d->sound;
    d->choices = highest_columns(sound ? sound : seen.columns, seen.values);
}

/* The columns that keep the best outcome, or none if that was not found in time. */
static column_set right_columns(decision *d, const dj_board *board)
{
    return dji_prove_best_columns(&d->thinker, 1, board, DJ_WEAK, &(dj_bounds){0});
}

/* Keeps the choices after which the most replies would throw away the opponent's outcome. */
static void choose_by_traps(decision *d)
{
    int traps[DJ_MAX_COLUMNS] = {0};
    for (column_set rest = d->choices; rest; rest &= rest - 1) {
        const dj_board next = board_with(d->board, first_column(rest));
        const column_set right = right_columns(d, &next);
        if (!right)
            return;
        traps[first_column(rest)] = count_columns(dji_open_columns(&next) & ~right);
    }
    d->choices = highest_columns(d->choices, traps);
}

static void think_perfectly(decision *d)
{
    column_bounds known = dji_bounds_of(&d->thinker, d->board);
    dji_bounds_prove(&d->thinker, UNTIL_BEST_KNOWN, &known);
    if (dji_bounds_know_best(&known)) {
        d->choices = d->sound = dji_bounds_unbeaten(&known);
        if (count_columns(d->choices) > 1 && dji_best_score(known.scores).upper <= 0)
            choose_by_traps(d);
        return;
    }
    /* Time ran out, so it guesses. */
    const lookahead seen = dji_bounds_look(&d->thinker, FULL_DEPTH, &known);
    const int hope = outcome_of(dji_best_score(known.scores).upper);
    d->sound = dji_bounds_unbeaten(&known);
    if (!d->sound)
        d->sound = dji_bounds_reaching(&known, hope < 0 ? -DJ_MAX_CELLS : hope);
    choose_by_eye(d, seen);
}

static void think(decision *d, dj_level level, uint64_t seed)
{
    const int limit = d->thinker.whole->depth;
    const bool is_limited =
        limit > 0 && limit < d->board->columns * d->board->rows - d->board->move_count;
    const int usual = d->style->depth - happens(&d->dice, d->style->lapses);
    const int depth = is_limited && limit < usual ? limit : usual;
    const column_set urgent = urgent_columns(d->board, depth);
    const column_set open = dji_open_columns(d->board);
    if (urgent || count_columns(open) == 1) {
        d->choices = d->sound = urgent ? urgent : open;
    } else if (level == DJ_PERFECT && !is_limited) {
        think_perfectly(d);
    } else {
        if (!is_limited && sees_outcomes(d->style, d->board, seed))
            d->sound = right_columns(d, d->board);
        choose_by_eye(d, dji_look_ahead(&d->thinker, d->board, d->sound ? d->sound : open, depth));
    }
}

const char *dj_level_name(dj_level level)
{
    return (size_t)level <= DJ_PERFECT ? dji_who_names[DJI_WHO_BEGINNER + level] : NULL;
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

    const limits standard = level == DJ_PERFECT ? (limits){0} : expert_on_standard_board;
    decision d = {.board = board,
                  .style = &styles[level],
                  .thinker = dji_thinker_of(solver, budget,
                                            board_is_standard(board) ? standard : on_other_boards),
                  .dice = dice_for(board, seed)};
    think(&d, level, seed);
    if (d.thinker.status != DJ_OK)
        return d.thinker.status;
    *column = random_column(d.choices, &d.dice);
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

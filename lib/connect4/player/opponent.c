/* The computer opponent. The levels differ in how far they see, and never move at random: chance
 * only decides between columns that look about as good as each other. */
#include "connect4/player/survey.h"

#include "connect4/board.h"
#include "connect4/solver/solver.h"

/* The percentage of games in which the expert is on form: it knows the opening and sees every
 * outcome, as it otherwise does only near the end. Raise it for a stronger expert. */
enum { EXPERT_ON_FORM = 35 };

typedef struct {
    const char *name;
    int sight;   /* how many moves it looks ahead, counting both players' */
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
    [DJ_PERFECT] = {"perfect", FULL_SIGHT, 0, 2, DJ_MAX_CELLS, 100},
};

/* Nodes rather than time, so that a seed gives the same game on every machine that is quick enough
 * to search them all. On the standard board the expert's searches end long before any limit. */
static const allowance on_other_boards = {.microseconds = 1700000, .nodes = 1200000};
static const allowance expert_on_standard_board = {.microseconds = 1800000};
static const allowance unlimited = {0};

/* One move's thinking. */
typedef struct {
    const dj_board *board;
    const playing_style *style;
    ration work;
    uint64_t dice;
    column_set choices; /* the columns still in the running */
    column_set sound;   /* those proven to keep the best outcome */
} thought;

/* SplitMix64: a counter, scrambled. */
static uint64_t roll(uint64_t *dice)
{
    uint64_t bits = *dice += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static int roll_below(uint64_t *dice, int bound)
{
    return (int)(roll(dice) % (uint64_t)bound);
}

static bool happens(uint64_t *dice, int percent)
{
    return roll_below(dice, 100) < percent;
}

/* Dice that depend on the seed and the discs alone, so that undo and redo change no reply. */
static uint64_t dice_for(const dj_board *board, uint64_t seed)
{
    for (int side = 0; side < 2; side++) {
        seed = roll(&seed) ^ (uint64_t)board->discs[side];
        seed = roll(&seed) ^ (uint64_t)(board->discs[side] >> 64);
    }
    return seed;
}

/* Form lasts a whole game, so it depends on the seed and the side alone. */
static bool sees_outcomes(const playing_style *style, const dj_board *board, uint64_t seed)
{
    uint64_t dice = roll(&seed) + (uint64_t)dj_board_turn(board);
    return board->columns * board->rows - board->move_count <= style->endgame ||
           happens(&dice, style->on_form);
}

static int count_columns(column_set columns)
{
    return __builtin_popcount(columns);
}

static int pick_any(column_set columns, uint64_t *dice)
{
    for (int skip = roll_below(dice, count_columns(columns)); skip > 0; skip--)
        columns &= columns - 1;
    return __builtin_ctz(columns);
}

/* A win in one, or else for those who see two moves ahead a block, even of a lost game. */
static column_set urgent_columns(const dj_board *board, int sight)
{
    const dj_player mover = dj_board_turn(board);
    const column_set wins = dji_winning_columns(board, mover);
    return wins || sight < 2 ? wins : dji_winning_columns(board, mover == DJ_X ? DJ_O : DJ_X);
}

/* The columns that are proven to have as good an outcome as any. */
static column_set sound_columns(const survey *known)
{
    const column_set unbeaten = dji_survey_unbeaten(known);
    const int hope = outcome_of(dji_survey_score(known).upper);
    return unbeaten ? unbeaten : dji_survey_reaching(known, hope < 0 ? -DJ_MAX_CELLS : hope);
}

/* Keeps the choices that look best, after blurring those whose end is not in sight. */
static void choose_by_eye(thought *t, outlook *seen)
{
    for (int column = 0; column < t->board->columns; column++)
        if (seen->values[column] > -SEEN_WIN && seen->values[column] < SEEN_WIN)
            seen->values[column] += roll_below(&t->dice, t->style->blur + 1);
    t->choices = dji_outlook_favourites(seen);
}

/* Keeps the choices after which the most replies would throw away the opponent's outcome. */
static dj_status choose_by_traps(thought *t)
{
    column_set trickiest = 0;
    int most = 0;
    for (int column = 0; column < t->board->columns; column++) {
        if (!has_column(t->choices, column))
            continue;
        dj_board next = *t->board;
        dj_board_drop(&next, column);
        int outcome = 0;
        column_set right = 0;
        const dj_status status =
            dji_ration_best_columns(&t->work, 1, &next, DJ_WEAK, &outcome, &right);
        if (status != DJ_OK)
            return status == DJ_TIMED_OUT ? DJ_OK : status;
        const int traps = count_columns(dji_open_columns(&next) & ~right);
        if (traps >= most)
            trickiest = (traps == most ? trickiest : 0) | 1U << column;
        most = traps > most ? traps : most;
    }
    t->choices = trickiest;
    return DJ_OK;
}

/* For when time ran out. A column that is proven sound beats any that merely looks better. */
static dj_status choose_by_guessing(thought *t, survey *known)
{
    outlook seen;
    const dj_status status = dji_survey_look(t->work.solver, t->board, FULL_SIGHT, known, &seen);
    if (status != DJ_OK)
        return status;
    t->sound = sound_columns(known);
    if (seen.columns & t->sound)
        seen.columns &= t->sound;
    choose_by_eye(t, &seen);
    return DJ_OK;
}

static dj_status think_perfectly(thought *t)
{
    survey known;
    dj_status status = dji_survey_begin(t->work.solver, t->board, &known);
    if (status == DJ_OK)
        status = dji_survey_pursue(&t->work, t->board, UNTIL_BEST_KNOWN, &known);
    if (status != DJ_OK)
        return status;

    if (!dji_survey_knows_best(&known))
        return choose_by_guessing(t, &known);
    t->choices = t->sound = dji_survey_unbeaten(&known);
    const bool has_a_choice = count_columns(t->choices) > 1;
    return has_a_choice && dji_survey_score(&known).upper <= 0 ? choose_by_traps(t) : DJ_OK;
}

static dj_status think_within_sight(thought *t, int sight, bool knows_outcomes)
{
    if (knows_outcomes) {
        int outcome = 0;
        const dj_status status =
            dji_ration_best_columns(&t->work, 1, t->board, DJ_WEAK, &outcome, &t->sound);
        if (status == DJ_OK)
            t->choices = t->sound;
        else if (status != DJ_TIMED_OUT)
            return status;
    }
    outlook seen;
    const dj_status status = dji_look_ahead(t->work.solver, t->board, t->choices, sight, &seen);
    if (status == DJ_OK)
        choose_by_eye(t, &seen);
    return status;
}

static allowance allowance_of(dj_level level, const dj_board *board)
{
    if (!is_standard(board))
        return on_other_boards;
    return level == DJ_PERFECT ? unlimited : expert_on_standard_board;
}

static dj_status think(thought *t, dj_level level, uint64_t seed)
{
    const int sight = t->style->sight - happens(&t->dice, t->style->lapses);
    const column_set urgent = urgent_columns(t->board, sight);
    t->choices = urgent ? urgent : dji_open_columns(t->board);
    if (urgent || count_columns(t->choices) == 1) {
        t->sound = t->choices;
        return DJ_OK;
    }
    if (level == DJ_PERFECT)
        return think_perfectly(t);
    return think_within_sight(t, sight, sees_outcomes(t->style, t->board, seed));
}

const char *dj_level_name(dj_level level)
{
    return (size_t)level < sizeof styles / sizeof *styles ? styles[level].name : NULL;
}

dj_status dj_choose_move(dj_solver *solver, const dj_board *board, dj_level level, uint64_t seed,
                         int *column, bool *proven)
{
    if (!dj_level_name(level))
        return DJ_BAD_ARGUMENT;
    if (!dji_solver_fits(solver, board))
        return DJ_SIZE_MISMATCH;
    if (dj_board_result(board) != DJ_PLAYING)
        return DJ_GAME_OVER;

    thought t = {.board = board,
                 .style = &styles[level],
                 .work = dji_ration_begin(solver, allowance_of(level, board)),
                 .dice = dice_for(board, seed)};
    const dj_status status = think(&t, level, seed);
    dji_ration_end(&t.work);
    if (status != DJ_OK)
        return status;
    *column = pick_any(t.choices, &t.dice);
    if (proven)
        *proven = has_column(t.sound, *column);
    return DJ_OK;
}

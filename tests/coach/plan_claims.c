/* Reads a plan from its sentence, and plays it against every defence. */
#include "claims.h"

enum { SEEN_SIZE = 1 << 14 };

typedef struct {
    dj_player player;
    int partners[DJ_MAX_COLUMNS]; /* where to answer the first disc in each column */
    int heights[DJ_MAX_COLUMNS];  /* when the plan begins */
    bool wins;
    bool may_win_sooner;
    cell_list targets;
    uint64_t seen[SEEN_SIZE]; /* hashes of positions from which it is known to work */
} worded_plan;

static uint64_t hash_of(const naive_board *board)
{
    uint64_t hash = 1;
    for (int column = 0; column < board->columns; column++)
        for (int row = 0; row < board->rows; row++)
            hash = (hash ^ hash >> 29 ^ board->cells[column][row]) * UINT64_C(0x9e3779b97f4a7c15);
    return hash;
}

static bool ends_as_said(const worded_plan *plan, const naive_board *end)
{
    if (end->result == DJ_DRAW)
        return !plan->wins;
    bool has_targets = true;
    for (int i = 0; i < plan->targets.count; i++)
        has_targets &= end->cells[plan->targets.columns[i]][plan->targets.rows[i]] == plan->player;
    return plain_turn(end) != plan->player && (has_targets || plan->may_win_sooner);
}

/* A target that is promised must never fall to the opponent, whenever the four comes. */
static bool is_target(const worded_plan *plan, int column, int row)
{
    for (int i = 0; i < plan->targets.count; i++)
        if (plan->targets.columns[i] == column && plan->targets.rows[i] == row)
            return true;
    return false;
}

static bool works(worded_plan *plan, const naive_board *board)
{
    if (board->result != DJ_PLAYING)
        return ends_as_said(plan, board);
    const uint64_t hash = hash_of(board);
    if (plan->seen[(hash >> 32) % SEEN_SIZE] == hash)
        return true;
    for (int column = 0; column < board->columns; column++) {
        naive_board next = *board;
        if (!naive_drop(&next, column))
            continue;
        const bool is_first = board->heights[column] == plan->heights[column];
        if (is_target(plan, column, board->heights[column]) ||
            !naive_drop(&next, is_first ? plan->partners[column] : column) || !works(plan, &next))
            return false;
    }
    plan->seen[(hash >> 32) % SEEN_SIZE] = hash;
    return true;
}

static int take_pairs(reading *text, worded_plan *plan)
{
    int one = 0;
    int other = 0;
    int pairs = 0;
    while (
        take(text, " (but answer the first disc in column # or # in the other one", &one, &other) ||
        take(text, ", and likewise for # or #", &one, &other) ||
        take(text, " and for # or #", &one, &other)) {
        plan->partners[one] = other;
        plan->partners[other] = one;
        pairs++;
    }
    claim(text, pairs == 0 || take(text, ")"));
    return pairs;
}

const char *fault_in_plan(const dj_board *board, const dji_plan *plan)
{
    static worded_plan worded;
    worded = (worded_plan){0};
    reading text = {.rest = plan->text.text};
    naive_board now = naive_from(board);
    int column = -1;
    claim(&text, take(&text, "@'s plan", &worded.player) && worded.player == plan->player);
    if (take(&text, " after column #", &column))
        now = plain_after(&now, column);
    column = -1;
    if (take(&text, ": play column #, then ", &column))
        now = plain_after(&now, column);
    else
        claim(&text, take(&text, ": "));
    claim(&text, column == plan->first_column && plain_turn(&now) != worded.player);
    for (column = 0; column < now.columns; column++) {
        worded.partners[column] = column;
        worded.heights[column] = now.heights[column];
    }
    claim(&text, take(&text, "answer in the same column every time"));
    claim(&text, take_pairs(&text, &worded) == plan->pair_count);
    for (int i = 0; i < plan->pair_count; i++)
        claim(&text, worded.partners[plan->pairs[i][0]] == plan->pairs[i][1]);

    dj_player opponent = DJ_NOBODY;
    dj_player player = DJ_NOBODY;
    claim(&text, take(&text, ", and whatever @ does, @ ", &opponent, &player) &&
                     player == worded.player && opponent != player);
    worded.wins = take(&text, "gets ");
    if (worded.wins)
        worded.targets = take_cells(&text);
    for (int i = 0; i < worded.targets.count; i++)
        claim(&text,
              dji_has_cell(&plan->targets, worded.targets.columns[i], worded.targets.rows[i]));
    claim(&text, take(&text, worded.wins ? " to make four" : "never loses"));
    worded.may_win_sooner = take(&text, ", or wins sooner");
    claim(&text, strcmp(text.rest, ".") == 0 && worded.wins == plan->wins && works(&worded, &now));
    return text.first_fault;
}

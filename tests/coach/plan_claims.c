/* Reads a plan from its sentence, and plays it against every defence. */
#include "claims.h"

enum { SEEN_SIZE = 1 << 14 };

typedef struct {
    dj_player player;
    int partners[DJ_MAX_COLUMNS]; /* where to answer the first disc in each column */
    int heights[DJ_MAX_COLUMNS];  /* when the plan begins */
    bool wins;
    plain_cells targets;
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

static bool works(worded_plan *plan, const naive_board *board)
{
    if (board->result != DJ_PLAYING)
        return board->result == DJ_DRAW ? !plan->wins : plain_turn(board) != plan->player;
    const uint64_t hash = hash_of(board);
    if (plan->seen[(hash >> 32) % SEEN_SIZE] == hash)
        return true;
    for (int column = 0; column < board->columns; column++) {
        naive_board next = *board;
        if (!naive_drop(&next, column))
            continue;
        const bool is_first = board->heights[column] == plan->heights[column];
        /* A target must never fall to the opponent, whenever the four comes. */
        if (plain_has(&plan->targets, column, board->heights[column]) ||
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
    while (take(text,
                pairs ? "; likewise # with #" : ", except the first time: answer column # with #",
                &one, &other)) {
        claim(text, take(text, dji_phrase_of(", or %d with %d", other + 1, one + 1).text));
        plan->partners[one] = other;
        plan->partners[other] = one;
        pairs++;
    }
    return pairs;
}

void check_plan_words(reading *text, const naive_board *board, const dji_plan *plan)
{
    static worded_plan worded;
    worded = (worded_plan){.targets = plain_cells_of(board, plan->targets)};
    naive_board now = *board;
    int column = -1;
    claim(text, take_modal(text, &worded.player) && worded.player == plan->player);
    worded.wins = take(text, "win by ");
    claim(text, worded.wins == plan->wins && (worded.wins || take(text, "avoid losing by ")));
    if (take(text, "playing column # and then ", &column))
        now = plain_after(&now, column);
    claim(text, column == plan->first_column && plain_turn(&now) != worded.player);
    for (column = 0; column < now.columns; column++) {
        worded.partners[column] = column;
        worded.heights[column] = now.heights[column];
    }
    claim(text, take(text, "answering every move in the same column"));
    claim(text, take_pairs(text, &worded) == plan->pair_count);
    for (int i = 0; i < plan->pair_count; i++)
        claim(text, worded.partners[plan->pairs[i][0]] == plan->pairs[i][1]);
    claim(text, works(&worded, &now));
}

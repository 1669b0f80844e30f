/* Holds every bound, at every threshold, and the key against plain minimax, on boards of all sizes.
 * A wrong bound gives a wrong score so rarely that no sample of games would show it, and some
 * conditions matter in too few random positions. Those are reached from the ones in witnesses.txt.
 *
 *     solver_bounds [POSITIONS [SEED]] */
#include "connect4/scores.h"
#include "connect4/solver/kernel/defence.h"
#include "connect4/solver/kernel/key.h"

#include "faulty.h"
#include "support/random.h"
#include "support/run.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>

enum { MEMO_BITS = 18, MOST_FROM_ONE_ROOT = 1 << 16, GAVE_UP = 1000 };

static uint64_t wanted;
static uint64_t first_seed = 1;

/* The faults of the key. Those of the bounds are numbered from 0, in faults.cmake. */
enum { KEY_WITHOUT_THE_COUNT = NO_FAULT - 1, LIVE_PAIRS_DROPPED = NO_FAULT - 2 };

/* A score under a whole key. A newer one replaces it. */
typedef struct {
    table_key key;
    int size;
    int score;
} memo;

typedef struct {
    geometry g;
    int planted;
    memo *by_position;
    memo *by_key;
    uint64_t limit;
    uint64_t positions, bounds, shared_keys, shortened;
    uint64_t wrong_bounds, wrong_keys;
} check;

/* The memo for a key, and whether it holds that key's score. */
static memo *memo_for(const check *c, memo *memos, table_key key, bool *known)
{
    table_mix(&key, TABLE_MOST_WORDS);
    memo *const m = &memos[key.words[0] >> (64 - MEMO_BITS)];
    const int size = c->g.columns * 100 + c->g.rows;
    *known = m->size == size && m->key.left == key.left && m->score != GAVE_UP &&
             memcmp(m->key.words, key.words, sizeof key.words) == 0;
    if (!*known)
        *m = (memo){key, size, GAVE_UP};
    return m;
}

static void note_bound(check *c, const position *p, int threshold, int bound, int score)
{
    if (bound == NO_BOUND)
        return;
    c->bounds++;
    if (bound >= score && bound < threshold)
        return;
    if (c->wrong_bounds++ == 0 && c->planted == NO_FAULT)
        print_error("%dx%d, mover %" PRIx64 ":%016" PRIx64 ", waiter %" PRIx64 ":%016" PRIx64
                    ": the score is %d, and the bound for %d is %d\n",
                    c->g.columns, c->g.rows, word_of(p->mover, 1), word_of(p->mover, 0),
                    word_of(p->waiter, 1), word_of(p->waiter, 0), score, threshold, bound);
}

/* Minimax has mostly met the shorter game already, after as many passes. */
static void check_without_idle_pairs(check *c, position p, int score)
{
    stakes live = stakes_of(&c->g, &p);
    if (c->planted == LIVE_PAIRS_DROPPED)
        live.mover_lines = live.waiter_lines;
    if (!drop_idle_pairs(&c->g, &p, &live))
        return;
    live = stakes_of(&c->g, &p);
    table_key key;
    make_key(&c->g, &p, &live, &key);
    bool known = false;
    const int shorter = memo_for(c, c->by_key, key, &known)->score;
    c->shortened += known;
    c->wrong_keys +=
        known && (outcome_of(shorter) != outcome_of(score) || abs(shorter) > abs(score));
}

/* The search asks nothing of a position that is lost at once, or whose move is forced. */
static void check_position(check *c, cells mover, cells waiter, int score)
{
    const position p = position_of(&c->g, mover, waiter);
    if (!all_but_first(p.moves) || p.left <= 2)
        return;
    c->positions++;
    for (int threshold = 1 - win_score(p.left - 3); threshold <= win_score(p.left - 2);
         threshold++) {
        note_bound(c, &p, threshold, follow_bound(&c->g, &p, threshold), score);
        if (threshold > 0)
            note_bound(c, &p, threshold, defence_bound(&c->g, &p, threshold), score);
        /* The copy has the steps to go deeper. */
        note_bound(c, &p, threshold, faulty_bound(NO_FAULT, &c->g, &p, threshold), score);
    }

    table_key key;
    const stakes live = stakes_of(&c->g, &p);
    make_key(&c->g, &p, &live, &key);
    key.left = c->planted == KEY_WITHOUT_THE_COUNT ? 1 : key.left;
    bool known = false;
    memo *const m = memo_for(c, c->by_key, key, &known);
    c->shared_keys += known;
    c->wrong_keys += known && m->score != score;
    m->score = score;
    check_without_idle_pairs(c, p, score);
}

/* The score by trying every move, with nothing of the kernel's; or GAVE_UP. */
static int minimax(check *c, cells mover, cells waiter)
{
    const table_key whole = {
        {word_of(mover, 0), word_of(mover, 1), word_of(waiter, 0), word_of(waiter, 1)}, 0};
    bool known = false;
    const memo *const m = memo_for(c, c->by_position, whole, &known);
    if (known)
        return m->score;
    const int left = c->g.columns * c->g.rows - count_cells(mover | waiter);
    const cells moves = ((mover | waiter) + c->g.bottom) & c->g.all;
    for (cells rest = moves; rest; rest &= rest - 1)
        if (board_fours(mover | (rest & -rest), c->g.rows))
            return (left + 1) / 2;
    if (c->positions >= c->limit)
        return GAVE_UP;

    int best = moves ? -GAVE_UP : 0;
    for (cells rest = moves; rest; rest &= rest - 1) {
        const int reply = minimax(c, waiter, mover | (rest & -rest));
        if (reply == GAVE_UP)
            return GAVE_UP;
        best = -reply > best ? -reply : best;
    }
    memo_for(c, c->by_position, whole, &known)->score = best;
    check_position(c, mover, waiter, best);
    return best;
}

/* Empty cells at the tops of a few neighbouring columns, where they share lines. */
static cells random_gaps(const geometry *g, uint64_t *seed)
{
    const int span = 4 + random_below(seed, g->columns < 8 ? g->columns - 3 : 5);
    const int from = random_below(seed, g->columns - span + 1);
    int depths[DJ_MAX_COLUMNS] = {0};
    cells gaps = 0;
    for (int n = 10 + random_below(seed, 17); n > 0; n--) {
        const int column = from + random_below(seed, span);
        if (depths[column] < g->rows)
            gaps |= (cells)1 << (column * (g->rows + 1) + g->rows - ++depths[column]);
    }
    return gaps;
}

/* Colours all cells but the gaps, with no four. Where neither colour will do, it starts that part
 * of the board again. */
static void colour_at_random(const geometry *g, cells gaps, cells discs[2], uint64_t *seed)
{
    discs[0] = discs[1] = 0;
    for (cells rest; (rest = g->all & ~(gaps | discs[0] | discs[1]));) {
        const cells cell = first(rest);
        int side = random_below(seed, 2);
        side ^= board_fours(discs[side] | cell, g->rows) != 0;
        discs[side] |= cell;
        if (board_fours(discs[side], g->rows)) {
            const cells kept = ((cell >> random_below(seed, 3 * g->rows)) - 1) & (cell - 1);
            discs[0] &= kept;
            discs[1] &= kept;
        }
    }
}

/* Ends the check before it, whose memos it takes. */
static check new_check(int planted)
{
    static memo memos[2][1 << MEMO_BITS];
    memset(memos, 0, sizeof memos);
    return (check){.planted = planted, .by_position = memos[0], .by_key = memos[1]};
}

static check run_check(int planted, uint64_t positions)
{
    check c = new_check(planted);
    uint64_t seed = first_seed;
    const uint64_t each =
        positions / 200 < MOST_FROM_ONE_ROOT ? positions / 200 : MOST_FROM_ONE_ROOT;
    for (int size = 0; c.positions < positions; size++) {
        const int columns = DJ_MIN_SIDE + size % 13;
        const int rows = DJ_MIN_SIDE + size / 13 % 13;
        if (!board_size_is_allowed(columns, rows))
            continue;
        c.g = geometry_of(columns, rows);
        for (c.limit = c.positions + each; c.positions < c.limit;) {
            cells discs[2];
            colour_at_random(&c.g, random_gaps(&c.g, &seed), discs, &seed);
            minimax(&c, discs[0], discs[1]);
        }
    }
    return c;
}

TEST(bounds_and_keys_agree_with_minimax)
{
    const check c = run_check(NO_FAULT, wanted);
    print_message("%" PRIu64 " positions, %" PRIu64 " bounds, %" PRIu64 " shared keys, %" PRIu64
                  " without idle pairs\n",
                  c.positions, c.bounds, c.shared_keys, c.shortened);
    assert_int_equal(c.wrong_bounds, 0);
    assert_int_equal(c.wrong_keys, 0);
    assert_true(c.bounds > c.positions / 2 && c.shared_keys > c.positions / 10);
    assert_true(c.shortened > c.positions / 100);
}

/* A board's columns from the bottom, with x for the mover, o for the waiter and / after each. */
static position position_drawn(const geometry *g, const char *columns)
{
    cells discs[2] = {0};
    for (int bit = 0; *columns != '\n'; columns++)
        if (*columns == '/')
            bit += g->rows + 1 - bit % (g->rows + 1);
        else
            discs[*columns == 'o'] |= (cells)1 << bit++;
    return position_of(g, discs[0], discs[1]);
}

static bool is_found(int fault, const geometry *g, const position *p, int score)
{
    for (int threshold = 1 - win_score(p->left - 3); threshold <= win_score(p->left - 2);
         threshold++)
        if (faulty_bound(fault, g, p, threshold) < score)
            return true;
    return false;
}

/* Minimax also checks the true bounds, on each witness and on all that can follow from it. */
TEST(a_fault_in_any_rule_or_condition_is_found_on_even_odd_and_tall_boards)
{
    enum { EVEN = 1, ODD = 2, TALL = 4 };
    char *const witnesses = file_text(WITNESSES, &(size_t){0});
    check c = new_check(NO_FAULT);
    c.limit = UINT64_MAX;
    for (int fault = 0; fault_names[fault]; fault++) {
        char heading[80];
        snprintf(heading, sizeof heading, "\n%s ", fault_names[fault]);
        int heights = 0;
        for (char *at = witnesses; (at = strstr(at, heading));) {
            const int columns = (int)strtol(at + strlen(heading), &at, 10);
            const int rows = (int)strtol(at + 1, &at, 10);
            c.g = geometry_of(columns, rows);
            const position p = position_drawn(&c.g, at + 1);
            require(is_found(fault, &c.g, &p, minimax(&c, p.mover, p.waiter)),
                    "%s is not found on %dx%d", fault_names[fault], columns, rows);
            heights |= rows >= 13 ? TALL : rows % 2 ? ODD : EVEN;
        }
        require(heights == (EVEN | ODD | TALL), "%s lacks a witness", fault_names[fault]);
    }
    print_message("%" PRIu64 " positions follow from the witnesses\n", c.positions);
    assert_int_equal(c.wrong_bounds, 0);
    assert_int_equal(c.wrong_keys, 0);
}

TEST(faults_in_the_key_are_found)
{
    assert_true(run_check(KEY_WITHOUT_THE_COUNT, 20000).wrong_keys > 0);
    assert_true(run_check(LIVE_PAIRS_DROPPED, 20000).wrong_keys > 0);
}

int main(int argc, char **argv)
{
    wanted = argc > 1 ? strtoull(argv[1], NULL, 10) : (unsigned)full_or_brief(200000, 40000);
    first_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_and_keys_agree_with_minimax),
        cmocka_unit_test(a_fault_in_any_rule_or_condition_is_found_on_even_odd_and_tall_boards),
        cmocka_unit_test(faults_in_the_key_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

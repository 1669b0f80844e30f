/* Gathering a book: listing its positions, taking their scores, and working back by minimax. */
#include "connect4/book/format.h"

#include <stdlib.h>

/* Keeps the builder under 4 GiB of memory, and a book's size within its 32 bits. */
enum { MAX_POSITIONS = 1 << 25, FIRST_CAPACITY = 1 << 10 };

typedef struct position {
    book_key key;
    uint8_t moves[DJ_BOOK_MAX_PLIES / 2]; /* one way to reach it, at four bits a move */
    int16_t given;                        /* its score as it was added, or DJ_NO_SCORE */
    int16_t score;                        /* that, or else what minimax last found */
    uint8_t ply;
} position;

struct dj_book_builder {
    dj_board empty;
    int plies;
    position *positions; /* the complete plies one after the other, then the deeper extras */
    size_t count;
    size_t capacity;
    uint32_t *slots; /* a hash table, twice `capacity` long, of 1 + an index into `positions` */
};

static book_key key_of(const dj_board *board)
{
    const int turn = board->move_count % 2;
    return dji_book_key(board->columns, board->rows, board->discs[turn], board->discs[1 - turn]);
}

static void replay(const dj_book_builder *builder, const position *from, dj_board *board)
{
    *board = builder->empty;
    for (int i = 0; i < from->ply; i++)
        dj_board_drop(board, from->moves[i / 2] >> (i % 2 * 4) & 0xF);
}

/* The slot that holds this position, or the free one where it belongs. */
static uint32_t *slot_of(const dj_book_builder *builder, book_key key, int ply)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const uint64_t hash = ((uint64_t)(key >> 64) * golden_ratio + (uint64_t)key) * golden_ratio;
    for (size_t i = (size_t)(hash >> 32);; i++) {
        uint32_t *const slot = &builder->slots[i & (2 * builder->capacity - 1)];
        if (*slot == 0)
            return slot;
        const position *const held = &builder->positions[*slot - 1];
        if (held->key == key && held->ply == ply)
            return slot;
    }
}

static const position *find(const dj_book_builder *builder, const dj_board *board)
{
    if (board->move_count > DJ_BOOK_MAX_PLIES)
        return NULL;
    const uint32_t slot = *slot_of(builder, key_of(board), board->move_count);
    return slot ? &builder->positions[slot - 1] : NULL;
}

static dj_status grow(dj_book_builder *builder)
{
    const size_t capacity = 2 * builder->capacity;
    if (capacity > MAX_POSITIONS)
        return DJ_BOOK_TOO_BIG;
    position *const positions = realloc(builder->positions, capacity * sizeof *positions);
    if (!positions)
        return DJ_NO_MEMORY;
    builder->positions = positions;
    uint32_t *const slots = calloc(2 * capacity, sizeof *slots);
    if (!slots)
        return DJ_NO_MEMORY;
    free(builder->slots);
    builder->slots = slots;
    builder->capacity = capacity;
    for (uint32_t i = 0; i < builder->count; i++)
        *slot_of(builder, positions[i].key, positions[i].ply) = i + 1;
    return DJ_OK;
}

/* Adds a position that is not there yet. */
static dj_status append(dj_book_builder *builder, const dj_board *board, int score)
{
    if (builder->count == builder->capacity) {
        const dj_status status = grow(builder);
        if (status != DJ_OK)
            return status;
    }
    position added = {
        .key = key_of(board), .given = (int16_t)score, .ply = (uint8_t)board->move_count};
    for (int i = 0; i < board->move_count; i++)
        added.moves[i / 2] |= (uint8_t)(board->moves[i] << (i % 2 * 4));
    builder->positions[builder->count++] = added;
    *slot_of(builder, added.key, added.ply) = (uint32_t)builder->count;
    return DJ_OK;
}

static dj_status append_children(dj_book_builder *builder, size_t parent)
{
    dj_board board;
    replay(builder, &builder->positions[parent], &board);
    dj_status status = DJ_OK;
    for (int column = 0; column < board.columns && status == DJ_OK; column++) {
        if (dj_board_drop(&board, column) != DJ_OK)
            continue;
        if (dj_board_result(&board) == DJ_PLAYING && !find(builder, &board))
            status = append(builder, &board, DJ_NO_SCORE);
        dj_board_undo(&board);
    }
    return status;
}

/* Until the board is half full, a ply has about twice the positions of the one before, or more.
 * That tells a hopeless book at once, where listing it would take a minute and gigabytes. */
static bool is_hopeless(const dj_book_builder *builder, int ply, size_t ply_size)
{
    const int half = builder->empty.columns * builder->empty.rows / 2;
    size_t total = builder->count;
    for (; ply < builder->plies && ply < half && total <= MAX_POSITIONS; ply++) {
        ply_size *= 2;
        total += ply_size;
    }
    return total > MAX_POSITIONS;
}

/* Breadth first, with the list as its own queue. That leaves each ply in the order of its moves, so
 * a solver that works through one finds much of each search already in its table. */
static dj_status list_positions(dj_book_builder *builder)
{
    dj_status status = append(builder, &builder->empty, DJ_NO_SCORE);
    size_t parent = 0;
    for (int ply = 0; ply < builder->plies && status == DJ_OK; ply++) {
        const size_t ply_end = builder->count;
        if (is_hopeless(builder, ply, ply_end - parent))
            return DJ_BOOK_TOO_BIG;
        while (parent < ply_end && status == DJ_OK)
            status = append_children(builder, parent++);
    }
    return status;
}

dj_status dj_book_builder_new(int columns, int rows, int plies, dj_book_builder **builder)
{
    *builder = NULL;
    if (!board_size_is_allowed(columns, rows))
        return DJ_BAD_SIZE;
    if (plies < 0 || plies > DJ_BOOK_MAX_PLIES || plies > columns * rows)
        return DJ_BAD_ARGUMENT;
    dj_book_builder *const made = calloc(1, sizeof *made);
    if (!made)
        return DJ_NO_MEMORY;
    made->empty.columns = columns;
    made->empty.rows = rows;
    made->plies = plies;
    made->capacity = FIRST_CAPACITY;
    made->positions = calloc(made->capacity, sizeof *made->positions);
    made->slots = calloc(2 * made->capacity, sizeof *made->slots);
    const dj_status status = made->positions && made->slots ? list_positions(made) : DJ_NO_MEMORY;
    if (status == DJ_OK)
        *builder = made;
    else
        dj_book_builder_free(made);
    return status;
}

void dj_book_builder_free(dj_book_builder *builder)
{
    if (!builder)
        return;
    free(builder->positions);
    free(builder->slots);
    free(builder);
}

dj_status dj_book_builder_add(dj_book_builder *builder, const dj_board *board, int score)
{
    if (board->columns != builder->empty.columns || board->rows != builder->empty.rows)
        return DJ_SIZE_MISMATCH;
    if (dj_board_result(board) != DJ_PLAYING)
        return score == finished_score(board) ? DJ_OK : DJ_BAD_ARGUMENT;
    if (!book_score_is_possible(board->columns * board->rows, board->move_count, score))
        return DJ_BAD_ARGUMENT;
    if (board->move_count > DJ_BOOK_MAX_PLIES)
        return DJ_OK;

    const uint32_t slot = *slot_of(builder, key_of(board), board->move_count);
    if (slot == 0)
        return append(builder, board, score);
    position *const known = &builder->positions[slot - 1];
    if (known->given != DJ_NO_SCORE && known->given != score)
        return DJ_SCORES_CONTRADICT;
    known->given = (int16_t)score;
    return DJ_OK;
}

bool dj_book_builder_next(const dj_book_builder *builder, size_t *cursor, dj_board *board)
{
    while (*cursor < builder->count) {
        const position *const next = &builder->positions[(*cursor)++];
        if (next->ply == builder->plies && next->given == DJ_NO_SCORE) {
            replay(builder, next, board);
            return true;
        }
    }
    return false;
}

/* The best score among the moves whose results are known, and whether those are all the moves. */
static int best_known_move(const dj_book_builder *builder, dj_board *board, bool *all_known)
{
    int best = DJ_NO_SCORE;
    *all_known = true;
    for (int column = 0; column < board->columns; column++) {
        if (dj_board_drop(board, column) != DJ_OK)
            continue;
        const position *const child = find(builder, board);
        if (child || dj_board_result(board) != DJ_PLAYING) {
            const int score = -(child ? child->score : finished_score(board));
            best = score > best ? score : best;
        } else {
            *all_known = false;
        }
        dj_board_undo(board);
    }
    return best;
}

/* Gives the earlier plies their scores, and holds every given score against its children's. Going
 * backward settles each child before its parent; the extras, in no order, are settled already. */
static dj_status work_back(dj_book_builder *builder, dj_board *board)
{
    for (size_t i = 0; i < builder->count; i++)
        builder->positions[i].score = builder->positions[i].given;
    for (size_t i = builder->count; i-- > 0;) {
        position *const parent = &builder->positions[i];
        replay(builder, parent, board);
        bool all_known = false;
        const int best = best_known_move(builder, board, &all_known);
        if (parent->given == DJ_NO_SCORE)
            parent->score = (int16_t)best;
        else if (all_known ? parent->given != best : parent->given < best)
            return DJ_SCORES_CONTRADICT;
    }
    return DJ_OK;
}

static dj_status pack(const dj_book_builder *builder, dj_book **book)
{
    book_entry *const entries = malloc(builder->capacity * sizeof *entries);
    if (!entries)
        return DJ_NO_MEMORY;
    for (size_t i = 0; i < builder->count; i++) {
        const position *const from = &builder->positions[i];
        entries[i] = (book_entry){.key = from->key, .ply = from->ply, .score = from->score};
    }
    const dj_status status = dji_book_pack(builder->empty.columns, builder->empty.rows,
                                           builder->plies, entries, builder->count, book);
    free(entries);
    return status;
}

dj_status dj_book_builder_finish(dj_book_builder *builder, dj_board *culprit, dj_book **book)
{
    *book = NULL;
    dj_board board;
    size_t cursor = 0;
    const dj_status status = dj_book_builder_next(builder, &cursor, &board)
                                 ? DJ_SCORES_MISSING
                                 : work_back(builder, &board);
    if (status == DJ_OK)
        return pack(builder, book);
    if (culprit)
        *culprit = board;
    return status;
}

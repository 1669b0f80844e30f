/* The rules of Coin Jump, on an array of chars. */
#include "row.h"

#include <string.h>

/* Each tail must pass every gap and head to its right, and each head every gap and tail to its
 * left. Adds up one for each coin and gap that have yet to cross, and `each_pair` for two coins. */
static int count_crossings(const dj_row *row, int each_pair)
{
    int total = 0;
    int tails = 0;
    int gaps = 0;

    for (const char *cell = row_cells(row); *cell != '\0'; cell++) {
        tails += *cell == DJ_TAIL;
        gaps += *cell == DJ_GAP;
        if (*cell != DJ_TAIL)
            total += *cell == DJ_GAP ? tails : gaps + each_pair * tails;
    }
    return total;
}

void dji_row_set(dj_row *row, const char *cells, int length, dj_jump_rule rule)
{
    assert(length > 0 && length <= DJ_MAX_ROW_LENGTH);
    *row = (dj_row){.length = length, .rule = rule};
    memcpy(row->padded + DJI_ROW_MARGIN, cells, (size_t)length);
    row->distance = count_crossings(row, 2);
}

int dji_row_classic_length(const dj_row *row)
{
    return count_crossings(row, 1); /* two coins cross by exactly one jump */
}

int dji_row_count(const dj_row *row, char cell)
{
    int count = 0;

    for (int index = 0; index < row->length; index++)
        count += row_cells(row)[index] == cell;
    return count;
}

row_span dji_row_unfinished(const dj_row *row)
{
    const char *cells = row_cells(row);
    row_span span = {0, row->length};

    while (cells[span.first] == DJ_HEAD)
        span.first++;
    while (cells[span.end - 1] == DJ_TAIL)
        span.end--;
    return span;
}

static dj_status allocate(const char *cells, int length, dj_jump_rule rule, dj_row **row)
{
    if (rule != DJ_JUMP_ANY && rule != DJ_JUMP_OPPOSITE)
        return DJ_BAD_ARGUMENT;
    *row = malloc(sizeof **row);
    if (*row == NULL)
        return DJ_NO_MEMORY;
    dji_row_set(*row, cells, length, rule);
    return DJ_OK;
}

/* Three runs of cells, each of one kind. */
static dj_row row_of_runs(char left, int lefts, int gaps, char right, int rights)
{
    char cells[DJ_MAX_ROW_LENGTH];
    dj_row row;

    memset(cells, left, (size_t)lefts);
    memset(cells + lefts, DJ_GAP, (size_t)gaps);
    memset(cells + lefts + gaps, right, (size_t)rights);
    dji_row_set(&row, cells, lefts + gaps + rights, DJ_JUMP_ANY);
    return row;
}

dj_row dji_row_goal(const dj_row *row)
{
    return row_of_runs(DJ_HEAD, dji_row_count(row, DJ_HEAD), dji_row_count(row, DJ_GAP), DJ_TAIL,
                       dji_row_count(row, DJ_TAIL));
}

dj_status dj_row_new(int tails, int heads, int gaps, dj_jump_rule rule, dj_row **row)
{
    *row = NULL;
    if (tails < 1 || heads < 1 || gaps < 1)
        return DJ_BAD_ARGUMENT;
    if ((long long)tails + heads + gaps > DJ_MAX_ROW_LENGTH)
        return DJ_ROW_TOO_LONG;

    const dj_row start = row_of_runs(DJ_TAIL, tails, gaps, DJ_HEAD, heads);
    return allocate(row_cells(&start), start.length, rule, row);
}

dj_status dj_row_parse(const char *text, dj_jump_rule rule, dj_row **row, size_t *refused)
{
    static const char typed[] = "XxOo_.";
    static const char meant[] = "XXOO__";
    const size_t length = strspn(text, typed);
    char cells[DJ_MAX_ROW_LENGTH];

    *row = NULL;
    if (length > DJ_MAX_ROW_LENGTH)
        return DJ_ROW_TOO_LONG;
    if (text[length] != '\0') {
        if (refused != NULL)
            *refused = length;
        return DJ_BAD_CHARACTER;
    }
    for (size_t i = 0; i < length; i++)
        cells[i] = meant[strchr(typed, text[i]) - typed];
    return strpbrk(text, "_.") ? allocate(cells, (int)length, rule, row) : DJ_ROW_WITHOUT_GAP;
}

dj_status dj_row_clone(const dj_row *row, dj_row **copy)
{
    *copy = NULL;
    return allocate(row_cells(row), row->length, row->rule, copy);
}

void dj_row_free(dj_row *row)
{
    free(row);
}

int dj_row_length(const dj_row *row)
{
    return row->length;
}

dj_jump_rule dj_row_rule(const dj_row *row)
{
    return row->rule;
}

const char *dj_row_cells(const dj_row *row)
{
    return row_cells(row);
}

int dj_row_distance(const dj_row *row)
{
    return row->distance;
}

static bool has_cell(const dj_row *row, int index)
{
    return index >= 0 && index < row->length;
}

static int direction_of(char coin)
{
    return coin == DJ_TAIL ? 1 : -1;
}

dj_status dj_row_check(const dj_row *row, int from, int to)
{
    const char *cells = row_cells(row);

    if (!has_cell(row, from) || !has_cell(row, to))
        return DJ_NO_SUCH_CELL;
    if (abs(to - from) > 2)
        return DJ_TOO_FAR;
    if (cells[from] == DJ_GAP)
        return DJ_NO_COIN;
    if ((to - from) * direction_of(cells[from]) < 0)
        return DJ_WRONG_DIRECTION;
    if (cells[to] != DJ_GAP)
        return DJ_CELL_TAKEN;
    if (abs(to - from) == 1)
        return DJ_OK;

    const char jumped = cells[(from + to) / 2];
    if (jumped == DJ_GAP)
        return DJ_JUMP_OVER_GAP;
    return jumped == cells[from] && row->rule == DJ_JUMP_OPPOSITE ? DJ_JUMP_OVER_OWN_KIND : DJ_OK;
}

dj_status dj_row_move(dj_row *row, int from, int to)
{
    const dj_status status = dj_row_check(row, from, to);

    if (status == DJ_OK)
        row_flip(row, (row_move){from, to});
    return status;
}

dj_status dj_row_undo(dj_row *row, int from, int to)
{
    const row_move move = {from, to};

    if (!has_cell(row, from) || !has_cell(row, to) || row_cells(row)[from] != DJ_GAP ||
        row_cells(row)[to] == DJ_GAP)
        return DJ_NOTHING_TO_UNDO;

    /* It can have been the last move exactly if it is legal once it is taken back. */
    row_flip(row, move);
    if (dj_row_check(row, from, to) == DJ_OK)
        return DJ_OK;
    row_flip(row, move);
    return DJ_NOTHING_TO_UNDO;
}

int dj_row_destination(const dj_row *row, int from)
{
    if (!has_cell(row, from))
        return -1;

    const int step = direction_of(row_cells(row)[from]);
    const int to = row_cells(row)[from + step] == DJ_GAP ? from + step : from + 2 * step;
    return dj_row_check(row, from, to) == DJ_OK ? to : -1;
}

bool dji_row_next_move(const dj_row *row, int *cursor, row_move *move)
{
    /* The cursor counts the ways into a cell, four for each. */
    enum { WAYS = 4 };
    static const int offsets[WAYS] = {-2, -1, 2, 1};
    const char *cells = row_cells(row);
    int way = *cursor % WAYS;

    for (const char *gap = strchr(cells + *cursor / WAYS, DJ_GAP); gap != NULL;
         gap = strchr(gap + 1, DJ_GAP), way = 0) {
        for (const int to = (int)(gap - cells); way < WAYS; way++) {
            /* Looking for the coin first spares most of the checks. */
            if (gap[offsets[way]] == (offsets[way] < 0 ? DJ_TAIL : DJ_HEAD) &&
                dj_row_check(row, to + offsets[way], to) == DJ_OK) {
                *move = (row_move){to + offsets[way], to};
                *cursor = to * WAYS + way + 1;
                return true;
            }
        }
    }
    return false;
}

dj_row_state dj_row_result(const dj_row *row)
{
    int cursor = 0;
    row_move move;

    if (row->distance == 0)
        return DJ_ROW_SOLVED;
    return dji_row_next_move(row, &cursor, &move) ? DJ_ROW_PLAYING : DJ_ROW_STUCK;
}

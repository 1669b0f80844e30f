/* Lets the rules decide what a board's symbols mean.
 *
 * A reading is a layout and a say on which symbol moved first. Gravity, the counts of discs, the
 * need for a legal order of moves and the other boards of the input rule out nearly all of them.
 * If two positions are left, the board is refused. */
#include "connect4/notation/reader.h"

#include <dropjump/connect4/cells.h>

#include <stdlib.h>

/* Who moved first. A board of signs that is multiplied by the side to move has TURNED them. */
enum { USUAL = 1, SWAPPED = 2, TURNED = 4 };

const char *const dji_layout_names[DJI_LAYOUTS] = {"any", "top", "bottom", "columns",
                                                   "columns-top"};

typedef struct judge {
    const reader *reading;
    const written_board *written;
    dji_span symbols[MOST_SYMBOLS]; /* by dj_player, in the usual order; empty if there is none */
    uint8_t players[MOST_SYMBOLS];  /* what each of the written symbols is, in that order */
    int lead;                       /* of the usual first player, in discs */
    bool has_convention;            /* that says who that is */
    dj_board boards[DJI_LAYOUTS][SWAPPED + 1];
} judge;

dj_status dji_position_from_cells(dj_board *board, const uint8_t *cells, dji_read_report *report)
{
    const size_t columns = (size_t)board->columns;
    const size_t rows = (size_t)board->rows;
    size_t at_fault = 0;
    const dj_status status = dj_board_set_cells(board, cells, columns * rows, &at_fault);
    if (status == DJ_OK || !report)
        return status;
    int counts[DJ_O + 1] = {0};
    for (size_t i = 0; status == DJ_IMPOSSIBLE_COUNTS && i < columns * rows; i++)
        counts[cells[i]]++;
    const char *const message = dj_status_message(status);
    if (status == DJ_FLOATING_DISC)
        dji_reject(report, "%s: column %zu, row %zu from the bottom", message,
                   at_fault % columns + 1, rows - at_fault / columns);
    else if (status == DJ_IMPOSSIBLE_COUNTS)
        dji_reject(report, "impossible counts, %d of X and %d of O: %s", counts[DJ_X], counts[DJ_O],
                   message);
    else
        dji_reject(report, "%s%s", status == DJ_TWO_WINNERS ? "two winners: " : "", message);
    return status;
}

/* Gives the symbols their meanings, with one of them for the empty cell, or MOST_SYMBOLS for none.
 * Two that no convention puts in order are put in any that is always the same. */
static void assign_symbols(judge *self, int empty, const int counts[MOST_SYMBOLS])
{
    const written_board *const written = self->written;
    const char *const marks = self->reading->options.marks;
    int discs[2] = {-1, -1}; /* the written symbols of the first player and of the second */
    int firsts = 0;
    for (int i = 0; i < written->symbol_count; i++) {
        const bool is_first = dji_kind_of_symbol(written->symbols[i], marks) == SYMBOL_FIRST;
        firsts += is_first;
        if (i != empty)
            discs[discs[!is_first] < 0 ? !is_first : is_first] = i;
    }
    if (firsts != 1 && discs[0] >= 0 && discs[1] >= 0 &&
        strcmp(dji_shown(written->symbols[discs[0]]).text,
               dji_shown(written->symbols[discs[1]]).text) > 0)
        memcpy(discs, (int[]){discs[1], discs[0]}, sizeof discs);
    self->lead = 0;
    for (int player = DJ_NOBODY; player <= DJ_O; player++) {
        const int symbol = player == DJ_NOBODY ? empty : discs[player - DJ_X];
        const bool is_there = symbol >= 0 && symbol < written->symbol_count;
        self->symbols[player] = is_there ? written->symbols[symbol] : dji_span_of("");
        if (is_there)
            self->players[symbol] = (uint8_t)player;
        if (is_there && player != DJ_NOBODY)
            self->lead += player == DJ_X ? counts[symbol] : -counts[symbol];
    }
    /* Where the players are 0 and 1, it need not be 1 who moves first. */
    self->has_convention = firsts == 1 && !dji_span_is_among(self->symbols[DJ_O], "0");
}

/* Whether the side that is said to be to move, if any is, is so. A number may be a player's index,
 * or a sign that the board is multiplied by; so only the second player's counts, on level counts.
 */
static bool suits_mover(const judge *self, int order, const dj_board *board)
{
    const reader *const reading = self->reading;
    if (dji_span_is_empty(reading->mover) || dj_board_result(board) != DJ_PLAYING)
        return true;
    if (dji_is_number(reading->mover) || dji_is_number(self->symbols[DJ_X]))
        return self->lead != 0 || order == SWAPPED || reading->options.marks ||
               reading->is_kaggle || !self->has_convention ||
               !dji_span_is(reading->mover, self->symbols[DJ_O]);
    const symbol_kind mover = dji_kind_of_symbol(reading->mover, reading->options.marks);
    const bool is_first = mover == SYMBOL_FIRST || dji_span_is(reading->mover, self->symbols[DJ_X]);
    if (!is_first && mover != SYMBOL_SECOND && !dji_span_is(reading->mover, self->symbols[DJ_O]))
        return true;
    return is_first == ((self->lead == 0) == (order == USUAL));
}

/* The report, which may be NULL, gets the reason. */
static dj_status try_reading(judge *self, dji_layout layout, int order, dji_read_report *report)
{
    static const uint8_t swapped[] = {DJ_NOBODY, DJ_O, DJ_X};
    const int columns = self->reading->columns;
    const int rows = self->reading->rows;
    const bool is_from_top = layout == DJI_LAYOUT_TOP || layout == DJI_LAYOUT_COLUMNS_TOP;
    uint8_t cells[DJ_MAX_CELLS] = {0};
    for (int row = 0; row < rows; row++) {
        const int line = is_from_top ? row : rows - 1 - row;
        for (int column = 0; column < columns; column++) {
            const int at =
                layout >= DJI_LAYOUT_COLUMNS ? column * rows + line : line * columns + column;
            const uint8_t player = self->players[self->written->cells[at]];
            cells[row * columns + column] = order == SWAPPED ? swapped[player] : player;
        }
    }
    dj_board *const board = &self->boards[layout][order];
    *board = *self->reading->board;
    const dj_status status = dji_position_from_cells(board, cells, report);
    if (status != DJ_OK || suits_mover(self, order, board))
        return status;
    if (report)
        dji_reject(report, "the side to move contradicts the counts of discs");
    return DJ_IMPOSSIBLE_COUNTS;
}

/* Those of a set of layouts in which the board is a position. */
static unsigned find_legal(judge *self, unsigned layouts, int order)
{
    for (dji_layout layout = DJI_LAYOUT_TOP; layout < DJI_LAYOUTS; layout++)
        if (layouts >> layout & 1 && try_reading(self, layout, order, NULL) != DJ_OK)
            layouts &= ~(1U << layout);
    return layouts;
}

static unsigned narrowed(unsigned set, unsigned preferred)
{
    return set & preferred ? set & preferred : set;
}

static dji_layout first_of(unsigned layouts)
{
    return (dji_layout)__builtin_ctz(layouts);
}

static dji_phrase marks_for(const judge *self, int order)
{
    dji_echo_text marks[MOST_SYMBOLS] = {{"."}, {"1"}, {"2"}}; /* for those that it does not show */
    for (int i = 0; i < MOST_SYMBOLS; i++)
        if (!dji_span_is_empty(self->symbols[i]))
            marks[i] = dji_shown(self->symbols[i]);
    return dji_phrase_of("%s%s,%s,%s", self->reading->options.names->marks, marks[DJ_NOBODY].text,
                         marks[order == USUAL ? DJ_X : DJ_O].text,
                         marks[order == USUAL ? DJ_O : DJ_X].text);
}

static dji_phrase layout_for(const judge *self, unsigned layouts)
{
    return dji_phrase_of("%s%s", self->reading->options.names->layout,
                         dji_layout_names[first_of(layouts)]);
}

static bool refuse_both(const judge *self, dji_phrase one, dji_phrase other)
{
    return dji_reject(dji_ambiguity(self->reading),
                      "the board is one position with %s, and another with %s: say which", one.text,
                      other.text);
}

/* Gives the reason against the likeliest reading: one in which no disc floats, if there is one. */
static bool refuse_all(judge *self, unsigned tried)
{
    const reader *const reading = self->reading;
    dji_read_report *const report = reading->report;
    while (try_reading(self, first_of(tried), USUAL, NULL) == DJ_FLOATING_DISC &&
           tried & (tried - 1))
        tried &= tried - 1;
    if (try_reading(self, first_of(tried), USUAL, NULL) == DJ_FLOATING_DISC)
        tried = narrowed(self->written->layouts, 1U << reading->options.layout);
    dji_fault(reading, try_reading(self, first_of(tried), USUAL, report), reading->value);
    const unsigned others = find_legal(self, self->written->layouts, USUAL);
    return others && dji_reject(report, "%s; it is a position with %s", report->reason,
                                layout_for(self, others).text);
}

/* Who moved first where both could have: 0 if nothing tells. */
static int expected_order(const judge *self, unsigned openers)
{
    if (openers & USUAL)
        return openers == USUAL ? USUAL : 0;
    if (openers & SWAPPED)
        return SWAPPED;
    return self->has_convention || openers ? USUAL : 0;
}

/* Takes the one position of the legal readings, which are sets of layouts by order. */
static bool choose(judge *self, const unsigned legal[SWAPPED + 1], int expected, unsigned wrong)
{
    const reader *const reading = self->reading;
    const unsigned left = narrowed(legal[USUAL] | legal[SWAPPED], ~wrong);
    const int order =
        !(legal[USUAL] & left) || (expected == SWAPPED && legal[SWAPPED] & left) ? SWAPPED : USUAL;
    const unsigned layouts = narrowed(legal[order] & left, 1U << self->written->usual);
    const dj_board *const board = &self->boards[first_of(layouts)][order];
    for (unsigned others = layouts; others; others &= others - 1)
        if (!dji_same_discs(board, &self->boards[first_of(others)][order]))
            return refuse_both(self, layout_for(self, layouts), layout_for(self, others));
    const unsigned rivals = expected || order == SWAPPED ? 0 : legal[SWAPPED] & left;
    if (rivals && !dji_same_discs(board, &self->boards[first_of(rivals)][SWAPPED]))
        return refuse_both(self, marks_for(self, USUAL), marks_for(self, SWAPPED));
    *reading->board = *board;
    return true;
}

/* Finds the legal readings, and adds what they show to the stream. Returns whether there are any.
 */
static bool weigh_readings(judge *self, unsigned tried, unsigned legal[SWAPPED + 1])
{
    const reader *const reading = self->reading;
    dji_stream *const stream = reading->options.stream;
    const dji_format format = reading->report->format;
    legal[USUAL] = find_legal(self, tried, USUAL);
    const bool is_settled = legal[USUAL] && !stream->is_sampling &&
                            expected_order(self, stream->openers[format]) == USUAL;
    const bool is_stated = reading->options.marks || reading->is_kaggle;
    legal[SWAPPED] = is_settled || is_stated ? 0 : find_legal(self, tried, SWAPPED);
    if (!legal[USUAL] && !legal[SWAPPED])
        return false;
    stream->wrong_layouts[format] |= (uint8_t)(tried & ~legal[USUAL] & ~legal[SWAPPED]);
    const bool has_signs = dji_span_first(self->symbols[DJ_O]) == '-';
    if (!legal[USUAL])
        stream->openers[format] |= has_signs && self->lead != 0 ? TURNED : SWAPPED;
    else if (!legal[SWAPPED] && (self->lead != 0 || (!has_signs && !is_settled)))
        stream->openers[format] |= USUAL;
    return true;
}

bool dji_choose_reading(const reader *self, const written_board *written)
{
    const dji_read_options *const options = &self->options;
    const dji_layout stated =
        options->layout || !self->is_kaggle ? options->layout : DJI_LAYOUT_TOP;
    const unsigned tried = written->layouts & (stated ? 1U << stated : ~0U);
    if (!tried)
        return dji_reject(dji_fault(self, DJ_SIZE_MISMATCH, self->value),
                          "the board's shape does not fit %s%s", options->names->layout,
                          dji_layout_names[stated]);
    int counts[MOST_SYMBOLS] = {0};
    for (int i = 0; i < self->columns * self->rows; i++)
        counts[written->cells[i]]++;
    symbol_kind kinds[MOST_SYMBOLS + 1] = {SYMBOL_UNKNOWN, SYMBOL_UNKNOWN, SYMBOL_UNKNOWN};
    symbol_kind emptiest = SYMBOL_OPEN;
    for (int i = 0; i < written->symbol_count; i++)
        if ((kinds[i] = dji_kind_of_symbol(written->symbols[i], options->marks)) == SYMBOL_EMPTY)
            emptiest = SYMBOL_EMPTY;
    kinds[MOST_SYMBOLS] = counts[2] == 0 ? SYMBOL_OPEN : SYMBOL_UNKNOWN; /* a full board has none */

    /* Gravity leaves at most one symbol that can be the empty cell. */
    judge judging;
    judging.reading = self;
    judging.written = written;
    int likeliest = -1;
    int least_lead = 0;
    for (int empty = 0; empty <= MOST_SYMBOLS; empty++) {
        if (kinds[empty] != emptiest)
            continue;
        assign_symbols(&judging, empty, counts);
        unsigned legal[SWAPPED + 1];
        const dji_format format = self->report->format;
        if (abs(judging.lead) <= 1 && weigh_readings(&judging, tried, legal))
            return choose(&judging, legal,
                          expected_order(&judging, options->stream->openers[format]),
                          options->stream->wrong_layouts[format]);
        if (likeliest < 0 || abs(judging.lead) < least_lead) {
            likeliest = empty;
            least_lead = abs(judging.lead);
        }
    }
    if (likeliest < 0)
        return dji_reject(dji_fault(self, DJ_BAD_CHARACTER, self->value),
                          "none of the three symbols is known as empty (see %sEMPTY,FIRST,SECOND)",
                          options->names->marks);
    assign_symbols(&judging, likeliest, counts);
    return refuse_all(&judging, tried);
}

/* Lets the rules decide what a board's symbols mean.
 *
 * A reading is a layout and a say on which symbol moved first. Gravity, the counts of discs, the
 * need for a legal order of moves and the other boards of the input rule out nearly all of them.
 * If two positions are left, the board is refused. */
#include "connect4/notation/reader.h"

#include <dropjump/connect4/cells.h>

#include <stdlib.h>

/* A set of readings has a bit for each layout with the usual player first, and then with the other.
 * A set of layouts, times BOTH, is the set of their readings. */
enum {
    READINGS = 2 * DJI_LAYOUTS,
    USUAL_FIRST = (1 << DJI_LAYOUTS) - 1,
    OTHER_FIRST = USUAL_FIRST << DJI_LAYOUTS,
    BOTH = 1 << DJI_LAYOUTS | 1
};

/* Who has been seen to move first. Signs that are multiplied by the side to move are TURNED. */
enum { USUAL = 1, OTHER = 2, TURNED = 4 };

const char *const dji_layout_names[DJI_LAYOUTS] = {"any", "top", "bottom", "columns",
                                                   "columns-top"};

typedef struct judge {
    const reader *reading;
    const written_board *written;
    dji_span symbols[MOST_SYMBOLS]; /* by dj_player, with the usual player first */
    uint8_t players[MOST_SYMBOLS];  /* what each of the written symbols is, in that order */
    int lead;                       /* of that player, in discs */
    bool has_convention;            /* that says who that is */
    dj_board *boards;               /* for each reading */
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

static symbol_kind kind_of(const reader *reading, dji_span symbol)
{
    return dji_span_is_empty(symbol) ? SYMBOL_OPEN
                                     : dji_kind_of_symbol(symbol, reading->options.marks);
}

/* Takes one of the written symbols for the empty cell. Two that no convention puts in order are put
 * in any that is always the same. */
static void assign_symbols(judge *self, int empty)
{
    const dji_span *const symbols = self->written->symbols;
    const int one = (empty + 1) % MOST_SYMBOLS;
    const int other = (empty + 2) % MOST_SYMBOLS;
    const int favour = (kind_of(self->reading, symbols[one]) == SYMBOL_FIRST) -
                       (kind_of(self->reading, symbols[other]) == SYMBOL_FIRST);
    const bool is_first =
        favour ? favour > 0
               : strcmp(dji_shown(symbols[one]).text, dji_shown(symbols[other]).text) < 0;
    const int order[] = {empty, is_first ? one : other, is_first ? other : one};
    for (int player = DJ_NOBODY; player <= DJ_O; player++) {
        self->symbols[player] = symbols[order[player]];
        self->players[order[player]] = (uint8_t)player;
    }
    self->lead = self->written->counts[order[DJ_X]] - self->written->counts[order[DJ_O]];
    /* Where the players are 0 and 1, it need not be 1 who moves first. */
    self->has_convention = favour && !dji_span_is_among(self->symbols[DJ_O], "0");
}

/* Whether the side that is said to be to move, if any is, is so. A number may be a player's index,
 * or a sign that the board is multiplied by; so only the second player's counts, on level counts.
 */
static bool suits_mover(const judge *self, bool is_usual, const dj_board *board)
{
    const reader *const reading = self->reading;
    if (dji_span_is_empty(reading->mover) || dj_board_result(board) != DJ_PLAYING)
        return true;
    const bool is_second =
        dji_span_is(reading->mover, self->symbols[DJ_O]) || dji_span_is_among(reading->mover, "2");
    if (dji_is_number(reading->mover) || dji_is_number(self->symbols[DJ_X]))
        return self->lead != 0 || !is_usual || reading->options.marks || reading->is_kaggle ||
               !self->has_convention || !is_second;
    const symbol_kind mover = kind_of(reading, reading->mover);
    const bool is_first = mover == SYMBOL_FIRST || dji_span_is(reading->mover, self->symbols[DJ_X]);
    return (!is_first && !is_second && mover != SYMBOL_SECOND) ||
           is_first == ((self->lead == 0 || reading->is_opener) == is_usual);
}

/* The report, which may be NULL, gets the reason. */
static dj_status try_reading(const judge *self, int which, dji_read_report *report)
{
    static const uint8_t swapped[] = {DJ_NOBODY, DJ_O, DJ_X};
    const dji_layout layout = (dji_layout)(which % DJI_LAYOUTS);
    const bool is_usual = which < DJI_LAYOUTS;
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
            cells[row * columns + column] = is_usual ? player : swapped[player];
        }
    }
    dj_board *const board = &self->boards[which];
    *board = *self->reading->board;
    const dj_status status = dji_position_from_cells(board, cells, report);
    if (status != DJ_OK || suits_mover(self, is_usual, board))
        return status;
    if (report)
        dji_reject(report, "the side to move contradicts the counts of discs");
    return DJ_IMPOSSIBLE_COUNTS;
}

/* Those of a set of readings that end with this status. */
static unsigned those_with(const judge *self, unsigned readings, dj_status status)
{
    for (int which = 0; which < READINGS; which++)
        if (readings >> which & 1 && try_reading(self, which, NULL) != status)
            readings &= ~(1U << which);
    return readings;
}

static unsigned narrowed(unsigned set, unsigned preferred)
{
    return set & preferred ? set & preferred : set;
}

/* The option that gives one reading rather than another. */
static dji_phrase option_for(const judge *self, int which, int rival)
{
    const bool is_usual = which < DJI_LAYOUTS;
    if (is_usual == (rival < DJI_LAYOUTS))
        return dji_phrase_of("--layout %s", dji_layout_names[which % DJI_LAYOUTS]);
    dji_echo_text marks[MOST_SYMBOLS] = {{"."}, {"1"}, {"2"}}; /* for those that it does not show */
    for (int i = 0; i < MOST_SYMBOLS; i++)
        if (!dji_span_is_empty(self->symbols[i]))
            marks[i] = dji_shown(self->symbols[i]);
    return dji_phrase_of("--marks %s,%s,%s", marks[DJ_NOBODY].text,
                         marks[is_usual ? DJ_X : DJ_O].text, marks[is_usual ? DJ_O : DJ_X].text);
}

/* Gives the reason against the likeliest reading: one in which no disc floats, if there is one. */
static bool refuse_all(const judge *self, unsigned layouts)
{
    dji_read_report *const report = self->reading->report;
    const int likeliest =
        __builtin_ctz(narrowed(layouts, ~those_with(self, layouts, DJ_FLOATING_DISC)));
    dji_fault(self->reading, try_reading(self, likeliest, report));
    const unsigned others = those_with(self, self->written->layouts, DJ_OK);
    return others && dji_reject(report, "%s; it is a position with %s", report->reason,
                                option_for(self, __builtin_ctz(others), 0).text);
}

/* The readings with the player who is expected to have moved first; or 0 if nothing tells. */
static unsigned expected_readings(const judge *self)
{
    const unsigned openers = self->reading->stream->openers[self->reading->report->format];
    if (openers & USUAL)
        return openers == USUAL ? USUAL_FIRST : 0;
    if (openers & OTHER)
        return OTHER_FIRST;
    return self->has_convention || openers ? USUAL_FIRST : 0;
}

/* Finds the legal readings in some layouts, and adds what they show to the stream. */
static unsigned find_legal(const judge *self, unsigned layouts)
{
    const reader *const reading = self->reading;
    dji_stream *const stream = reading->stream;
    const dji_format format = reading->report->format;
    const unsigned usual = those_with(self, layouts, DJ_OK);
    const bool is_settled = usual && !stream->is_sampling && expected_readings(self) == USUAL_FIRST;
    const unsigned other = is_settled || reading->options.marks || reading->is_kaggle
                               ? 0
                               : those_with(self, layouts << DJI_LAYOUTS, DJ_OK);
    if (!usual && !other)
        return 0;
    stream->wrong_layouts[format] |= (uint8_t)(layouts & ~usual & ~(other >> DJI_LAYOUTS));
    const bool has_signs = dji_span_first(self->symbols[DJ_O]) == '-';
    if (!usual)
        stream->openers[format] |= has_signs && self->lead != 0 ? TURNED : OTHER;
    else if (!other && (self->lead != 0 || (!has_signs && !is_settled)))
        stream->openers[format] |= USUAL;
    return usual | other;
}

/* Takes the one position of the legal readings. */
static bool choose(const judge *self, unsigned legal)
{
    const reader *const reading = self->reading;
    legal = narrowed(legal,
                     ~(reading->stream->wrong_layouts[reading->report->format] * (unsigned)BOTH));
    legal =
        narrowed(narrowed(legal, expected_readings(self)), (unsigned)BOTH << self->written->usual);
    const int first = __builtin_ctz(legal);
    for (int other = first; other < READINGS; other++)
        if (legal >> other & 1 && !dji_same_discs(&self->boards[first], &self->boards[other]))
            return dji_reject(dji_ambiguity(reading),
                              "the board is one position with %s, and another with %s: say which",
                              option_for(self, first, other).text,
                              option_for(self, other, first).text);
    *reading->board = self->boards[first];
    return true;
}

bool dji_choose_reading(const reader *self, const written_board *written)
{
    const dji_layout stated =
        self->options.layout || !self->is_kaggle ? self->options.layout : DJI_LAYOUT_TOP;
    const unsigned layouts = written->layouts & (stated ? 1U << stated : ~0U);
    if (!layouts)
        return dji_reject(dji_fault(self, DJ_SIZE_MISMATCH),
                          "the board's shape does not fit --layout %s", dji_layout_names[stated]);
    symbol_kind emptiest = SYMBOL_OPEN;
    for (int i = 0; i < MOST_SYMBOLS; i++)
        emptiest = kind_of(self, written->symbols[i]) == SYMBOL_EMPTY ? SYMBOL_EMPTY : emptiest;

    /* Gravity leaves at most one symbol that can be the empty cell. A full board lacks it. */
    dj_board boards[READINGS];
    judge likeliest = {0};
    for (int empty = 0; empty < MOST_SYMBOLS; empty++) {
        if (kind_of(self, written->symbols[empty]) != emptiest)
            continue;
        judge judging = {self, written, .boards = boards};
        assign_symbols(&judging, empty);
        const unsigned legal = abs(judging.lead) <= 1 ? find_legal(&judging, layouts) : 0;
        if (legal)
            return choose(&judging, legal);
        if (!likeliest.boards || abs(judging.lead) < abs(likeliest.lead))
            likeliest = judging;
    }
    return likeliest.boards
               ? refuse_all(&likeliest, layouts)
               : dji_reject(self->report,
                            "no symbol is known as empty (see --marks EMPTY,FIRST,SECOND)");
}

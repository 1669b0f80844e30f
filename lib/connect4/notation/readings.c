/* Lets the rules decide what a board's symbols mean.
 *
 * A reading is a layout and a say on who moved first. Gravity, the counts of discs and the need for
 * a legal order of moves rule out nearly all of them. If those that survive are not all the same
 * position, a convention may settle it; otherwise the board is refused. A set of readings has a bit
 * for each. */
#include "connect4/notation/symbols.h"

#include <core/phrase.h>

#include <stdlib.h>

/* Who moved first: the symbol that usually does; whichever makes 1 the side to move, as in a board
 * of signs that is multiplied by the player; or the other symbol. */
enum { USUAL, MOVER, SWAPPED, ORDERS, READINGS = ORDERS * DJI_LAYOUT_COLUMNS };
enum { ALL = (1 << READINGS) - 1, ALL_USUAL = 0111 << USUAL, ALL_SWAPPED = 0111 << SWAPPED };

const char *const dji_layout_names[DJI_LAYOUT_COLUMNS + 1] = {"any", "top", "bottom", "columns"};

typedef struct judge {
    parser *reading;
    const written_board *written;
    dji_span symbols[MOST_SYMBOLS]; /* by dj_player, in the usual order; empty if there is none */
    uint8_t players[MOST_SYMBOLS];  /* what each of the written symbols is, in that order */
    int counts[MOST_SYMBOLS];       /* of the written symbols */
    int lead;                       /* of the usual first player, in discs */
    bool has_convention;
    int empty;        /* the written symbol that is taken for the empty cell */
    int not_empty;    /* one that has been tried as that in vain, or -1 */
    dj_board *boards; /* by reading */
} judge;

static dji_layout layout_of(int index)
{
    return (dji_layout)(DJI_LAYOUT_TOP + index / ORDERS);
}

static unsigned in_layout(dji_layout layout)
{
    return layout == DJI_LAYOUT_ANY ? ALL : 07U << ORDERS * (layout - DJI_LAYOUT_TOP);
}

static unsigned narrowed(unsigned readings, unsigned preferred)
{
    return readings & preferred ? readings & preferred : readings;
}

static symbol_kind kind_of(const judge *self, int symbol)
{
    return dji_kind_of_symbol(self->written->symbols[symbol], self->reading->options.marks);
}

/* The empty cell is a symbol that always is, or else one that leaves the others nearly level. It is
 * MOST_SYMBOLS on a full board. */
static int find_empty_symbol(const judge *self)
{
    int best = MOST_SYMBOLS;
    const int *const counts = self->counts;
    int best_merit = counts[2] == 0 && abs(counts[0] - counts[1]) <= 1 ? 2 : 0;
    for (int i = 0; i < self->written->symbol_count; i++) {
        if (kind_of(self, i) == SYMBOL_EMPTY)
            return i;
        const bool is_level =
            abs(counts[(i + 1) % MOST_SYMBOLS] - counts[(i + 2) % MOST_SYMBOLS]) <= 1;
        const bool is_likely =
            dji_span_is_among(self->written->symbols[i], u8"0 e \u26AA \u26AB \\u26aa \\u26ab");
        const int merit = is_level ? 3 + is_likely : 1;
        if (kind_of(self, i) == SYMBOL_OPEN && merit > best_merit && i != self->not_empty) {
            best = i;
            best_merit = merit;
        }
    }
    return best;
}

/* Two symbols that no convention puts in order are put in any that is always the same. */
static bool goes_before(const judge *self, int one, int other)
{
    if ((kind_of(self, one) == SYMBOL_FIRST) != (kind_of(self, other) == SYMBOL_FIRST))
        return kind_of(self, one) == SYMBOL_FIRST;
    return strcmp(dji_shown(self->written->symbols[one]).text,
                  dji_shown(self->written->symbols[other]).text) < 0;
}

static bool assign_symbols(judge *self)
{
    const written_board *const written = self->written;
    for (int i = 0; i < self->reading->columns * self->reading->rows; i++)
        self->counts[written->cells[i]]++;
    const int empty = self->empty = find_empty_symbol(self);
    if (empty == MOST_SYMBOLS && written->symbol_count == MOST_SYMBOLS)
        return dji_reject(dji_fault(self->reading, DJ_BAD_CHARACTER, self->reading->value),
                          "none of the board's three symbols is known as an empty cell (see "
                          "%sEMPTY,FIRST,SECOND)",
                          self->reading->options.names->marks);
    int firsts = 0;
    for (int i = 0; i < written->symbol_count; i++) {
        bool is_first = kind_of(self, i) == SYMBOL_FIRST;
        for (int other = 0; other < written->symbol_count; other++)
            if (i != empty && other != i && other != empty)
                is_first = goes_before(self, i, other);
        const dj_player side = is_first ? DJ_X : DJ_O;
        self->players[i] = (uint8_t)(i == empty ? DJ_NOBODY : side);
        self->symbols[self->players[i]] = written->symbols[i];
        self->lead += (i != empty) * (is_first ? self->counts[i] : -self->counts[i]);
        firsts += kind_of(self, i) == SYMBOL_FIRST;
    }
    /* Where the players are 0 and 1, it is not 1 who moves first. */
    self->has_convention = self->reading->options.marks ||
                           (firsts == 1 && !dji_span_is_among(self->symbols[DJ_O], "0"));
    return true;
}

static bool is_swapped(const judge *self, int index)
{
    return index % ORDERS == SWAPPED || (index % ORDERS == MOVER && self->lead != 0);
}

/* Whether the side that is said to be to move, if any is, is so in this reading. Of numbers
 * only -1 is believed, and only with level counts, since the board may be multiplied by it. */
static bool suits_mover(const judge *self, int index)
{
    const parser *const reading = self->reading;
    if (dji_span_is_empty(reading->mover) || dj_board_result(&self->boards[index]) != DJ_PLAYING)
        return true;
    if (dji_is_digit(dji_span_first(self->symbols[DJ_X])))
        return self->lead != 0 || is_swapped(self, index) || reading->options.marks ||
               *reading->mover.at != '-' || !dji_span_is(reading->mover, self->symbols[DJ_O]);
    const symbol_kind mover = dji_kind_of_symbol(reading->mover, reading->options.marks);
    return (mover != SYMBOL_FIRST && mover != SYMBOL_SECOND) ||
           (mover == SYMBOL_FIRST) == ((self->lead == 0) != is_swapped(self, index));
}

static dj_status try_reading(judge *self, int index, dji_read_report *report)
{
    static const uint8_t swapped[] = {DJ_NOBODY, DJ_O, DJ_X};
    const bool swaps = is_swapped(self, index);
    const dji_layout layout = layout_of(index);
    const int columns = self->reading->columns;
    const int rows = self->reading->rows;
    uint8_t cells[DJ_MAX_CELLS] = {0};
    for (int row = 0; row < rows; row++) {
        const int height = rows - 1 - row;
        const int start = (layout == DJI_LAYOUT_TOP ? row : height) * columns;
        for (int column = 0; column < columns; column++) {
            const int at = layout == DJI_LAYOUT_COLUMNS ? column * rows + height : start + column;
            const uint8_t player = self->players[self->written->cells[at]];
            cells[row * columns + column] = swaps ? swapped[player] : player;
        }
    }
    self->boards[index] = *self->reading->board;
    const dj_status status = dji_position_from_cells(&self->boards[index], cells, report);
    if (status != DJ_OK || suits_mover(self, index))
        return status;
    dji_reject(report, "the side to move contradicts the counts of discs");
    return DJ_IMPOSSIBLE_COUNTS;
}

static unsigned find_survivors(judge *self, unsigned readings)
{
    dji_read_report unwanted;
    for (int index = 0; index < READINGS; index++)
        if (readings >> index & 1 && try_reading(self, index, &unwanted) != DJ_OK)
            readings &= ~(1U << index);
    return readings;
}

/* The survivors that are the same position as one of them. */
static unsigned find_alike(const judge *self, unsigned survivors, int chosen)
{
    for (int index = 0; index < READINGS; index++)
        if (survivors >> index & 1 && !dji_same_discs(&self->boards[index], &self->boards[chosen]))
            survivors &= ~(1U << index);
    return survivors;
}

/* The readings that fit the board's shape and symbols. */
static unsigned find_possible(const judge *self)
{
    unsigned readings = 0;
    for (dji_layout layout = DJI_LAYOUT_TOP; layout <= DJI_LAYOUT_COLUMNS; layout++)
        readings |= self->written->layouts >> layout & 1 ? in_layout(layout) : 0;
    if (self->reading->options.marks)
        return readings & ALL_USUAL;
    const bool has_signs = dji_span_is_empty(self->symbols[DJ_O]) || *self->symbols[DJ_O].at == '-';
    return has_signs ? readings : readings & (ALL_USUAL | ALL_SWAPPED);
}

/* The settings that would give a reading, or as much of it as sets it apart from another. */
static dji_phrase settings_for(const judge *self, int index, int other)
{
    const dji_setting_names *const names = self->reading->options.names;
    const bool swaps = is_swapped(self, index);
    dji_echo_text marks[MOST_SYMBOLS] = {{"."}, {"1"}, {"2"}}; /* for those that it does not show */
    if (dji_span_is_among(self->symbols[DJ_O], "o y"))
        marks[DJ_X].text[0] = dji_span_is_among(self->symbols[DJ_O], "o") ? 'x' : 'r';
    for (int i = 0; i < MOST_SYMBOLS; i++)
        if (!dji_span_is_empty(self->symbols[i]))
            marks[i] = dji_shown(self->symbols[i]);
    const bool has_layout = other < 0 || layout_of(index) != layout_of(other);
    const bool has_marks = other < 0 || !has_layout || swaps != is_swapped(self, other);
    return dji_phrase_of(
        "%s%s%s%s", has_layout ? names->layout : "",
        has_layout ? dji_layout_names[layout_of(index)] : "",
        has_layout && has_marks ? " and " : "",
        has_marks ? dji_phrase_of("%s%s,%s,%s", names->marks, marks[DJ_NOBODY].text,
                                  marks[swaps ? DJ_O : DJ_X].text, marks[swaps ? DJ_X : DJ_O].text)
                        .text
                  : "");
}

/* Gives the reason against the likeliest of the readings that were tried. */
static bool refuse_all(judge *self, unsigned tried)
{
    parser *const reading = self->reading;
    dji_read_report *const report = reading->report;
    const unsigned others = find_survivors(self, find_possible(self) & ~tried);
    const int index = __builtin_ctz(narrowed(tried, in_layout(self->written->usual)));
    dji_fault(reading, try_reading(self, index, report), reading->value);
    return others && dji_reject(report, "%s; it is a position with %s", report->reason,
                                settings_for(self, __builtin_ctz(others), index).text);
}

/* What is read in the stated way needs no note. Nor does the usual way, unless it had a rival and
 * is not that of a format that is written here, or a hint speaks for the rival. */
static void note_reading(const judge *self, int index, unsigned rivals)
{
    const parser *const reading = self->reading;
    const dji_read_options *const options = &reading->options;
    const dji_layout layout = layout_of(index);
    const bool is_ours =
        dji_span_is_among(self->symbols[DJ_O], "o") ||
        (dji_span_is_among(self->symbols[DJ_O],
                           reading->report->format == DJI_FORMAT_FEN ? "y" : "2") &&
         (reading->report->format != DJI_FORMAT_GRID || options->format == DJI_FORMAT_GRID));
    const bool is_layout_plain =
        options->layout || (layout == self->written->usual &&
                            !(self->written->is_flat && rivals & ~in_layout(layout)));
    const bool are_marks_plain =
        options->marks ||
        (!is_swapped(self, index) &&
         (!rivals || (is_ours && !dji_span_is(reading->hint, self->symbols[DJ_O]))));
    if (self->boards[index].move_count == 0 || (is_layout_plain && are_marks_plain))
        return;
    reading->report->doubt = DJI_DOUBT_READING;
    const dji_phrase note =
        dji_phrase_of("the board is read as with %s", settings_for(self, index, -1).text);
    dji_echo_into(reading->report->note, sizeof reading->report->note, note.text,
                  strlen(note.text));
}

/* With as many empty cells as discs of one side, the counts cannot tell which symbol is which. */
static bool has_other_empty_symbol(const judge *self, unsigned tried)
{
    judge other = {self->reading, self->written, .not_empty = self->empty, .boards = self->boards};
    return self->not_empty < 0 && assign_symbols(&other) && find_survivors(&other, tried);
}

bool dji_choose_reading(parser *reading, const written_board *written, int not_empty)
{
    dj_board boards[READINGS];
    judge self = {.reading = reading, .written = written, .not_empty = not_empty, .boards = boards};
    if (!assign_symbols(&self))
        return false;
    const dji_read_options *const options = &reading->options;
    unsigned tried = find_possible(&self) & in_layout(options->layout);
    if (!tried)
        return dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH, reading->value),
                          "the board's shape does not fit %s%s", options->names->layout,
                          dji_layout_names[options->layout]);
    const unsigned usual = narrowed(tried, in_layout(written->usual)) & ALL_USUAL;
    dji_stream alone = {0};
    dji_stream *const stream = options->stream ? options->stream : &alone;
    uint16_t *const ruled_out = &stream->ruled_out[reading->report->format];
    const bool is_pinned = reading->is_kaggle || reading->report->format == DJI_FORMAT_UCI;
    if (is_pinned || !stream->is_sampling)
        tried = is_pinned || !(tried & ~*ruled_out) ? usual : tried & ~*ruled_out;

    const unsigned survivors = find_survivors(&self, tried);
    if (!survivors)
        return has_other_empty_symbol(&self, tried)
                   ? dji_choose_reading(reading, written, self.empty)
                   : refuse_all(&self, tried);
    unsigned left = self.has_convention ? narrowed(survivors, ALL & ~ALL_SWAPPED) : survivors;
    left = narrowed(left, in_layout(written->usual));
    const int chosen = __builtin_ctz(left);
    const unsigned alike = find_alike(&self, survivors, chosen);
    const unsigned rivals = left & ~alike;
    /* Where a sample's boards have no reading in common, the usual one is left; or the first's. */
    if (!is_pinned && (written->usual || survivors & ~*ruled_out))
        *ruled_out |= (uint16_t) ~(stream->is_sampling || rivals ? survivors : alike);
    if (rivals) {
        reading->report->doubt = DJI_DOUBT_UNSETTLED;
        return dji_reject(dji_fault(reading, DJ_BAD_ARGUMENT, reading->value),
                          "the board is one position with %s, and another with %s: say which",
                          settings_for(&self, chosen, __builtin_ctz(rivals)).text,
                          settings_for(&self, __builtin_ctz(rivals), chosen).text);
    }
    *reading->board = self.boards[chosen];
    note_reading(&self, chosen, survivors & ~alike);
    return true;
}

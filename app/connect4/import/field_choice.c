/* Finds which field of a table holds the positions. A name is only a promise: the first rows must
 * bear it out, and show that the field is not a row's number, a count or a label. */
#include "csv.h"

static const char one_move_a_row[] =
    "the table seems to have one move on each row; if each row is a whole position, use";

/* From the worst. */
typedef enum merit {
    NO_POSITION,
    ONLY_FIRST,    /* single moves with no name, which only their place speaks for */
    ONLY_POSSIBLE, /* short values or ones that count up, under a name that does not forbid it */
    BORNE_OUT,     /* no name says so, but the values are positions of some length */
    ONLY_NAMED,    /* its rows will get their errors */
    NAMED_SHORT,
    NAMED /* and above, by the kind of name */
} merit;

/* What the sample shows of one field, or of a run of fields with a cell in each. */
typedef struct evidence {
    csv_layout layout;
    int merit;
    int values;         /* that are not empty */
    int positions;      /* that can be read, at least with the right option */
    int moves;          /* in all of them */
    int sum;            /* of the values as numbers */
    bool is_long;       /* some value is too long for a count or a label */
    bool is_paired;     /* some value is more than one character */
    bool exceeds_moves; /* some value is too large to be the length of a game */
    bool counts_up;
    bool creeps;  /* each value is the last or one more, as a game's number is on the rows of its
                     moves */
    bool ascends; /* as ids do, and not by a further move */
    bool varies;
    bool has_order;
    int doubt; /* of the first row */
} evidence;

static int cells_of(const csv_table *sample)
{
    return dj_board_columns(sample->board) * dj_board_rows(sample->board);
}

static evidence weigh(const csv_table *sample, csv_layout layout)
{
    evidence found = {.layout = layout, .counts_up = sample->count > 1 && layout.taken <= 1};
    found.creeps = found.ascends = found.counts_up;
    int last = 0;
    char initial = '\0';
    for (int i = 0; i < sample->count; i++) {
        dji_span value = field_at(sample->rows[i], layout.separator, layout.skipped);
        if (dji_span_count(value, ".") == 1 && dji_span_has_only(value, "-.0123456789"))
            value = dji_take_until(&value, '.');
        const int number = dji_span_number(value);
        found.counts_up &= number >= 0 && (i == 0 || number == last + 1);
        found.creeps &= number >= 0 && (i == 0 || number == last || number == last + 1);
        found.ascends &= number >= last && (i == 0 || number < 10 * last);
        found.sum += last = number;
        found.varies |= dji_span_first(value) != initial && i > 0;
        initial = dji_span_first(value);
        dji_read_report report;
        const bool is_read = try_field(sample, sample->rows[i], layout, &report);
        const int moves = is_read ? dj_board_move_count(sample->board) : 0;
        const size_t length = dji_span_length(value);
        const bool is_name = dji_is_letter(dji_span_first(value)) && length <= strlen("Abe");
        found.values += layout.taken > 1 || length > 0;
        found.positions += is_read || report.doubt >= DJI_DOUBT_FROM_0;
        found.moves += moves;
        found.is_long |= layout.taken > 1 || (!is_name && (length > 2 || moves > 2));
        found.exceeds_moves |= number > cells_of(sample);
        found.is_paired |= length > 1;
        found.has_order |= is_read && report.has_order;
        found.doubt = i == 0 ? report.doubt : found.doubt;
    }
    return found;
}

static int merit_of(const evidence *found, dji_name_kind name)
{
    const bool are_all = found->positions == found->values;
    const bool is_named = name >= DJI_NAME_MOVES;
    if (found->counts_up || !found->is_long) {
        if (is_named && !found->counts_up && (are_all || found->exceeds_moves))
            return NAMED_SHORT;
        return are_all && (is_named || (found->counts_up ? found->is_long : found->is_paired))
                   ? ONLY_POSSIBLE
                   : NO_POSITION;
    }
    if (name == DJI_NAME_GAME && found->creeps && found->positions > 0)
        return ONLY_POSSIBLE;
    if (name >= DJI_NAME_GAME && 2 * found->positions > found->values)
        return NAMED + (int)name - (name == DJI_NAME_GAME && found->ascends);
    if (is_named)
        return ONLY_NAMED;
    return 4 * found->positions >= 3 * found->values ? BORNE_OUT : NO_POSITION;
}

/* The number that the name of a cell ends in, as "a1" and "pos_01" do; or -1. */
static int number_in(dji_span name)
{
    dji_span digits = {name.end, name.end};
    while (digits.at > name.at && dji_is_digit(digits.at[-1]))
        digits.at--;
    return dji_span_number(digits);
}

/* A layout is wider than its header where the rows' numbers have no name, as R and pandas print
 * them. The names are then those of the last fields. */
static dji_span names_of(const csv_table *sample, csv_layout layout)
{
    dji_span names = sample->header;
    const int unnamed = layout.width - count_fields(names, layout.separator);
    for (int i = unnamed; i < layout.skipped; i++)
        take_field(&names, layout.separator);
    return layout.skipped < unnamed ? dji_span_of("") : names;
}

static dji_name_kind name_of(const csv_table *sample, csv_layout layout)
{
    dji_span names = names_of(sample, layout);
    if (dji_span_is_empty(sample->header))
        return DJI_NAME_UNKNOWN;
    if (layout.taken <= 1)
        return dji_classify_name(take_field(&names, layout.separator));
    for (int i = 0; i < layout.taken; i++) {
        const dji_span name = take_field(&names, layout.separator);
        if (number_in(name) < 0)
            return dji_classify_name(name) == DJI_NAME_OTHER ? DJI_NAME_OTHER : DJI_NAME_UNKNOWN;
    }
    return DJI_NAME_GAME;
}

/* Cells that were sorted by name, as "c1,c10,c11", or reversed, may still make a legal board. */
static bool are_cells_in_order(const csv_table *sample, csv_layout layout)
{
    dji_span names = names_of(sample, layout);
    dji_span last = take_field(&names, layout.separator);
    for (int i = 1; i < layout.taken; i++) {
        const dji_span name = take_field(&names, layout.separator);
        const int number = number_in(name);
        if (number > 1 && i % dj_board_columns(sample->board) != 0 &&
            (number == number_in(last) ? *name.at < *last.at : number < number_in(last)))
            return false;
        last = name;
    }
    return true;
}

typedef struct contest {
    evidence best;
    evidence rival; /* as good as the best, or with no merit */
    evidence best_long;
    evidence longest; /* of those that are borne out */
    int entered;
    int short_field; /* the number of the first whose values could be positions of two moves */
} contest;

static void enter(contest *all, const csv_table *sample, csv_layout layout)
{
    enum { MOST_UNNAMED = 256 };
    const dji_name_kind name = name_of(sample, layout);
    if (name == DJI_NAME_OTHER || (name == DJI_NAME_UNKNOWN && layout.skipped >= MOST_UNNAMED))
        return;
    evidence found = weigh(sample, layout);
    /* A game that has a winner has more than two moves. */
    const bool is_count =
        !found.is_long && !found.exceeds_moves && find_field(sample->header, "winner");
    found.merit = is_count ? NO_POSITION : merit_of(&found, name);
    /* "m1" is only the first move of a game. */
    if (all->entered++ == 0 && found.merit == NO_POSITION && layout.width > 0 && !is_count &&
        !found.counts_up && found.positions == sample->count && found.sum != sample->count &&
        number_in(field_at(sample->header, layout.separator, layout.skipped)) < 0)
        found.merit = ONLY_FIRST;
    if (!all->short_field && found.is_paired && !found.counts_up &&
        found.positions == sample->count)
        all->short_field = layout.skipped + 1;
    if (found.is_long && found.merit > all->best_long.merit)
        all->best_long = found;
    if (found.merit >= BORNE_OUT && found.moves > all->longest.moves &&
        !(name == DJI_NAME_GAME && found.ascends))
        all->longest = found;
    const int lead = found.merit != all->best.merit ? found.merit - all->best.merit
                     : found.merit <= BORNE_OUT || layout.taken > 1
                         ? found.positions - all->best.positions
                         : -1;
    const bool gives_order = sample->options.is_game && found.merit > NAMED &&
                             all->best.merit > NAMED && found.has_order != all->best.has_order &&
                             found.moves == all->best.moves;
    if (gives_order ? found.has_order : lead > 0) {
        all->best = found;
        all->rival.merit = NO_POSITION;
    } else if (lead == 0) {
        all->rival = found;
    }
}

static contest hold_contest(const csv_table *sample, csv_layout layout)
{
    contest all = {0};
    const int in_row = count_fields(sample->rows[0], layout.separator);
    const int width = layout.width > 0 ? layout.width : in_row;
    for (layout.skipped = 0; layout.skipped < width; layout.skipped++) {
        csv_layout cells = layout;
        cells.taken = cells_of(sample);
        enter(&all, sample, layout);
        if (cells.skipped + cells.taken <= in_row)
            enter(&all, sample, cells);
    }
    /* "moves" beside a position may well be the number of its moves. */
    const int moves = all.best_long.moves;
    if (!all.best.is_long && moves > 0 &&
        (all.best.sum == moves ||
         (2 * all.best.sum - moves <= sample->count && 2 * all.best.sum >= moves)))
        all.best = all.best_long;
    /* And "game" beside a longer position may well be its number. */
    if (all.best.merit > NAMED && all.best.merit <= NAMED + DJI_NAME_GAME &&
        all.best.exceeds_moves && all.longest.moves > all.best.moves)
        all.rival = all.longest;
    return all;
}

static bool take_stated_field(const csv_table *sample, csv_layout *layout, dji_phrase *reason)
{
    const char *const field = sample->options.field;
    const int number = dji_span_number(dji_span_of(field));
    layout->skipped = (number > 0 ? number : find_field(sample->header, field)) - 1;
    layout->taken = 1;
    csv_layout cells = *layout;
    cells.taken = cells_of(sample);
    if (layout->skipped >= 0 &&
        count_fields(sample->rows[0], layout->separator) >= cells.skipped + cells.taken &&
        (!weigh(sample, *layout).is_paired || weigh(sample, cells).positions > 0))
        *layout = cells;
    *reason = dji_phrase_of("no header row has a field '%s'", field);
    return layout->skipped >= 0;
}

/* Whether the rows begin with what is more likely their number or a name than a position. */
static bool opens_with_label(const csv_table *sample, const evidence *first)
{
    const dji_span field = field_at(sample->rows[0], first->layout.separator, 0);
    if (!first->is_long && (first->doubt == DJI_DOUBT_SECOND_FIELD || dji_span_number(field) == 0))
        return true;
    const bool is_word =
        dji_span_length(field) > 1 && dji_is_letter(field.at[0]) && dji_is_letter(field.at[1]);
    const bool is_name =
        is_word && (first->positions < sample->count || (field.at[0] < 'a' && field.at[1] >= 'a'));
    return first->layout.separator != ' ' && (first->counts_up || is_name);
}

/* With no header, the position is at the start unless the rows show that it is elsewhere. */
static bool is_at_start(const csv_table *sample, const evidence *first, const evidence *best)
{
    const bool has_label = opens_with_label(sample, first);
    if (best->layout.taken > 1)
        return first->positions >= best->positions &&
               (best->layout.skipped == 0 || (first->is_long && !has_label));
    if (has_label && first->positions > 0 &&
        count_fields(sample->rows[0], first->layout.separator) > cells_of(sample))
        return false;
    if (best->positions < sample->count || (best->doubt == DJI_DOUBT_FROM_0 && !first->counts_up))
        return true;
    const bool is_borne_out =
        best->merit >= BORNE_OUT || (first->counts_up && first->doubt == DJI_DOUBT_SECOND_FIELD);
    return best->layout.skipped == 0 || !is_borne_out || !has_label;
}

/* Whether the rows are the turns of a game, with one move each. Under a header, a field that is
 * named for the turn shows it. */
static bool has_field_of_turns(const csv_table *sample, const evidence *best)
{
    const bool is_game_number = best->creeps && best->merit <= ONLY_POSSIBLE && best->is_paired;
    if (!is_game_number && (best->is_long || best->moves != sample->count))
        return false;
    csv_layout layout = best->layout;
    dji_span names = sample->header;
    for (layout.skipped = 0; !dji_span_is_empty(names); layout.skipped++)
        if (dji_span_is_among(take_field(&names, layout.separator), "ply player turn step move")) {
            const evidence field = weigh(sample, layout);
            if (field.varies && (is_game_number || !field.is_long))
                return true;
        }
    return false;
}

/* With none, as in "1,1,4", it takes a field that counts up beside another that varies. Only the
 * first rows can tell, since the count starts anew with each game. */
static bool counts_turns(csv_table sample, csv_layout layout)
{
    enum { FEWEST = 3, SHORTEST_GAME = 7 };
    const int width = count_fields(sample.rows[0], layout.separator);
    sample.count = sample.count > SHORTEST_GAME ? SHORTEST_GAME : sample.count;
    if (sample.options.format != DJI_FORMAT_ANY || sample.count < FEWEST || width < FEWEST ||
        width > FEWEST + 1)
        return false;
    bool counts = false;
    int varying = 0;
    for (layout.skipped = 0; layout.skipped < width; layout.skipped++) {
        const evidence field = weigh(&sample, layout);
        const bool is_move = layout.skipped == width - 1;
        if (field.is_paired || (is_move && field.sum < 0))
            return false;
        counts |= field.counts_up && !is_move && 2 * field.sum <= sample.count * (sample.count + 1);
        varying += field.varies;
    }
    return counts && varying > 1;
}

/* Says why the contest has no winner that can be taken, or nothing if it has. */
static dji_phrase find_objection(const csv_table *sample, const contest *all)
{
    const int best = all->best.layout.skipped + 1;
    if (!are_cells_in_order(sample, all->best.layout))
        return dji_phrase_of("the fields of the cells are not in the order of their names");
    if (all->rival.merit > NO_POSITION)
        return dji_phrase_of(
            "the positions could begin in field %d or in field %d: say which with --field", best,
            all->rival.layout.skipped + 1);
    if (has_field_of_turns(sample, &all->best))
        return dji_phrase_of("%s --field %d", one_move_a_row, best);
    if (all->best.merit >= (dji_span_is_empty(sample->header) ? BORNE_OUT : ONLY_FIRST))
        return (dji_phrase){""};
    if (all->short_field)
        return dji_phrase_of("no field clearly holds positions; if field %d does, and is not a "
                             "count or a label, use --field %d",
                             all->short_field, all->short_field);
    return dji_phrase_of(
        "no field holds whole positions, nor does a run of fields hold a board; row "
        "numbers, counts, labels and one move on each row are not read");
}

void find_context(dji_span header, csv_layout layout, dji_member context[CONTEXT_SIZE])
{
    int sides = 0;
    for (dji_span names = header; !dji_span_is_empty(names);)
        sides += dji_names_size(take_field(&names, layout.separator));
    int number = layout.width - count_fields(header, layout.separator) + 1;
    int count = 0;
    for (; layout.width > 0 && !dji_span_is_empty(header) && count + 1 < CONTEXT_SIZE; number++) {
        const dji_span name = take_field(&header, layout.separator);
        if (dji_names_context(name) || (sides > 1 && dji_names_size(name)))
            context[count++] = (dji_member){.name = name, .number = number};
    }
    context[count].number = 0;
}

bool choose_field(const csv_table *sample, csv_layout *layout, dji_phrase *reason)
{
    const bool has_header = !dji_span_is_empty(sample->header);
    const char separator = find_separator(has_header ? sample->header : sample->rows[0]);
    *layout = (csv_layout){.separator = separator,
                           .taken = !has_header || separator != ' ',
                           .width = count_fields(sample->header, separator)};
    if (sample->options.field)
        return take_stated_field(sample, layout, reason);
    if (!has_header && counts_turns(*sample, *layout)) {
        *reason = dji_phrase_of("%s --format moves", one_move_a_row);
        return false;
    }
    const evidence first = weigh(sample, (csv_layout){.separator = separator});
    const bool may_be_first = name_of(sample, *layout) != DJI_NAME_OTHER;
    if (has_header && first.counts_up && may_be_first &&
        count_fields(sample->rows[0], separator) == layout->width + 1 &&
        dji_span_length(field_at(sample->rows[0], separator, 1)) > 1)
        layout->width++;
    const contest all = hold_contest(sample, *layout);
    if (has_header ? layout->width == 1 && may_be_first : is_at_start(sample, &first, &all.best)) {
        *layout = (csv_layout){0};
        return true;
    }
    *layout = all.best.layout;
    *reason = find_objection(sample, &all);
    return *reason->text == '\0';
}

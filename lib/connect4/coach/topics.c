/* The lessons of the course. Each is a pattern, which picks columns without any search. A position
 * from a random game is an exercise if the solver picks the very same ones. */
#include <core/course.h>

#include "connect4/coach/coach.h"

#include <core/span.h>

#include <strings.h>

enum {
    FEWEST_OPEN = 3,        /* columns, so that there is a choice */
    MOST_SPARE = 5,         /* safe moves, so that they can be counted */
    GAMES_PER_LENGTH = 1000 /* enough that a length with few instances has its turn */
};

/* A position, and what its mover could do in it. */
typedef struct scene {
    const dj_board *board;
    geometry g;
    position at;
    cell_set playable;
} scene;

static scene scene_of(const dj_board *board)
{
    const position at = dji_position_of_board(board);
    return (scene){board, geometry_of(board->columns, board->rows), at, lowest(at.empty)};
}

/* --- The patterns. Each gives the moves that its lesson teaches, or none. --- */

static bool allows_open_three(const scene *s, cell_set move)
{
    const int across = s->g.rows + 1;
    const position next = after(&s->g, &s->at, move);
    for (cell_set rest = next.moves; rest; rest = all_but_first(rest)) {
        const position then = after(&s->g, &next, first(rest));
        const cell_set ends = urgent(&then);
        const cell_set row = then.waiter >> across;
        if (ends & row & row >> across & row >> 2 * across & ends >> 4 * across)
            return true;
    }
    return false;
}

static cell_set guards(const scene *s)
{
    cell_set found = 0;
    for (cell_set rest = s->playable; rest; rest = all_but_first(rest))
        found |= allows_open_three(s, first(rest)) ? 0 : first(rest);
    return 2 * count(found) < count(s->playable) ? found : 0;
}

/* Forks, stacks, or threats on the mover's own rows: the odd ones for X, and the even ones for O.
 */
static cell_set threatening_moves(const scene *s, dji_topic topic)
{
    const cell_set own_rows = s->board->move_count % 2 ? s->g.upper : ~s->g.upper;
    cell_set forks = 0;
    cell_set stacks = 0;
    cell_set timely = 0;
    cell_set all = 0;
    for (cell_set rest = s->playable; rest; rest = all_but_first(rest)) {
        const position next = after(&s->g, &s->at, first(rest));
        forks |= count(urgent(&next)) > 1 ? first(rest) : 0;
        stacks |= urgent(&next) << 1 & next.waiter_threats ? first(rest) : 0;
        timely |= next.waiter_threats & own_rows ? first(rest) : 0;
        all |= next.waiter_threats ? first(rest) : 0;
    }
    if (topic == DJI_TOPIC_ODD_EVEN) /* There must be one on the other rows to be tempted by. */
        return !s->at.mover_threats && all != timely ? timely : 0;
    return topic == DJI_TOPIC_FORK ? forks : stacks;
}

/* How many fours through a cell have no disc of the opponent's. */
static int open_fours(const scene *s, cell_set cell)
{
    const lanes lines = both(lines_within(&s->g, s->at.mover | s->at.empty), touching(&s->g, cell));
    return count(lane(lines, VERTICAL)) + count(lane(lines, FALLING)) + count(lane(lines, ACROSS)) +
           count(lane(lines, RISING));
}

static cell_set richest(const scene *s)
{
    cell_set found = 0;
    int most = 0;
    for (cell_set rest = s->playable; rest; rest = all_but_first(rest)) {
        const int open = open_fours(s, first(rest));
        if (open >= most)
            found = first(rest) | (open == most ? found : 0);
        most = higher(most, open);
    }
    return found;
}

int dji_open_fours(const dj_board *board, int column)
{
    const scene s = scene_of(board);
    return open_fours(&s, landing_cell(board, column));
}

/* Only the mover has threats, and could spoil one. An odd few cells are left that lie beneath
 * none, so the mover can have the last. */
static cell_set waiting_moves(const scene *s)
{
    const cell_set beneath = s->at.mover_threats >> 1 & s->at.empty;
    const cell_set spare = s->at.empty & ~upward(&s->g, beneath);
    const bool fits = !s->at.waiter_threats && (s->playable & beneath) && count(spare) % 2 == 1 &&
                      count(spare) <= MOST_SPARE;
    return fits ? s->playable & spare : 0;
}

static cell_set follow_ups(const scene *s)
{
    const cell_set even = s->at.empty & s->g.upper;
    const cell_set move = last_cell(s->board) << 1;
    const bool wins = (s->playable & even) == move && board_fours(s->at.mover | even, s->g.rows) &&
                      !board_fours(s->at.waiter | (s->at.empty & ~even), s->g.rows);
    return wins ? move : 0;
}

static cell_set pattern_of(const scene *s, dji_topic topic)
{
    const cell_set fours = s->playable & s->at.mover_threats;
    switch (topic) {
    case DJI_TOPIC_FOUR:
        return fours & s->at.waiter_threats ? 0 : fours;
    case DJI_TOPIC_BLOCK:
        return fours ? 0 : urgent(&s->at);
    case DJI_TOPIC_UNDER_THREAT: /* Enough must be unsafe that a guess will not do. */
        return 2 * count(s->at.moves) <= count(s->playable) ? s->at.moves : 0;
    case DJI_TOPIC_OPEN_THREE:
        return guards(s);
    case DJI_TOPIC_CENTRE:
        return richest(s);
    case DJI_TOPIC_ZUGZWANG:
        return waiting_moves(s);
    case DJI_TOPIC_FOLLOW_UP:
        return follow_ups(s);
    default:
        return threatening_moves(s, topic);
    }
}

/* clang-format off */
static const struct {
    int fewest_discs;
    int most_discs;
    dji_teaching teaching;
} topics[DJI_TOPICS] = {
    {6, 18, {"four", "Making four",
     "Four discs in a line win: across, up or on a slant. Before every move, look for three of "
     "yours with a fourth cell that you can fill now.",
     "Make four.", "That makes four.", "does not make four", true, false}},
    {5, 18, {"block", "Blocking",
     "A threat is an empty cell that would give a player four. If your opponent has one that can "
     "be filled now, fill it first.",
     "Stop your opponent from making four.", "That blocks the four.", "leaves the threat open",
     false, false}},
    {12, 26, {"under-threat", "Not under a threat",
     "Each disc that you drop lets your opponent play on top of it. So do not fill the cell just "
     "beneath one of their threats.",
     "Find a column that is safe.", "Nothing on top of that disc makes four.",
     "is just beneath a threat", false, false}},
    {3, 12, {"open-three", "The open three",
     "Three in a row with room at both ends cannot be stopped, since you can block only one end. "
     "Step in while there are still just two.",
     "Stop an open three before it is made.", "Now no three can be open at both ends.",
     "allows an open three", false, false}},
    {8, 20, {"fork", "Forks",
     "A fork is one move that leaves two threats, both ready to be filled. Your opponent blocks "
     "one, and you win with the other.",
     "Make two threats at once.", "That is a fork.", "does not leave two threats ready", true,
     false}},
    {10, 22, {"stack", "Stacked threats",
     "Two threats, one on top of the other, are as good as a fork. Your opponent must block the "
     "lower, which lifts you onto the upper.",
     "Force a block that lifts you onto a second threat.", "Your threats are stacked.",
     "forces no block beneath a second threat", true, false}},
    {2, 7, {"centre", "The centre",
     "A cell in the middle of the board is part of 13 possible fours, and a corner of only 3. "
     "When nothing is urgent, take the cell with the most fours still open to you.",
     "Take the cell with the most fours open to you.", "No other cell has more fours open.",
     "has fewer fours open", false, false}},
    {24, 34, {"zugzwang", "Running out of safe moves",
     "Nobody may pass, so whoever runs out of safe moves must play beneath a threat, which is "
     "called zugzwang. Wait elsewhere, and leave the cell beneath your own threat to them.",
     "Wait until your opponent has no safe move.", "That waits, and keeps your threat.",
     "is beneath your own threat, when you could have waited", true, true}},
    {16, 28, {"odd-even", "Odd and even threats",
     "As the board fills up, X tends to get the odd rows (1, 3 and 5 from the bottom) and O the "
     "even ones. So a threat that has to wait is worth most on your own rows.",
     "Make a threat on your own rows: odd for X, even for O.",
     "That threat is on your row, so it can wait until the board fills up.",
     "makes no threat on your own rows", false, true}},
    {23, 29, {"follow-up", "Answering in the same column",
     "Once every column has an even number of empty cells, O can answer each disc on top of it, "
     "and so gets all the even rows. If those give O four, and the odd rows give X none, O wins.",
     "Take every even row, until you have four.", "Now every column is even again.",
     "lets X have an even row", true, true}},
};
/* clang-format on */

const dji_teaching *dji_teaching_of(dji_topic topic)
{
    assert(topic < DJI_TOPICS);
    return &topics[topic].teaching;
}

bool dji_topic_read(const char *text, dji_topic *topic, dji_refusal *why)
{
    int64_t number = 0;
    dji_parse_integer(text, 1, DJI_TOPICS, &number);
    dji_phrase names = {""};
    for (dji_topic each = 0; each < DJI_TOPICS; each++) {
        if (number == each + 1 || strcasecmp(text, topics[each].teaching.name) == 0) {
            *topic = each;
            return true;
        }
        dji_phrase_add(&names, "%s%s", each > 0 ? ", " : "", topics[each].teaching.name);
    }
    return dji_refuse(why, "there is no lesson \"%s\"; they are %s", dji_echo(text).text,
                      names.text);
}

/* --- Finding an exercise --- */

/* Both sides lean to the middle, make no four, and allow none but perhaps with the last move.
 * Returns false if they cannot keep that up. */
static bool play_at_random(dj_board *board, int discs, uint64_t *dice)
{
    while (board->move_count < discs) {
        const position at = dji_position_of_board(board);
        const column_set choices = columns_landing_on(
            board, board->move_count + 1 < discs ? at.moves : at.empty & ~at.mover_threats);
        if (!choices)
            return false;
        int column = 0;
        do {
            column = dji_roll_below(dice, 3);
            column += dji_roll_below(dice, board->columns - 2);
        } while (!has_column(choices, column));
        board_place(board, column);
    }
    return true;
}

/* Three in a column are so common that most are passed over. */
static column_set taught_columns(const dj_board *board, dji_topic topic, uint64_t *dice)
{
    const scene s = scene_of(board);
    const cell_set pressing = s.playable & (s.at.mover_threats | s.at.waiter_threats);
    if ((topic > DJI_TOPIC_BLOCK && pressing) || count(s.playable) < FEWEST_OPEN)
        return 0;
    const cell_set taught = pattern_of(&s, topic);
    const cell_set three = topic == DJI_TOPIC_FOUR ? s.at.mover : s.at.waiter;
    if ((taught & three << 1 & three << 2 & three << 3) && dji_roll_below(dice, 3) > 0)
        return 0;
    return taught == s.playable ? 0 : columns_landing_on(board, taught);
}

/* Whether best play after a move ends in zugzwang, and with a four on a threat that the move left.
 */
static bool ends_in_zugzwang(examiner *e, const dj_board *board, int column)
{
    dj_board end = board_with(board, column);
    const cell_set threats = dji_position_of_board(&end).waiter_threats;
    dji_play_best(e, &end);
    return (end.winning & threats) &&
           dji_ending_of(&end, board->move_count).kind == DJI_ENDING_ZUGZWANG;
}

static bool solver_agrees(examiner *e, const dj_board *board, dji_topic topic, column_set taught)
{
    const bool is_ending = topics[topic].teaching.is_ending;
    dj_bounds score = {0};
    bool agrees = dji_best_columns(e, board, DJ_WEAK, &score) == taught && score.lower >= is_ending;
    for (; agrees && is_ending && taught; taught &= taught - 1)
        agrees = ends_in_zugzwang(e, board, first_column(taught));
    if (e->status == DJ_OK)
        e->status = dji_budget_check(e->budget, score);
    return agrees;
}

dj_board dji_find_instance(examiner *e, dji_topic topic, uint64_t seed)
{
    uint64_t dice = dji_roll(&seed);
    const int fewest = topics[topic].fewest_discs;
    for (int games = 0, discs = 0;; games++) {
        if (games % GAMES_PER_LENGTH == 0)
            discs = fewest + dji_roll_below(&dice, topics[topic].most_discs + 1 - fewest);
        dj_board board = {.columns = DJ_STANDARD_COLUMNS, .rows = DJ_STANDARD_ROWS};
        const column_set taught =
            play_at_random(&board, discs, &dice) ? taught_columns(&board, topic, &dice) : 0;
        if ((taught && solver_agrees(e, &board, topic, taught)) || e->status != DJ_OK)
            return board;
    }
}

/* --- From a mistake to its lesson --- */

/* For a fault that is no matter of tactics. */
static dji_topic topic_of_reason(const scene *s, const dji_reason *reason)
{
    const cell_set marked = reason->marks.cells;
    const cell_set other_rows = reason->marks.player == DJ_X ? s->g.upper : ~s->g.upper;
    if (reason->basis == DJI_BASIS_PLAN)
        return DJI_TOPIC_FOLLOW_UP;
    if (reason->basis != DJI_BASIS_THREAT)
        return DJI_TOPICS;
    if (marked && !(marked & other_rows) && s->g.rows % 2 == 0)
        return DJI_TOPIC_ODD_EVEN;
    return !marked || reason->ending == DJI_ENDING_ZUGZWANG ? DJI_TOPIC_ZUGZWANG : DJI_TOPICS;
}

static dji_topic topic_of_mistake(const dji_review *review, int index, const dji_reason *reason)
{
    const dj_ply *const ply = &review->plies[index];
    const dji_fault fault = dji_review_fault(review, index);
    const dj_board board = board_at(review->game, index);
    const scene s = scene_of(&board);
    const cell_set move = landing_cell(&board, ply->column);
    if (s.playable & s.at.mover_threats)
        return DJI_TOPIC_FOUR;
    if (!(move & s.at.moves))
        return urgent(&s.at) & ~move ? DJI_TOPIC_BLOCK : DJI_TOPIC_UNDER_THREAT;
    if (allows_open_three(&s, move))
        return DJI_TOPIC_OPEN_THREE;
    if (fault == DJI_ALLOWED_QUICK_WIN && reason->basis != DJI_BASIS_PLAN) {
        if (reason->ending == DJI_ENDING_ZUGZWANG)
            return DJI_TOPIC_ZUGZWANG;
        return reason->ending == DJI_ENDING_STACK ? DJI_TOPIC_STACK : DJI_TOPIC_FORK;
    }
    if (fault == DJI_MISSED_QUICK_WIN && reason->basis == DJI_BASIS_TACTIC)
        return ply->best & columns_landing_on(&board, pattern_of(&s, DJI_TOPIC_STACK))
                   ? DJI_TOPIC_STACK
                   : DJI_TOPIC_FORK;
    const cell_set centre = index <= topics[DJI_TOPIC_CENTRE].most_discs ? richest(&s) : 0;
    if ((ply->best & columns_landing_on(&board, centre)) && !(move & centre))
        return DJI_TOPIC_CENTRE;
    return topic_of_reason(&s, reason);
}

const dji_teaching *dji_teaching_for(const dji_review *review, int index, const dji_reason *reason)
{
    const dji_topic topic = dji_review_fault(review, index) > DJI_TOO_LATE
                                ? topic_of_mistake(review, index, reason)
                                : DJI_TOPICS;
    return topic < DJI_TOPICS ? dji_teaching_of(topic) : NULL;
}

/* Verifies reasons: first a reason's line and ending, then each of its sentences. */
#include "claims.h"

/* A line of best play, played out on plain arrays. */
typedef struct {
    const dji_reason *reason;
    int from; /* how many moves there are when best play begins */
    int end;
    dj_player winner;
    dj_player loser;
    int moves[DJ_MAX_CELLS];
    naive_board after[DJ_MAX_CELLS + 1]; /* so many moves */

    /* What its words have said so far. */
    dji_basis basis;
    plain_cells named;
} story;

static void tell(story *s, const dj_board *board, const dji_reason *reason, bool is_of_move)
{
    const int now = dj_board_move_count(board);
    *s = (story){.reason = reason, .from = now + is_of_move, .end = now + reason->line.length};
    s->after[0] = naive_new(dj_board_columns(board), dj_board_rows(board));
    for (int i = 0; i < s->end; i++) {
        s->moves[i] = i < now ? dj_board_move_at(board, i) : reason->line.columns[i - now];
        s->after[i + 1] = plain_after(&s->after[i], s->moves[i]);
    }
    s->winner = plain_winner(&s->after[s->from]);
    s->loser = s->winner == DJ_X ? DJ_O : DJ_X;
}

static bool has_true_line(const story *s)
{
    static const dj_result results[] = {
        [DJ_NOBODY] = DJ_DRAW, [DJ_X] = DJ_X_WINS, [DJ_O] = DJ_O_WINS};
    const dji_reason *const reason = s->reason;
    int score = naive_score(&s->after[s->from]);
    for (int i = s->from + 1; i <= s->end; i++) {
        score = -score;
        if (reason->ending != DJI_ENDING_UNKNOWN && naive_score(&s->after[i]) != score)
            return false;
    }
    if (reason->result != DJ_PLAYING && reason->result != results[s->winner])
        return false;
    if (s->after[s->end].result == DJ_PLAYING)
        return reason->ending == DJI_ENDING_UNKNOWN;
    if (s->winner == DJ_NOBODY || s->end - s->from < 2)
        return reason->ending == (s->winner ? DJI_ENDING_IMMEDIATE : DJI_ENDING_DRAW);
    plain_cells cells = {0};
    return reason->shown == reason->line.length - 2 &&
           plain_trap(&s->after[s->end - 2], &cells) == reason->ending &&
           plain_are(&s->after[s->from], cells, reason->cells);
}

static plain_cells set_of(const cell_list *cells)
{
    plain_cells set = {0};
    for (int i = 0; i < cells->count; i++)
        set.rows[cells->columns[i]] |= (uint16_t)(1U << cells->rows[i]);
    return set;
}

/* Reads cells that the winner is said to make four through. */
static cell_list take_keys(reading *text, story *s)
{
    const cell_list cells = take_cells(text);
    for (int i = 0; i < cells.count; i++)
        s->named.rows[cells.columns[i]] |= (uint16_t)(1U << cells.rows[i]);
    return cells;
}

static void check_threats(reading *text, const cell_list *cells, const naive_board *board,
                          dj_player player, bool are_urgent)
{
    for (int i = 0; i < cells->count; i++)
        claim(text, (are_urgent ? plain_urgent : plain_threat)(board, player, cells->columns[i],
                                                               cells->rows[i]));
}

/* Reads "two ways to make four at once (a fork), at ...", which the side to move faces. */
static void check_trap(reading *text, const naive_board *faced, story *s)
{
    plain_cells cells = {0};
    const dji_ending kind = plain_trap(faced, &cells);
    int size = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        size += __builtin_popcount(cells.rows[column]);
    claim(text, (kind == DJI_ENDING_FORK || kind == DJI_ENDING_STACK) &&
                    take(text, size == 2 ? "two" : "several") && take(text, " ways to make four") &&
                    take(text, kind == DJI_ENDING_FORK ? " at once (a fork)"
                                                       : ", one on top of the other (a stack)"));
    if (take(text, ", at ")) {
        const cell_list named = take_keys(text, s);
        claim(text, memcmp((plain_cells[]){set_of(&named)}, &cells, sizeof cells) == 0);
    }
}

/* Reads "column 5 forces a block, then column 3 leaves X two ways ...". */
static void check_forcing(reading *text, story *s)
{
    int at = s->from;
    int column = 0;
    dj_player player = s->loser;
    if (take(text, "@ must block, then ", &player))
        claim(text, player == s->loser && plain_can_win(&s->after[at++], s->winner));
    while (take(text, "column # forces a block, then ", &column)) {
        claim(text, at + 1 < s->end && column == s->moves[at] &&
                        plain_can_win(&s->after[at + 1], s->winner));
        at += 2;
    }
    claim(text, take(text, "column # leaves @ ", &column, &player) && player == s->winner &&
                    at + 3 == s->end && column == s->moves[at]);
    check_trap(text, &s->after[s->end - 2], s);
}

static void check_parity(reading *text, const story *s, const cell_list *cells)
{
    const bool is_odd = take(text, ", on an odd row") || take(text, ", on odd rows");
    if (is_odd || take(text, ", on an even row") || take(text, ", on even rows"))
        for (int i = 0; i < cells->count; i++)
            claim(text, is_odd == (cells->rows[i] % 2 == 0) && is_odd == (s->winner == DJ_X));
}

static void check_zugzwang(reading *text, story *s, bool stands)
{
    const cell_list cells = take_keys(text, s);
    if (stands)
        check_threats(text, &cells, &s->after[s->from], s->winner, false);
    check_parity(text, s, &cells);
    dj_player player = DJ_NOBODY;
    claim(text, take(text, ": @ will run out of safe moves and have to play under ", &player) &&
                    (take(text, "it") || take(text, "one")) && take(text, " (zugzwang)") &&
                    player == s->loser && s->reason->ending == DJI_ENDING_ZUGZWANG);
}

/* Reads what follows "X can win in 3 moves". */
static dji_basis check_win(reading *text, story *s)
{
    const bool stands = take(text, " with the threat at ") || take(text, " with the threats at ");
    if (stands || take(text, " by building a threat at ")) {
        check_zugzwang(text, s, stands);
        return DJI_BASIS_THREAT;
    }
    int column = 0;
    dj_player player = DJ_NOBODY;
    if (take(text, ", starting with column #", &column))
        claim(text, column == s->moves[s->from] && plain_turn(&s->after[s->from]) == s->winner);
    if (take(text, ", but there is no short reason"))
        return DJI_BASIS_SEARCH;
    if (take(text, ": with best play the four goes through ")) {
        check_parity(text, s, (cell_list[]){take_keys(text, s)});
        return DJI_BASIS_THREAT;
    }
    if (take(text, ": @ can never play under the threat at ", &player)) {
        const cell_list cells = take_keys(text, s);
        check_threats(text, &cells, &s->after[s->from], s->winner, false);
        claim(text, player == s->loser && take(text, ", and the four comes there"));
        if (take(text, " or through "))
            take_keys(text, s);
        return DJI_BASIS_THREAT;
    }
    if (take(text, ": even the best defence allows ")) {
        claim(text, take(text, "a four") || (take(text, "two ways to make four") &&
                                             s->reason->ending != DJI_ENDING_ZUGZWANG));
        if (take(text, " through ") || take(text, ", through "))
            take_keys(text, s);
    } else if (claim(text, take(text, ": "))) {
        check_forcing(text, s);
    }
    return DJI_BASIS_TACTIC;
}

static dji_basis check_plan(reading *text, story *s)
{
    const dji_plan *const plan = &s->reason->plan;
    check_plan_words(text, &s->after[s->from], plan);
    if (take(text, ". The four comes through ")) {
        const cell_list cells = take_keys(text, s);
        claim(text, plain_are(&s->after[s->from], set_of(&cells), plan->targets));
        if (take(text, ", or sooner through "))
            take_keys(text, s);
    }
    return DJI_BASIS_PLAN;
}

static dji_basis check_clause(reading *text, story *s)
{
    const naive_board *const start = &s->after[s->from];
    dj_player player = DJ_NOBODY;
    dj_player other = DJ_NOBODY;
    int moves = 0;
    if (s->reason->plan.player != DJ_NOBODY)
        return check_plan(text, s);
    if (take(text, "it is not proven who wins")) {
        claim(text, s->reason->result == DJ_PLAYING);
        return DJI_BASIS_SEARCH;
    }
    if (take(text, "it is a draw with best play, but there is no short reason")) {
        claim(text, !s->winner);
        return DJI_BASIS_SEARCH;
    }
    if (take(text, "the board is full")) {
        claim(text, start->result == DJ_DRAW);
    } else if (take(text, "@ cannot stop @'s ", &other, &player)) {
        claim(text, player == s->winner && other == s->loser);
        check_trap(text, start, s);
    } else if (take(text, "@ made four at ", &player)) {
        const cell_list cell = take_keys(text, s);
        claim(text, player == s->winner && naive_cell_wins(start, cell.columns[0], cell.rows[0]));
    } else {
        claim(text, take_modal(text, &player) && player == s->winner);
        if (take(text, "win, but there was no time to see how"))
            return DJI_BASIS_SEARCH;
        if (take(text, "win in # move", &moves)) {
            claim(text, moves + 1 == (s->end - s->from + 1) / 2 && take(text, "s") == (moves > 0));
            return check_win(text, s);
        }
        claim(text, take(text, "make four at ") && player == plain_turn(start));
        const cell_list cells = take_keys(text, s);
        check_threats(text, &cells, start, player, true);
    }
    return DJI_BASIS_TACTIC;
}

/* Whatever is named, the four of the line itself must go through it, unless the loser's one move
 * opens another. */
static void check_gist(reading *text, story *s)
{
    s->basis = check_clause(text, s);
    const naive_board *const end = &s->after[s->end];
    bool is_named = false;
    bool is_met = false;
    for (int column = 0; column < end->columns; column++) {
        for (int row = 0; row < end->rows; row++) {
            const bool is_key = plain_has(&s->named, column, row);
            is_named |= is_key;
            is_met |= is_key && end->cells[column][row] && naive_cell_wins(end, column, row);
        }
    }
    claim(text, (is_met == is_named || s->end == s->from + 2) && take(text, "."));
}

static void check_move(reading *text, story *s)
{
    const naive_board *const before = &s->after[s->from - 1];
    const naive_board *const next = &s->after[s->from];
    const int column = s->moves[s->from - 1];
    const int row = before->heights[column];
    dj_player mover = plain_turn(before);
    dj_player other = plain_turn(next);
    int played = -1;
    if (take(text, "Column # makes four.", &played)) {
        claim(text, plain_urgent(before, mover, column, row));
        s->basis = DJI_BASIS_TACTIC;
    } else if (take(text, "Column # wastes @'s threat just above it, which @ can now block.",
                    &played, &mover, &other)) {
        claim(text, plain_urgent(next, mover, column, row + 1) && s->winner != mover);
        s->basis = DJI_BASIS_THREAT;
    } else {
        const bool opens = plain_urgent(next, other, column, row + 1);
        if (take(text, "Column # does not block", &played))
            claim(text, plain_can_win(before, other) &&
                            take(text, " and opens the cell above it") == opens &&
                            take(text, ", so "));
        else if (take(text, "Column # opens the cell above it, so ", &played))
            claim(text, opens);
        else
            claim(text, take(text, "After column #, ", &played));
        check_gist(text, s);
    }
    claim(text, played == column && other == plain_turn(next) && mover != other);
}

/* Whether a cell is part of a four that the winner makes or threatens at the end. */
static bool is_on_line(const story *s, int column, int row)
{
    plain_cells threats = {0};
    plain_trap(&s->after[s->end - 2], &threats);
    naive_board filled = s->after[s->end];
    for (int c = 0; c < filled.columns; c++)
        for (int r = 0; r < filled.rows; r++)
            if (plain_has(&threats, c, r))
                filled.cells[c][r] = s->winner;
    return filled.cells[column][row] == s->winner && naive_cell_wins(&filled, column, row);
}

/* Reads "Column 4 would have blocked." */
static void check_remedy(reading *text, const story *played, const story *better)
{
    const naive_board *const board = &better->after[better->from];
    const naive_board *const next = &better->after[better->from + 1];
    const dj_player other = plain_turn(next);
    const int gain = naive_score(&played->after[played->from]) - naive_score(next);
    int column = -1;
    claim(text, take(text, " Column # would have ", &column) && gain > 0 &&
                    column == better->moves[better->from]);
    if (take(text, "kept the win"))
        claim(text, better->winner == plain_turn(board));
    else if (take(text, "held the draw"))
        claim(text, better->winner == DJ_NOBODY);
    else if (take(text, "been safe"))
        claim(text, !plain_can_win(next, other));
    else if (take(text, "stopped that"))
        claim(text, gain >= DJI_PUT_OFF || better->winner != other);
    else if (take(text, "blocked that line in time")) /* another line may still win, but later */
        claim(text, played->winner == other && is_on_line(played, column, board->heights[column]));
    else if (take(text, "blocked"))
        claim(text, plain_urgent(board, other, column, board->heights[column]));
    else
        claim(text, take(text, "done better"));
    if (take(text, ", though not for long"))
        claim(text, better->winner == other && gain < DJI_PUT_OFF);
    claim(text, take(text, "."));
}

/* `keys` are those that the reason should have. */
static const char *finish(reading *text, const dji_reason *reason, const story *s, plain_cells keys)
{
    claim(text, *text->rest == '\0');
    if (text->first_fault)
        return text->first_fault;
    if (reason->basis != s->basis || !plain_are(&s->after[s->from], keys, reason->key_cells))
        return "its basis or its key cells";
    return has_true_line(s) ? NULL : "its line or its ending";
}

const char *fault_in_position(const dj_board *board, const dji_reason *reason)
{
    static story s;
    tell(&s, board, reason, false);
    reading text = {.rest = reason->text.text};
    const naive_board *const now = &s.after[s.from];
    dj_player mover = DJ_NOBODY;
    int column = 0;
    if (take(&text, "@ must block in column #. ", &mover, &column))
        claim(&text,
              mover == plain_turn(now) && !plain_can_win(now, mover) &&
                  plain_urgent(now, mover == DJ_X ? DJ_O : DJ_X, column, now->heights[column]));
    check_gist(&text, &s);
    return finish(&text, reason, &s, s.named);
}

const char *fault_in_move(const dj_board *board, const dji_reason *reason)
{
    static story s;
    tell(&s, board, reason, true);
    reading text = {.rest = reason->text.text};
    check_move(&text, &s);
    return finish(&text, reason, &s, s.named);
}

const char *fault_in_mistake(const dj_board *board, const dji_mistake *mistake)
{
    static story played;
    static story better;
    tell(&played, board, &mistake->played, true);
    tell(&better, board, &mistake->better, false);
    reading text = {.rest = mistake->played.text.text};
    if (!has_true_line(&played) || !has_true_line(&better))
        return "a line or an ending";
    if (!strchr("XOI", *text.rest)) {
        check_move(&text, &played);
        check_remedy(&text, &played, &better);
        return finish(&text, &mistake->played, &played, played.named);
    }
    const bool is_late = take(&text, "It is too late: ");
    int column = played.moves[better.from];
    check_gist(&text, &better);
    claim(&text, is_late != (better.winner == plain_turn(&better.after[better.from])));
    if (!is_late)
        claim(&text, take(&text,
                          played.winner == better.winner && played.reason->result
                              ? " Column # takes longer."
                              : " Column # lets that go.",
                          &column) &&
                         column == played.moves[better.from]);
    return finish(&text, &mistake->played, &better, (plain_cells){0});
}

const char *fault_in_win(const dj_board *game, const char *words)
{
    static story s;
    tell(&s, game, &(dji_reason){0}, false);
    const naive_board *const faced = &s.after[s.end - 2];
    const dji_ending trap = plain_trap(faced, &(plain_cells){0});
    const bool is_under = s.moves[s.end - 1] == s.moves[s.end - 2];
    reading text = {.rest = words};
    dj_player player = DJ_NOBODY;
    int turn = 0;
    claim(&text, take(&text, "@ won ", &player) && player == s.winner);
    if (take(&text, "with ")) {
        check_trap(&text, faced, &s);
    } else {
        claim(&text, take(&text, "because on move # @ ", &turn, &player) && turn == s.end - 2 &&
                         player == s.loser && trap != DJI_ENDING_FORK && trap != DJI_ENDING_STACK);
        const bool missed = take(&text, "missed a four at ");
        claim(&text, missed == plain_can_win(faced, s.loser) &&
                         take(&text, "had no safe move (zugzwang), and ") ==
                             (trap == DJI_ENDING_ZUGZWANG) &&
                         (missed || take(&text, is_under ? "played under " : "did not block ")));
        const cell_list cell = take_cells(&text);
        check_threats(&text, &cell, &s.after[s.end - 1 - missed], missed ? s.loser : s.winner,
                      true);
    }
    claim(&text, strcmp(text.rest, ".") == 0);
    return text.first_fault;
}

/* Verifies reasons: first a reason's line and ending, then each of its sentences. */
#include "claims.h"

/* A reason, with its game played out on plain arrays. */
typedef struct {
    const dji_reason *reason;
    int now;  /* how many moves the board has */
    int from; /* and how many there are when best play begins */
    int end;
    dj_player winner;
    int moves[DJ_MAX_CELLS];
    naive_board after[DJ_MAX_CELLS + 1]; /* so many moves */
} story;

static void tell(story *s, const dj_board *board, const dji_reason *reason, bool is_of_move)
{
    s->reason = reason;
    s->now = dj_board_move_count(board);
    s->from = s->now + is_of_move;
    s->end = s->now + reason->line.length;
    s->after[0] = naive_new(dj_board_columns(board), dj_board_rows(board));
    for (int i = 0; i < s->end; i++) {
        s->moves[i] = i < s->now ? dj_board_move_at(board, i) : reason->line.columns[i - s->now];
        s->after[i + 1] = plain_after(&s->after[i], s->moves[i]);
    }
    s->winner = plain_winner(&s->after[s->from]);
}

/* The row of the move that is explained. */
static int row_played(const story *s)
{
    return s->after[s->now].heights[s->moves[s->now]];
}

static bool is_best_line(const story *s)
{
    int score = naive_score(&s->after[s->from]);
    for (int i = s->from + 1; i <= s->end; i++) {
        score = -score;
        if (naive_score(&s->after[i]) != score)
            return false;
    }
    return true;
}

static bool has_true_ending(const story *s)
{
    const dji_reason *const reason = s->reason;
    if (s->after[s->end].result == DJ_PLAYING)
        return reason->ending == DJI_ENDING_UNKNOWN;
    if (s->winner == DJ_NOBODY || s->end - s->from < 2)
        return reason->ending == (s->winner ? DJI_ENDING_IMMEDIATE : DJI_ENDING_DRAW);
    dji_cells cells = {0};
    return s->now + reason->shown == s->end - 2 &&
           plain_trap(&s->after[s->end - 2], &cells) == reason->ending &&
           memcmp(&cells, &reason->cells, sizeof cells) == 0;
}

/* The discs that are marked are the winner's, and with each marked cell they make four. */
static bool has_true_marks(const story *s)
{
    const naive_board *const shown = &s->after[s->now + s->reason->shown];
    naive_board marked = naive_new(shown->columns, shown->rows);
    bool is_true = true;
    for (int cell = 0; cell < shown->columns * shown->rows; cell++) {
        const int column = cell / shown->rows;
        const int row = cell % shown->rows;
        if (dji_has_cell(&s->reason->fours, column, row)) {
            is_true &= shown->cells[column][row] == s->winner;
            marked.cells[column][row] = s->winner;
        }
    }
    for (int column = 0; column < shown->columns; column++)
        for (int row = 0; row < shown->rows; row++)
            is_true &= !dji_has_cell(&s->reason->cells, column, row) ||
                       plain_threat(&marked, s->winner, column, row);
    return is_true;
}

static bool has_true_parts(const story *s)
{
    static const dj_result results[] = {
        [DJ_NOBODY] = DJ_DRAW, [DJ_X] = DJ_X_WINS, [DJ_O] = DJ_O_WINS};
    return (s->reason->result == DJ_PLAYING || s->reason->result == results[s->winner]) &&
           is_best_line(s) && has_true_ending(s) && has_true_marks(s);
}

/* Reads cells where a player could make four at once. */
static void check_urgent(reading *text, const naive_board *board, dj_player player)
{
    const cell_list cells = take_cells(text);
    for (int i = 0; i < cells.count; i++)
        claim(text, plain_urgent(board, player, cells.columns[i], cells.rows[i]));
}

/* Reads cells of the ending, which has_true_ending has verified, and takes them from `left`. */
static cell_list check_trap_cells(reading *text, dji_cells *left)
{
    cell_list cells = take_cells(text);
    if (take(text, " and just above it")) {
        cells.columns[cells.count] = cells.columns[0];
        cells.rows[cells.count++] = cells.rows[0] + 1;
    }
    for (int i = 0; i < cells.count; i++) {
        claim(text, dji_has_cell(left, cells.columns[i], cells.rows[i]));
        left->rows[cells.columns[i]] &= (uint16_t) ~(1U << cells.rows[i]);
    }
    return cells;
}

static int size_of(const dji_cells *set)
{
    int size = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        size += __builtin_popcount(set->rows[column]);
    return size;
}

static bool are_threats(const naive_board *board, dj_player player, const cell_list *cells)
{
    for (int i = 0; i < cells->count; i++)
        if (!plain_threat(board, player, cells->columns[i], cells->rows[i]))
            return false;
    return true;
}

/* Reads "move 21 (column 4) gave X", and returns the index of that move. */
static int check_origin(reading *text, const story *s)
{
    int index = s->now;
    int column = 0;
    dj_player player = DJ_NOBODY;
    if (take(text, "move # (column #) ", &index, &column))
        claim(text, take(text, index < s->now ? "gave @" : "will give @", &player));
    else
        claim(text, take(text, "column # gives @", &column, &player));
    return claim(text, index < s->end && s->moves[index] == column && player == s->winner &&
                           index == s->reason->threat_move)
               ? index
               : 0;
}

static void check_mechanism(reading *text, const story *s)
{
    const int index = check_origin(text, s);
    const dji_ending kind = s->reason->ending;
    dji_cells left = s->reason->cells;
    const bool are_two = size_of(&left) == 2;
    if (kind == DJI_ENDING_ZUGZWANG)
        claim(text, take(text, " a way to make four "));
    else
        claim(text,
              take(text, are_two ? " two" : " several") && take(text, " ways to make four, "));
    const cell_list cells = check_trap_cells(text, &left);
    claim(text, are_threats(&s->after[index + 1], s->winner, &cells) &&
                    (cells.unnamed || !are_threats(&s->after[index], s->winner, &cells)));

    dj_player loser = DJ_NOBODY;
    int unnamed = cells.unnamed;
    if (kind == DJI_ENDING_STACK) {
        claim(text, take(text, ", so blocking the first opens the second"));
    } else if (kind == DJI_ENDING_FORK) {
        claim(text, take(text, ", and @ cannot block ", &loser) &&
                        take(text, are_two ? "both" : "them all"));
    } else {
        claim(text,
              take(text, ", and @ runs out of safe moves and has to play just under it", &loser));
        if (take(text, ", or under another "))
            unnamed = check_trap_cells(text, &left).unnamed;
    }
    claim(text, loser != s->winner && size_of(&left) == unnamed);
}

/* Reads what follows "X wins ", up to and with the name of the ending. */
static void check_win(reading *text, const story *s)
{
    static const char *const means[DJI_ENDING_DRAW + 1] = {[DJI_ENDING_FORK] = ", by a fork",
                                                           [DJI_ENDING_STACK] = ", by a stack",
                                                           [DJI_ENDING_ZUGZWANG] = ", by zugzwang"};
    const naive_board *const start = &s->after[s->from];
    dj_player loser = DJ_NOBODY;
    int moves = 0;
    if (take(text, "whatever @ does", &loser)) {
        claim(text, loser == plain_turn(start) && loser != s->winner && s->end == s->from + 2);
    } else {
        claim(text, take(text, "in # ", &moves));
        take(text, "more ");
        claim(text, take(text, moves ? "moves with best play" : "move with best play"));
        for (int i = s->from; i < s->end; i++)
            moves -= plain_turn(&s->after[i]) == s->winner;
        claim(text, moves == -1);
    }
    claim(text, means[s->reason->ending] && take(text, means[s->reason->ending]));
}

static void check_outcome(reading *text, const story *s)
{
    const naive_board *const start = &s->after[s->from];
    dj_player player = s->winner;
    int column = 0;
    int row = 0;
    if (take(text, "it is not proven who wins")) {
        claim(text, s->reason->result == DJ_PLAYING);
    } else if (take(text, "the game is a draw")) {
        claim(text, !s->winner && (take(text, " with best play") || start->result == DJ_DRAW));
    } else if (take(text, "@ wins with best play", &player)) {
        take(text, ", but there was no time to work out how");
    } else if (take(text, "@ has made four at column #, row #", &player, &column, &row)) {
        claim(text, naive_cell_wins(start, column, row));
    } else if (take(text, "@ can make four ", &player)) {
        claim(text, player == plain_turn(start));
        check_urgent(text, start, player);
    } else if (claim(text, take(text, "@ wins ", &player))) {
        check_win(text, s);
        claim(text, take(text, ": "));
        check_mechanism(text, s);
    }
    claim(text, player == s->winner && take(text, "."));
}

static void check_warning(reading *text, const naive_board *board)
{
    const dj_player mover = plain_turn(board);
    dj_player player = mover;
    dj_player other = DJ_NOBODY;
    int column = 0;
    int row = 0;
    if (take(text, "@ must block at column #, row #, or @ makes four there. ", &player, &column,
             &row, &other)) {
        claim(text, plain_urgent(board, other, column, row) && !plain_can_win(board, mover));
    } else if (take(text, "@ must play one of ", &player) || take(text, "@ must play ", &player)) {
        const uint32_t columns = take_columns(text);
        claim(text, take(text, ": every other column loses. "));
        for (column = 0; column < board->columns; column++) {
            naive_board next = *board;
            const bool holds = naive_drop(&next, column) && naive_score(&next) <= 0;
            claim(text, holds == (columns >> column & 1));
        }
    } else if (take(text, "@ must keep out of ", &player)) {
        const uint32_t columns = take_columns(text);
        claim(text, take(text, ", where @ would play on top and make four. ", &other));
        for (column = 0; column < board->columns; column++)
            claim(text, plain_threat(board, other, column, board->heights[column] + 1) ==
                            (columns >> column & 1));
    }
    claim(text, player == mover && other != mover);
}

static void check_move(reading *text, const story *s)
{
    const naive_board *const next = &s->after[s->from];
    dj_player mover = plain_turn(&s->after[s->now]);
    dj_player other = plain_turn(next);
    int played = -1;
    int column = 0;
    int row = 0;
    if (take(text, "After column #, ", &played)) {
        check_outcome(text, s);
    } else if (take(text, "Column # makes four at column #, row #.", &played, &column, &row)) {
        claim(text, column == played && plain_urgent(&s->after[s->now], mover, column, row));
    } else if (take(text, "Column # does not block, so @ can make four ", &played, &other)) {
        claim(text, plain_can_win(&s->after[s->now], other) && next->result == DJ_PLAYING);
        check_urgent(text, next, other);
        claim(text, take(text, "."));
    } else if (take(text, "Column # lets @ play on top of it and make four at column #, row #.",
                    &played, &other, &column, &row)) {
        claim(text, column == played && plain_urgent(next, other, column, row));
    } else if (claim(text, take(text,
                                "Column # lets @ play on top of it and block @'s four at column #, "
                                "row #, and ",
                                &played, &other, &mover, &column, &row))) {
        claim(text, column == played && plain_urgent(next, mover, column, row));
        check_outcome(text, s);
    }
    claim(text, played == s->moves[s->now] && other == plain_turn(next) && mover != other);
}

static void check_deed(reading *text, const story *better, const story *played)
{
    const naive_board *const board = &better->after[better->now];
    const dj_player opponent = plain_turn(&better->after[better->from]);
    const int column = better->moves[better->now];
    const int row = row_played(better);
    dj_player player = DJ_NOBODY;
    if (take(text, "blocked it") || take(text, "blocked one of them")) {
        claim(text, plain_urgent(&played->after[played->from], opponent, column, row));
    } else if (take(text, "taken a cell that @ needs for that", &player)) {
        claim(text, player == opponent && player == played->winner &&
                        (dji_has_cell(&played->reason->fours, column, row) ||
                         dji_has_cell(&played->reason->cells, column, row)));
    } else if (claim(text, take(text, "made a threat ") || take(text, "made threats "))) {
        const cell_list cells = take_cells(text);
        claim(text, are_threats(&better->after[better->from], plain_turn(board), &cells) &&
                        !are_threats(board, plain_turn(board), &cells));
    }
    claim(text, take(text, better->winner == opponent && better->reason->result != DJ_PLAYING
                               ? ", though "
                               : ", and then "));
}

static void check_better(reading *text, const story *better, const story *played)
{
    const naive_board *const board = &better->after[better->now];
    dj_player player = better->winner;
    int column = -1;
    int row = 0;
    if (take(text, "@ could have made four at column #, row #.", &player, &column, &row)) {
        claim(text, player == plain_turn(board) && plain_urgent(board, player, column, row));
        return;
    }
    if (take(text, "Column # would have ", &column))
        check_deed(text, better, played);
    else
        claim(text, take(text, "After column # instead, ", &column));
    if (take(text, "the game would go on")) {
        claim(text, !plain_can_win(&better->after[better->from], played->winner));
    } else if (take(text, "the game would be a draw with best play")) {
        player = DJ_NOBODY;
    } else if (take(text, "@ would still win with best play", &player)) {
        claim(text, player == played->winner);
    } else if (!take(text, "@ would win with best play", &player)) {
        claim(text, take(text, "@ would win ", &player));
        check_win(text, better);
        claim(text, take(text, " "));
        check_trap_cells(text, &(dji_cells[]){better->reason->cells}[0]);
    }
    claim(text,
          column == better->moves[better->now] && player == better->winner && take(text, "."));
}

/* `rest` is what should be left of the text. */
static const char *finish(reading *text, const dj_board *board, const story *s, const char *rest)
{
    claim(text, strcmp(text->rest, rest) == 0);
    if (!has_true_parts(s))
        return "its line, ending or marks";
    if (text->first_fault || s->reason->plan.player == DJ_NOBODY)
        return text->first_fault;
    return fault_in_plan(board, &s->reason->plan);
}

const char *fault_in_position(const dj_board *board, const dji_reason *reason)
{
    static story s;
    tell(&s, board, reason, false);
    reading text = {.rest = reason->text.text};
    check_warning(&text, &s.after[s.now]);
    check_outcome(&text, &s);
    return finish(&text, board, &s, take(&text, " ") ? reason->plan.text.text : "");
}

const char *fault_in_move(const dj_board *board, const dji_reason *reason)
{
    static story s;
    tell(&s, board, reason, true);
    reading text = {.rest = reason->text.text};
    check_move(&text, &s);
    return finish(&text, board, &s, "");
}

const char *fault_in_mistake(const dj_board *board, const dji_mistake *mistake)
{
    static story played;
    static story better;
    tell(&played, board, &mistake->played, true);
    tell(&better, board, &mistake->better, true);
    reading text = {.rest = mistake->better.text.text};
    check_better(&text, &better, &played);
    claim(&text,
          naive_score(&better.after[better.from]) <= naive_score(&played.after[played.from]));
    const char *const one = mistake->played.text.text;
    const char *const other = mistake->better.text.text;
    claim(&text, strstr(mistake->text.text, one) && strstr(mistake->text.text, other) &&
                     strlen(mistake->text.text) == strlen(one) + 1 + strlen(other));
    const char *const fault = finish(&text, board, &better, "");
    return fault ? fault : fault_in_move(board, &mistake->played);
}

/* Reads what follows "gave X ". `under` is whether the four was made on top of the loser's disc. */
static void check_past_threat(reading *text, const story *s, bool under)
{
    const dji_ending kind = s->reason->ending;
    const int made = s->reason->threat_move;
    dji_cells left = s->reason->cells;
    const bool are_two = size_of(&left) == 2;
    const bool is_single = kind == DJI_ENDING_ZUGZWANG || kind == DJI_ENDING_IMMEDIATE;
    claim(text, is_single ? take(text, "a way to make four ")
                          : take(text, are_two ? "two" : "several") &&
                                take(text, " ways to make four, "));
    const cell_list cells = check_trap_cells(text, &left);
    claim(text, are_threats(&s->after[made + 1], s->winner, &cells) &&
                    (cells.unnamed || !are_threats(&s->after[made], s->winner, &cells)));
    dj_player loser = DJ_NOBODY;
    int turn = s->end - 2;
    if (kind == DJI_ENDING_STACK) {
        claim(text, take(text, ", so that blocking the first would open the second"));
    } else if (kind == DJI_ENDING_FORK) {
        claim(text, take(text, ", and @ could block only one", &loser));
    } else {
        claim(text, take(text, ", and on move # @ ", &turn, &loser) &&
                        cells.columns[0] == s->moves[s->end - 1]);
        claim(text, take(text, "ran out of safe moves and ") == (kind == DJI_ENDING_ZUGZWANG));
        if (take(text, "had to play just under it"))
            claim(text, under && kind == DJI_ENDING_ZUGZWANG && size_of(&left) == 0);
        else
            claim(text, take(text, under ? "played just under it" : "played elsewhere"));
    }
    claim(text, loser != s->winner && turn == s->end - 2);
}

const char *fault_in_win(const dj_board *game, const dji_reason *reason)
{
    static const char *const means[DJI_ENDING_DRAW + 1] = {[DJI_ENDING_FORK] = "by a fork: ",
                                                           [DJI_ENDING_STACK] = "by a stack: ",
                                                           [DJI_ENDING_ZUGZWANG] = "by zugzwang: "};
    static story s;
    static dji_reason told;
    told = *reason;
    told.line.length = 0;
    tell(&s, game, &told, false);
    const naive_board *const faced = &s.after[s.end - 2];
    const bool under = s.moves[s.end - 1] == s.moves[s.end - 2];
    reading text = {.rest = reason->text.text};
    dj_player player = DJ_NOBODY;
    int turn = 0;
    claim(&text, take(&text, "@ won ", &player) && player == s.winner);
    if (plain_can_win(faced, plain_turn(faced))) {
        claim(&text, take(&text, "after a missed win: on move # @ could have made four ", &turn,
                          &player) &&
                         turn == s.end - 2 && player == plain_turn(faced));
        check_urgent(&text, faced, player);
    } else {
        dji_cells cells = {0};
        const dji_ending trap = plain_trap(faced, &cells);
        if (trap == DJI_ENDING_UNKNOWN)
            claim(&text, take(&text, under ? "after a slip: " : "after a missed block: ") &&
                             reason->ending == DJI_ENDING_IMMEDIATE);
        else
            claim(&text, take(&text, means[trap]) && reason->ending == trap &&
                             memcmp(&cells, &reason->cells, sizeof cells) == 0);
        check_origin(&text, &s);
        claim(&text, take(&text, " "));
        check_past_threat(&text, &s, under);
    }
    claim(&text, strcmp(text.rest, ".") == 0);
    return text.first_fault;
}

/* Puts what was found into a sentence or two. A reason is a tactic, a plan or a threat that holds
 * whatever the loser does, or in every game of a survey; otherwise it says that there is none.
 * No verb that follows X or O changes its form for "you". tests/coach/claims.c checks each word. */
#include "connect4/coach/coach.h"

#define THREAT_TIP "A threat is an empty cell that would make four."
#define PLAN_TIP                                                                                   \
    "Those answers take every second cell of each column, and so the marked four, whatever the "   \
    "defence."

/* What is said of a position, as a clause. */
typedef struct {
    dji_basis basis;
    dji_phrase clause;
    cell_set keys;  /* the cells that it names */
    cell_set marks; /* those to show on the board, if they are others */
    const char *tip;
} gist;

/* A position that is won, with the words that every clause about it needs. */
typedef struct {
    const finding *found;
    char winner;
    char loser;
    bool winner_moves;
    int moves;          /* the winner's */
    dji_phrase outlook; /* "X can win in 3 moves" */
    dji_phrase opening; /* ", starting with column 4", or "" */
} win;

static dji_phrase at(const finding *found, cell_set set, const char *joint)
{
    return dji_cells_text(&found->start, set, joint, false);
}

static int column_of_move(const finding *found, int later)
{
    return found->how.end.moves[found->start.move_count + later] + 1;
}

static bool is_won_by(const finding *found, int index)
{
    return found->reason.result == dji_result_of(index, (dj_bounds){1, 1});
}

/* --- Tactics --- */

static dji_phrase trap_text(const ending *how, bool names_cells)
{
    dji_phrase text = dji_phrase_of(
        "%s ways to make four%s", count(how->threats) == 2 ? "two" : "several",
        how->kind == DJI_ENDING_FORK ? " at once (a fork)" : ", one on top of the other (a stack)");
    if (names_cells)
        dji_phrase_add(&text, ", at %s",
                       dji_cells_text(&how->end, how->threats, "and", false).text);
    return text;
}

/* Whether each move of the loser's, before its last, is a block. */
static bool is_forced(const finding *found)
{
    const dj_board *const end = &found->how.end;
    for (int index = end->move_count - 4; index >= found->start.move_count; index -= 2) {
        const dj_board faced = board_at(end, index);
        if (!urgent_cells(&faced))
            return false;
    }
    return true;
}

/* What the winner plays on the way to a fork or a stack: "column 5 forces a block, then column 3".
 */
static dji_phrase forcing_text(const win *w)
{
    dji_phrase text =
        w->winner_moves ? (dji_phrase){""} : dji_phrase_of("%c must block, then ", w->loser);
    for (int move = 0; move < w->moves - 1; move++)
        dji_phrase_add(&text, "column %d%s", column_of_move(w->found, !w->winner_moves + 2 * move),
                       move < w->moves - 2 ? " forces a block, then " : "");
    return text;
}

static gist forcing_gist(const win *w)
{
    const ending *const how = &w->found->how;
    const bool is_here = how->shown == w->found->start.move_count;
    const cell_set keys =
        is_here ? how->threats : dji_meet_fours(&w->found->games, how->threats, 0, 0);
    const dji_phrase trap = trap_text(how, keys != 0);
    return (gist){DJI_BASIS_TACTIC,
                  is_here ? dji_phrase_of("%c cannot stop %c's %s", w->loser, w->winner, trap.text)
                          : dji_phrase_of("%s: %s leaves %c %s", w->outlook.text,
                                          forcing_text(w).text, w->winner, trap.text),
                  keys, how->threats, NULL};
}

static bool ends_doubly(const survey *games)
{
    return games->games == SURVEY_GAMES && !(games->endings & 1U << DJI_ENDING_ZUGZWANG);
}

/* A worse defence may lose in some other way, so this speaks only of the best. */
static gist quick_gist(const win *w, cell_set keys)
{
    const bool is_double = ends_doubly(&w->found->games);
    gist said = {DJI_BASIS_TACTIC,
                 dji_phrase_of("%s%s: even the best defence allows %s", w->outlook.text,
                               w->opening.text, is_double ? "two ways to make four" : "a four"),
                 keys, 0, NULL};
    if (keys)
        dji_phrase_add(&said.clause, "%s through %s", is_double ? "," : "",
                       at(w->found, keys, "or").text);
    return said;
}

/* --- Threats --- */

/* James D. Allen's and Victor Allis's rule has exceptions, so it is given only where it is borne
 * out. */
static void add_parity(const win *w, gist *said)
{
    const geometry g = geometry_of(w->found->start.columns, w->found->start.rows);
    const bool is_one = count(said->keys) == 1;
    if (g.rows % 2 != 0 || (said->keys & (w->winner == 'X' ? g.upper : ~g.upper)))
        return;
    dji_phrase_add(&said->clause, ", on %s%s row%s", is_one ? "an " : "",
                   w->winner == 'X' ? "odd" : "even", is_one ? "" : "s");
    said->tip = THREAT_TIP " As the board fills up, those on odd rows tend to fall to X, and those "
                           "on even rows to O.";
}

static gist zugzwang_gist(const win *w, cell_set keys, bool stands)
{
    const bool are_many = stands && count(keys) > 1;
    gist said = {DJI_BASIS_THREAT, w->outlook, keys, 0, THREAT_TIP};
    dji_phrase_add(&said.clause, " %s threat%s at %s", stands ? "with the" : "by building a",
                   are_many ? "s" : "", at(w->found, keys, stands ? "and" : "or").text);
    add_parity(w, &said);
    dji_phrase_add(&said.clause,
                   ": %c will run out of safe moves and have to play under %s (zugzwang)", w->loser,
                   are_many ? "one" : "it");
    return said;
}

static gist win_gist(const win *w)
{
    const finding *const found = w->found;
    const survey *const games = &found->games;
    const ending *const how = &found->how;
    const cell_set standing = dji_threats(&found->start, w->winner == 'X' ? DJ_X : DJ_O);
    if (how->kind != DJI_ENDING_ZUGZWANG && is_forced(found))
        return forcing_gist(w);
    if (how->shown == found->start.move_count)
        return zugzwang_gist(w, how->threats, true);

    /* Threats say the most; then cells that will be threats; then any. */
    const int most = w->moves <= DJI_SHORT_WIN ? SHORT_KEYS : LATER_KEYS;
    if (games->endings == 1U << DJI_ENDING_ZUGZWANG && count(games->last_discs) <= most &&
        dji_meet_fours(games, games->last_discs, 0, 0))
        return zugzwang_gist(w, games->last_discs, !(games->last_discs & ~standing));
    cell_set keys = dji_meet_fours(games, 0, standing, LATER_KEYS);
    keys = keys ? keys : dji_meet_fours(games, 0, games->last_discs, most);
    keys = keys ? keys : dji_meet_fours(games, 0, ~(cell_set)0, LATER_KEYS);
    if (w->moves <= (keys || ends_doubly(games) ? DJI_SHORT_WIN : DJI_QUICK_WIN))
        return quick_gist(w, keys);

    gist said = {DJI_BASIS_THREAT, w->outlook, keys, 0, keys & standing ? THREAT_TIP : NULL};
    dji_phrase_add(&said.clause, "%s", w->opening.text);
    if (!keys) {
        said.basis = DJI_BASIS_SEARCH;
        dji_phrase_add(&said.clause, ", but there is no short reason");
    } else if (keys & standing) {
        dji_phrase_add(&said.clause,
                       ": %c can never play under the threat at %s, and the four comes there",
                       w->loser, at(found, keys & standing, "or").text);
        if (keys & ~standing)
            dji_phrase_add(&said.clause, " or through %s", at(found, keys & ~standing, "").text);
    } else {
        dji_phrase_add(&said.clause, ": with best play the four goes through %s",
                       at(found, keys, "or").text);
        if (games->endings & 1U << DJI_ENDING_ZUGZWANG)
            add_parity(w, &said);
    }
    return said;
}

/* --- Plans, and the rest --- */

dji_phrase dji_plan_clause(const dji_plan *plan, const char *can)
{
    dji_phrase text = dji_phrase_of("%c %s %s by ", dji_player_letter(plan->player), can,
                                    plan->wins ? "win" : "avoid losing");
    if (plan->first_column >= 0)
        dji_phrase_add(&text, "playing column %d and then ", plan->first_column + 1);
    dji_phrase_add(&text, "answering every move in the same column");
    for (int i = 0; i < plan->pair_count; i++) {
        const int one = plan->pairs[i][0] + 1;
        const int other = plan->pairs[i][1] + 1;
        dji_phrase_add(&text, "%s %d with %d, or %d with %d",
                       i == 0 ? ", except the first time: answer column" : "; likewise", one, other,
                       other, one);
    }
    return text;
}

/* A plan is sure but slow, so its cells are named only with any that best play wins through. */
static gist plan_gist(const finding *found, const char *can)
{
    const cell_set targets = found->reason.plan.targets;
    const cell_set keys =
        targets ? dji_meet_fours(&found->games, targets, ~(cell_set)0, count(targets) == 1) : 0;
    gist said = {DJI_BASIS_PLAN, dji_plan_clause(&found->reason.plan, can), keys, targets,
                 targets ? PLAN_TIP : NULL};
    if (keys)
        dji_phrase_add(&said.clause, ". The four comes through %s", at(found, targets, "and").text);
    if (keys & ~targets)
        dji_phrase_add(&said.clause, ", or sooner through %s", at(found, keys & ~targets, "").text);
    return said;
}

/* `can` is "can", or for what did not happen "could". */
static gist gist_of(const finding *found, const char *can)
{
    const ending *const how = &found->how;
    const int now = found->start.move_count;
    if (found->reason.plan.player != DJ_NOBODY)
        return plan_gist(found, can);
    if (found->reason.result == DJ_PLAYING)
        return (gist){.clause = {"it is not proven who wins"}};
    if (dj_board_result(&found->start) == DJ_DRAW)
        return (gist){.basis = DJI_BASIS_TACTIC, .clause = {"the board is full"}};
    if (found->reason.result == DJ_DRAW)
        return (gist){.clause = {"it is a draw with best play, but there is no short reason"}};

    win w = {.found = found,
             .winner = found->reason.result == DJ_X_WINS ? 'X' : 'O',
             .loser = found->reason.result == DJ_X_WINS ? 'O' : 'X',
             .winner_moves = is_won_by(found, now),
             .moves = (how->end.move_count - now + 1) / 2};
    if (how->kind == DJI_ENDING_UNKNOWN)
        return (gist){
            .clause = dji_phrase_of("%c %s win, but there was no time to see how", w.winner, can)};
    if (how->kind == DJI_ENDING_IMMEDIATE)
        return (gist){DJI_BASIS_TACTIC,
                      dji_phrase_of("%c %s%s four at %s", w.winner, w.moves ? can : "made",
                                    w.moves ? " make" : "", at(found, how->threats, "or").text),
                      how->threats, 0, NULL};
    w.outlook =
        dji_phrase_of("%c %s win in %d move%s", w.winner, can, w.moves, dji_plural(w.moves));
    if (w.winner_moves)
        w.opening = dji_phrase_of(", starting with column %d", column_of_move(found, 0));
    return win_gist(&w);
}

static void tell(const finding *found, const gist *said, dji_phrase text, dji_reason *reason)
{
    const cell_set marks = said->marks ? said->marks : said->keys;
    const int side = found->reason.result == DJ_O_WINS;
    cell_set discs = found->how.end.discs[side];
    if (said->basis == DJI_BASIS_PLAN) {
        const int column = found->reason.plan.first_column;
        discs = found->start.discs[side] | marks |
                (column < 0 ? 0 : landing_cell(&found->start, column));
    }
    cell_set fours = 0;
    for (cell_set rest = marks; rest; rest = all_but_first(rest))
        fours |= board_fours(discs | first(rest), found->start.rows);
    reason->basis = said->basis;
    reason->text = text;
    reason->tip = said->tip;
    reason->key_cells = said->keys;
    reason->marks = (dji_marks){dji_mover_of(side), marks, fours & ~marks};
}

/* A block comes before any thought of what lies far ahead. */
void dji_tell_position(finding *found)
{
    const gist said = gist_of(found, "can");
    const cell_set block = said.basis == DJI_BASIS_TACTIC ? 0 : urgent_cells(&found->start);
    dji_phrase text = {""};
    if (block)
        text = dji_phrase_of("%c must block in column %d. ",
                             dji_player_letter(dj_board_turn(&found->start)),
                             column_of(&found->start, block) + 1);
    dji_phrase_add(&text, "%s", dji_sentence_of(said.clause.text).text);
    tell(found, &said, text, &found->reason);
}

/* --- Moves --- */

void dji_tell_move(finding *found)
{
    const int now = found->start.move_count;
    const int column = column_of_move(found, -1);
    const cell_set above = last_cell(&found->start) << 1;
    gist said = gist_of(found, "can");
    dji_phrase text = dji_phrase_of("After column %d, %s.", column, said.clause.text);
    if (found->start.winning) {
        text = dji_phrase_of("Column %d makes four.", column);
        said.keys = 0;
    } else if (found->how.kind == DJI_ENDING_IMMEDIATE) {
        text = dji_phrase_of("Column %d %s%s%s, so %s.", column,
                             said.keys & ~above ? "does not block" : "",
                             said.keys & ~above && said.keys & above ? " and " : "",
                             said.keys & above ? "opens the cell above it" : "", said.clause.text);
    } else if (said.basis == DJI_BASIS_SEARCH && found->reason.result != DJ_PLAYING &&
               !is_won_by(found, now - 1) && (above & urgent_cells(&found->start))) {
        said = (gist){.basis = DJI_BASIS_THREAT, .tip = THREAT_TIP};
        text = dji_phrase_of("Column %d wastes %c's threat just above it, which %c can now block.",
                             column, dji_player_letter(dji_mover_of(now - 1)),
                             dji_player_letter(dji_mover_of(now)));
    }
    tell(found, &said, text, &found->reason);
}

/* What the better move would have done about a quick loss, or else for the outcome. */
static const char *remedy_of(const finding *played, const finding *better, const dj_ply *ply,
                             dji_fault fault)
{
    const dj_board *const board = &better->start;
    const cell_set cell = landing_cell(board, column_of_move(better, 0) - 1);
    if (fault == DJI_DEEP_FAULT && is_won_by(better, board->move_count))
        return "kept the win";
    if (fault == DJI_DEEP_FAULT)
        return better->reason.result == DJ_DRAW ? "held the draw" : "done better";
    if (cell & urgent_cells(board))
        return "blocked";
    if (played->how.kind == DJI_ENDING_IMMEDIATE)
        return "been safe";
    if (played->reason.plan.player == DJ_NOBODY && (cell & needed_cells(&played->how)))
        return "blocked that line in time";
    const int best = ply->best_score.lower;
    return best >= 0 || best >= ply->score.upper + DJI_PUT_OFF ? "stopped that" : "done better";
}

void dji_tell_fault(finding *played, const finding *better, const dj_ply *ply, dji_fault fault)
{
    dji_reason *const reason = &played->reason;
    const int index = better->start.move_count;
    const int column = column_of_move(played, -1);
    gist missed = gist_of(better, "could");
    missed.marks = missed.marks ? missed.marks : missed.keys;
    missed.keys = 0; /* nobody will make four through them now */

    const bool is_clearer =
        is_won_by(better, index) && missed.basis != DJI_BASIS_SEARCH && !is_enough(reason);
    if (fault == DJI_TOO_LATE) {
        tell(better, &missed, dji_phrase_of("It is too late: %s.", missed.clause.text), reason);
    } else if (fault == DJI_MISSED_QUICK_WIN || better->how.kind == DJI_ENDING_IMMEDIATE ||
               (fault == DJI_DEEP_FAULT && is_clearer)) {
        const char *const cost = is_won_by(played, index) ? "takes longer" : "lets that go";
        tell(better, &missed, dji_phrase_of("%s. Column %d %s.", missed.clause.text, column, cost),
             reason);
    } else {
        dji_phrase_add(&reason->text, " Column %d would have %s%s.", column_of_move(better, 0),
                       remedy_of(played, better, ply, fault),
                       fault == DJI_OVERSIGHT ? ", though not for long" : "");
    }
}

/* The game need not have been well played, so the loser's last turn may hold no trap at all. */
dji_phrase dji_explain_win(const dj_board *game)
{
    if (!game->winning)
        return (dji_phrase){""};
    const int last = game->move_count - 1;
    const char winner = dji_player_letter(dji_mover_of(last));
    const char loser = dji_player_letter(dji_mover_of(last - 1));
    const dj_board last_turn = board_at(game, last - 1);
    const position faced = dji_position_of_board(&last_turn);
    const cell_set missed = lowest(faced.empty) & faced.mover_threats;
    const dji_phrase cell =
        dji_cells_text(game, missed ? first(missed) : last_cell(game), "", false);
    const ending how = dji_ending_of(game, last - 1);
    if (!missed && !faced.moves && how.kind != DJI_ENDING_ZUGZWANG)
        return dji_phrase_of("%c won with %s.", winner, trap_text(&how, true).text);

    const char *deed =
        game->moves[last] == game->moves[last - 1] ? "played under" : "did not block";
    if (missed || !faced.moves)
        deed = missed ? "missed a four at" : "had no safe move (zugzwang), and played under";
    return dji_phrase_of("%c won because on move %d %c %s %s.", winner, last, loser, deed,
                         cell.text);
}

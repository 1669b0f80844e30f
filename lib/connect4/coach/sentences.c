/* Puts what was found into sentences. One line shows only what can happen with best play, so
 * "whatever X does" is kept for when X's last turn has come. */
#include "connect4/coach/sentences.h"

#include <core/wording.h>

#include <string.h>

/* A front end may put a few words before a reason. */
enum { LONGEST_REASON = sizeof(dji_phrase) - 32 };

static char letter_of_move(int index)
{
    return dji_player_letter(dji_mover_of(index));
}

static char winner_of(const finding *found)
{
    return found->result == DJ_X_WINS ? 'X' : 'O';
}

static char loser_of(const finding *found)
{
    return found->result == DJ_X_WINS ? 'O' : 'X';
}

static dji_phrase at(const finding *found, cell_set set)
{
    return dji_phrase_of("at %s", dji_cells_text(found->board, set, "at ").text);
}

/* The column of the move that is explained, and the cell where it lands. */
static int column_played(const finding *found)
{
    return found->how.end.moves[found->board->move_count];
}

static cell_set cell_played(const finding *found)
{
    return landing_cell(found->board, column_played(found));
}

static bool wins_at_once(const finding *found)
{
    return found->how.end.winning && found->how.end.move_count == found->from;
}

/* "in 7 moves with best play", counting the winner's; "7 more" if it has just made one. */
static dji_phrase how_soon(const finding *found)
{
    const int moves = (found->how.end.move_count - found->from + 1) / 2;
    const bool has_moved = found->from > found->board->move_count &&
                           letter_of_move(found->board->move_count) == winner_of(found);
    return dji_phrase_of("in %d %smove%s with best play", moves, has_moved ? "more " : "",
                         dji_plural(moves));
}

static dji_phrase deciding_cells(const finding *found)
{
    const ending *const how = &found->how;
    if (how->kind == DJI_ENDING_STACK)
        return dji_phrase_of("%s and just above it", at(found, first(how->threats)).text);
    return at(found, how->kind == DJI_ENDING_FORK ? how->threats : how->deciding);
}

static const char *means_of(const finding *found)
{
    if (found->how.kind == DJI_ENDING_ZUGZWANG)
        return "by zugzwang";
    return found->how.kind == DJI_ENDING_FORK ? "by a fork" : "by a stack";
}

/* "move 21 (column 4) gave X", or "will give X"; for the move in hand, "column 4 gives X". */
static dji_phrase origin_of_threat(const finding *found)
{
    const int index = found->how.threat_move;
    const int column = found->how.end.moves[index] + 1;
    if (index == found->board->move_count)
        return dji_phrase_of("column %d gives %c", column, winner_of(found));
    return dji_phrase_of("move %d (column %d) %s %c", index + 1, column,
                         index < found->board->move_count ? "gave" : "will give", winner_of(found));
}

/* What a fork, a stack or a zugzwang is, told of this one. */
static dji_phrase mechanism_of(const finding *found)
{
    const ending *const how = &found->how;
    const dji_phrase origin = origin_of_threat(found);
    const dji_phrase where = deciding_cells(found);
    if (how->kind == DJI_ENDING_STACK)
        return dji_phrase_of("%s two ways to make four, %s, so blocking the first opens the second",
                             origin.text, where.text);
    if (how->kind == DJI_ENDING_FORK && count(how->threats) == 2)
        return dji_phrase_of("%s two ways to make four, %s, and %c cannot block both", origin.text,
                             where.text, loser_of(found));
    if (how->kind == DJI_ENDING_FORK)
        return dji_phrase_of("%s several ways to make four, %s, and %c cannot block them all",
                             origin.text, where.text, loser_of(found));
    const cell_set others = how->threats & ~how->deciding;
    return dji_phrase_of(
        "%s a way to make four %s, and %c runs out of safe moves and has to play just under it%s",
        origin.text, where.text, loser_of(found),
        others ? dji_phrase_of(", or under another %s", at(found, others).text).text : "");
}

/* What follows, as a clause that may start with a small letter. */
static dji_phrase outcome_clause(const finding *found)
{
    const ending *const how = &found->how;
    if (found->result == DJ_PLAYING)
        return dji_phrase_of("it is not proven who wins");
    if (found->result == DJ_DRAW)
        return dji_phrase_of("the game is a draw%s", found->from < how->end.columns * how->end.rows
                                                         ? " with best play"
                                                         : "");
    if (how->kind == DJI_ENDING_UNKNOWN)
        return dji_phrase_of("%c wins with best play%s", winner_of(found),
                             found->has_plan ? "" : ", but there was no time to work out how");
    if (how->kind == DJI_ENDING_IMMEDIATE)
        return dji_phrase_of("%c %s four %s", winner_of(found),
                             wins_at_once(found) ? "has made" : "can make",
                             at(found, how->threats).text);
    if (how->shown == found->from)
        return dji_phrase_of("%c wins whatever %c does, %s: %s", winner_of(found), loser_of(found),
                             means_of(found), mechanism_of(found).text);
    return dji_phrase_of("%c wins %s, %s: %s", winner_of(found), how_soon(found).text,
                         means_of(found), mechanism_of(found).text);
}

static dji_phrase as_sentence(dji_phrase clause)
{
    if (clause.text[0] >= 'a')
        clause.text[0] = (char)(clause.text[0] - 'a' + 'A');
    return dji_phrase_of("%s.", clause.text);
}

/* The columns that are proven not to lose, if all the others are proven to and there are some. */
static column_set only_defences(const dj_board *board, const dj_hint *hint)
{
    column_set holding = 0;
    for (int column = 0; column < board->columns; column++) {
        if (hint->scores[column].lower >= 0)
            holding |= 1U << column;
        else if (hint->scores[column].upper >= 0)
            return 0;
    }
    return holding == dji_open_columns(board) ? 0 : holding;
}

/* What the side to move must look out for, or "". */
static dji_phrase warning_of(const finding *found, const dj_hint *hint)
{
    const dj_board *const board = found->board;
    const position now = position_of_board(board);
    const char mover = letter_of_move(board->move_count);
    const char waiter = letter_of_move(board->move_count + 1);
    const cell_set playable = lowest(now.empty);
    if (!now.moves || (playable & now.mover_threats))
        return (dji_phrase){""};
    if (playable & now.waiter_threats)
        return dji_phrase_of("%c must block %s, or %c makes four there.", mover,
                             at(found, now.moves).text, waiter);
    const column_set defences = only_defences(board, hint);
    if (found->result == DJ_DRAW && defences)
        return dji_phrase_of("%c must play %s%s: every other column loses.", mover,
                             count_columns(defences) > 1 ? "one of " : "",
                             dji_columns_text(defences).text);
    const cell_set unsafe = playable & ~now.moves;
    if (unsafe && (found->result == DJ_PLAYING || found->result == DJ_DRAW))
        return dji_phrase_of("%c must keep out of %s, where %c would play on top and make four.",
                             mover, dji_columns_text(columns_landing_on(board, unsafe)).text,
                             waiter);
    return (dji_phrase){""};
}

dji_phrase dji_two_sentences(const char *one, const char *other)
{
    const bool both_fit = strlen(one) + strlen(other) < LONGEST_REASON;
    return both_fit && *other ? dji_phrase_of("%s %s", one, other) : dji_phrase_of("%s", one);
}

dji_phrase dji_position_sentences(const finding *found, const dj_hint *hint, const char *plan)
{
    const dji_phrase outcome = as_sentence(outcome_clause(found));
    if (*plan)
        return dji_two_sentences(outcome.text, plan);
    const dji_phrase warning = hint ? warning_of(found, hint) : (dji_phrase){""};
    return *warning.text ? dji_two_sentences(warning.text, outcome.text) : outcome;
}

dji_phrase dji_move_sentence(const finding *found)
{
    const position before = position_of_board(found->board);
    const int column = column_played(found) + 1;
    const cell_set cell = cell_played(found);
    const char mover = letter_of_move(found->board->move_count);
    const char opponent = letter_of_move(found->from);
    const cell_set urgent = lowest(before.empty) & before.waiter_threats;
    if (cell & before.mover_threats)
        return dji_phrase_of("Column %d makes four %s.", column, at(found, cell).text);
    if (urgent && !(urgent & cell))
        return dji_phrase_of("Column %d does not block, so %c can make four %s.", column, opponent,
                             at(found, urgent).text);
    if (cell << 1 & before.waiter_threats)
        return dji_phrase_of("Column %d lets %c play on top of it and make four %s.", column,
                             opponent, at(found, cell << 1).text);
    const bool spoils_threat = (cell << 1 & before.mover_threats) && !(urgent & ~cell) &&
                               found->result != dji_result_of(found->from, (dj_bounds){-1, -1});
    if (spoils_threat)
        return dji_phrase_of("Column %d lets %c play on top of it and block %c's four %s, and %s.",
                             column, opponent, mover, at(found, cell << 1).text,
                             outcome_clause(found).text);
    return dji_phrase_of("After column %d, %s.", column, outcome_clause(found).text);
}

/* What the better move does at once, or "". */
static dji_phrase deed_of(const finding *better, const finding *played)
{
    const dj_board *const board = better->board;
    const position before = position_of_board(board);
    const cell_set cell = cell_played(better);
    if (cell & before.waiter_threats)
        return dji_phrase_of(all_but_first(lowest(before.empty) & before.waiter_threats)
                                 ? "blocked one of them"
                                 : "blocked it");
    if (better->how.shown == better->from) /* it ends the game, which says enough */
        return (dji_phrase){""};
    const bool opponent_wins = played->result == dji_result_of(played->from, (dj_bounds){1, 1});
    if (opponent_wins && (cell & (played->how.fours | played->how.threats)))
        return dji_phrase_of("taken a cell that %c needs for that", winner_of(played));
    const dj_board next = board_with(board, column_played(better));
    const cell_set made = threats_of(&next, board->move_count % 2) & ~before.mover_threats;
    if (made & ~better->how.threats)
        return dji_phrase_of("made %s %s", all_but_first(made) ? "threats" : "a threat",
                             at(better, made).text);
    return (dji_phrase){""};
}

/* The outcome in brief, as something that did not happen. */
static dji_phrase missed_outcome(const finding *better)
{
    if (better->result == DJ_PLAYING)
        return dji_phrase_of("the game would go on");
    if (better->result == DJ_DRAW)
        return dji_phrase_of("the game would be a draw with best play");
    if (better->result == dji_result_of(better->from, (dj_bounds){1, 1}))
        return dji_phrase_of("%c would still win with best play", winner_of(better));
    if (better->how.kind == DJI_ENDING_UNKNOWN)
        return dji_phrase_of("%c would win with best play", winner_of(better));
    if (better->how.shown == better->from)
        return dji_phrase_of("%c would win whatever %c does, %s %s", winner_of(better),
                             loser_of(better), means_of(better), deciding_cells(better).text);
    return dji_phrase_of("%c would win %s, %s %s", winner_of(better), how_soon(better).text,
                         means_of(better), deciding_cells(better).text);
}

dji_phrase dji_better_sentence(const finding *better, const finding *played)
{
    const int column = column_played(better) + 1;
    if (wins_at_once(better))
        return dji_phrase_of("%c could have made four %s.",
                             letter_of_move(better->board->move_count),
                             at(better, cell_played(better)).text);
    const dji_phrase deed = deed_of(better, played);
    if (!*deed.text)
        return dji_phrase_of("After column %d instead, %s.", column, missed_outcome(better).text);
    const bool is_in_vain = better->result == dji_result_of(better->from, (dj_bounds){1, 1});
    return dji_phrase_of("Column %d would have %s, %s %s.", column, deed.text,
                         is_in_vain ? "though" : "and then", missed_outcome(better).text);
}

/* James D. Allen's and Victor Allis's rule has exceptions, so it is given only where it is borne
 * out. */
const char *dji_tip_for(const ending *how)
{
    if (how->kind != DJI_ENDING_ZUGZWANG || how->end.rows % 2 != 0)
        return NULL;
    const bool is_odd = dji_row_is_odd(row_of(&how->end, how->deciding));
    if (dj_board_result(&how->end) == DJ_X_WINS)
        return is_odd ? "As a rule of thumb, X wants threats on odd rows, like this one." : NULL;
    return is_odd ? NULL : "As a rule of thumb, O wants threats on even rows, like this one.";
}

/* Judges the moves of the course and the trainer, and defends against them. Every choice rests on
 * exact scores and the seed, so the same tries always give the same game. */
#include <core/course.h>

#include "connect4/coach/coach.h"

#include <dropjump/connect4/notation.h>

#include <limits.h>

enum {
    CELLS = DJ_STANDARD_COLUMNS * DJ_STANDARD_ROWS,
    BOOK_PLIES = 11, /* so far exact scores cost nothing */
    MOST_SLACK = 3   /* how many moves sooner than it need the trainer's defence may lose */
};

static const dj_board empty_board = {.columns = DJ_STANDARD_COLUMNS, .rows = DJ_STANDARD_ROWS};

bool dji_opening_read(const char *text, dj_board *board, dji_refusal *why)
{
    *board = empty_board;
    if (dj_board_set_moves(board, text, NULL) != DJ_OK || board->move_count % 2 != 0 ||
        dj_board_result(board) != DJ_PLAYING)
        return dji_refuse(why, "\"%s\" is not a position with X to move", dji_echo(text).text);
    return true;
}

/* The exact score of a move, for the side that makes it. */
static int score_of(examiner *e, const dj_board *board, int column)
{
    const dj_board next = board_with(board, column);
    dj_bounds score = {0};
    if (e->status == DJ_OK)
        e->status = dji_search_score(e->solver, &next, DJ_EXACT, e->budget, &score);
    return -score.lower;
}

/* How many moves the winner needs if this one is made.
 * Pre: it does not draw. */
static int length_of(examiner *e, const dj_board *board, int column)
{
    const int score = score_of(e, board, column);
    return e->status == DJ_OK ? moves_to_win(board, score) : 0;
}

/* --- The learner's turn --- */

/* How much there is still to get right after a winning move: for a quick win, or beyond the book,
 * its length. Otherwise each reply counts by the square of how long it holds out, so that a forcing
 * move is simple too. */
static int effort_after(examiner *e, const dj_board *board, int column)
{
    const dj_board next = board_with(board, column);
    const int longest = length_of(e, board, column);
    if (longest <= DJI_QUICK_WIN || next.move_count >= BOOK_PLIES)
        return longest;
    int effort = 0;
    for (column_set rest = dji_open_columns(&next); rest; rest &= rest - 1) {
        const int length = length_of(e, &next, first_column(rest));
        effort += length * length;
    }
    return effort;
}

/* A short win comes first, then a plan that needs no search, and then the least effort. */
static int simplest(examiner *e, const dj_board *board, column_set answers)
{
    int chosen = first_column(answers);
    int least = INT_MAX;
    if (count_columns(answers) == 1)
        return chosen;
    for (column_set rest = answers; rest;) {
        const int column = first_column(most_central(board, rest));
        const int effort = effort_after(e, board, column);
        rest ^= 1U << column;
        if (effort < least) {
            least = effort;
            chosen = column;
        }
    }
    if (least <= DJI_QUICK_WIN)
        return chosen;
    const dji_plan plan =
        dji_find_plan(board, DJ_PLAYING, dj_board_move_at(board, board->move_count - 1));
    return plan.wins && plan.first_column >= 0 ? plan.first_column : chosen;
}

/* Finds the right columns, and makes the one to recommend the solution's last move. */
static void pose(examiner *e, dji_drill *drill, dji_exercise *exercise)
{
    const dj_board *const board = &exercise->board;
    drill->answers = dji_best_columns(e, board, DJ_WEAK, &(dj_bounds){0});
    if (e->status != DJ_OK)
        return;
    const bool is_first_of_topic = drill->topic < DJI_TOPICS && exercise->step == 0;
    const int advised = is_first_of_topic ? first_column(most_central(board, drill->answers))
                                          : simplest(e, board, drill->answers);
    exercise->solution.length = exercise->step + 1;
    exercise->solution.columns[exercise->step] = (uint8_t)advised;

    dji_phrase *const task = &exercise->task;
    *task = dji_phrase_of("You are %c. ", dji_player_letter(dj_board_turn(board)));
    if (drill->topic == DJI_TOPICS && drill->moves > 1)
        dji_phrase_add(task, "Move %d of %d: keep the win.", exercise->step / 2 + 1, drill->moves);
    else if (drill->topic == DJI_TOPICS)
        dji_phrase_add(task, "Keep the win.");
    else if (!is_first_of_topic && board_with(board, advised).winning)
        dji_phrase_add(task, "Now make four.");
    else if (is_first_of_topic || dji_teaching_of(drill->topic)->is_ending)
        dji_phrase_add(task, "%s", dji_teaching_of(drill->topic)->task);
    else
        dji_phrase_add(task, "Go on to win.");
}

dj_status dji_drill_begin(dj_solver *solver, dji_drill *drill, dji_budget *budget,
                          dji_exercise *exercise)
{
    examiner e = {solver, budget, DJ_OK};
    if (drill->topic < DJI_TOPICS) {
        drill->start = dji_find_instance(&e, drill->topic, drill->seed);
        drill->moves = dji_teaching_of(drill->topic)->is_played_on ? DJI_DEEPEST : 1;
    } else if (drill->start.move_count == 0 || !dji_scores_at_least(&e, &drill->start, 1)) {
        drill->start = empty_board;
    }
    *exercise = (dji_exercise){.board = drill->start};
    pose(&e, drill, exercise);
    return e.status;
}

/* --- The opponent's turn --- */

/* In a lesson it holds out longest. In the trainer a reply is half as likely for each move sooner
 * that it loses. Either way it blocks what it can. */
static int defend(examiner *e, const dji_drill *drill, const dj_board *board)
{
    const position at = dji_position_of_board(board);
    const column_set sound = columns_landing_on(board, at.moves ? at.moves : at.waiter_threats);
    const column_set choices = sound ? sound : dji_open_columns(board);
    int scores[DJ_STANDARD_COLUMNS];
    int best = -CELLS;
    if (count_columns(choices) == 1)
        return first_column(choices);
    for (int column = 0; column < board->columns; column++) {
        scores[column] = has_column(choices, column) ? score_of(e, board, column) : -CELLS;
        best = higher(best, scores[column]);
    }

    uint64_t dice = drill->seed ^ (uint64_t)board->discs[0];
    const int slack = drill->topic == DJI_TOPICS ? MOST_SLACK : 0;
    for (;;) {
        const int column = dji_roll_below(&dice, board->columns);
        const int sooner = best - scores[column];
        if (sooner <= slack && dji_roll_below(&dice, 1 << sooner) == 0)
            return column;
    }
}

/* --- Feedback --- */

static void refute(const dji_drill *drill, const dji_exercise *exercise, dji_feedback *feedback)
{
    const dj_board *const board = &exercise->board;
    const dji_reason *const reason = &feedback->reason;
    const dji_moves *const line = &reason->line;
    const int turn = board->move_count;
    const dji_teaching *const teaching =
        drill->topic < DJI_TOPICS ? dji_teaching_of(drill->topic) : NULL;
    const bool is_lost = reason->result != DJ_DRAW;
    const bool is_short = is_lost && line->length <= 2 * DJI_QUICK_WIN;

    dji_phrase *const text = &feedback->text;
    *text = dji_phrase_of("Column %d %s.", line->columns[0] + 1,
                          teaching && exercise->step == 0 ? teaching->wrong : "lets the win go");
    if (drill->topic == DJI_TOPIC_CENTRE)
        dji_phrase_add(text, " Its cell has %d open, and the best has %d.",
                       dji_open_fours(board, line->columns[0]),
                       dji_open_fours(board, first_column(drill->answers)));
    if (line->length < 2)
        return;
    const dji_phrase reply = dji_phrase_of(
        "%c plays column %d", dji_player_letter(dji_mover_of(turn + 1)), line->columns[1] + 1);
    if (is_short)
        dji_phrase_add(text, " %s%s four.", reply.text,
                       line->length == 2 ? " and has" : ", and you cannot stop");
    else if (reason->basis == DJI_BASIS_SEARCH)
        dji_phrase_add(text, " %s, and with best play %s.", reply.text,
                       is_lost ? "wins" : "it is a draw");
    else
        dji_phrase_add(text, " %s", dji_to_you(reason->text.text, dji_mover_of(turn)).text);
}

/* What to say of a right move that has just been made, before the reply. */
static dji_phrase praise(const dji_drill *drill, const dji_exercise *exercise, int advised,
                         bool is_shown)
{
    const dj_board *const next = &exercise->board;
    const int column = next->moves[next->move_count - 1];
    const column_set others = drill->answers & ~(1U << column);
    dji_phrase text =
        is_shown ? dji_phrase_of("The move is column %d.", column + 1) : (dji_phrase){"Right."};
    if (next->winning)
        dji_phrase_add(&text, " That makes four.");
    else if (drill->topic < DJI_TOPICS && exercise->step == 1)
        dji_phrase_add(&text, " %s", dji_teaching_of(drill->topic)->right);
    else if (column != advised)
        dji_phrase_add(&text, " That wins too, but column %d is simpler.", advised + 1);
    else if (drill->topic == DJI_TOPICS && others)
        dji_phrase_add(&text, " It is the simplest win; %s would do too.",
                       dji_columns_text(others).text);
    else if (drill->topic == DJI_TOPICS)
        dji_phrase_add(&text, " No other column wins.");
    if (drill->topic == DJI_TOPICS && !next->winning) {
        const dji_plan plan = dji_find_plan(next, DJ_X_WINS, -1);
        if (plan.wins) {
            const dji_phrase how = dji_phrase_of(" Now %s.", dji_plan_clause(&plan, "can").text);
            dji_phrase_add(&text, "%s", dji_to_you(how.text, DJ_X).text);
        }
    }
    return text;
}

dj_status dji_drill_try(dj_solver *solver, dji_drill *drill, dji_exercise *exercise, int column,
                        dji_budget *budget, dji_feedback *feedback)
{
    assert(!dji_exercise_is_done(exercise));
    const dj_board *const board = &exercise->board;
    const int advised = exercise->solution.columns[exercise->step];
    const bool is_shown = column < 0;
    column = is_shown ? advised : column;
    examiner e = {solver, budget, dj_board_check(board, column)};
    if (e.status != DJ_OK)
        return e.status;
    const bool is_right = has_column(drill->answers, column);
    exercise->helped |= is_shown || !is_right;
    *feedback = (dji_feedback){.answer = DJI_ANSWER_WRONG,
                               .reason = {.line = {1, {(uint8_t)column}}, .threat_move = -1}};
    if (!is_right || drill->topic == DJI_TOPIC_ODD_EVEN)
        e.status = dji_explain_move(solver, board, column, budget, &feedback->reason);
    if (!is_right) {
        if (e.status == DJ_OK)
            refute(drill, exercise, feedback);
        return e.status;
    }

    advance(exercise, column);
    feedback->answer = DJI_ANSWER_DONE;
    feedback->text = praise(drill, exercise, advised, is_shown);
    if (board->winning || board->move_count + 1 >= CELLS || exercise->step / 2 + 1 == drill->moves)
        return e.status;

    const int reply = defend(&e, drill, board);
    feedback->answer = DJI_ANSWER_RIGHT;
    const bool is_zugzwang = !dji_position_of_board(board).moves && !urgent_cells(board);
    dji_phrase_add(&feedback->text, " %c %sanswers in column %d.",
                   dji_player_letter(dj_board_turn(board)),
                   is_zugzwang ? "has no safe move, and " : "", reply + 1);
    advance(exercise, reply);
    pose(&e, drill, exercise);
    return e.status;
}

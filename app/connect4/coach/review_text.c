/* A review in words: the moves, each player's accuracy, a chart, and the turning point. */
#include "phrase.h"

#include "board_text.h"

enum { CHART_WIDTH = 60, CHART_TICK = 5 };

static bool changed_outcome(const dj_ply *ply)
{
    return ply->verdict == DJ_MISTAKE || ply->verdict == DJ_BLUNDER;
}

/* How many moves got a verdict: those of one player, or with DJ_NOBODY of both. */
static int count_verdicts(const game_review *review, dj_player player, dj_verdict verdict)
{
    int count = 0;
    for (int i = 0; i < dj_board_move_count(review->game); i++)
        count += review->plies[i].verdict == verdict && (!player || mover_of(i) == player);
    return count;
}

/* The outcome once move `index` has been made with this score. */
static phrase outcome_after(const game_review *review, int index, dj_bounds score)
{
    return phrase_outcome(review->game, index + 1, (dj_bounds){-score.upper, -score.lower});
}

const char *coach_verdict(dj_verdict verdict)
{
    static const char *const names[] = {[DJ_UNPROVEN] = "unproven",
                                        [DJ_BEST] = "best",
                                        [DJ_GOOD] = "good",
                                        [DJ_MISTAKE] = "mistake",
                                        [DJ_BLUNDER] = "blunder"};
    return names[verdict];
}

phrase coach_comment(const game_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const phrase outcome = outcome_after(review, index, ply->score);
    if (ply->verdict == DJ_BEST || ply->score.upper >= ply->best_score.lower)
        return outcome;
    const phrase better =
        phrase_of("%s; %s %s better", outcome.text, phrase_columns(ply->best).text,
                  ply->best & (ply->best - 1) ? "were" : "was");
    if (result_of(index, ply->best_score) == DJ_PLAYING)
        return better;
    return phrase_of("%s (%s)", better.text, outcome_after(review, index, ply->best_score).text);
}

dj_result coach_leader(const game_review *review, int index)
{
    return result_of(index, review->plies[index].score);
}

int coach_accuracy(const game_review *review, dj_player player)
{
    const int sound =
        count_verdicts(review, player, DJ_BEST) + count_verdicts(review, player, DJ_GOOD);
    const int judged = sound + count_verdicts(review, player, DJ_MISTAKE) +
                       count_verdicts(review, player, DJ_BLUNDER);
    return judged ? (200 * sound + judged) / (2 * judged) : -1;
}

int coach_turning_point(const game_review *review)
{
    int index = dj_board_move_count(review->game) - 1;
    while (index >= 0 && !changed_outcome(&review->plies[index]))
        index--;
    return index;
}

static void print_moves(FILE *out, const game_review *review)
{
    fputs("Move  Player  Column  Verdict   Then, with best play\n", out);
    for (int i = 0; i < dj_board_move_count(review->game); i++)
        fprintf(out, "%4d  %-6c  %6d  %-8s  %s\n", i + 1, player_letter(mover_of(i)),
                review->plies[i].column + 1, coach_verdict(review->plies[i].verdict),
                coach_comment(review, i).text);
}

static void print_accuracy(FILE *out, const game_review *review, dj_player player)
{
    const int accuracy = coach_accuracy(review, player);
    fprintf(out, "Accuracy of %c: ", player_letter(player));
    if (accuracy < 0) {
        fputs("no move was judged\n", out);
        return;
    }
    const int mistakes = count_verdicts(review, player, DJ_MISTAKE);
    const int blunders = count_verdicts(review, player, DJ_BLUNDER);
    const int unproven = count_verdicts(review, player, DJ_UNPROVEN);
    fprintf(out, "%d%% (%d best, %d good, %d mistake%s, %d blunder%s%s)\n", accuracy,
            count_verdicts(review, player, DJ_BEST), count_verdicts(review, player, DJ_GOOD),
            mistakes, plural(mistakes), blunders, plural(blunders),
            unproven ? phrase_of("; %d unproven left out", unproven).text : "");
}

/* Charts the moves from index `first` up to `end`, a character each. */
static void print_chart_part(FILE *out, const game_review *review, int first, int end)
{
    static const struct {
        const char *label;
        dj_result leader;
        char mark;
    } rows[] = {{"X", DJ_X_WINS, 'X'},
                {"draw", DJ_DRAW, '='},
                {"O", DJ_O_WINS, 'O'},
                {"unproven", DJ_PLAYING, '?'}};
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        char marks[CHART_WIDTH + 1] = "";
        bool is_used = false;
        for (int i = first; i < end; i++) {
            const bool leads = coach_leader(review, i) == rows[row].leader;
            marks[i - first] = (char)(leads ? rows[row].mark : ' ');
            is_used |= leads;
        }
        if (is_used || rows[row].leader != DJ_PLAYING)
            fprintf(out, "%9s |%s|\n", rows[row].label, marks);
    }
    fprintf(out, "%9s  ", "move");
    for (int move = first + CHART_TICK; move <= end; move += CHART_TICK)
        fprintf(out, "%*d", CHART_TICK, move);
    fputc('\n', out);
}

static void print_chart(FILE *out, const game_review *review)
{
    const int count = dj_board_move_count(review->game);
    fputs("Who was winning after each move:\n", out);
    for (int first = 0; first < count; first += CHART_WIDTH)
        print_chart_part(out, review, first,
                         count - first < CHART_WIDTH ? count : first + CHART_WIDTH);
}

/* `board` is a copy of the game, which this winds back. */
static void print_turning_point(FILE *out, const game_review *review, dj_board *board)
{
    const int index = coach_turning_point(review);
    if (index < 0) {
        fputs(count_verdicts(review, DJ_NOBODY, DJ_UNPROVEN)
                  ? "No turning point could be proven in time.\n"
                  : "No turning point: no move changed the outcome.\n",
              out);
        return;
    }
    while (dj_board_move_count(board) > index)
        dj_board_undo(board);
    fprintf(out, "Turning point: move %d, where %c chose column %d.\n\n", index + 1,
            player_letter(mover_of(index)), review->plies[index].column + 1);
    print_board(board, out);
    fprintf(out, "\nAfter it: %s.\nPlay on from there: connect4",
            coach_comment(review, index).text);
    if (!has_standard_size(board))
        fprintf(out, " --columns %d --rows %d", dj_board_columns(board), dj_board_rows(board));
    fprintf(out, " --position %s\n", phrase_moves(board).text);
}

const char *coach_result(dj_result result)
{
    static const char *const names[] = {[DJ_PLAYING] = "unfinished",
                                        [DJ_X_WINS] = "X wins",
                                        [DJ_O_WINS] = "O wins",
                                        [DJ_DRAW] = "draw"};
    return names[result];
}

dj_status coach_print_review(FILE *out, const game_review *review)
{
    if (dj_board_move_count(review->game) == 0) {
        fputs("There are no moves to review.\n", out);
        return DJ_OK;
    }
    dj_board *board = NULL;
    const dj_status status = dj_board_clone(review->game, &board);
    if (status != DJ_OK)
        return status;
    fprintf(out, "Review of %s (%s)\n\n", phrase_moves(board).text,
            coach_result(dj_board_result(board)));
    print_moves(out, review);
    fputc('\n', out);
    print_accuracy(out, review, DJ_X);
    print_accuracy(out, review, DJ_O);
    fputc('\n', out);
    print_chart(out, review);
    fputc('\n', out);
    print_turning_point(out, review, board);
    dj_board_free(board);
    return DJ_OK;
}

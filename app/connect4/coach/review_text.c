/* A review in words: the moves, each player's accuracy, a chart, the reason for each mistake, and
 * the turning point. */
#include "coach.h"

#include "board_text.h"
#include "cli.h"

#include <inttypes.h>

enum { CHART_WIDTH = 60, CHART_TICK = 5 };

static void print_moves(FILE *out, const dji_review *review)
{
    fputs("Move  Player  Column  Verdict   Then, with best play\n", out);
    for (int i = 0; i < dj_board_move_count(review->game); i++)
        fprintf(out, "%4d  %-6c  %6d  %-8s  %s\n", i + 1, dji_player_letter(dji_mover_of(i)),
                review->plies[i].column + 1, dji_verdict_name(review->plies[i].verdict),
                dji_review_comment(review, i).text);
}

void coach_print_accuracy(FILE *out, const dji_review *review)
{
    for (dj_player side = DJ_X; side <= DJ_O; side++)
        fprintf(out, "Accuracy of %c: %s\n", dji_player_letter(side),
                dji_review_accuracy_text(review, side).text);
}

/* Charts the moves from index `first` up to `end`, a character each. */
static void print_chart_part(FILE *out, const dji_review *review, int first, int end)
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
            const bool leads = dji_review_leader(review, i) == rows[row].leader;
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

static void print_chart(FILE *out, const dji_review *review)
{
    const int count = dj_board_move_count(review->game);
    fputs("Who was winning after each move:\n", out);
    for (int first = 0; first < count; first += CHART_WIDTH)
        print_chart_part(out, review, first,
                         count - first < CHART_WIDTH ? count : first + CHART_WIDTH);
}

static void print_reasons(FILE *out, const explained_review *found)
{
    const dji_review *const review = &found->review;
    for (int i = 0; i < dj_board_move_count(review->game); i++) {
        if (!dji_review_fault(review, i))
            continue;
        fprintf(out, "Move %d by %c (%s):\n", i + 1, dji_player_letter(dji_mover_of(i)),
                dji_review_label(review, i).text);
        cli_print_paragraph(found->reasons.why[i].text);
        if (found->reasons.plans[i].player != DJ_NOBODY)
            cli_print_paragraph(found->reasons.plans[i].text.text);
        fputc('\n', out);
    }
}

static bool is_won_by_trap(const dj_board *game)
{
    const dji_ending kind = dji_explain_win(game).ending;
    return kind != DJI_ENDING_UNKNOWN && kind != DJI_ENDING_IMMEDIATE;
}

static void print_win(FILE *out, const dj_board *game)
{
    const dji_reason win = dji_explain_win(game);
    if (win.line.length == 0)
        return;
    fputc('\n', out);
    cli_print_paragraph(dji_phrase_of("In the game itself, %s", win.text.text).text);
    dj_board *empty = NULL;
    if (is_won_by_trap(game) &&
        dj_board_new(dj_board_columns(game), dj_board_rows(game), &empty) == DJ_OK)
        coach_print_threats(out, empty, &win, "The game");
    dj_board_free(empty);
}

/* The best line may end in another way than the game did. Then the game's is the trap to draw. */
static void print_consequence(FILE *out, const dj_board *game, const dj_board *board,
                              const dji_reason *played)
{
    if (played->ending != DJI_ENDING_UNKNOWN) {
        fputs("The line from there:", out);
        for (int i = 0; i < played->line.length; i++)
            fprintf(out, " %d", played->line.columns[i] + 1);
        fputc('\n', out);
    }
    if (!is_won_by_trap(game))
        coach_print_threats(out, board, played, "That line");
    print_win(out, game);
}

/* The built-in players come along, and with the seed they reply as they did. */
static void print_play_on(FILE *out, const dj_board *board, const dji_connect4_players *players)
{
    fprintf(out, "\nPlay on from there: connect4%s", size_options(board).text);
    bool needs_seed = false;
    for (int side = 0; players && side < 2; side++) {
        const int who = side == 0 ? players->first : players->second;
        if (who == DJI_WHO_HUMAN || who == DJI_WHO_OUTSIDE)
            continue;
        fprintf(out, " --%s %s", side == 0 ? "first" : "second", dji_who_name(who));
        needs_seed = true;
    }
    if (needs_seed)
        fprintf(out, " --seed %" PRIu64, players->seed);
    fprintf(out, " --position %s\n", dji_moves_text(board).text);
}

/* `board` is a copy of the game, which this winds back. */
static void print_turning_point(FILE *out, const explained_review *found,
                                const dji_connect4_players *players, dj_board *board)
{
    const dji_review *const review = &found->review;
    const int index = dji_review_turning_point(review);
    if (index < 0) {
        fputs(*dji_review_doubt(review).text ? "No turning point could be proven in time.\n"
                                             : "No turning point: no move changed the outcome.\n",
              out);
        print_win(out, review->game);
        return;
    }
    while (dj_board_move_count(board) > index)
        dj_board_undo(board);
    fprintf(out, "Turning point: move %d, where %c chose column %d.\n\n", index + 1,
            dji_player_letter(dji_mover_of(index)), review->plies[index].column + 1);
    print_board(board, out);
    fprintf(out, "\nAfter it: %s.\n", dji_review_comment(review, index).text);
    print_consequence(out, review->game, board, &found->reasons.turning_point);
    print_play_on(out, board, players);
}

dj_status coach_print_review(FILE *out, const explained_review *found,
                             const dji_connect4_players *players)
{
    const dji_review *const review = &found->review;
    if (dj_board_move_count(review->game) == 0) {
        if (review->forfeit)
            fprintf(out, "%c forfeits. ", dji_player_letter(review->forfeit));
        fputs("There are no moves to review.\n", out);
        return DJ_OK;
    }
    dj_board *board = NULL;
    const dj_status status = dj_board_clone(review->game, &board);
    if (status != DJ_OK)
        return status;
    fprintf(out, "Review of %s (%s%s)\n\n", dji_moves_text(board).text,
            dji_result_name(dji_review_result(review)),
            review->forfeit
                ? dji_phrase_of(", as %c forfeits", dji_player_letter(review->forfeit)).text
                : "");
    print_moves(out, review);
    fputc('\n', out);
    coach_print_accuracy(out, review);
    fputc('\n', out);
    print_chart(out, review);
    fputc('\n', out);
    print_reasons(out, found);
    print_turning_point(out, found, players, board);
    dj_board_free(board);
    return DJ_OK;
}

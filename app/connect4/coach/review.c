/* Reviews one game, and prints it as JSON or for people: the lesson first, then every move, each
 * player's accuracy, a chart, and the reason for each other fault. */
#include "coach.h"

#include <core/course.h>
#include <core/results.h>

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

enum { CHART_GROUP = 5, CHART_WIDTH = 50 };

typedef struct {
    dji_review review;
    dji_reason reasons[DJ_MAX_CELLS];
    const dji_connect4_game *state; /* if the players are known */
    dj_player you;
} explained;

static void print_fault(const explained *found, const char *heading, int index)
{
    printf("\n%s %d by %c (%s):\n", heading, index + 1, dji_player_letter(dji_mover_of(index)),
           dji_review_label(&found->review, index).text);
    cli_print_paragraph(dji_to_you(found->reasons[index].text.text, found->you).text);
}

/* The built-in players come along, and with the seed they reply as they did. */
static void print_play_on(const dj_board *board, const dji_connect4_game *state)
{
    printf("To try it again: connect4%s", size_options(board).text);
    bool needs_seed = false;
    for (dj_player side = DJ_X; state && side <= DJ_O; side++) {
        const int who = dji_connect4_who(state, side);
        if (who == DJI_WHO_HUMAN || who == DJI_WHO_OUTSIDE)
            continue;
        printf(" --%s %s", side == DJ_X ? "first" : "second", dji_who_names[who]);
        needs_seed = true;
    }
    if (needs_seed)
        printf(" --seed %" PRIu64, state->players.seed);
    printf(" --position %s\n", dji_moves_text(board).text);
}

static void print_lesson(const explained *found, int index)
{
    dj_board board = board_at(found->review.game, index + 1);
    print_fault(found, "The lesson is move", index);
    coach_print_marks(&board, &found->reasons[index]);
    dj_board_undo(&board);
    print_play_on(&board, found->state);
    const dji_teaching *const practice =
        dji_teaching_for(&found->review, index, &found->reasons[index]);
    if (practice)
        printf("To practise it: connect4 learn %s\n", practice->name);
}

static dji_phrase verdict_of(const dji_review *review, int index)
{
    return dji_review_is_mistake(review, index)
               ? dji_phrase_of("%s", dji_verdict_name(review->plies[index].verdict))
               : dji_review_label(review, index);
}

static void print_moves(const dji_review *review)
{
    const int moves = dj_board_move_count(review->game);
    int width = (int)strlen("unproven");
    for (int i = 0; i < moves; i++)
        width = MAX(width, (int)strlen(verdict_of(review, i).text));
    printf("\nMove  Player  Column  %-*s  Then, with best play\n", width, "Verdict");
    for (int i = 0; i < moves; i++)
        printf("%4d  %-6c  %6d  %-*s  %s\n", i + 1, dji_player_letter(dji_mover_of(i)),
               review->plies[i].column + 1, width, verdict_of(review, i).text,
               dji_review_comment(review, i).text);
    putchar('\n');
}

void coach_print_accuracy(const dji_review *review)
{
    for (dj_player side = DJ_X; side <= DJ_O; side++)
        printf("Accuracy of %c: %s\n", dji_player_letter(side),
               dji_review_accuracy_text(review, side).text);
    if (*dji_review_note(review).text)
        puts(dji_review_note(review).text);
}

static void print_chart(const dji_review *review)
{
    fputs("\nWho could force a win after each move (= neither, ? not proven):", stdout);
    for (int i = 0; i < dj_board_move_count(review->game); i++)
        printf("%s%s%c", i % CHART_WIDTH == 0 ? "\n " : "", i % CHART_GROUP == 0 ? " " : "",
               dji_result_letter(dji_review_leader(review, i)));
    putchar('\n');
    const int turn = dji_review_turning_point(review);
    if (turn >= 0)
        printf("The turning point, after which that never changed, was move %d.\n", turn + 1);
}

static void print_in_words(const explained *found)
{
    const dji_review *const review = &found->review;
    const int moves = dj_board_move_count(review->game);
    const dji_phrase note = dji_review_note(review);
    if (moves == 0) {
        printf("%s%sThere are no moves to review.\n", note.text, *note.text ? " " : "");
        return;
    }
    printf("Review of %s (%s", dji_moves_text(review->game).text,
           dji_result_name(dji_review_result(review)));
    if (review->resigner)
        printf(", as %c %s", dji_player_letter(review->resigner),
               dji_resignation_text(review->resignation));
    puts(")");
    const int lesson = dji_review_opening(review, found->you);
    if (lesson < 0)
        puts("No mistake was found.");
    else
        print_lesson(found, lesson);
    print_moves(review);
    coach_print_accuracy(review);
    print_chart(review);
    for (int i = 0; i < moves; i++)
        if (i != lesson && dji_review_fault(review, i))
            print_fault(found, "Move", i);
    const dji_phrase win = dji_to_you(dji_explain_win(review->game).text, found->you);
    if (*win.text) {
        putchar('\n');
        cli_print_paragraph(win.text);
    }
}

int print_review(dj_solver *solver, const dj_board *game, const coaching *how)
{
    activity shown = {.doing = "Reviewing"};
    dji_budget budget = budget_showing(how->time_limit, &shown);
    explained found = {.state = how->saved ? dji_connect4_of(how->saved) : NULL};
    const dj_status status = dji_explain_game(solver, game, &budget, &found.review, found.reasons);
    progress_clear();
    if (status == DJ_CANCELLED)
        return CLI_DONE; /* the reader has left */
    if (status != DJ_OK)
        return cli_error("%s", dj_status_message(status));
    found.you = found.state ? dji_connect4_you(found.state) : DJ_NOBODY;
    found.review.resigner = how->forfeit;
    found.review.resignation = (dji_move){.forfeits = true};
    if (how->saved && dji_record_last(how->saved).resigns) {
        found.review.resigner = dji_connect4_resigner(how->saved);
        found.review.resignation = dji_record_last(how->saved);
    }
    if (!how->json) {
        print_in_words(&found);
        return CLI_DONE;
    }
    dji_text object = {0};
    dji_json_object(&object, NULL);
    dji_json_review(&object, &found.review, found.reasons);
    coach_print_object(&object, how->id);
    return CLI_DONE;
}

/* Puzzles, and mistakes played again, in words. */
#include "practice.h"

#include "board_text.h"
#include "cli.h"
#include "coach/coach.h"
#include "question.h"

static const own_command commands[] = {
    {"show", "show the move", PRACTICE_SHOW, NULL, false},
    {"hint", NULL, PRACTICE_SHOW, NULL, false},
    {"skip", "go on to the next", PRACTICE_NEXT, NULL, false},
    {"next", NULL, PRACTICE_NEXT, NULL, false},
    {"line", "play out what follows from the last move that was tried", PRESS_PLAY_OUT, NULL,
     false},
    {"board", "read out the board in words", ASK_BOARD, NULL, false},
    {"threats", "list the cells that would make four", PRESS_THREATS, NULL, false},
    {"close", "stop here", PRESS_ESCAPE, NULL, false},
    {0}};

static void print_position(dji_record *record)
{
    putchar('\n');
    print_board(dji_connect4_of(record)->board, stdout);
}

static void print_news(practice *run, int action, dji_record *record)
{
    if (run->warning.text[0] != '\0') {
        cli_flush();
        cli_note("%s", run->warning.text);
        run->warning.text[0] = '\0';
    }
    practice_set_position(run, record);
    if (action == PRACTICE_NEXT) {
        printf("\n%s.", practice_title(run).text);
        print_position(record);
        coach_print_paragraph(stdout, run->puzzle.exercise.task.text);
        return;
    }
    coach_print_paragraph(stdout, run->feedback.text.text);
    if (!practice_was_refuted(run))
        print_position(record);
    if (dji_exercise_is_done(&run->puzzle.exercise))
        printf("%s%s%s\n", practice_result(run).text, run->game ? "" : " ",
               run->game ? "" : practice_summary(run).text);
}

static bool print_line(const practice *run, dji_record *record, dji_refusal *why)
{
    if (!run->has_feedback || run->feedback.reason.line.length < 2)
        return dji_refuse(why, "there is no line to play out");
    practice_set_reason(run, record);
    print_and_play_out(record, dji_record_length(record), stdout);
    print_position(record);
    practice_set_position(run, record);
    if (!dji_exercise_is_done(&run->puzzle.exercise))
        puts("Those moves are now taken back, for another try.");
    return true;
}

/* Obeys the commands that change nothing, until there is one for practice_act, or PRESS_ESCAPE.
 * Returns 0 if the player leaves. */
static int ask_action(line_input *in, const practice *run, dji_record *record)
{
    const question next = {.help = "Type the column that the task asks for.\n",
                           .commands = commands,
                           .record = record};
    const dj_board *const board = dji_connect4_of(record)->board;
    const bool is_done = dji_exercise_is_done(&run->puzzle.exercise);
    const dji_phrase prompt =
        is_done ? dji_phrase_of("Type next, line or close: ")
                : dji_phrase_of("Player %c, choose a column (1-%d), or %sshow or skip: ",
                                dji_player_letter(dj_board_turn(board)), dj_board_columns(board),
                                practice_was_refuted(run) ? "line, " : "");
    for (request asked; question_ask(in, &next, prompt.text, &asked);) {
        const int key = asked.own ? asked.own->key : PRESS_CELL;
        dji_refusal why = {""};
        if (key == PRESS_THREATS)
            print_threats(board, stdout);
        else if (key == ASK_BOARD)
            print_board_in_words(board, stdout);
        else if (key == PRESS_PLAY_OUT)
            print_line(run, record, &why);
        else if (is_done && (key == PRESS_CELL || key == PRACTICE_SHOW))
            dji_refuse(&why, "this one is done");
        else if (key != PRESS_CELL)
            return key;
        else if (dji_record_allows(record, (dji_move){.number = {asked.numbers[0]}}, &why))
            return asked.numbers[0];
        if (why.text[0] != '\0')
            printf("Error: %s.\n", why.text);
    }
    return 0;
}

bool practice_line_by_line(line_input *in, practice *run, dji_record *record)
{
    for (int action = PRACTICE_NEXT; action != PRESS_ESCAPE; action = ask_action(in, run, record)) {
        if (action == 0 || !cli_flush())
            return false;
        const dj_status status = practice_act(run, action, &(dji_budget){0});
        if (status != DJ_OK)
            printf("Error: the solver failed: %s.\n", dj_status_message(status));
        if (status != DJ_OK || run->is_over)
            break;
        print_news(run, action, record);
    }
    return true;
}

bool learn_line_by_line(line_input *in, study *game)
{
    const dj_board *const board = game->analysis.game;
    dji_refusal why;
    dji_record *const record =
        practice_new_record(dj_board_columns(board), dj_board_rows(board), &why);
    if (!record) {
        printf("Error: %s.\n", why.text);
        return true;
    }
    practice run = practice_of_mistakes(game);
    const bool stays = practice_line_by_line(in, &run, record);
    if (run.is_over)
        puts(practice_summary(&run).text);
    dji_record_free(record);
    return stays;
}

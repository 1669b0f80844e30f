/* The analysis board in words. */
#include "study.h"

#include "board_text.h"
#include "cli.h"
#include "coach/coach.h"
#include "practice.h"
#include "question.h"

static const own_command commands[] = {
    {"back", "go back one move", PRESS_LEFT, NULL, false},
    {"undo", NULL, PRESS_LEFT, NULL, false},
    {"next", "go forward one move", PRESS_RIGHT, NULL, false},
    {"redo", NULL, PRESS_RIGHT, NULL, false},
    {"start", "go to the start", PRESS_HOME, NULL, false},
    {"restart", NULL, PRESS_HOME, NULL, false},
    {"end", "go to the last move", PRESS_END, NULL, false},
    {"mistake", "go to the next mistake", 'm', NULL, false},
    {"line", "play out the best line", PRESS_PLAY_OUT, NULL, false},
    {"better", "after a mistake, play out the better move", 'b', NULL, false},
    {"return", "leave a variation", PRESS_ESCAPE, NULL, false},
    {"board", "read out the board in words", ASK_BOARD, NULL, false},
    {"threats", "list the cells that would make four", PRESS_THREATS, NULL, false},
    {"learn", "try your mistakes again", PRESS_LEARN, NULL, false},
    {"play", "play on from here, or from before your mistake", PRESS_ENTER, NULL, false},
    {"close", "go back to the game", PRESS_STUDY, NULL, false},
    {0}};

static bool succeeded(dj_status status)
{
    if (status != DJ_OK)
        printf("Error: the solver failed: %s.\n", dj_status_message(status));
    return status == DJ_OK;
}

static void print_position(study *board)
{
    const dj_board *const position = dji_analysis_board(&board->analysis);
    const dji_notes *const notes = &board->notes;
    putchar('\n');
    print_board(position, stdout);
    coach_print_paragraph(stdout, dji_analysis_comment(&board->analysis).text);
    cli_flush();
    board->has_notes = succeeded(study_annotate(board, &(dji_budget){0}));
    if (!board->has_notes)
        return;
    coach_print_paragraph(stdout, dji_phrase_of("Why: %s", notes->why.text).text);
    if (notes->more.text[0])
        coach_print_paragraph(stdout, notes->more.text);
    if (notes->has_hint)
        coach_print_hint(stdout, position, &notes->hint);
    if (study_branches_text(board).text[0])
        puts(study_branches_text(board).text);
}

static bool move(study *board, const request *asked, dji_refusal *why)
{
    if (!asked->own)
        return dji_record_branch(board->analysis.record, (dji_move){.number = {asked->numbers[0]}},
                                 why);
    const int key = asked->own->key;
    if (!study_move(board, key, why))
        return false;
    if (key == 'b' || key == PRESS_PLAY_OUT)
        print_and_play_out(board->analysis.record, board->line_end, stdout);
    return true;
}

bool study_line_by_line(line_input *in, study *board)
{
    dji_analysis *const analysis = &board->analysis;
    const question next = {.help = "Type a column to try it. The game itself is kept.\n",
                           .commands = commands,
                           .record = analysis->record};
    puts("The analysis board. Type help for the commands.");
    cli_flush();
    analysis->is_reviewed = succeeded(study_review(board, &(dji_budget){0}));
    if (analysis->is_reviewed && dj_board_move_count(analysis->game) > 0)
        coach_print_accuracy(stdout, &analysis->review);
    if (analysis->is_reviewed && board->start == START_AT_TURNING_POINT)
        dji_analysis_turning_point(analysis);
    print_position(board);

    request asked;
    while (question_ask(in, &next, "Try a column, or back, next, mistake, line, close: ", &asked)) {
        const int key = asked.own ? asked.own->key : PRESS_CELL;
        dji_refusal why;
        if (key == PRESS_THREATS)
            print_threats(dji_analysis_board(analysis), stdout);
        else if (key == ASK_BOARD)
            print_board_in_words(dji_analysis_board(analysis), stdout);
        else if (key == PRESS_LEARN && !learn_line_by_line(in, board))
            return false;
        else if (study_is_moving_key(key) && !move(board, &asked, &why))
            printf("Error: %s.\n", why.text);
        else if (key == PRESS_STUDY || board->plays_on)
            return true;
        else
            print_position(board);
    }
    return false;
}

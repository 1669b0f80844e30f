/* The lesson line by line. Each turn asks for what is wanted next: a prediction, a move, or what to
 * do once a game has ended. The commands work at every prompt. */
#include "front_ends.h"

#include "cli.h"
#include "line_input.h"
#include "request.h"
#include "results.h"
#include "view/presenters.h"

#include <core/coinjump_advice.h>
#include <core/echo.h>
#include <core/span.h>
#include <core/words.h>

#include <string.h>

static const char commands[] = "Commands:\n"
                               "  undo, redo    take back a move, and make it again\n"
                               "  restart       go back to the start of this case\n"
                               "  next, back    go to the next case, or the one before\n"
                               "  table         show your results\n"
                               "  rule FORMULA  have your rule checked\n"
                               "  save FILE     write your table as CSV\n"
                               "  quit or -1    leave; your table is kept\n";

typedef enum stage { STAGE_PREDICT, STAGE_MOVE, STAGE_STUCK, STAGE_ONWARD, STAGE_RULE } stage;

typedef struct dialogue {
    notebook *book;
    dji_lesson *lesson;
    dji_record *game;
    dji_move move;
    int known; /* of that move's numbers */
    dji_rule_verdict verdict;
    bool leaving;
} dialogue;

static stage stage_of(const dialogue *self)
{
    const dj_row_state state = dj_row_result(dji_coinjump_of(self->game)->row);

    if (dji_lesson_awaits_prediction(self->lesson))
        return STAGE_PREDICT;
    if (state != DJ_ROW_SOLVED)
        return state == DJ_ROW_STUCK ? STAGE_STUCK : STAGE_MOVE;
    return dji_lesson_has_next(self->lesson) ? STAGE_ONWARD : STAGE_RULE;
}

static void keep(const dialogue *self)
{
    dji_refusal why;

    if (!notebook_keep(self->book, &why)) {
        cli_flush();
        cli_note("%s", why.text);
    }
}

/* Follows every change to the game. */
static void show_position(dialogue *self)
{
    const dj_row *row = dji_coinjump_of(self->game)->row;

    self->known = 0;
    putchar('\n');
    coinjump_text.print_board(self->game, stdout);
    if (dj_row_result(row) == DJ_ROW_STUCK)
        printf("No moves left. %s\n", dji_word_jam(row).text);
    if (dji_lesson_note_game(self->lesson, self->game))
        keep(self);
    if (dj_row_result(row) == DJ_ROW_SOLVED) {
        printf("%s\n\n", dji_word_lesson_result(self->lesson, self->game).text);
        print_results(self->lesson);
    }
    if (stage_of(self) == STAGE_RULE)
        puts("\nWhat is your rule for the number of moves?\n" DJI_RULE_WORDS);
}

static void show_case(dialogue *self)
{
    const dji_case *in_hand = dji_lesson_case(self->lesson);

    printf("\n%s.%s\n", dji_word_teams(in_hand->teams).text,
           in_hand->solved ? " This case is in your table: play it again, or type next." : "");
    show_position(self);
}

static void print_prompt(const dialogue *self)
{
    static const char *const prompts[] = {[STAGE_STUCK] = "Type undo or restart",
                                          [STAGE_ONWARD] = "Type n for the next case",
                                          [STAGE_RULE] = "Your rule (-1 to exit)"};
    const stage now = stage_of(self);

    if (now == STAGE_PREDICT)
        printf("%s Your prediction: ", dji_word_lesson_question(self->lesson).text);
    else if (now == STAGE_MOVE)
        coinjump_text.print_prompt(self->game, self->move, self->known, stdout);
    else
        printf("%s: ", prompts[now]);
}

/* Takes a lesson that has turned to another case, unless its game cannot be made. */
static bool turn(dialogue *self, const dji_lesson *turned, dji_refusal *why)
{
    dji_coinjump_game *state = dji_lesson_new_game(turned, why);

    if (state == NULL)
        return false;
    *self->lesson = *turned;
    self->verdict.is_unplayed = false;
    dji_record_start_over(self->game, state);
    keep(self);
    show_case(self);
    return true;
}

static bool take_rule(dialogue *self, const char *typed, dji_refusal *why)
{
    if (!dji_lesson_allows_rule(self->lesson, why))
        return false;
    if (typed[0] == '\0') {
        puts("Type rule and a formula.\n" DJI_RULE_WORDS);
        return true;
    }
    if (!dji_lesson_set_rule(self->lesson, typed, why))
        return false;
    keep(self);
    self->verdict = dji_lesson_check_rule(self->lesson);
    print_results(self->lesson);
    puts(self->verdict.words.text);
    if (self->verdict.is_unplayed)
        puts("Type play to play that case.");
    return true;
}

static bool take_numbers(dialogue *self, const request *asked, dji_refusal *why)
{
    for (int i = 0; i < asked->count; i++)
        self->move.number[self->known++] = asked->numbers[i];
    if (self->known < DJI_MOVE_NUMBERS)
        return dji_coinjump_rules.check(dji_record_state(self->game), self->move, self->known, why);
    if (!dji_record_play(self->game, self->move, why))
        return false;
    coinjump_text.print_move(self->game, stdout);
    show_position(self);
    return true;
}

static bool give_hint(const dialogue *self, dji_refusal *why)
{
    if (!dji_lesson_allows_help(self->lesson, why))
        return false;
    if (stage_of(self) != STAGE_MOVE && stage_of(self) != STAGE_STUCK)
        return dji_refuse(why, "there is no move to make just now");
    coinjump_text.print_hint(self->game, stdout);
    return true;
}

/* The lines that the ordinary game knows too. */
static bool obey_request(dialogue *self, const request *asked, dji_refusal *why)
{
    switch (asked->kind) {
    case REQUEST_NUMBERS:
        return stage_of(self) == STAGE_MOVE ? take_numbers(self, asked, why)
                                            : dji_refuse(why, "there is no move to make just now");
    case REQUEST_HINT:
        return give_hint(self, why);
    case REQUEST_HELP:
        printf("%s%s", commands,
               self->lesson->settings.hints ? "  hint          suggest a move\n" : "");
        return true;
    case REQUEST_SAVE:
        if (!notebook_save_csv(self->book, asked->file, why))
            return false;
        printf("Saved to %s.\n", dji_echo(asked->file).text);
        return true;
    case REQUEST_UNDO:
    case REQUEST_REDO:
        if (!(asked->kind == REQUEST_UNDO ? dji_record_undo : dji_record_redo)(self->game, why))
            return false;
        show_position(self);
        return true;
    case REQUEST_RESTART:
        dji_record_seek(self->game, 0);
        show_position(self);
        return true;
    default:
        self->leaving = asked->kind == REQUEST_QUIT;
        return true;
    }
}

/* At the prompt for a rule, n is a formula. */
static bool obey_line(dialogue *self, char *line, dji_refusal *why)
{
    const stage now = stage_of(self);
    const dji_span whole = {line, line + strlen(line)};
    const dji_span first = {line, line + strcspn(line, DJI_BLANKS)};
    dji_lesson turned = *self->lesson;
    request asked;

    if (dji_span_is_among(whole, now == STAGE_RULE ? "next" : "next n") ||
        (now == STAGE_ONWARD && line[0] == '\0'))
        return dji_lesson_next(&turned, why) && turn(self, &turned, why);
    if (dji_span_is_among(whole, "back"))
        return dji_lesson_back(&turned, why) && turn(self, &turned, why);
    if (dji_span_is_among(whole, "play") && self->verdict.is_unplayed)
        return dji_lesson_turn_to(&turned, self->verdict.failure, why) && turn(self, &turned, why);
    if (dji_span_is_among(first, "rule"))
        return take_rule(self, dji_split_first_word(line), why);
    if (dji_span_is_among(whole, "table")) {
        print_results(self->lesson);
        return true;
    }

    const bool is_command =
        dji_span_is_among(first, "undo redo restart hint save help ? quit q exit") ||
        dji_span_is_among(whole, "-1");
    if (now == STAGE_RULE && !is_command)
        return take_rule(self, line, why);
    if (now != STAGE_PREDICT || is_command)
        return request_parse(line, DJI_MOVE_NUMBERS - self->known, NULL, &asked, why) &&
               obey_request(self, &asked, why);
    if (!dji_lesson_predict(self->lesson, line, why))
        return false;
    keep(self);
    return true;
}

int lesson_line_by_line(notebook *book, dji_record *game)
{
    dialogue self = {.book = book, .lesson = &book->lesson, .game = game};
    line_input in;

    if (!line_input_open(&in))
        return CLI_FAILED;
    puts("Coin Jump: how many moves does it take to swap the tails (X) and the heads (O)?\n"
         "X moves right and O left, into a gap: one step, or two over any coin.\n"
         "Predict, play, and look for the pattern in your table. Type help for commands.");
    if (book->is_kept) {
        putchar('\n');
        print_results(self.lesson);
    }
    show_case(&self);
    while (!self.leaving) {
        char *line = NULL;
        dji_refusal why;
        print_prompt(&self);
        if (line_input_read(&in, &line, &why) &&
            (line == NULL || obey_line(&self, dji_trim(line), &why))) {
            self.leaving |= line == NULL;
        } else {
            printf("Error: %s.\n", why.text);
            self.known = 0;
        }
    }
    return line_input_close(&in) ? CLI_DONE : CLI_FAILED;
}

/* The line loop of both games: show the board, ask for a move, make it. It moves no cursor and
 * colours nothing, so the dialogue reads the same in a file, in a pipe and aloud. */
#include "line.h"

#include "cli.h"
#include "interrupt.h"
#include "line_input.h"
#include "request.h"
#include "save_file.h"

#include <core/echo.h>
#include <core/phrase.h>

#include <assert.h>

/* How long a player has to stop and close after Ctrl-C, before the process dies without it. */
enum { CANCEL_GRACE_MS = 3000 };

struct line_loop {
    dji_record *game;
    players *players;
    autosave *keeper;
    const text_presenter *text;
    line_input in;
    FILE *out;
    bool changed; /* a command has changed the game */
    bool leaving;
    int status;
};

/* Shows the position, and how the game ended if it has. */
static void display_board(const line_loop *loop);

/* Gets the next move from the computer, or from the player, who may give commands on the way and is
 * asked again after each mistake.
 * Pre:  the game is not over.
 * Post: returns whether the player wants to leave; if not, *move is legal. */
static bool prompt_and_get_input(line_loop *loop, dji_move *move);

/* Makes a move, says it in words, and keeps the game for --resume.
 * Pre:  the move is legal.
 * Post: the turn has passed; or it returns false, having reported a want of memory. */
static bool make_move(line_loop *loop, dji_move move);

/* Plays to the end of the game, and returns false if the player leaves before it. */
static bool play_to_the_end(line_loop *loop)
{
    while (!dji_record_is_over(loop->game)) {
        dji_move move;
        display_board(loop);
        if (prompt_and_get_input(loop, &move) || !make_move(loop, move))
            return false;
    }
    display_board(loop);
    return true;
}

static void print_error(const line_loop *loop, const dji_refusal *why)
{
    fprintf(loop->out, "Error: %s.\n", why->text);
}

static void keep_for_resume(const line_loop *loop, bool by_person)
{
    dji_refusal why;
    if (!autosave_update(loop->keeper, loop->game, by_person, &why)) {
        cli_flush();
        cli_note("%s", why.text);
    }
}

static void display_board(const line_loop *loop)
{
    fputc('\n', loop->out);
    loop->text->print_board(loop->game, loop->out);
    if (dji_record_is_over(loop->game))
        loop->text->print_ending(loop->game, loop->out);
}

static bool make_move(line_loop *loop, dji_move move)
{
    const bool by_person = !dji_record_awaits_computer(loop->game);
    dji_refusal why;
    if (!dji_record_play(loop->game, move, &why)) {
        loop->status = cli_error("%s", why.text);
        return false;
    }
    keep_for_resume(loop, by_person);
    loop->text->print_move(loop->game, loop->out);
    return true;
}

/* Reads the answer to a prompt. The end of input, and a failure of input or output, come back as
 * REQUEST_QUIT. */
static bool read_request(line_loop *loop, int wanted, request *asked, dji_refusal *why)
{
    char *text = NULL;
    *asked = (request){.kind = REQUEST_QUIT};
    return line_input_read(&loop->in, &text, why) &&
           (!text || request_parse(text, wanted, loop->text->commands, asked, why));
}

dji_record *line_game(const line_loop *loop)
{
    return loop->game;
}

line_input *line_input_of(line_loop *loop)
{
    return &loop->in;
}

void line_leave(line_loop *loop)
{
    loop->leaving = true;
}

void line_note_change(line_loop *loop, bool by_person)
{
    loop->changed = true;
    keep_for_resume(loop, by_person);
}

void line_new_game(line_loop *loop, void *state)
{
    players_close(loop->players);
    dji_record_start_over(loop->game, state);
    autosave_new_game(loop->keeper);
    keep_for_resume(loop, false);
    loop->text->print_opening(loop->game, loop->out);
    loop->changed = true;
}

static bool move_in_history(line_loop *loop, request_kind command, dji_refusal *why)
{
    dji_record *const game = loop->game;
    const size_t before = dji_record_played(game);
    if (command == REQUEST_RESTART) {
        dji_record_seek(game, 0);
        fputs("Back at the start.\n", loop->out);
    } else {
        if (command == REQUEST_UNDO ? !dji_record_undo(game, why) : !dji_record_redo(game, why))
            return false;
        const size_t moves = before > dji_record_played(game) ? before - dji_record_played(game)
                                                              : dji_record_played(game) - before;
        fprintf(loop->out, "%s %zu move%s.\n", command == REQUEST_UNDO ? "Took back" : "Replayed",
                moves, dji_plural((int)moves));
    }
    keep_for_resume(loop, command != REQUEST_RESTART);
    loop->changed = true;
    return true;
}

static bool obey_command(line_loop *loop, const request *asked, dji_refusal *why)
{
    const dji_record *const game = loop->game;
    switch (asked->kind) {
    case REQUEST_HELP:
        fputs(loop->text->help, loop->out);
        request_print_help(loop->text->commands, true, loop->out);
        return true;
    case REQUEST_HINT:
        if (dji_record_is_over(game))
            return dji_refuse(why, "the game is over");
        loop->text->print_hint(game, loop->out);
        return true;
    case REQUEST_SAVE:
        if (!save_file_as(game, asked->file, why))
            return false;
        fprintf(loop->out, "Saved to %s.\n", dji_echo(asked->file).text);
        return true;
    case REQUEST_UNDO:
    case REQUEST_REDO:
    case REQUEST_RESTART:
        return move_in_history(loop, asked->kind, why);
    case REQUEST_OWN:
        return asked->own->obey(loop, why);
    default:
        return true;
    }
}

/* Adds typed numbers to the `known` ones of a move. */
static bool add_numbers(const dji_record *game, const request *asked, dji_move *move, int *known,
                        dji_refusal *why)
{
    for (int i = 0; i < asked->count; i++)
        move->number[(*known)++] = asked->numbers[i];
    return dji_record_rules(game)->check(dji_record_state(game), *move, *known, why);
}

typedef enum answer { ANSWER_MOVE, ANSWER_LEAVE, ANSWER_NEW_POSITION } answer;

static answer ask_person(line_loop *loop, dji_move *move)
{
    const dji_record *const game = loop->game;
    const int needed = dji_record_rules(game)->numbers_per_move;
    loop->changed = false;
    *move = (dji_move){0};
    for (int known = 0; known < needed;) {
        request asked;
        dji_refusal why;
        loop->text->print_prompt(game, *move, known, loop->out);
        bool accepted = read_request(loop, needed - known, &asked, &why);
        if (accepted && asked.kind == REQUEST_QUIT)
            return ANSWER_LEAVE;
        if (accepted)
            accepted = asked.kind == REQUEST_NUMBERS ? add_numbers(game, &asked, move, &known, &why)
                                                     : obey_command(loop, &asked, &why);
        if (loop->leaving)
            return ANSWER_LEAVE;
        if (!accepted) {
            print_error(loop, &why);
            known = 0;
        } else if (loop->changed) {
            return ANSWER_NEW_POSITION;
        }
    }
    return ANSWER_MOVE;
}

static bool is_uninterrupted(void *context, int lower, int upper)
{
    (void)context;
    (void)lower;
    (void)upper;
    return !interrupt_is_requested();
}

/* Ctrl-C ends the process as it does at a prompt, once the players have been stopped and closed. */
static answer ask_computer(line_loop *loop, dji_move *move)
{
    dji_budget budget = {.watcher = is_uninterrupted};
    dji_refusal why;
    if (!cli_flush())
        return ANSWER_LEAVE;
    interrupt_catch_with_grace(CANCEL_GRACE_MS);
    const bool moved = players_choose_move(loop->players, loop->game, &budget, move, &why);
    if (interrupt_is_requested())
        players_close(loop->players);
    interrupt_release();
    if (moved && move->forfeits)
        fprintf(loop->out, "Forfeit: %s.\n", why.text);
    if (moved)
        return ANSWER_MOVE;
    loop->status = cli_error("the computer cannot move: %s", why.text);
    return ANSWER_LEAVE;
}

static bool prompt_and_get_input(line_loop *loop, dji_move *move)
{
    assert(!dji_record_is_over(loop->game));
    dji_record *const game = loop->game;
    for (;;) {
        const answer given =
            dji_record_awaits_computer(game) ? ask_computer(loop, move) : ask_person(loop, move);
        if (given != ANSWER_NEW_POSITION)
            return given == ANSWER_LEAVE;
        if (dji_record_is_over(game)) {
            /* A command reached the end. The last move goes back to the loop, which ends the game.
             */
            dji_record_seek(game, dji_record_played(game) - 1);
            *move = dji_record_move(game, dji_record_played(game));
            return false;
        }
        display_board(loop);
    }
}

/* Returns whether the player chose instead to go back into the game, or into another. */
static bool offer_review(line_loop *loop)
{
    const dji_record *const game = loop->game;
    if (!loop->in.at_terminal || !loop->text->print_review)
        return false;
    if (loop->text->after_ending)
        fputs(loop->text->after_ending, loop->out);
    while (dji_record_is_over(game)) {
        request asked;
        dji_refusal why;
        fputs("Review the game? (y/N): ", loop->out);
        if (!read_request(loop, 0, &asked, &why) || !obey_command(loop, &asked, &why)) {
            print_error(loop, &why);
        } else if (asked.kind == REQUEST_YES) {
            loop->text->print_review(game, loop->out);
            return false;
        } else if (asked.kind == REQUEST_NO || asked.kind == REQUEST_NOTHING ||
                   asked.kind == REQUEST_QUIT || loop->leaving) {
            return false;
        }
    }
    return true;
}

int play_line_by_line(dji_record *game, players *seated, autosave *keeper,
                      const text_presenter *text)
{
    line_loop loop = {.game = game,
                      .players = seated,
                      .keeper = keeper,
                      .text = text,
                      .out = stdout,
                      .status = CLI_DONE};
    if (!line_input_open(&loop.in))
        return CLI_FAILED;

    keep_for_resume(&loop, false);
    text->print_opening(game, loop.out);
    dji_refusal why;
    if (text->first_command && !text->first_command->obey(&loop, &why))
        print_error(&loop, &why);
    bool finished = !loop.leaving && play_to_the_end(&loop);
    while (finished && offer_review(&loop))
        finished = play_to_the_end(&loop);
    if (!finished)
        fputs("Goodbye.\n", loop.out);

    return line_input_close(&loop.in) ? loop.status : CLI_FAILED;
}

/* The line loop of both games: show the board, ask for a move, make it. It moves no cursor and
 * colours nothing, so the dialogue reads the same in a file, in a pipe and aloud. */
#include "line.h"

#include "play/save.h"

#include "cli.h"
#include "echo.h"
#include "request.h"
#include "short_text.h"
#include "words.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { INPUT_LIMIT = 4096 };

typedef struct dialogue {
    game_record *game;
    autosave *keeper;
    line_reader *in;
    FILE *out;
    bool at_terminal; /* someone types and reads there, and it echoes their Enter */
    int status;
} dialogue;

/* Shows the position, and how the game ended if it has.
 * Pre:  none.
 * Post: the game is unchanged. */
static void display_board(const dialogue *talk);

/* Gets the next move from the computer, or from the player, who may give commands on the way and is
 * asked again after each mistake.
 * Pre:  the game is not over.
 * Post: returns whether the player wants to leave; if not, *move is legal. */
static bool prompt_and_get_input(dialogue *talk, game_move *move);

/* Makes a move, says it in words, and keeps the game for --resume.
 * Pre:  the move is legal.
 * Post: the turn has passed. */
static void make_move(dialogue *talk, game_move move);

/* Plays to the end of the game, and returns false if the player leaves before it. */
static bool play_to_the_end(dialogue *talk)
{
    while (!game_is_over(talk->game)) {
        game_move move;
        display_board(talk);
        if (prompt_and_get_input(talk, &move))
            return false;
        make_move(talk, move);
    }
    display_board(talk);
    return true;
}

static void print_error(const dialogue *talk, const refusal *why)
{
    fprintf(talk->out, "Error: %s.\n", why->text);
}

static void keep_for_resume(const dialogue *talk, bool by_person)
{
    refusal why;
    if (!autosave_update(talk->keeper, talk->game, by_person, &why)) {
        cli_flush();
        cli_note("%s", why.text);
    }
}

static void display_board(const dialogue *talk)
{
    fputc('\n', talk->out);
    talk->game->kind->print_board(talk->game, talk->out);
    if (game_is_over(talk->game))
        talk->game->kind->print_ending(talk->game, talk->out);
}

static void make_move(dialogue *talk, game_move move)
{
    const bool by_person = !game_awaits_computer(talk->game);
    refusal why;
    if (!game_play(talk->game, move, &why)) {
        print_error(talk, &why);
        return;
    }
    keep_for_resume(talk, by_person);
    talk->game->kind->print_move(talk->game, move, talk->out);
}

/* The prompt must be out before we wait for its answer, but a million moves that are there already
 * need not cost a million writes. */
static bool flush_before_waiting(void *context, int fd)
{
    (void)context;
    (void)fd;
    return cli_flush();
}

/* Reads the answer to a prompt. The end of input, and a failure of input or output, come back as
 * REQUEST_QUIT. */
static bool read_request(dialogue *talk, int wanted, request *asked, refusal *why)
{
    *asked = (request){.kind = REQUEST_QUIT};
    if (ferror(talk->out) && !cli_flush())
        return true;
    text_line line = {0};
    line_status status = LINE_OK;
    do
        status = line_reader_next(talk->in, &line);
    while (status == LINE_OK && !talk->at_terminal && trim(line.text)[0] == '\0');
    const int error = errno;

    if (!talk->at_terminal || !line.ended)
        fputc('\n', talk->out);
    switch (status) {
    case LINE_OK:
        return request_parse(line.text, wanted, asked, why);
    case LINE_TOO_LONG:
        return refuse(why, "the line is too long (over %d bytes)", INPUT_LIMIT);
    case LINE_HAS_NUL:
        return refuse(why, "the line is not text: it holds a NUL byte");
    case LINE_FAILED:
        talk->status = cli_error("cannot read the input: %s", strerror(error));
        return true;
    default:
        return true;
    }
}

static bool move_in_history(const dialogue *talk, request_kind command, refusal *why)
{
    game_record *const game = talk->game;
    const size_t before = game->played;
    if (command == REQUEST_RESTART) {
        game_seek(game, 0);
        fputs("Back at the start.\n", talk->out);
    } else {
        if (command == REQUEST_UNDO ? !game_undo(game, why) : !game_redo(game, why))
            return false;
        const size_t moves = before > game->played ? before - game->played : game->played - before;
        fprintf(talk->out, "%s %zu move%s.\n", command == REQUEST_UNDO ? "Took back" : "Replayed",
                moves, plural((int)moves));
    }
    keep_for_resume(talk, command != REQUEST_RESTART);
    return true;
}

static bool obey_command(const dialogue *talk, const request *asked, refusal *why)
{
    const game_record *const game = talk->game;
    switch (asked->kind) {
    case REQUEST_HELP:
        fputs(game->kind->help, talk->out);
        request_print_help(talk->out);
        return true;
    case REQUEST_HINT:
        if (game_is_over(game))
            return refuse(why, "the game is over");
        game->kind->print_hint(game, talk->out);
        return true;
    case REQUEST_SAVE:
        if (!save_as(game, asked->file, why))
            return false;
        fprintf(talk->out, "Saved to %s.\n", echo(asked->file).text);
        return true;
    case REQUEST_UNDO:
    case REQUEST_REDO:
    case REQUEST_RESTART:
        return move_in_history(talk, asked->kind, why);
    default:
        return true;
    }
}

/* Adds typed numbers to the `known` ones of a move. */
static bool add_numbers(const game_record *game, const request *asked, game_move *move, int *known,
                        refusal *why)
{
    for (int i = 0; i < asked->count; i++)
        move->number[(*known)++] = asked->numbers[i];
    return game->kind->check(game->state, *move, *known, why);
}

typedef enum answer { ANSWER_MOVE, ANSWER_LEAVE, ANSWER_NEW_POSITION } answer;

static answer ask_person(dialogue *talk, game_move *move)
{
    const game_record *const game = talk->game;
    const int needed = game->kind->numbers_per_move;
    const size_t played = game->played;
    *move = (game_move){{0}};
    for (int known = 0; known < needed;) {
        request asked;
        refusal why;
        game->kind->print_prompt(game, *move, known, talk->out);
        bool accepted = read_request(talk, needed - known, &asked, &why);
        if (accepted && asked.kind == REQUEST_QUIT)
            return ANSWER_LEAVE;
        if (accepted)
            accepted = asked.kind == REQUEST_NUMBERS ? add_numbers(game, &asked, move, &known, &why)
                                                     : obey_command(talk, &asked, &why);
        if (!accepted) {
            print_error(talk, &why);
            known = 0;
        } else if (game->played != played || asked.kind == REQUEST_RESTART) {
            return ANSWER_NEW_POSITION;
        }
    }
    return ANSWER_MOVE;
}

static answer ask_computer(dialogue *talk, game_move *move)
{
    const atomic_bool never_cancelled = false;
    refusal why;
    if (!cli_flush())
        return ANSWER_LEAVE;
    if (talk->game->kind->choose_move(talk->game->state, &never_cancelled, move, &why))
        return ANSWER_MOVE;
    talk->status = cli_error("the computer cannot move: %s", why.text);
    return ANSWER_LEAVE;
}

static bool prompt_and_get_input(dialogue *talk, game_move *move)
{
    game_record *const game = talk->game;
    for (;;) {
        const answer given =
            game_awaits_computer(game) ? ask_computer(talk, move) : ask_person(talk, move);
        if (given != ANSWER_NEW_POSITION)
            return given == ANSWER_LEAVE;
        if (game_is_over(game)) {
            /* A redo reached the end. Its last move goes back to the loop, which ends the game. */
            game_seek(game, game->played - 1);
            *move = game->moves[game->played];
            return false;
        }
        display_board(talk);
    }
}

/* Returns whether the player chose instead to go back into the game, by undo or restart. */
static bool offer_review(dialogue *talk)
{
    const game_record *const game = talk->game;
    if (!talk->at_terminal || !game->kind->print_review)
        return false;
    while (game_is_over(game)) {
        request asked;
        refusal why;
        fputs("Review the game? (y/N): ", talk->out);
        if (!read_request(talk, 0, &asked, &why) || !obey_command(talk, &asked, &why)) {
            print_error(talk, &why);
        } else if (asked.kind == REQUEST_YES) {
            game->kind->print_review(game, talk->out);
            return false;
        } else if (asked.kind == REQUEST_NO || asked.kind == REQUEST_NOTHING ||
                   asked.kind == REQUEST_QUIT) {
            return false;
        }
    }
    return true;
}

int play_line_by_line(game_record *game, autosave *keeper)
{
    dialogue talk = {.game = game,
                     .keeper = keeper,
                     .in = line_reader_from_fd(STDIN_FILENO, INPUT_LIMIT),
                     .out = stdout,
                     .at_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
                     .status = CLI_DONE};
    if (!talk.in)
        return cli_error("there is not enough memory");

    line_reader_set_waiter(talk.in, flush_before_waiting, NULL);
    game->kind->print_opening(game, talk.out);
    bool finished = play_to_the_end(&talk);
    while (finished && offer_review(&talk))
        finished = play_to_the_end(&talk);
    if (!finished)
        fputs("Goodbye.\n", talk.out);

    line_reader_free(talk.in);
    return talk.status;
}

/* The line loop of both games: show the board, ask for a move, make it. It moves no cursor and
 * colours nothing, so the dialogue reads the same in a file, in a pipe and aloud. */
#include "request.h"

#include "cli.h"
#include "interrupt.h"
#include "line_reader.h"
#include "store.h"

#include <core/span.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { INPUT_LIMIT = 4096 };

typedef struct line_loop {
    const sitting *here;
    const dji_view *view;
    line_reader *reader;
    bool at_terminal; /* someone types and reads there, and it echoes their Enter */
    int origin;       /* the first number of a move that has two, once it is typed; or -1 */
    int status;

    /* How much of the view has been printed. */
    unsigned opened;
    unsigned shown;
    unsigned changes;
    unsigned news;
} line_loop;

/* Shows the position, and whatever the session does by itself from there, such as the computer's
 * move. Returns false if it cannot go on. */
static bool display_board(line_loop *loop);

/* Gets the next action from the player, who may give other commands on the way and is asked again
 * after each mistake. Returns NULL if they want to leave, or there is nothing more to ask. */
static const char *prompt_and_get_input(line_loop *loop);

/* Does an action, such as a move, or says why not. */
static bool make_move(line_loop *loop, const char *action);

static void play(line_loop *loop)
{
    while (display_board(loop)) {
        const char *action = NULL;
        do
            action = prompt_and_get_input(loop);
        while (action && !make_move(loop, action));
        if (!action)
            return;
    }
}

/* --- Showing --- */

static void print_error(line_loop *loop, const dji_refusal *why)
{
    printf("Error: %s.\n", why->text);
    loop->origin = -1;
}

static void print_news(line_loop *loop)
{
    const dji_view *const view = loop->view;
    const dji_news *const news = &view->news;
    if (news->count != loop->news) {
        if (news->notice.text[0] != '\0')
            cli_print_paragraph(news->notice.text);
        if (news->said.text[0] != '\0')
            cli_print_paragraph(news->said.text);
        if (news->unkept.text[0] != '\0') {
            cli_flush();
            cli_note("%s", news->unkept.text);
        }
    }
    loop->news = news->count;
    if (view->serial > loop->opened) {
        loop->here->lines->print_opening(view, loop->opened == 0);
        loop->opened = view->serial;
    }
}

/* Ctrl-C ends the process as it does at a prompt, once the players have been stopped and closed. */
static bool await_computer(line_loop *loop)
{
    const sitting *const here = loop->here;
    if (!cli_flush())
        return false;
    dji_budget budget = interrupt_budget();
    interrupt_catch(PLAYERS_GRACE_MS, NULL);
    dji_session_work(here->session, here->solvers, &budget);
    if (interrupt_is_requested())
        return false;
    interrupt_release();
    if (loop->view->failure.text[0] != '\0')
        loop->status = cli_error("%s", loop->view->failure.text);
    return loop->status == CLI_DONE;
}

static bool awaits_computer(const dji_view *view)
{
    return view->kind == DJI_CONNECT4 && dji_record_awaits_computer(view->record);
}

/* A line that is played out has been said whole, so only its end is shown. */
static void settle(line_loop *loop)
{
    const sitting *const here = loop->here;
    for (print_news(loop); !awaits_computer(loop->view); print_news(loop)) {
        if (loop->view->plays_out)
            dji_session_act(here->session, "tick", &(dji_refusal){0});
        else if (loop->view->ticket == 0 || (loop->view->kind < DJI_COINJUMP && !cli_flush()) ||
                 !dji_session_work(here->session, here->solvers, &(dji_budget){0}))
            return;
    }
}

static bool display_board(line_loop *loop)
{
    const dji_view *const view = loop->view;
    for (;;) {
        settle(loop);
        if (view->is_closed)
            return false;
        line_change change = view->changes == loop->changes ? LINE_SAME : LINE_CHANGED;
        if (view->serial > loop->shown) {
            change = LINE_NEW;
            loop->shown = view->serial;
        }
        loop->here->lines->print_view(loop->here->session, change);
        loop->changes = view->changes;
        loop->origin = change == LINE_SAME ? loop->origin : -1;
        if (awaits_computer(view) && !await_computer(loop))
            return false;
        if (view->failure.text[0] != '\0')
            print_error(loop, &view->failure);
        if (view->beat == 0)
            return true;
        dji_session_act(loop->here->session, "tick", &(dji_refusal){0});
    }
}

/* --- Asking --- */

/* Reads an answer, or refuses a line that cannot be one. A pipe's empty lines are passed over.
 * Post: *text is NULL at the end of input, and after a failure of input or output. */
static bool read_line(line_loop *loop, char **text, dji_refusal *why)
{
    *text = NULL;
    if (ferror(stdout) && !cli_flush())
        return true;
    text_line line = {0};
    line_status status = LINE_OK;
    do
        status = line_reader_next(loop->reader, &line);
    while (status == LINE_OK && !loop->at_terminal && dji_trim(line.text)[0] == '\0');
    const int error = errno;

    if (!loop->at_terminal || !line.ended)
        putchar('\n');
    if (status == LINE_TOO_LONG)
        return dji_refuse(why, "the line is too long (over %d bytes)", INPUT_LIMIT);
    if (status == LINE_HAS_NUL)
        return dji_refuse(why, "the line is not text: it holds a NUL byte");
    if (status == LINE_FAILED)
        loop->status = cli_error("cannot read the input: %s", strerror(error));
    *text = status == LINE_OK ? line.text : NULL;
    return true;
}

static void print_help(const line_loop *loop)
{
    dji_action command;
    printf("%sCommands:\n", loop->here->lines->help[loop->view->kind]);
    for (int i = 0; (command = listed_command(loop->here, i)).words; i++)
        printf("  %-11.*s %s\n", (int)strcspn(command.words, " "), command.words, command.help);
    printf("  save FILE   %s\n"
           "  help        show this text\n"
           "  quit or -1  leave\n",
           loop->view->kind == DJI_LESSON ? "write your table as CSV"
                                          : "write the game to a file, to open with --load FILE");
}

static bool obey_command(const line_loop *loop, const request *asked, dji_refusal *why)
{
    if (asked->kind == REQUEST_HELP) {
        print_help(loop);
        return true;
    }
    if (asked->kind == REQUEST_REPORT) {
        asked->report->print(loop->view);
        return true;
    }
    const save_status saved =
        save_session(loop->here->session, asked->text, asked->kind == REQUEST_REPLACE, why);
    if (saved == SAVE_DONE)
        printf("Saved to %s.\n", dji_echo(asked->text).text);
    if (saved == SAVE_NEEDS_CONSENT)
        dji_phrase_add(why, "; to replace that, type save! and the name");
    return saved == SAVE_DONE;
}

static int numbers_wanted(const line_loop *loop)
{
    return loop->view->record->rules->numbers_per_move - (loop->origin >= 0);
}

static const char *prompt_and_get_input(line_loop *loop)
{
    const line_view *const lines = loop->here->lines;
    while (lines->print_prompt(loop->view, loop->origin, loop->at_terminal)) {
        char *text = NULL;
        request asked = {.kind = REQUEST_QUIT};
        dji_refusal why;
        const bool is_read =
            read_line(loop, &text, &why) &&
            (!text || request_read(loop->here, text, numbers_wanted(loop), &asked, &why));
        if (is_read && asked.kind == REQUEST_QUIT) {
            if ((loop->view->kind < DJI_PUZZLES || loop->view->kind == DJI_COINJUMP) &&
                !(loop->view->kind == DJI_CONNECT4 && dji_record_is_over(loop->view->record)))
                puts("Goodbye.");
            return NULL;
        }
        if (is_read && asked.kind == REQUEST_ACTION) {
            const char *const action = lines->translate(loop->here, asked.text);
            if (!action || action[0] != '\0')
                return action;
        } else if (!is_read || !obey_command(loop, &asked, &why)) {
            print_error(loop, &why);
        }
    }
    return NULL;
}

/* --- Acting --- */

/* The two numbers of a move of Coin Jump may come on two lines. */
static bool make_move(line_loop *loop, const char *action)
{
    dji_session *const session = loop->here->session;
    const dji_record *const game = loop->view->record;
    const int wanted = numbers_wanted(loop);
    const bool is_number = strchr("0123456789+-", action[0]) && dji_session_allows(session, "move");
    dji_move move = {0};
    dji_refusal why;
    const int count = is_number ? dji_read_move(action, wanted, &move, &why) : 0;
    if (count > 0 && count < wanted) {
        loop->origin = move.number[0];
        if (!game->rules->check(game->state, move, count, &why))
            print_error(loop, &why);
        return false;
    }
    const dji_phrase whole = dji_phrase_of("%d %d", loop->origin, move.number[0]);
    const bool is_done =
        (count > 0 || !is_number) &&
        dji_session_act(session, count > 0 && loop->origin >= 0 ? whole.text : action, &why);
    if (!is_done)
        print_error(loop, &why);
    return is_done;
}

/* The prompt must be out before we wait for its answer, but a million moves that are there already
 * need not cost a million writes. */
static bool flush_before_waiting(void *context, int fd)
{
    (void)context, (void)fd;
    return cli_flush();
}

int play_line_by_line(const sitting *here)
{
    line_loop loop = {.here = here,
                      .view = dji_session_view(here->session),
                      .reader = line_reader_from_fd(STDIN_FILENO, INPUT_LIMIT),
                      .at_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
                      .origin = -1};
    if (!loop.reader)
        return cli_error("there is not enough memory");
    loop.reader->waiter = flush_before_waiting;
    play(&loop);
    line_reader_free(loop.reader);
    return loop.status;
}

/* Opens the lesson, hands it to the front end that suits the terminal, and leaves its table. */
#include "investigate.h"

#include "cli.h"
#include "front_ends.h"
#include "results.h"

static void print_nothing(const dji_record *game, FILE *out)
{
    (void)game;
    (void)out;
}

/* What the screen leaves behind is the table, not the last game. Nor does that game take the place
 * of the one that waits for --resume. */
static bool run_on_screen(notebook *book, dji_record *game, screen_options options)
{
    static const text_presenter silent = {
        .commands = lesson_commands, .print_board = print_nothing, .print_ending = print_nothing};
    const screen_view view = lesson_view(book);
    autosave keeper = autosave_start(&dji_coinjump_rules, false, false);

    return play_on_screen(game, &(players){0}, &keeper, (presenters){&silent, &view}, options);
}

int investigate(const lesson_options *options, const play_options *play)
{
    notebook book;
    dji_refusal why;
    int status = CLI_DONE;

    if (!notebook_open(&book, options, &why))
        return cli_error("%s", why.text);

    dji_record *game =
        dji_record_new(&dji_coinjump_rules, dji_lesson_new_game(&book.lesson, &why), &why);
    if (game == NULL)
        return cli_error("%s", why.text);
    if (play->plain || !run_on_screen(&book, game, play->screen))
        status = lesson_line_by_line(&book, game);
    else
        print_results(&book.lesson);
    dji_record_free(game);
    if (book.is_kept)
        printf("Your table is kept. To go on: coinjump --investigate%s\n",
               book.keep != NULL ? ", with the same --keep" : "");
    return status == CLI_DONE && book.warned && !book.is_kept ? CLI_FAILED : status;
}

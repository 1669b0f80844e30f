/* Opens a session and hands it to the front end that suits the terminal. */
#include "play.h"

#include "cli.h"
#include "interrupt.h"
#include "store.h"

#include <assert.h>
#include <stdio.h>
#include <unistd.h>

void add_display_options(cli_parser *parser, play_options *options)
{
    cli_heading(parser, "The display");
    cli_flag(parser, "--plain", &options->plain,
             "go line by line, with no cursor movement; this suits screen readers");
    cli_flag(parser, "--ascii", &options->ascii, "draw the full screen in ASCII characters only");
    cli_flag(parser, "--no-animation", &options->no_animation, "show each move at once");
}

void add_saved_game_options(cli_parser *parser, play_options *options, const char *setup)
{
    cli_text(parser, "--load FILE", &options->load, "open a saved game");
    cli_flag(parser, "--resume", &options->resume, "open the last unfinished game");
    cli_exclude(parser, "--load", "--resume");
    cli_exclude(parser, "--load --resume", setup);
}

dji_record *play_open_saved_game(const dji_rules *rules, const play_options *options)
{
    assert(options->load || options->resume);
    dji_refusal why;
    dji_record *const game =
        options->load ? load_game(rules, options->load, &why) : load_waiting_game(rules, &why);
    if (!game)
        cli_fatal("%s", why.text);
    return game;
}

static bool waits_for_resume(const dji_record *game)
{
    dji_record *const waiting = load_waiting_game(game->rules, &(dji_refusal){0});
    const bool waits = waiting && dji_id_equals(waiting->id, game->id);
    dji_record_free(waiting);
    return waits;
}

/* The screen has gone, and with it all that it showed. An ending may take a search to tell, which a
 * signal does not wait for. */
static void print_what_was_played(const sitting *here)
{
    const dji_view *const view = dji_session_view(here->session);
    dji_budget budget = interrupt_budget();
    while (view->kind == DJI_COINJUMP && dji_record_is_over(view->record) &&
           dji_session_work(here->session, here->solvers, &budget))
        continue;
    here->lines->print_remains(view);
    screen_print_transcript();
}

/* Says how to come back, or how it has gone. Returns false if a pupil's work is lost. */
static bool take_leave(const dji_view *view, const disk_store *disk)
{
    if (view->kind >= DJI_PUZZLES && view->kind <= DJI_TRAIN) {
        if (view->is_unkept)
            cli_note("this progress is not kept");
        cli_print_paragraph(view->cards[view->card_count - 1].text.text);
    } else if (view->kind == DJI_LESSON) {
        if (!view->is_unkept && dji_lesson_is_begun(view->coinjump.lesson))
            printf("Your table is kept. To go on: coinjump --investigate%s\n",
                   disk->lesson_file ? ", with the same --keep" : "");
        return !view->is_unkept;
    } else if (!disk->store.drops_games && waits_for_resume(view->record)) {
        printf("To go on with this game: %s --resume\n", view->record->rules->name);
    }
    return true;
}

/* Leaving a puzzle halfway counts against it. */
static int run(const sitting *here, const screen_view *drawn, const play_options *options,
               const disk_store *disk)
{
    const dji_view *const view = dji_session_view(here->session);
    const bool on_screen =
        !options->plain && play_on_screen(here, drawn, options->ascii, !options->no_animation);
    const int status = on_screen ? CLI_DONE : play_line_by_line(here);
    while (!view->is_closed && dji_session_act(here->session, "close", &(dji_refusal){0}))
        continue;
    if (on_screen)
        print_what_was_played(here);
    return take_leave(view, disk) ? status : CLI_FAILED;
}

int play(playing *what, const play_options *options)
{
    disk_store disk;
    disk_store_open(&disk, isatty(STDIN_FILENO), options->lesson_file);
    const dji_host host = {.store = &disk.store, .dice = cli_random_bits()};
    dji_refusal why;
    const sitting here = {what->game ? dji_session_of(host, what->game, &why)
                                     : dji_session_open(host, what->link, &why),
                          &what->solvers, what->lines};
    const bool is_open = here.session && (!what->first_action ||
                                          dji_session_act(here.session, what->first_action, &why));
    const int status =
        is_open ? run(&here, what->screen, options, &disk) : cli_error("%s", why.text);
    if (what->stop_players)
        what->stop_players();
    cli_flush();
    interrupt_release(); /* a signal ends the process only now */
    dji_session_free(here.session);
    dji_solvers_free(&what->solvers);
    return status;
}

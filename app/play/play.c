/* Opens a game and hands it to the front end that suits the terminal. */
#include "play.h"

#include "autosave.h"
#include "cli.h"
#include "line.h"
#include "save_file.h"

#include <assert.h>
#include <unistd.h>

void add_display_options(cli_parser *parser, play_options *options)
{
    cli_heading(parser, "The display");
    cli_flag(parser, "--plain", &options->plain,
             "go line by line, with no cursor movement; this suits screen readers");
    cli_flag(parser, "--ascii", &options->screen.ascii,
             "draw the full screen in ASCII characters only");
    cli_flag(parser, "--no-animation", &options->screen.no_animation, "show each move at once");
}

void add_saved_game_options(cli_parser *parser, play_options *options, const char *setup)
{
    cli_text(parser, "--load FILE", &options->load, "open a saved game");
    cli_flag(parser, "--resume", &options->resume, "open the last unfinished game");
    cli_exclude(parser, "--load", "--resume");
    cli_exclude(parser, "--load --resume", setup);
}

bool play_wants_saved_game(const play_options *options)
{
    return options->load || options->resume;
}

dji_record *play_open_saved_game(const dji_rules *rules, const play_options *options)
{
    assert(play_wants_saved_game(options));
    dji_refusal why;
    dji_record *const game =
        options->load ? save_file_load(rules, options->load, &why) : autosave_load(rules, &why);
    if (!game)
        cli_error("%s", why.text);
    return game;
}

int play(dji_record *game, players *seated, presenters shown, const play_options *options)
{
    const dji_rules *const rules = dji_record_rules(game);
    autosave keeper = autosave_start(rules, isatty(STDIN_FILENO), options->resume);
    int status = CLI_DONE;
    if (options->plain || !play_on_screen(game, seated, &keeper, shown, options->screen))
        status = play_line_by_line(game, seated, &keeper, shown.text);
    players_close(seated);
    autosave_finish(&keeper, rules, stdout);
    return status;
}

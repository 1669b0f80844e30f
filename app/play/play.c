/* Opens a game and hands it to the front end that suits the terminal. */
#include "play/play.h"

#include "play/save.h"

#include "autosave.h"
#include "cli.h"
#include "line.h"
#include "screen/screen.h"

#include <unistd.h>

bool play_take_option(play_options *options, int code, const char *argument)
{
    switch (code) {
    case PLAY_OPTION_PLAIN:
        options->plain = true;
        return true;
    case PLAY_OPTION_ASCII:
        options->ascii = true;
        return true;
    case PLAY_OPTION_NO_ANIMATION:
        options->no_animation = true;
        return true;
    case PLAY_OPTION_LOAD:
        options->load = argument;
        return true;
    case PLAY_OPTION_RESUME:
        options->resume = true;
        return true;
    default:
        return false;
    }
}

bool play_wants_saved_game(const play_options *options)
{
    return options->load || options->resume;
}

bool play_open_saved_game(const game_kind *kind, const play_options *options, game_record *game)
{
    refusal why;
    const bool opened = options->load ? save_load(kind, options->load, game, &why)
                                      : autosave_load(kind, game, &why);
    if (!opened)
        cli_error("%s", why.text);
    return opened;
}

int play(game_record *game, const play_options *options)
{
    autosave keeper = autosave_start(game->kind, isatty(STDIN_FILENO), options->resume);
    int status = CLI_DONE;
    if (options->plain || !game->kind->view || !play_on_screen(game, &keeper, options))
        status = play_line_by_line(game, &keeper);
    autosave_finish(&keeper, game->kind, stdout);
    return status;
}

/* Opens a game and hands it to the front end that suits the terminal. */
#include "play.h"

#include "autosave.h"
#include "cli.h"
#include "line.h"
#include "save_file.h"

#include <assert.h>
#include <unistd.h>

bool play_take_option(play_options *options, int code, const char *argument)
{
    switch (code) {
    case PLAY_OPTION_PLAIN:
        options->plain = true;
        return true;
    case PLAY_OPTION_ASCII:
        options->screen.ascii = true;
        return true;
    case PLAY_OPTION_NO_ANIMATION:
        options->screen.no_animation = true;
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

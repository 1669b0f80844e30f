/* Reads the names of players, and the options of outside programs. */
#include "bot_options.h"

#include "cli.h"
#include "ugi.h"

#include <string.h>

enum { A_DAY_MS = 24 * 60 * 60 * 1000 };

bool read_bot_option(bot_settings *settings, int option, const char *value)
{
    if (option == OPTION_MOVETIME)
        return cli_int_option("--movetime", value, 1, A_DAY_MS, &settings->movetime);
    if (option == OPTION_GRACE)
        return cli_int_option("--grace", value, 1, A_DAY_MS, &settings->grace);
    settings->trace = true;
    return true;
}

static bool read_name(const char *option, const char *text, int first, player_name *name)
{
    if (strncmp(text, UGI_PREFIX, strlen(UGI_PREFIX)) == 0) {
        const char *const command = text + strlen(UGI_PREFIX);
        *name = (player_name){DJI_WHO_OUTSIDE, text};
        if (command[strspn(command, " \t\n")] != '\0')
            return true;
        cli_usage_error("ugi: needs a command, such as 'ugi:python3 bot.py'");
        return false;
    }
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    names[DJI_WHO_OUTSIDE] = UGI_PREFIX "COMMAND";
    int index = 0;
    if (!cli_choice_option(option, text, names + first, (size_t)(DJI_WHO_COUNT - first), &index))
        return false;
    *name = (player_name){first + index, names[first + index]};
    return true;
}

bool read_player_name(const char *option, const char *text, player_name *name)
{
    return read_name(option, text, DJI_WHO_HUMAN, name);
}

bool read_bot_names(char *arguments[], int count, player_name names[])
{
    int given = 0;
    while (arguments[given])
        given++;
    if (given != count) {
        cli_usage_error("name %s; a command with spaces needs quotes, as in 'ugi:python3 bot.py'",
                        count == 1 ? "one player" : "two players");
        return false;
    }
    for (int i = 0; i < count; i++)
        if (!read_name("WHO", arguments[i], DJI_WHO_BEGINNER, &names[i]))
            return false;
    return true;
}

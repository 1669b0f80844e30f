/* Reads the names of players, and the options of outside programs. */
#include "shared_options.h"

#include "cli.h"

#include <string.h>

enum { A_DAY_MS = 24 * 60 * 60 * 1000 };

void add_bot_options(cli_parser *parser, bot_settings *settings, bool *trace)
{
    *settings = (bot_settings){.movetime = 1000, .grace = 1000};
    cli_heading(parser, "Players that are ugi: programs");
    cli_int(parser, "--movetime MS", &settings->movetime, 1, A_DAY_MS,
            "a ugi: player's time for a move");
    cli_int(parser, "--grace MS", &settings->grace, 1, A_DAY_MS,
            "a ugi: player forfeits if it is this much late; it has ten times this to start");
    if (trace)
        cli_flag(parser, "--trace", trace, "show every line to and from a ugi: player");
}

/* Makes the option's words the players from `first` on, but for outside ones. */
static void offer_players(cli_option *option, int first)
{
    for (int who = first; who < DJI_WHO_OUTSIDE; who++)
        option->words[who - first] = dji_who_names[who];
    option->min = first;
}

static void read_player(const cli_option *option, const char *text)
{
    const bool is_outside = strncmp(text, UGI_PREFIX, strlen(UGI_PREFIX)) == 0;
    if (is_outside && dji_span_length(dji_span_trim(dji_span_of(text))) == strlen(UGI_PREFIX))
        cli_usage_error("ugi: needs a command, such as 'ugi:python3 bot.py'");
    const int index = cli_find_word(option, text);
    if (index < 0 && !is_outside) {
        cli_option listed = *option;
        listed.words[DJI_WHO_OUTSIDE - option->min] = UGI_PREFIX "COMMAND";
        cli_refuse(option, text, "%s", cli_list_words(&listed).text);
    }
    *(player_name *)option->target = is_outside
                                         ? (player_name){DJI_WHO_OUTSIDE, text}
                                         : (player_name){option->min + index, option->words[index]};
}

void add_player_option(cli_parser *parser, const char *spec, player_name *name, const char *help)
{
    offer_players(cli_custom(parser, spec, read_player, name, help), DJI_WHO_HUMAN);
}

void parse_with_bots(cli_parser *parser, int count, dji_trial_settings *trial)
{
    offer_players(cli_arguments(parser, count == 1 ? "WHO" : "WHO WHO"), DJI_WHO_BEGINNER);
    cli_parse(parser);
    if (parser->argument_count != count)
        cli_usage_error("name %s; a command with spaces needs quotes, as in 'ugi:python3 bot.py'",
                        count == 1 ? "one player" : "two players");
    for (int i = 0; i < count; i++) {
        cli_option who = {.name = "WHO", .target = &trial->players[trial->player_count++]};
        offer_players(&who, DJI_WHO_BEGINNER);
        read_player(&who, parser->arguments[i]);
    }
}

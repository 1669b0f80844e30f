/* connect4 games: lists the archive, or opens one of its games. */
#include "subcommands.h"

#include "archive.h"
#include "store.h"

#include <core/echo.h>
#include <core/span.h>

#include <stdio.h>
#include <strings.h>

enum { USUAL_ROWS = 10, USUAL_REVIEW_MICROSECONDS = 100000 };

typedef struct games_options {
    bool all;
    bool review;
    bool json;
    play_options shown;
} games_options;

static void mention_waiting_game(void)
{
    dji_record *const game = load_waiting_game(&dji_connect4_rules, &(dji_refusal){0});
    if (game)
        puts("One more game is under way. To go on with it: connect4 --resume");
    dji_record_free(game);
}

static int list_games(archive *kept, const games_options *options)
{
    const dj_status status = archive_review(kept, options->review ? 0 : USUAL_REVIEW_MICROSECONDS);
    if (status != DJ_OK)
        return cli_error("%s", dj_status_message(status));
    if (!options->json) {
        print_archive(kept, options->all ? kept->count : USUAL_ROWS);
        mention_waiting_game();
    } else if (print_archive_json(kept) != CLI_DONE) {
        return CLI_FAILED;
    }
    return kept->unreadable > 0 ? CLI_FAILED : CLI_DONE;
}

static int open_game(archive *kept, const char *wanted, const play_options *shown)
{
    uint64_t number = (uint64_t)kept->count;
    if (strcasecmp(wanted, "last") != 0 && !dji_parse_uint64(wanted, &number))
        return cli_usage_error("'%s' is neither a game's number nor last", dji_echo(wanted).text);
    if (number < 1 || number > (uint64_t)kept->count)
        return cli_error("there is no such game: the archive holds %d", kept->count);
    dji_record *const game = kept->games[number - 1].record;
    const shared_options usual = default_shared_options();
    kept->games[number - 1].record = NULL;
    return study_game(game, true, &usual, shown);
}

static int run(cli_parser *parser)
{
    games_options options = {0};
    cli_arguments(parser, "[GAME]")->words[0] = "last";
    cli_flag(parser, "--all", &options.all, "list every game, not only the last ten");
    cli_flag(parser, "--review", &options.review,
             "first find every accuracy that is not yet known");
    cli_flag(parser, "--json", &options.json, "print one JSON object instead, with every game");
    add_display_options(parser, &options.shown);
    int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    const char *const wanted = parser->arguments[0];
    if (parser->argument_count > 1)
        return cli_usage_error("unexpected '%s': games opens one game",
                               dji_echo(parser->arguments[1]).text);
    if (wanted && (options.all || options.review || options.json))
        return cli_usage_error("--all, --review and --json are for the list, so they take no game");

    archive kept;
    if (archive_open(&kept) != CLI_CONTINUE)
        return CLI_FAILED;
    status = wanted ? open_game(&kept, wanted, &options.shown) : list_games(&kept, &options);
    archive_close(&kept);
    return status;
}

const cli_command games_command = {
    .name = "games",
    .summary = "list your games, and open one",
    .about = "Lists the games that were finished or put aside at a terminal, with your record and "
             "the trend of "
             "your accuracy against each level. With a GAME, which is its number or last, it "
             "opens that one on the analysis board.",
    .examples = "  connect4 games\n"
                "  connect4 games last\n"
                "  connect4 games --review --json",
    .run = run,
};

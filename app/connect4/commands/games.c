/* connect4 games: lists the archive, or opens one of its games. */
#include "subcommands.h"

#include "archive_index.h"
#include "store.h"
#include "text_file.h"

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

static int list_games(archive_index *index, const games_options *options)
{
    const dj_status status =
        archive_index_review(index, options->review ? 0 : USUAL_REVIEW_MICROSECONDS);
    archive_index_keep(index);
    if (status != DJ_OK)
        return cli_error("%s", dj_status_message(status));
    if (!options->json) {
        print_archive(index, options->all ? index->count : USUAL_ROWS);
        mention_waiting_game();
    } else if (print_archive_json(index) != CLI_DONE) {
        return CLI_FAILED;
    }
    return index->unreadable > 0 ? CLI_FAILED : CLI_DONE;
}

static int open_game(const archive_index *index, const char *wanted, const play_options *shown)
{
    uint64_t number = index->count;
    if (strcasecmp(wanted, "last") != 0 && !dji_parse_uint64(wanted, &number))
        return cli_usage_error("'%s' is neither a game's number nor last", dji_echo(wanted).text);
    if (number < 1 || number > index->count)
        return cli_error("there is no such game: the archive holds %zu", index->count);
    char path[PATH_MAX];
    dji_refusal why;
    archive_index_path(index, index->files[number - 1].name, path);
    dji_record *const game = load_game(&dji_connect4_rules, path, &why);
    const shared_options usual = default_shared_options();
    return game ? study_game(game, true, &usual, shown) : cli_error("%s", why.text);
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

    archive_index index;
    if (!archive_index_open(&index))
        return CLI_FAILED;
    status = wanted ? open_game(&index, wanted, &options.shown) : list_games(&index, &options);
    archive_index_close(&index);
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

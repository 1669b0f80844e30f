/* connect4 games: lists the archive, or opens one of its games. */
#include "subcommands.h"

#include "archive/archive.h"
#include "store.h"

#include <core/board.h>
#include <core/results.h>
#include <core/span.h>
#include <core/wording.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_ROWS = 10, USUAL_REVIEW_MICROSECONDS = 100000 };

typedef struct games_options {
    bool all;
    bool review;
    bool json;
    play_options shown;
} games_options;

/* --- The list, for people --- */

static dji_phrase when_ended(const archived_game *game, bool in_utc)
{
    struct tm parts;
    dji_phrase text = {""};
    if (in_utc && gmtime_r(&game->ended, &parts))
        strftime(text.text, sizeof text.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    else if (localtime_r(&game->ended, &parts))
        strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &parts);
    return text;
}

/* Returns how many games are still to be reviewed. */
static int count_games(const archive *self, dji_standing against[DJI_WHO_COUNT])
{
    int waiting = 0;
    for (int i = self->count - 1; i >= 0; i--) {
        const archived_game *const game = &self->games[i];
        const dj_player you = dji_connect4_you(dji_connect4_of(game->record));
        dji_count_game(against, game->record, game->is_reviewed ? &game->turns[you == DJ_O] : NULL);
        waiting += !game->is_reviewed && dji_has_accuracy(game->record);
    }
    return waiting;
}

static const char *result_text(const dji_record *game, dj_player you)
{
    const dj_result result = dji_connect4_result(game);
    if (you == DJ_NOBODY || result == DJ_DRAW || result == DJ_PLAYING)
        return dji_result_name(result);
    if ((result == DJ_X_WINS) == (you == DJ_X))
        return "you won";
    return dji_record_last(game).resigns ? "resigned" : "you lost";
}

static dji_phrase percent_text(dji_accuracy turns)
{
    const int percent = dji_accuracy_percent(turns);
    return percent < 0 ? dji_phrase_of("-") : dji_phrase_of("%d%%", percent);
}

/* The person's against the computer, and otherwise both sides'. */
static dji_phrase accuracy_text(const archived_game *game, dj_player you)
{
    if (!game->is_reviewed)
        return dji_phrase_of("%s", dji_has_accuracy(game->record) ? "?" : "-");
    if (you != DJ_NOBODY)
        return percent_text(game->turns[you == DJ_O]);
    return dji_phrase_of("%s/%s", percent_text(game->turns[0]).text,
                         percent_text(game->turns[1]).text);
}

static void print_game(const archived_game *game, int number)
{
    const dji_connect4_game *const state = dji_connect4_of(game->record);
    const dj_player you = dji_connect4_you(state);
    printf("%5d  %-16s  %-10s  %5d  %9s  %s v %s", number, when_ended(game, false).text,
           result_text(game->record, you), state->board->move_count, accuracy_text(game, you).text,
           dji_connect4_label(state, DJ_X).text, dji_connect4_label(state, DJ_O).text);
    if (!board_is_standard(state->board))
        printf(", %dx%d", state->board->columns, state->board->rows);
    puts(state->given_moves > 0 ? ", from a position" : "");
}

static void print_record(const dji_standing against[DJI_WHO_COUNT])
{
    const char *heading = "\nAgainst     Won  Drawn   Lost  Your accuracy\n";
    for (int who = DJI_WHO_BEGINNER; who < DJI_WHO_COUNT; who++) {
        const dji_standing *const standing = &against[who];
        const dji_accuracy earlier = dji_trend(standing, false);
        const dji_accuracy recent = dji_trend(standing, true);
        if (standing->wins + standing->draws + standing->losses == 0)
            continue;
        printf("%s%-8s  %5d  %5d  %5d  ", heading, dji_who_names[who], standing->wins,
               standing->draws, standing->losses);
        if (earlier.decisive > 0 && recent.decisive > 0)
            printf("%s lately, %s before\n", percent_text(recent).text, percent_text(earlier).text);
        else
            puts(percent_text(recent.decisive > 0 ? recent : earlier).text);
        heading = "";
    }
}

/* With only the last `rows` games. */
static void print_archive(const archive *self, int rows)
{
    if (self->count == 0) {
        if (self->unreadable == 0)
            puts("No game has been finished yet. To play one: connect4 --vs easy");
        return;
    }
    dji_standing against[DJI_WHO_COUNT] = {0};
    const int waiting = count_games(self, against);
    puts(" Game  When              Result      Moves   Accuracy  X v O");
    for (int i = self->count > rows ? self->count - rows : 0; i < self->count; i++)
        print_game(&self->games[i], i + 1);
    print_record(against);

    char folder[PATH_MAX];
    dji_echo_into(folder, sizeof folder, self->folder, strlen(self->folder));
    printf("\nThe games are kept in %s\n", folder);
    if (waiting > 0)
        printf("To review the %d whose accuracy is not yet known: connect4 games --review\n",
               waiting);
    printf("To open one: connect4 games %d\n", self->count);
}

/* --- As JSON --- */

static void put_game(dji_text *out, const archived_game *game)
{
    const dji_connect4_game *const state = dji_connect4_of(game->record);
    dji_json_string(out, "ended", when_ended(game, true).text);
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        dji_json_object(out, side == DJ_X ? "X" : "O");
        dji_json_string(out, "who", dji_who_names[dji_connect4_who(state, side)]);
        dji_json_string(out, "name", dji_connect4_name(state, side));
        dji_json_end_object(out);
    }
    dji_json_side(out, "you", dji_connect4_you(state));
    dji_json_board(out, state->board);
    dji_json_int(out, "given", state->given_moves);
    dji_json_string(out, "result", dji_result_name(dji_connect4_result(game->record)));
    dji_json_bool(out, "resigned", dji_record_last(game->record).resigns);
    if (game->is_reviewed)
        dji_json_accuracy(out, game->turns[0], game->turns[1]);
    else
        dji_json_null(out, "accuracy");
}

static void print_archive_json(const archive *self)
{
    dji_standing against[DJI_WHO_COUNT] = {0};
    dji_text json = {0};
    dji_json_object(&json, NULL);
    dji_json_array(&json, "games");
    for (int i = 0; i < self->count; i++) {
        char path[sizeof self->folder + sizeof self->games->name];
        snprintf(path, sizeof path, "%s/%s", self->folder, self->games[i].name);
        dji_json_object(&json, NULL);
        dji_json_int(&json, "number", i + 1);
        dji_json_string(&json, "file", path);
        put_game(&json, &self->games[i]);
        dji_json_end_object(&json);
    }
    dji_json_end_array(&json);
    count_games(self, against);
    dji_json_standings(&json, "record", against);
    dji_json_end_object(&json);
    cli_print_json(&json);
}

/* --- The command --- */

static void mention_waiting_game(void)
{
    dji_record *const game = load_waiting_game(&dji_connect4_rules, &(dji_refusal){0});
    if (game)
        puts("One more game is under way. To go on with it: connect4 --resume");
    dji_record_free(game);
}

static int list_games(archive *kept, const games_options *options)
{
    rate_games(kept, options->review ? 0 : USUAL_REVIEW_MICROSECONDS);
    if (options->json) {
        print_archive_json(kept);
    } else {
        print_archive(kept, options->all ? kept->count : USUAL_ROWS);
        mention_waiting_game();
    }
    return kept->unreadable > 0 ? CLI_FAILED : CLI_DONE;
}

static int open_game(archive *kept, const char *wanted, const play_options *shown)
{
    uint64_t number = (uint64_t)kept->count;
    if (strcasecmp(wanted, "last") != 0 && !dji_parse_uint64(wanted, &number))
        cli_usage_error("'%s' is neither a game's number nor last", dji_echo(wanted).text);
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
    cli_parse(parser);
    const char *const wanted = parser->arguments[0];
    if (parser->argument_count > 1)
        cli_usage_error("unexpected '%s': games opens one game",
                        dji_echo(parser->arguments[1]).text);
    if (wanted && (options.all || options.review || options.json))
        cli_usage_error("--all, --review and --json are for the list, so they take no game");

    archive kept = {0};
    read_archive(&kept);
    const int status =
        wanted ? open_game(&kept, wanted, &options.shown) : list_games(&kept, &options);
    for (int i = 0; i < kept.count; i++)
        dji_record_free(kept.games[i].record);
    free(kept.games);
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

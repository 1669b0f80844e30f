/* connect4 with no subcommand: the options of the game, its set-up and its players. */
#include "subcommands.h"

#include "view/view.h"

typedef struct game_options {
    play_options play;
    shared_options shared;
    const char *position;
    uint64_t seed;
    player_name sides[2]; /* with no text unless they are given */
    bot_settings bots;
    const char *names[2];
    int name_count;
} game_options;

static void read_name(const cli_option *option, const char *text)
{
    game_options *const options = option->target;
    if (options->name_count < 2)
        options->names[options->name_count] = text;
    options->name_count++;
}

static void read_options(cli_parser *parser, game_options *options)
{
    add_player_option(parser, "--vs WHO", &options->sides[1],
                      "play against the computer; the same as --second WHO");
    add_player_option(parser, "--first WHO", &options->sides[0],
                      "who plays X, and moves first (default human)");
    add_player_option(parser, "--second WHO", &options->sides[1], "who plays O (default human)");
    cli_custom(parser, "--name NAME", read_name, options,
               "name a person; give it twice for two, X's first");
    cli_uint64(parser, "--seed N", &options->seed, "make the computer's choices repeatable");
    add_size_options(parser, &options->shared);
    cli_text(parser, "--position POSITION", &options->position,
             "start from a position, such as 4453");
    add_format_option(parser, &options->shared);
    add_saved_game_options(parser, &options->play, "--columns --rows --position --format");
    add_display_options(parser, &options->play);
    add_bot_options(parser, &options->bots, NULL);
    cli_parse(parser);
}

dji_record *two_player_game(const dj_board *board)
{
    dji_refusal why;
    dji_record *const game =
        dji_connect4_new(board, (dji_connect4_game){.players.seed = fresh_seed()}, &why);
    if (!game)
        cli_fatal("%s", why.text);
    return game;
}

static dji_record *open_game(const game_options *options)
{
    dj_board board;
    if (!read_board(&options->shared, options->position, &board, &(dji_read_report){0}))
        return NULL;
    return options->play.load || options->play.resume
               ? play_open_saved_game(&dji_connect4_rules, &options->play)
               : two_player_game(&board);
}

/* The options have the last word, so a saved game can go on against another opponent. */
static void seat_players(const game_options *options, dji_connect4_game *state)
{
    int *const seats[] = {&state->players.first, &state->players.second};
    for (int side = 0; side < 2; side++) {
        if (options->sides[side].text)
            *seats[side] = options->sides[side].who;
        else if (*seats[side] == DJI_WHO_OUTSIDE)
            cli_fatal("an outside program played %c, and a saved game never runs a command: "
                      "add %s ugi:COMMAND, or name another player",
                      "XO"[side], side == 0 ? "--first" : "--second");
    }
}

/* The names go to the people, in the order of play. */
static void name_people(const game_options *options, dji_connect4_game *state)
{
    int people = 0;
    for (dj_player side = DJ_X; side <= DJ_O; side++) {
        dji_refusal why;
        if (dji_connect4_who(state, side) != DJI_WHO_HUMAN)
            state->names[side == DJ_O][0] = '\0';
        else if (people++ < options->name_count &&
                 !dji_read_name(options->names[people - 1], state->names[side == DJ_O], &why))
            cli_usage_error("--name: %s", why.text);
    }
    if (options->name_count > people)
        cli_usage_error("--name is given %d time%s, but the game has %d %s", options->name_count,
                        dji_plural(options->name_count), people, people == 1 ? "person" : "people");
}

/* The outside programs, by seat. After a new game the only one may be in the other's. */
static bot bots[2];

static bool ask_outside(void *context, dji_turn_of turn, const dj_board *board, dji_budget *budget,
                        dji_move *move, dji_refusal *why)
{
    (void)context;
    bot *const mover = &bots[turn.seat ^ (bots[turn.seat].name.who != DJI_WHO_OUTSIDE)];
    if (mover->name.who != DJI_WHO_OUTSIDE)
        return dji_refuse(why, "it was an outside program, and a saved game never runs a command");
    const int column = bot_move(mover, board, turn.seed, budget, why);
    const bool forfeits = column == BOT_FORFEITED;
    *move = (dji_move){.number = {column + 1}, .resigns = forfeits, .forfeits = forfeits};
    return column != BOT_FAILED;
}

static void stop_bots(void)
{
    bot_stop(&bots[0]);
    bot_stop(&bots[1]);
}

int play_connect4(playing what, const play_options *options)
{
    what.lines = &connect4_lines;
    what.screen = &connect4_screen;
    what.stop_players = stop_bots;
    what.solvers.ask_outside = ask_outside;
    return play(&what, options);
}

int run_game(cli_parser *parser)
{
    game_options options = {.shared = default_shared_options()};
    read_options(parser, &options);
    dji_record *const game = open_game(&options);
    if (!game)
        return CLI_FAILED;
    dji_connect4_game *const state = dji_connect4_of(game);
    seat_players(&options, state);
    name_people(&options, state);
    if (cli_given(parser, "--seed"))
        state->players.seed = options.seed;
    /* What the computer makes of a person's game is another game, and theirs still waits. */
    if (state->players.first != DJI_WHO_HUMAN && state->players.second != DJI_WHO_HUMAN)
        game->id = (dji_id){0};
    for (int side = 0; side < 2; side++)
        bots[side ^ state->has_swapped] =
            (bot){.name = options.sides[side], .settings = options.bots};
    return play_connect4((playing){.game = game}, &options.play);
}

int study_game(dji_record *game, bool at_lesson, const shared_options *shared,
               const play_options *shown)
{
    shared_options sized = *shared;
    sized.columns = dj_board_columns(dji_connect4_of(game)->board);
    sized.rows = dj_board_rows(dji_connect4_of(game)->board);
    const dji_solvers solvers = {
        .connect4 = open_solver(&sized, 0, 1), .columns = sized.columns, .rows = sized.rows};
    if (!solvers.connect4) {
        dji_record_free(game);
        return CLI_FAILED;
    }
    const char *const action = at_lesson ? "review" : "position";
    return play_connect4((playing){.game = game, .first_action = action, .solvers = solvers},
                         shown);
}

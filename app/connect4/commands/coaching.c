/* connect4 analyze and review: each is given the positions or games of its input in turn. */
#include "subcommands.h"

#include "coach/coach.h"

#include <sys/stat.h>
#include <unistd.h>

enum { NO_INPUT = -1 }; /* in place of an exit status */

typedef struct session {
    const cli_parser *parser;
    bool is_review;
    shared_options shared;
    position_input input;
    bool json;
    bool on_screen;
    play_options shown;
    dji_record *saved; /* if the input is a saved game */
    dj_solver *solver; /* made for the first position, when the size is known */
    bool told_of_order;
} session;

static int coach_one(session *self, const dj_board *board, const dji_read_report *report)
{
    if (!report->has_order && dj_board_move_count(board) > 1 && !self->told_of_order) {
        cli_note("a board has no order of moves; this %s one order that reaches it",
                 self->is_review ? "reviews" : "takes");
        self->told_of_order = true;
    }
    if (self->on_screen) {
        dji_record *const game = self->saved ? self->saved : two_player_game(board);
        self->saved = NULL;
        return study_game(game, self->is_review, &self->shared, &self->shown);
    }
    if (!self->solver && !(self->solver = open_solver(&self->shared, 0, 1)))
        return CLI_FAILED;
    const coaching how = {self->shared.time_limit, self->json, report->id, self->saved,
                          report->forfeit};
    return self->is_review ? print_review(self->solver, board, &how)
                           : print_analysis(self->solver, board, &how);
}

static int coach_argument(session *self, const char *argument)
{
    dj_board board;
    dji_read_report report;
    if (read_board(&self->shared, argument, &board, &report))
        return coach_one(self, &board, &report);
    if (access(argument, R_OK) == 0)
        cli_note("an argument is a position; to read the file, use --input %s", argument);
    else if (self->is_review && self->shared.reading.format == DJI_FORMAT_ANY &&
             argument[strspn(argument, "0123456789, ")] != '\0')
        cli_note("nor is there a saved game of that name");
    return CLI_FAILED;
}

static int coach_save(session *self, dji_span text)
{
    const char *const name = self->input.path ? self->input.path : "-";
    dji_refusal why;
    self->saved = dji_save_read(&dji_connect4_rules, text.at, dji_span_length(text), &why);
    if (!self->saved)
        return cli_error("%s: %s", name, why.text);
    const dj_board *const board = dji_connect4_of(self->saved)->board;
    if ((cli_given(self->parser, "--columns") && self->shared.columns != board->columns) ||
        (cli_given(self->parser, "--rows") && self->shared.rows != board->rows))
        cli_usage_error("the game in '%s' has %d columns and %d rows", dji_echo(name).text,
                        board->columns, board->rows);
    self->shared.columns = board->columns;
    self->shared.rows = board->rows;
    return coach_one(self, board, &(dji_read_report){.has_order = true});
}

/* As JSON it keeps its line, so that the output stays in step with the input. */
static int refuse_entry(const session *self, const position_entry *entry)
{
    blame_entry(&self->input, entry);
    if (self->json) {
        dji_text object = {0};
        dji_json_object(&object, NULL);
        dji_json_string(&object, self->is_review ? "moves" : "position", entry->name);
        dji_json_string(&object, "error", entry->report.reason);
        coach_print_object(&object, entry->report.id);
    }
    return CLI_FAILED;
}

static int coach_input(session *self)
{
    int status = NO_INPUT;
    open_input(&self->input, &self->shared, (char *[]){NULL});
    for (position_entry entry; cli_flush() && next_entry(&self->input, &entry);) {
        if (self->input.count == 1 && !self->input.strict && !dji_span_is_empty(entry.report.save))
            return coach_save(self, entry.report.save);
        if (entry.is_read && self->solver && !self->json)
            putchar('\n');
        const int done = entry.is_read ? coach_one(self, self->input.board, &entry.report)
                                       : refuse_entry(self, &entry);
        status = status == CLI_FAILED ? status : done;
        if (entry.is_read && !self->solver) /* none could be made, or the screen has shown one */
            break;
    }
    return self->input.failed ? CLI_FAILED : status;
}

/* A file comes first, since a name such as "abc" is a game too; --format says otherwise. */
static bool names_a_file(const session *self, const char *argument)
{
    struct stat info;
    return strcmp(argument, "-") == 0 ||
           (self->is_review && stat(argument, &info) == 0 &&
            (strchr(argument, '/') ||
             (!S_ISDIR(info.st_mode) &&
              (self->shared.reading.format == DJI_FORMAT_ANY || strchr(argument, '.')))));
}

static int coach_all(session *self, const char *command, char **arguments)
{
    const char *const noun = self->is_review ? "game" : "position";
    if (self->on_screen && (!*arguments || strcmp(*arguments, "-") == 0))
        cli_usage_error("--screen needs a %s as its argument", noun);
    if (*arguments && arguments[1])
        cli_usage_error("unexpected '%s': %s takes one %s; put quotes around one that has spaces",
                        dji_echo(arguments[1]).text, command, noun);
    if (*arguments && self->input.path)
        cli_usage_error("give a %s as an argument or with --input, not both", noun);
    if (*arguments && !names_a_file(self, *arguments))
        return coach_argument(self, *arguments);
    if (*arguments)
        self->input.path = *arguments;
    const int status = !self->input.path && isatty(STDIN_FILENO) ? NO_INPUT : coach_input(self);
    if (status != NO_INPUT)
        return status;
    if (!self->input.path)
        cli_usage_error("%s needs a %s", command, noun);
    return *arguments && strcmp(*arguments, "-") != 0
               ? cli_error("%s: it is empty", *arguments)
               : cli_error("standard input has no %s; the empty board is 'start', and with "
                           "--strict an empty line",
                           noun);
}

static void read_options(cli_parser *parser, session *self)
{
    const bool is_review = self->is_review;
    cli_arguments(parser, is_review ? "[GAME]" : "[POSITION]")->is_file = is_review;
    add_input_options(parser, &self->input);
    cli_flag(parser, "--json", &self->json, "print a JSON object on a line for each instead");
    cli_flag(parser, "--screen", &self->on_screen,
             is_review
                 ? "open the game on the analysis board instead, at its lesson"
                 : "open the analysis board instead: step back and forth, and try other moves");
    cli_exclude(parser, "--json", "--screen");
    add_solver_options(parser, &self->shared);
    cli_seconds(parser, "--time-limit SECONDS", &self->shared.time_limit,
                "stop after this long, and mark what is not proven")
        ->otherwise =
        is_review ? "none on the standard board, else 2.5" : "none on the standard board, else 10";
    add_reading_options(parser, &self->shared);
    add_size_options(parser, &self->shared);
    add_display_options(parser, &self->shown);
    cli_parse(parser);
}

static int run(cli_parser *parser)
{
    session self = {.parser = parser,
                    .is_review = parser->command == &review_command,
                    .shared = default_shared_options()};
    self.shared.reading.is_game = self.is_review;
    read_options(parser, &self);
    const int status = coach_all(&self, parser->command->name, parser->arguments);
    dj_solver_free(self.solver);
    close_input(&self.input);
    dji_record_free(self.saved);
    return status;
}

const cli_command analyze_command = {
    .name = "analyze",
    .summary = "explain a position in words",
    .about = "Shows a position's best columns and the reason, then each column's outcome and a "
             "line of best play. \"X wins in 7 moves\" counts the moves of X alone.",
    .notes = "The exit status is 1 if anything was left unproven.",
    .examples = "  connect4 analyze 4453\n"
                "  connect4 analyze --screen 4453\n"
                "  connect4 analyze --json 4453\n"
                "  connect4 analyze --input board.txt\n"
                "  connect4 analyze 'd1 d2 e1 c1'\n"
                "  connect4 analyze --columns 6 --rows 4 start",
    .run = run,
};

const cli_command review_command = {
    .name = "review",
    .summary = "judge every move of a game",
    .about = "Opens on the move that there is most to learn from, then judges every move of a "
             "game, finished or not. GAME is its moves, a saved game, or a file of games.",
    .notes = "Verdicts:\n"
             "  best      no column scores more\n"
             "  good      the same outcome as the best: a slower win, or a quicker loss\n"
             "  mistake   a win became a draw, or a draw a loss\n"
             "  blunder   a win became a loss\n"
             "  unproven  the search could not tell in time\n"
             "Accuracy counts only decisive turns: those whose moves differ in outcome.",
    .examples = "  connect4 review 4453623\n"
                "  connect4 review --screen my-game.txt\n"
                "  connect4 review --json --input games.csv\n"
                "  connect4 review --json --columns 5 --rows 4 3324",
    .run = run,
};

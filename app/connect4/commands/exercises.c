/* connect4 puzzle, learn and train: exercises to solve, or to print. */
#include "subcommands.h"

#include "store.h"

#include <core/results.h>
#include <core/wording.h>

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

/* Finds the next exercise of a kind, and writes the members of its object. */
typedef dj_status dealer(void *deck, dj_solver *solver, dji_budget *budget, dji_text *json);

static int print_exercises(dealer *deal, void *deck, int count)
{
    dj_solver *solver = NULL;
    dj_status status =
        dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, DJ_DEFAULT_MEMORY, &solver);
    for (; cli_flush() && count > 0; count--) {
        dji_text json = {0};
        dji_json_object(&json, NULL);
        if (status != DJ_OK ||
            (status = deal(deck, solver, &(dji_budget){.one_thread = true}, &json)) != DJ_OK)
            cli_fatal("%s", dj_status_message(status));
        dji_json_end_object(&json);
        cli_print_json(&json);
    }
    dj_solver_free(solver);
    return CLI_DONE;
}

/* --- Puzzles --- */

typedef struct puzzles {
    dji_theme theme;
    int difficulty;
    uint64_t seed;
} puzzles;

static dj_status deal_puzzle(void *deck, dj_solver *solver, dji_budget *budget, dji_text *json)
{
    puzzles *const kind = deck;
    dji_puzzle puzzle;
    const dj_status status =
        dji_find_puzzle(solver, kind->theme, kind->difficulty, &kind->seed, budget, &puzzle);
    if (status == DJ_OK)
        dji_json_puzzle(json, &puzzle);
    return status;
}

static int puzzle(cli_parser *parser)
{
    puzzles kind = {.theme = DJI_THEME_ANY};
    play_options shown = {0};
    bool daily = false;
    bool json = false;
    int count = 1;
    cli_choice(parser, "--theme THEME", &kind.theme, dji_theme_names, DJI_THEME_ANY,
               "only puzzles of this kind")
        ->otherwise = "any";
    cli_int(parser, "--difficulty N", &kind.difficulty, DJI_EASIEST, DJI_HARDEST,
            "about this hard");
    add_seed_option(parser, &kind.seed, "the same puzzles every time");
    cli_flag(
        parser, "--daily", &daily,
        "today's puzzle, the same for everyone with this release; the day changes at midnight UTC");
    cli_flag(parser, "--json", &json, "print puzzles with their solutions, an object a line");
    cli_int(parser, "--count N", &count, 1, INT_MAX, "how many --json prints")->needs = "--json";
    add_display_options(parser, &shown);
    cli_parse(parser);
    const bool is_fixed = kind.difficulty || cli_given(parser, "--seed");
    if (daily && (is_fixed || kind.theme != DJI_THEME_ANY || count > 1))
        cli_usage_error("--daily is one puzzle, the same for everyone, so it takes no "
                        "--theme, --difficulty, --seed or --count");
    const int day = daily ? dji_day_of(time(NULL)) : 0;
    if (daily)
        kind = (puzzles){DJI_THEME_ANY, DJI_DAILY_DIFFICULTY, dji_daily_seed(day)};
    if (json)
        return print_exercises(deal_puzzle, &kind, count);
    dji_phrase link =
        dji_phrase_of("view=puzzles&day=%d&theme=%s", day, dji_theme_names[kind.theme]);
    if (kind.difficulty)
        dji_phrase_add(&link, "&difficulty=%d", kind.difficulty);
    if (is_fixed || daily)
        dji_phrase_add(&link, "&fixed=on&seed=%" PRIu64, kind.seed);
    return play_connect4((playing){.link = link.text}, &shown);
}

/* --- The course, and the opening trainer --- */

static int list_lessons(bool json)
{
    disk_store disk;
    dji_refusal why;
    disk_store_open(&disk, false, NULL);
    dji_session *const session =
        dji_session_open((dji_host){.store = &disk.store}, "view=learn", &why);
    if (!session)
        cli_fatal("%s", why.text);
    const dji_view *const view = dji_session_view(session);
    if (view->is_unkept)
        cli_fatal("%s", view->news.unkept.text);
    for (dji_topic topic = 0; topic < DJI_TOPICS; topic++) {
        const dji_teaching *const teaching = dji_teaching_of(topic);
        dji_text line = {0};
        if (json) {
            dji_json_topic(&line, NULL, view->connect4.learning, topic);
            cli_print_json(&line);
        } else {
            printf("%2u  %-13s %-29s %s\n", topic + 1, teaching->name, teaching->title,
                   dji_topic_progress_text(view->connect4.learning, topic).text);
        }
    }
    dji_session_free(session);
    return CLI_DONE;
}

static dj_status deal_drill(void *deck, dj_solver *solver, dji_budget *budget, dji_text *json)
{
    dji_drill *const drill = deck;
    dji_exercise exercise;
    const dj_status status = dji_drill_begin(solver, drill, budget, &exercise);
    if (status != DJ_OK)
        return status;
    dji_json_string(json, "lesson", dji_teaching_of(drill->topic)->name);
    dji_json_string(json, "position", dji_moves_text(&drill->start).text);
    dji_json_string(json, "task", exercise.task.text);
    dji_json_columns(json, "answers", drill->answers);
    dji_drill_advance(drill);
    return DJ_OK;
}

static int learn(cli_parser *parser)
{
    dji_drill drill = {0};
    play_options shown = {0};
    bool list = false;
    bool json = false;
    int count = 1;
    cli_option *const names = cli_arguments(parser, "[LESSON]");
    for (dji_topic topic = 0; topic < DJI_TOPICS; topic++)
        names->words[topic] = dji_teaching_of(topic)->name;
    cli_flag(parser, "--list", &list, "list the lessons, and how far you are in each");
    cli_flag(parser, "--json", &json, "print the list, or a lesson's exercises, an object a line");
    cli_int(parser, "--count N", &count, 1, INT_MAX, "how many exercises --json prints")->needs =
        "--json";
    add_seed_option(parser, &drill.seed, "the same exercises every time");
    cli_exclude(parser, "--list", "--count --seed");
    add_display_options(parser, &shown);
    cli_parse(parser);
    const char *const lesson = parser->arguments[0];
    dji_refusal why;
    if (parser->argument_count > !list)
        cli_usage_error("unexpected '%s': learn takes one lesson, or --list",
                        dji_echo(parser->arguments[!list]).text);
    if (lesson && !dji_topic_read(lesson, &drill.topic, &why))
        cli_usage_error("%s", why.text);
    if (list)
        return list_lessons(json);
    if (json && !lesson)
        cli_usage_error("--json needs a lesson, or --list");
    if (json)
        return print_exercises(deal_drill, &drill, count);
    dji_phrase link = dji_phrase_of("view=learn&seed=%" PRIu64, drill.seed);
    if (lesson)
        dji_phrase_add(&link, "&lesson=%u", drill.topic + 1);
    return play_connect4((playing){.link = link.text}, &shown);
}

static int train(cli_parser *parser)
{
    play_options shown = {0};
    uint64_t seed = 0;
    add_seed_option(parser, &seed, "the same defences every time");
    add_display_options(parser, &shown);
    cli_parse(parser);
    const dji_phrase link =
        dji_phrase_of("view=train&today=%d&seed=%" PRIu64, dji_day_of(time(NULL)), seed);
    return play_connect4((playing){.link = link.text}, &shown);
}

const cli_command puzzle_command = {
    .name = "puzzle",
    .summary = "solve puzzles",
    .about = "Sets puzzles on the standard board: find the only move that wins, at every turn. A "
             "wrong try is answered with its refutation.",
    .notes = "In a quiet puzzle the first move forces nothing. In a defence, you find the one "
             "move that does not lose. An opening has fewer than 12 discs. Without --difficulty or "
             "--seed, the puzzles follow your results.",
    .examples = "  connect4 puzzle --daily\n"
                "  connect4 puzzle --theme zugzwang\n"
                "  connect4 puzzle --json --count 30 --theme fork --difficulty 600 --seed 1",
    .run = puzzle,
};

const cli_command learn_command = {
    .name = "learn",
    .summary = "take the course",
    .about = "Teaches Connect Four in ten lessons, from making four to odd and even threats. Each "
             "is two sentences and then exercises without end; three solved without help pass it. "
             "LESSON is a name or a number. Without one, the course goes on where you left off.",
    .examples = "  connect4 learn\n"
                "  connect4 learn --list\n"
                "  connect4 learn fork --json --count 30 --seed 1",
    .run = learn,
};

const cli_command train_command = {
    .name = "train",
    .summary = "practise winning as X",
    .about = "X can win from the start. Here you keep that win against varied, stubborn defences, "
             "one move deeper after each line that you get right. Any winning move is accepted, "
             "and the simplest is pointed out. A position that you miss comes back, at longer and "
             "longer gaps.",
    .examples = "  connect4 train\n"
                "  connect4 train --plain --seed 1",
    .run = train,
};

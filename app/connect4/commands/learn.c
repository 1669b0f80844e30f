/* connect4 learn and connect4 train: the course, and the opening trainer. */
#include "subcommands.h"

#include "store.h"

#include <core/echo.h>
#include <core/results.h>

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static int list_lessons(bool json)
{
    disk_store disk;
    dji_refusal why;
    disk_store_open(&disk, false, NULL);
    dji_session *const session =
        dji_session_open((dji_host){.store = &disk.store}, "view=learn", &why);
    if (!session)
        return cli_error("%s", why.text);
    const dji_view *const view = dji_session_view(session);
    int status = view->is_unkept ? cli_error("%s", view->news.unkept.text) : CLI_DONE;
    for (dji_topic topic = 0; topic < DJI_TOPICS && status == CLI_DONE; topic++) {
        const dji_teaching *const teaching = dji_teaching_of(topic);
        dji_text line = {0};
        if (json) {
            dji_json_topic(&line, NULL, view->connect4.learning, topic);
            status = cli_print_json(&line);
        } else {
            printf("%2u  %-13s %-29s %s\n", topic + 1, teaching->name, teaching->title,
                   dji_topic_progress_text(view->connect4.learning, topic).text);
        }
    }
    dji_session_free(session);
    return status;
}

static int list_exercises(dji_drill drill, int count)
{
    dj_solver *solver = NULL;
    dj_status found =
        dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, DJ_DEFAULT_MEMORY, &solver);
    int status = CLI_DONE;
    for (; found == DJ_OK && status == CLI_DONE && cli_flush() && count > 0; count--) {
        dji_exercise exercise;
        found = dji_drill_begin(solver, &drill, &(dji_budget){.one_thread = true}, &exercise);
        if (found != DJ_OK)
            break;
        dji_text json = {0};
        dji_json_object(&json, NULL);
        dji_json_string(&json, "lesson", dji_teaching_of(drill.topic)->name);
        dji_json_string(&json, "position", drill.start.text);
        dji_json_string(&json, "task", exercise.task.text);
        dji_json_columns(&json, "answers", drill.answers);
        dji_json_end_object(&json);
        status = cli_print_json(&json);
        dji_drill_advance(&drill);
    }
    dj_solver_free(solver);
    return found == DJ_OK ? status : cli_error("%s", dj_status_message(found));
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
    cli_uint64(parser, "--seed N", &drill.seed, "the same exercises every time");
    cli_exclude(parser, "--list", "--count --seed");
    add_display_options(parser, &shown);
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    const char *const lesson = parser->arguments[0];
    dji_refusal why;
    if (parser->argument_count > !list)
        return cli_usage_error("unexpected '%s': learn takes one lesson, or --list",
                               dji_echo(parser->arguments[!list]).text);
    if (lesson && !dji_topic_read(lesson, &drill.topic, &why))
        return cli_usage_error("%s", why.text);
    if (list)
        return list_lessons(json);
    if (!cli_given(parser, "--seed"))
        drill.seed = fresh_seed();
    if (json)
        return lesson ? list_exercises(drill, count)
                      : cli_usage_error("--json needs a lesson, or --list");
    dji_phrase link = dji_phrase_of("view=learn&seed=%" PRIu64, drill.seed);
    if (lesson)
        dji_phrase_add(&link, "&lesson=%u", drill.topic + 1);
    return play_connect4((playing){.link = link.text}, &shown);
}

static int train(cli_parser *parser)
{
    play_options shown = {0};
    uint64_t seed = 0;
    cli_uint64(parser, "--seed N", &seed, "the same defences every time");
    add_display_options(parser, &shown);
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    const dji_phrase link =
        dji_phrase_of("view=train&today=%d&seed=%" PRIu64, dji_day_of(time(NULL)),
                      cli_given(parser, "--seed") ? seed : fresh_seed());
    return play_connect4((playing){.link = link.text}, &shown);
}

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

/* The lesson on the full screen: the pupil's table above the game, whose keys it filters. */
#include "front_ends.h"

#include "results.h"
#include "view/presenters.h"
#include "view/view.h"

#include <core/echo.h>

#include <string.h>

enum { MOST_TABLE_ROWS = DJI_COLUMN_RULE + 2, RESULT_MS = 500 };

#define MOVE_WORDS "X moves right and O left, into a gap: one step, or two by jumping a coin."

typedef struct lesson_memory {
    view_memory game; /* first, as view.h asks */
    char prediction[sizeof "99999"];
    bool after_n;     /* the last key was n, which with Enter is line mode's "next" */
    bool has_verdict; /* it is in view, until the game changes */
    dji_rule_verdict verdict;
    dji_refusal unkept; /* why the table cannot be kept, until the next key; or "" */
} lesson_memory;

static dji_lesson *lesson_of(const screen *on)
{
    return &((notebook *)screen_context(on))->lesson;
}

static bool is_solved(const screen *on)
{
    return dj_row_distance(dji_coinjump_of(screen_game(on))->row) == 0;
}

/* Whether Enter goes on, because the case is done: just now, or earlier and not begun again. */
static bool is_done(const screen *on)
{
    const lesson_memory *memory = screen_memory(on);

    return is_solved(on) ||
           (dji_lesson_case(lesson_of(on))->solved && dji_record_length(screen_game(on)) == 0 &&
            memory->game.adviser.hint_state == ANSWER_UNWANTED);
}

static bool offers_failing_case(const lesson_memory *memory)
{
    return memory->has_verdict && !memory->verdict.holds && memory->verdict.is_unplayed;
}

/* --- Drawing --- */

static area least_body(const dji_record *game)
{
    area least = coinjump_view.least_body(game);

    least.height += MOST_TABLE_ROWS;
    return least;
}

static void say_status(screen *on)
{
    const lesson_memory *memory = screen_memory(on);
    const dji_lesson *lesson = lesson_of(on);
    const char *onward = dji_lesson_has_next(lesson) ? "Press Enter for the next case."
                                                     : "Press Enter to give your rule.";

    if (memory->has_verdict)
        screen_status(on, memory->verdict.holds ? TEXT_GOOD : TEXT_WARNING, "%s%s",
                      memory->verdict.words.text,
                      offers_failing_case(memory) ? " Press p to play that case." : "");
    else if (dji_lesson_awaits_prediction(lesson))
        screen_status(on, TEXT_STRONG, "%s%s\nYour prediction: %s_",
                      lesson->count == 1 ? MOVE_WORDS "\n" : "",
                      dji_word_lesson_question(lesson).text, memory->prediction);
    else if (is_solved(on))
        screen_status(on,
                      dji_coinjump_help(screen_game(on)) == DJI_HELP_SHOWN ? TEXT_PLAIN : TEXT_GOOD,
                      "%s %s", dji_word_lesson_result(lesson, screen_game(on)).text, onward);
    else if (is_done(on))
        screen_status(on, TEXT_PLAIN, "This case is in your table. %s", onward);
    else
        view_say_status(on);
}

static void offer_keys(screen *on)
{
    const lesson_memory *memory = screen_memory(on);
    const dji_lesson *lesson = lesson_of(on);
    dji_refusal ignored;

    if (offers_failing_case(memory))
        screen_offer(on, 'p', "p", "play it");
    if (dji_lesson_awaits_prediction(lesson))
        screen_offer(on, PRESS_ENTER, "Enter", "predict");
    else if (is_done(on))
        screen_offer(on, PRESS_ENTER, "Enter", "go on");
    else
        view_offer_play(on);
    if (memory->game.adviser.showing)
        return;
    if (lesson->settings.hints && !dji_lesson_awaits_prediction(lesson) && !is_done(on)) {
        screen_offer(on, 'i', "i", "hint");
        screen_offer(on, 'm', "m", "show me");
    }
    if (dji_lesson_allows_rule(lesson, &ignored))
        screen_offer(on, 'f', "f", "give a rule");
    if (lesson->at > 0)
        screen_offer(on, '<', "<", "back");
    if (dji_lesson_has_next(lesson) && !is_done(on))
        screen_offer(on, '>', ">", "skip");
    screen_offer(on, 's', "s", "save table");
}

static void draw(screen *on, area body)
{
    const lesson_memory *memory = screen_memory(on);
    const dji_lesson *lesson = lesson_of(on);
    const view_detail in_play = lesson->settings.hints ? VIEW_BEST : VIEW_COUNTS;
    const int rows = draw_results(body, lesson);
    const dji_phrase teams = dji_word_teams(dji_lesson_case(lesson)->teams);

    if (lesson->rule[0] != '\0' && canvas_width(lesson->rule) + 50 <= body.width)
        screen_title(on, "Your rule: %s   %s", lesson->rule, teams.text);
    else
        screen_title(on, "%s", teams.text);
    view_draw_game(on, (area){body.x, body.y + rows, body.width, body.height - rows},
                   dji_lesson_awaits_prediction(lesson) ? VIEW_COINS : in_play);
    screen_allow_status_rows(on, 6); /* a verdict in a narrow window */
    say_status(on);
    offer_keys(on);
    if (memory->unkept.text[0] != '\0')
        screen_say_refusal(on, &memory->unkept);
}

/* --- Keys --- */

static void keep(screen *on)
{
    lesson_memory *memory = screen_memory(on);

    notebook_keep(screen_context(on), &memory->unkept);
}

/* Takes a lesson that has turned to another case, unless its game cannot be made. */
static bool turn(screen *on, const dji_lesson *turned, dji_refusal *why)
{
    dji_coinjump_game *game = dji_lesson_new_game(turned, why);

    if (game == NULL)
        return false;
    *lesson_of(on) = *turned;
    screen_new_game(on, game);
    keep(on);
    return true;
}

static bool take_rule(screen *on, const char *typed, dji_refusal *why)
{
    lesson_memory *memory = screen_memory(on);

    if (!dji_lesson_set_rule(lesson_of(on), typed, why))
        return false;
    memory->verdict = dji_lesson_check_rule(lesson_of(on));
    memory->has_verdict = true;
    keep(on);
    return true;
}

static bool ask_for_rule(screen *on, dji_refusal *why)
{
    if (!dji_lesson_allows_rule(lesson_of(on), why))
        return false;
    screen_ask(on, "What is your rule for the number of moves?\n" DJI_RULE_WORDS, take_rule);
    return true;
}

static bool take_file_name(screen *on, const char *name, dji_refusal *why)
{
    if (!notebook_save_csv(screen_context(on), name, why))
        return false;
    screen_say(on, TEXT_GOOD, "Saved to %s.", dji_echo(name).text);
    return true;
}

/* The keys that work at any point. Returns whether it was one; a refusal is left in *why. */
static bool take_lesson_key(screen *on, int key, dji_refusal *why)
{
    const lesson_memory *memory = screen_memory(on);
    dji_lesson turned = *lesson_of(on);
    bool has_turned = false;

    if (key == '>')
        has_turned = dji_lesson_next(&turned, why);
    else if (key == '<')
        has_turned = dji_lesson_back(&turned, why);
    else if (key == 'p' && offers_failing_case(memory))
        has_turned = dji_lesson_turn_to(&turned, memory->verdict.failure, why);
    else if (key == 'f')
        ask_for_rule(on, why);
    else if (key == 's' || key == 'S' || key == PRESS_SAVE)
        screen_ask(on, "Save your table as CSV, for a spreadsheet. File name:", take_file_name);
    else if (key == 'n' || key == 'N' || key == 'c')
        return true; /* a new game and the coach have no place here */
    else
        return (key == 'i' || key == 'm') && !dji_lesson_allows_help(&turned, why);
    if (has_turned)
        turn(on, &turned, why);
    return true;
}

static bool take_prediction_key(screen *on, int key, dji_refusal *why)
{
    lesson_memory *memory = screen_memory(on);
    const size_t length = strlen(memory->prediction);

    if (key == 'q' || key == 'Q' || key == '?')
        return false;
    memory->has_verdict = false;
    if (key >= '0' && key <= '9') {
        if (length + 1 < sizeof memory->prediction)
            memory->prediction[length] = (char)key;
    } else if (key == PRESS_BACKSPACE) {
        memory->prediction[length > 0 ? length - 1 : 0] = '\0';
    } else if (key != PRESS_ENTER) {
        dji_refuse(why, "predict first: type a number of moves, and press Enter");
    } else {
        if (dji_lesson_predict(lesson_of(on), memory->prediction, why))
            keep(on);
        memset(memory->prediction, 0, sizeof memory->prediction);
    }
    return true;
}

static bool take_key(screen *on, int key)
{
    lesson_memory *memory = screen_memory(on);
    dji_refusal why = {""};

    memory->unkept.text[0] = '\0';
    if (key == PRESS_ENTER && is_done(on))
        key = dji_lesson_has_next(lesson_of(on)) ? '>' : 'f';
    else if (key == PRESS_ENTER && memory->after_n)
        key = '>';
    memory->after_n = key == 'n' || key == 'N';

    /* The game sees a key first only in order to stop "show me", and then leaves it to others. */
    const bool was_showing = memory->game.adviser.showing;
    if (was_showing && coinjump_view.take_key(on, key))
        return true;

    bool taken = take_lesson_key(on, key, &why);
    if (!taken && dji_lesson_awaits_prediction(lesson_of(on))) {
        taken = take_prediction_key(on, key, &why);
    } else if (!taken && !was_showing) {
        memory->has_verdict = false;
        taken = coinjump_view.take_key(on, key);
    }
    if (why.text[0] != '\0')
        screen_say_refusal(on, &why);
    return taken;
}

/* The Enter that finishes a typed last move must not also leave the result. The screen holds it
 * back until a timer has rung. */
static void result_was_seen(screen *on)
{
    (void)on;
}

static void changed(screen *on, game_change change)
{
    lesson_memory *memory = screen_memory(on);

    coinjump_view.changed(on, change);
    memory->has_verdict = false;
    memset(memory->prediction, 0, sizeof memory->prediction);
    if (dji_lesson_note_game(lesson_of(on), screen_game(on)))
        keep(on);
    if (is_solved(on))
        screen_set_timer(on, RESULT_MS, result_was_seen);
}

#define LESSON_ABOUT DJI_LESSON_WORDS " " MOVE_WORDS
#define LESSON_KEYS                                                                                \
    "u  r  R\tundo, redo, restart this case\n"                                                     \
    "<  >\tthe case before, and the next\n"                                                        \
    "f\tgive your rule, as a formula\n"                                                            \
    "s\tsave your table as CSV\n"                                                                  \
    "q\tquit; your table is kept for next time\n"

static const help_page *help(const screen *on)
{
    static const help_page pages[] = {
        {.about = LESSON_ABOUT, .keys = VIEW_PLAY_KEYS LESSON_KEYS, .is_whole = true},
        {.about = LESSON_ABOUT,
         .keys = VIEW_PLAY_KEYS VIEW_HELP_KEYS LESSON_KEYS,
         .is_whole = true},
    };

    return &pages[lesson_of(on)->settings.hints];
}

const own_command lesson_commands[] = {
    {.word = "next", .key = '>'},
    {.word = "back", .key = '<'},
    {.word = "play", .key = 'p'},
    {.word = "rule", .key = 'f', .takes_text = true},
    {.word = "table", .key = 't'}, /* it is always in view */
    {0},
};

screen_view lesson_view(notebook *book)
{
    return (screen_view){.memory = sizeof(lesson_memory),
                         .context = book,
                         .help = help,
                         .least_body = least_body,
                         .draw = draw,
                         .take_key = take_key,
                         .changed = changed};
}

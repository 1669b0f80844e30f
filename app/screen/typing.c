/* Lets what a player would type in the line game mean the same on the full screen.
 *
 * Every key still acts at once, so by the time that a line can be recognised its start has been
 * obeyed: the 1 of "1 2" has moved a coin, and the u of "undo" has undone a move. The rest of the
 * line is then gathered in the status row. Enter reads it as the line game would, and takes back
 * whatever its start did that the whole does not mean. */
#include "screen.h"

#include "request.h"

#include <core/span.h>

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Each command, up to the first key that nobody would press there for that key's own sake. "quit"
 * needs no place here. */
static const char *const openings[] = {"-",     "ex",     "he",    "hint", "re",
                                       "save ", "save\n", "save!", "und"};

static bool is_one_of(int key, const char *characters)
{
    return key > 0 && key <= SCHAR_MAX && strchr(characters, key);
}

/* That of any other command is its first letters. */
enum { OWN_OPENING_LENGTH = 3 };

/* Keys that follow each other this soon are typed as one. The analysis board and the exercises take
 * no lines, so there an Enter ends a number only then. */
enum { SAME_BREATH_MS = 600 };

typedef enum progress { OPENS_NOTHING, MAY_OPEN, OPENS } progress;

static bool takes_lines(const screen *on)
{
    const dji_kind kind = on->view->kind;
    return kind == DJI_CONNECT4 || kind >= DJI_COINJUMP;
}

static size_t played(const screen *on)
{
    return dji_record_played(on->view->record);
}

static int numbers_per_move(const screen *on)
{
    return dji_record_rules(on->view->record)->numbers_per_move;
}

static bool goes_toward(const char *word, const screen *on, size_t length, int key)
{
    return strncasecmp(word, on->typing.text, length) == 0 && word[length] == tolower(key);
}

/* How far the first `length` letters that were typed, and then a key, go toward an opening. After
 * an s come the letters of a file's name. */
static progress match_opening(const screen *on, size_t length, int key)
{
    if (!takes_lines(on) || key <= 0 || key > SCHAR_MAX)
        return OPENS_NOTHING;
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (goes_toward(openings[i], on, length, key))
            return openings[i][length + 1] == '\0' ? OPENS : MAY_OPEN;
    dji_action_name command;
    for (int i = 0; (command = listed_command(on->sitting, i)).words; i++)
        if (command.words[0] != 's' && goes_toward(command.words, on, length, key))
            return length + 1 == OWN_OPENING_LENGTH ? OPENS : MAY_OPEN;
    return OPENS_NOTHING;
}

static void take_back_the_start(screen *on)
{
    if (on->typing.stepped && on->typing.played <= dji_record_length(on->view->record))
        screen_act(on, "seek %zu", on->typing.played);
}

static void end_after_one_number(screen *on)
{
    on->typing.start = TYPED_NOTHING;
    on->typing.awaits_destination = on->typing.stepped && numbers_per_move(on) == 2;
}

/* Whether the line's first key has done all that the whole line means. */
static bool is_obeyed(const screen *on, const char *line)
{
    const typing *const typed = &on->typing;
    if (!typed->stepped || !isdigit((unsigned char)line[0]))
        return strcasecmp(line, typed->first_action) == 0;
    dji_move move;
    const dji_move made = dji_record_move(on->view->record, typed->played);
    return dji_read_move(line, numbers_per_move(on), &move, &(dji_refusal){0}) > 0 &&
           memcmp(move.number, made.number, sizeof move.number) == 0;
}

static void save_as_typed(screen *on, const request *asked)
{
    if (screen_save(on, asked->text, asked->kind == REQUEST_REPLACE) || !on->needs_consent)
        return;
    open_save_panel(on);
    snprintf(on->answer, sizeof on->answer, "%s", asked->text);
    on->needs_consent = true;
}

static void obey_line(screen *on)
{
    request asked;
    dji_refusal why;
    dji_move move;
    const bool is_read =
        request_read(on->sitting, on->typing.text, numbers_per_move(on), &asked, &why);
    const bool is_action = is_read && asked.kind == REQUEST_ACTION;
    if (is_action && dji_read_move(asked.text, 1, &move, &why) && move.number[0] >= 0 &&
        on->typing.began_with_number) {
        end_after_one_number(on);
        return;
    }
    if (is_action && is_obeyed(on, asked.text))
        return;
    take_back_the_start(on);
    if (!is_read)
        screen_say(on, TEXT_BAD, "%s", dji_sentence_of(why.text).text);
    else if (is_action && strcasecmp(asked.text, "rule") == 0)
        screen_press(on, 'f');
    else if (is_action)
        screen_act(on, "%s", asked.text);
    else if (asked.kind == REQUEST_SAVE || asked.kind == REQUEST_REPLACE)
        save_as_typed(on, &asked);
    else if (asked.kind != REQUEST_REPORT) /* that is in view, or its first key has shown it */
        screen_press(on, asked.kind == REQUEST_HELP ? '?' : 'q');
}

static void draw_line(screen *on, area whole)
{
    screen_status(on, TEXT_STRONG, "> %s_", field_tail(on->typing.text, whole.width - 4));
    canvas_hotspot(whole, PRESS_ESCAPE);
    screen_offer(on, PRESS_ENTER, "Enter", "finish");
    screen_offer(on, PRESS_ESCAPE, "Esc", "cancel");
}

/* A key that can be no part of the line closes it, and then does its usual work. */
static void edit_line(screen *on, int key)
{
    typing *const line = &on->typing;
    const bool fits = isalpha((unsigned char)line->text[0]) || is_one_of(key, "0123456789 ,+-") ||
                      key == PRESS_BACKSPACE || key == CONTROL_U;
    const bool edited = fits && field_take_key(line->text, key);
    if (edited && line->text[0] != '\0')
        return;
    on->panel = NULL;
    if (key == PRESS_ENTER)
        obey_line(on);
    else if (!edited && key != PRESS_ESCAPE)
        screen_press(on, key);
}

/* This also closes the panel that the n of "undo" or the s of "save" has opened. */
static void open_line(screen *on, int key)
{
    static const panel line = {draw_line, edit_line};
    if (tolower((unsigned char)on->typing.text[0]) == 's')
        on->answer[0] = '\0';
    on->typing.began_with_number = on->typing.start == TYPED_NUMBER;
    on->typing.start = TYPED_NOTHING;
    on->typing.stray = false;
    on->panel = &line;
    screen_press(on, key);
}

bool typing_take_number(screen *on, int number)
{
    typing *const line = &on->typing;
    const bool follows = line->was_number && screen_now() - line->number_at <= SAME_BREATH_MS;
    line->in_one_breath = follows ? line->in_one_breath + 1 : 1;
    line->first_digit = line->text[0];
    line->start = TYPED_NUMBER;
    line->number_at = screen_now();
    snprintf(line->text, sizeof line->text, "%d", number);
    return !line->awaits_destination ||
           dji_record_move(on->view->record, played(on) - 1).number[1] != number;
}

/* "12" and Enter is column 12 even on a board so narrow that each of its digits has been a move. */
static void end_number(screen *on)
{
    typing *const line = &on->typing;
    const bool is_one_number = takes_lines(on) && numbers_per_move(on) == 1 &&
                               line->in_one_breath == 2 && line->first_digit == '1' &&
                               line->text[1] == '\0' &&
                               screen_now() - line->number_at <= SAME_BREATH_MS;
    end_after_one_number(on);
    if (is_one_number && screen_act(on, "seek %zu", line->played_before))
        screen_act(on, "1%s", line->text);
}

/* Returns whether the key goes on with the number or the letters before it. */
static bool continue_start(screen *on, int key)
{
    typing *const line = &on->typing;
    const size_t length = strlen(line->text);
    const progress opening =
        line->start == TYPED_LETTERS ? match_opening(on, length, key) : OPENS_NOTHING;
    if (line->start == TYPED_NUMBER && key == PRESS_ENTER) {
        end_number(on);
    } else if ((takes_lines(on) && line->start == TYPED_NUMBER && is_one_of(key, " ,")) ||
               opening == OPENS) {
        open_line(on, key);
    } else if (opening == MAY_OPEN) {
        field_take_key(line->text, key);
        screen_press(on, key);
        line->stepped = played(on) != line->played;
    } else {
        return false;
    }
    return true;
}

static void begin_line(screen *on, int key)
{
    typing *const line = &on->typing;
    line->played_before = line->played;
    line->played = played(on);
    on->last_action = "";
    line->stray = !screen_press(on, key) && key > ' ' && key < PRESS_LEFT;
    line->first_action = on->last_action;
    line->stepped = played(on) != line->played;
    if (line->start == TYPED_NUMBER || !is_one_of(key, "0123456789"))
        line->awaits_destination = false;

    if (line->start == TYPED_NUMBER) {
        continue_start(on, key); /* the key may be what ended the number */
    } else if (match_opening(on, 0, key) != OPENS_NOTHING) {
        line->start = TYPED_LETTERS;
        line->text[0] = '\0';
        if (key == '-')
            open_line(on, key);
        else
            field_take_key(line->text, key);
    }
}

void typing_take_key(screen *on, int key)
{
    typing *const line = &on->typing;
    /* Once an ending has been in view, Enter no longer finishes the number that led to it. */
    if (takes_lines(on)
            ? screen_is_calm(on) && line->start == TYPED_NUMBER && line->number_at < on->calm_at
            : screen_now() - line->number_at > SAME_BREATH_MS)
        line->start = TYPED_NOTHING;
    if (continue_start(on, key))
        return;
    const bool ends_nonsense = line->stray && key == PRESS_ENTER;
    line->was_number = line->start == TYPED_NUMBER;
    line->start = TYPED_NOTHING;
    line->stray = false;
    if (on->panel)
        screen_press(on, key);
    else if (!ends_nonsense)
        begin_line(on, key);
}

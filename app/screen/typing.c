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

static bool takes_lines(void)
{
    const dji_kind kind = ui.view->kind;
    return kind == DJI_CONNECT4 || kind >= DJI_COINJUMP;
}

static size_t played(void)
{
    return ui.view->record->played;
}

static int numbers_per_move(void)
{
    return ui.view->record->rules->numbers_per_move;
}

static bool goes_toward(const char *word, size_t length, int key)
{
    return strncasecmp(word, ui.typing.text, length) == 0 && word[length] == tolower(key);
}

/* How far the first `length` letters that were typed, and then a key, go toward an opening. After
 * an s come the letters of a file's name. */
static progress match_opening(size_t length, int key)
{
    if (!takes_lines() || key <= 0 || key > SCHAR_MAX)
        return OPENS_NOTHING;
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (goes_toward(openings[i], length, key))
            return openings[i][length + 1] == '\0' ? OPENS : MAY_OPEN;
    dji_action_name command;
    for (int i = 0; (command = listed_command(ui.sitting, i)).words; i++)
        if (command.words[0] != 's' && goes_toward(command.words, length, key))
            return length + 1 == OWN_OPENING_LENGTH ? OPENS : MAY_OPEN;
    return OPENS_NOTHING;
}

static void take_back_the_start(void)
{
    if (ui.typing.stepped && ui.typing.played <= ui.view->record->length)
        screen_act("seek %zu", ui.typing.played);
}

static void end_after_one_number(void)
{
    ui.typing.start = TYPED_NOTHING;
    ui.typing.awaits_destination = ui.typing.stepped && numbers_per_move() == 2;
}

/* Whether the line's first key has done all that the whole line means. */
static bool is_obeyed(const char *line)
{
    const typing *const typed = &ui.typing;
    if (!typed->stepped || !isdigit((unsigned char)line[0]))
        return strcasecmp(line, typed->first_action) == 0;
    dji_move move;
    const dji_move made = dji_record_move(ui.view->record, typed->played);
    return dji_read_move(line, numbers_per_move(), &move, &(dji_refusal){0}) > 0 &&
           memcmp(move.number, made.number, sizeof move.number) == 0;
}

static void save_as_typed(const request *asked)
{
    if (screen_save(asked->text, asked->kind == REQUEST_REPLACE) || !ui.needs_consent)
        return;
    open_save_panel();
    snprintf(ui.answer, sizeof ui.answer, "%s", asked->text);
    ui.needs_consent = true;
}

static void obey_line(void)
{
    request asked;
    dji_refusal why;
    dji_move move;
    const bool is_read = request_read(ui.sitting, ui.typing.text, numbers_per_move(), &asked, &why);
    const bool is_action = is_read && asked.kind == REQUEST_ACTION;
    if (is_action && dji_read_move(asked.text, 1, &move, &why) && move.number[0] >= 0 &&
        ui.typing.began_with_number) {
        end_after_one_number();
        return;
    }
    if (is_action && is_obeyed(asked.text))
        return;
    take_back_the_start();
    if (!is_read)
        screen_say(TEXT_BAD, "%s", dji_sentence_of(why.text).text);
    else if (is_action && strcasecmp(asked.text, "rule") == 0)
        screen_press('f');
    else if (is_action)
        screen_act("%s", asked.text);
    else if (asked.kind == REQUEST_SAVE || asked.kind == REQUEST_REPLACE)
        save_as_typed(&asked);
    else if (asked.kind != REQUEST_REPORT) /* that is in view, or its first key has shown it */
        screen_press(asked.kind == REQUEST_HELP ? '?' : 'q');
}

static void draw_line(area whole)
{
    screen_status(TEXT_STRONG, "> %s_", field_tail(ui.typing.text, whole.width - 4));
    canvas_hotspot(whole, PRESS_ESCAPE);
    screen_offer(PRESS_ENTER, "Enter", "finish");
    screen_offer(PRESS_ESCAPE, "Esc", "cancel");
}

/* A key that can be no part of the line closes it, and then does its usual work. */
static void edit_line(int key)
{
    typing *const line = &ui.typing;
    const bool fits = isalpha((unsigned char)line->text[0]) || is_one_of(key, "0123456789 ,+-") ||
                      key == PRESS_BACKSPACE || key == CONTROL_U;
    const bool edited = fits && field_take_key(line->text, key);
    if (edited && line->text[0] != '\0')
        return;
    ui.panel = NULL;
    if (key == PRESS_ENTER)
        obey_line();
    else if (!edited && key != PRESS_ESCAPE)
        screen_press(key);
}

/* This also closes the panel that the n of "undo" or the s of "save" has opened. */
static void open_line(int key)
{
    static const panel line = {draw_line, edit_line};
    if (tolower((unsigned char)ui.typing.text[0]) == 's')
        ui.answer[0] = '\0';
    ui.typing.began_with_number = ui.typing.start == TYPED_NUMBER;
    ui.typing.start = TYPED_NOTHING;
    ui.typing.stray = false;
    ui.panel = &line;
    screen_press(key);
}

bool typing_take_number(int number)
{
    typing *const line = &ui.typing;
    const bool follows = line->was_number && screen_now() - line->number_at <= SAME_BREATH_MS;
    line->in_one_breath = follows ? line->in_one_breath + 1 : 1;
    line->first_digit = line->text[0];
    line->start = TYPED_NUMBER;
    line->number_at = screen_now();
    snprintf(line->text, sizeof line->text, "%d", number);
    return !line->awaits_destination ||
           dji_record_move(ui.view->record, played() - 1).number[1] != number;
}

/* "12" and Enter is column 12 even on a board so narrow that each of its digits has been a move. */
static void end_number(void)
{
    typing *const line = &ui.typing;
    const bool is_one_number = takes_lines() && numbers_per_move() == 1 &&
                               line->in_one_breath == 2 && line->first_digit == '1' &&
                               line->text[1] == '\0' &&
                               screen_now() - line->number_at <= SAME_BREATH_MS;
    end_after_one_number();
    if (is_one_number && screen_act("seek %zu", line->played_before))
        screen_act("1%s", line->text);
}

/* Returns whether the key goes on with the number or the letters before it. */
static bool continue_start(int key)
{
    typing *const line = &ui.typing;
    const size_t length = strlen(line->text);
    const progress opening =
        line->start == TYPED_LETTERS ? match_opening(length, key) : OPENS_NOTHING;
    if (line->start == TYPED_NUMBER && key == PRESS_ENTER) {
        end_number();
    } else if ((takes_lines() && line->start == TYPED_NUMBER && is_one_of(key, " ,")) ||
               opening == OPENS) {
        open_line(key);
    } else if (opening == MAY_OPEN) {
        field_take_key(line->text, key);
        screen_press(key);
        line->stepped = played() != line->played;
    } else {
        return false;
    }
    return true;
}

static void begin_line(int key)
{
    typing *const line = &ui.typing;
    line->played_before = line->played;
    line->played = played();
    ui.last_action = "";
    line->stray = !screen_press(key) && key > ' ' && key < PRESS_LEFT;
    line->first_action = ui.last_action;
    line->stepped = played() != line->played;
    if (line->start == TYPED_NUMBER || !is_one_of(key, "0123456789"))
        line->awaits_destination = false;

    if (line->start == TYPED_NUMBER) {
        continue_start(key); /* the key may be what ended the number */
    } else if (match_opening(0, key) != OPENS_NOTHING) {
        line->start = TYPED_LETTERS;
        line->text[0] = '\0';
        if (key == '-')
            open_line(key);
        else
            field_take_key(line->text, key);
    }
}

void typing_take_key(int key)
{
    typing *const line = &ui.typing;
    /* Once an ending has been in view, Enter no longer finishes the number that led to it. */
    if (takes_lines()
            ? screen_is_calm() && line->start == TYPED_NUMBER && line->number_at < ui.calm_at
            : screen_now() - line->number_at > SAME_BREATH_MS)
        line->start = TYPED_NOTHING;
    if (continue_start(key))
        return;
    const bool ends_nonsense = line->stray && key == PRESS_ENTER;
    line->was_number = line->start == TYPED_NUMBER;
    line->start = TYPED_NOTHING;
    line->stray = false;
    if (ui.panel)
        screen_press(key);
    else if (!ends_nonsense)
        begin_line(key);
}

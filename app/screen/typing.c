/* Numbers that pick a cell; and lets what a player would type in the line game mean the same here.
 *
 * Every key still acts at once, so by the time that a line can be recognised its start has been
 * obeyed: the 1 of "1 2" has moved a coin, and the u of "undo" has undone a move. The rest of the
 * line is then gathered in the status row. Enter reads it as the line game would, and takes back
 * whatever its start did that the whole does not mean. */
#include "screen.h"

#include <core/span.h>

#include <limits.h>
#include <stdio.h>
#include <strings.h>
#include <sys/param.h>

/* Each command, up to the first key that nobody would press there for that key's own sake. "quit"
 * needs no place here. That of any other command is its first letters. */
static const char *const openings[] = {"-",     "ex",     "he",    "hint", "re",
                                       "save ", "save\n", "save!", "und"};
enum { OWN_OPENING_LENGTH = 3 };

/* Keys that follow each other this soon are typed as one. The analysis board and the exercises take
 * no lines, so there an Enter ends a number only then. */
enum { SAME_BREATH_MS = 600 };

/* The last keys, seen as the start of a line. */
static struct {
    enum { NOTHING, NUMBER, LETTERS } start;
    char text[FIELD_SIZE];
    bool is_nonsense;         /* its last key meant nothing */
    const char *first_action; /* what its first key has done, or "" */
    bool stepped;             /* that has moved in the game, */
    size_t played;            /* which had this many moves before */
    bool awaits_destination;  /* the last line held only the first of a move's two numbers */

    int64_t number_at;    /* when a number was last typed */
    int run;              /* the numbers of that breath, read as one, as far as hundreds */
    size_t played_before; /* how many moves there were before them */
} line;

static bool is_one_of(int key, const char *characters)
{
    return key <= SCHAR_MAX && dji_is_one_of((char)key, characters);
}

static bool takes_lines(void)
{
    return ui.view->kind == DJI_CONNECT4 || ui.view->kind >= DJI_COINJUMP;
}

static bool is_same_breath(void)
{
    return terminal_now() - line.number_at <= SAME_BREATH_MS;
}

static int numbers_per_move(void)
{
    return ui.view->record->rules->numbers_per_move;
}

/* --- Numbers --- */

static pick move_to(picker *cursor, int number)
{
    if (number >= cursor->first && number <= cursor->last)
        cursor->at = number;
    return PICK_MOVED;
}

static pick choose(picker *cursor, int number)
{
    move_to(cursor, number);
    screen_act("move %d", number);
    return PICK_CHOSEN;
}

/* A number that only names the destination of the move just made chooses nothing. */
static pick choose_typed(picker *cursor, int number)
{
    const bool is_destination =
        line.awaits_destination && ui.view->record->played > 0 &&
        dji_record_move(ui.view->record, ui.view->record->played - 1).number[1] == number;
    line.start = NUMBER;
    line.number_at = terminal_now();
    line.run = 10 * MIN(line.run, 10) + number;
    snprintf(line.text, sizeof line.text, "%d", number);
    return is_destination ? PICK_MOVED : choose(cursor, number);
}

pick picker_take_key(picker *cursor, int key)
{
    const int typed = cursor->typed;
    cursor->typed = 0;
    if (key >= PRESS_CELL && key < PRESS_OWN)
        return choose(cursor, key - PRESS_CELL);
    if (key >= '0' && key <= '9') {
        const int number = 10 * typed + (key - '0');
        if (number == 0 || 10 * number > cursor->last)
            return choose_typed(cursor, number);
        cursor->typed = number;
        return move_to(cursor, number);
    }
    if (typed && is_one_of(key, "\n ,"))
        return choose_typed(cursor, typed);
    switch (key) {
    case PRESS_ENTER:
    case ' ':
        return choose(cursor, cursor->at);
    case PRESS_LEFT:
    case 'h':
        return move_to(cursor, cursor->at - 1);
    case PRESS_RIGHT:
    case 'l':
        return move_to(cursor, cursor->at + 1);
    case PRESS_HOME:
        return move_to(cursor, cursor->first);
    case PRESS_END:
        return move_to(cursor, cursor->last);
    case PRESS_BACKSPACE:
        cursor->typed = typed / 10;
        return cursor->typed ? move_to(cursor, cursor->typed) : PICK_MOVED;
    default:
        return PICK_IGNORED;
    }
}

/* "12" and Enter is column 12 even on a board so narrow that each of its digits has been a move. */
static void end_number(void)
{
    const bool was_split = line.run / 10 == 1 && line.text[1] == '\0' && is_same_breath();
    line.start = NOTHING;
    if (numbers_per_move() == 2)
        line.awaits_destination = line.stepped;
    else if (was_split && takes_lines() && screen_act("seek %zu", line.played_before))
        screen_act("%d", line.run);
}

/* --- Lines --- */

/* Whether the line's first key has done all that the whole line means. */
static bool is_obeyed(const char *action)
{
    if (!dji_is_digit(action[0]))
        return strcasecmp(action, line.first_action) == 0;
    dji_move move;
    const int count = dji_read_move(action, numbers_per_move(), &move, &(dji_refusal){0});
    if (!line.stepped)
        return count == 1 && numbers_per_move() == 2; /* it may have been a destination */
    const dji_move made = dji_record_move(ui.view->record, line.played);
    const bool agrees =
        count > 0 && memcmp(move.number, made.number, (size_t)count * sizeof(int)) == 0;
    line.awaits_destination = agrees && count < numbers_per_move();
    return agrees;
}

static void obey_line(void)
{
    request asked;
    dji_refusal why;
    const bool is_read = request_read(ui.sitting, line.text, numbers_per_move(), &asked, &why);
    const bool is_action = is_read && asked.kind == REQUEST_ACTION;
    if (is_action && is_obeyed(asked.text))
        return;
    if (line.stepped && line.played <= ui.view->record->length)
        screen_act("seek %zu", line.played);
    if (!is_read)
        screen_refuse(&why);
    else if (is_action && strcasecmp(asked.text, "rule") == 0)
        screen_press('f');
    else if (is_action)
        screen_act("%s", asked.text);
    else if (asked.kind == REQUEST_SAVE || asked.kind == REQUEST_REPLACE)
        screen_save(asked.text, asked.kind == REQUEST_REPLACE);
    else if (asked.kind != REQUEST_REPORT) /* that is in view, or its first key has shown it */
        screen_press(asked.kind == REQUEST_HELP ? '?' : 'q');
}

static void draw_line(area whole)
{
    screen_status(TEXT_STRONG, "> %s_", field_tail(line.text, whole.width - 4));
    canvas_hotspot(whole, PRESS_ESCAPE);
    screen_offer(PRESS_ENTER, "Enter", "finish");
    screen_offer(PRESS_ESCAPE, "Esc", "cancel");
}

/* A key that can be no part of the line closes it, and then does its usual work. */
static void edit_line(int key)
{
    const bool fits = dji_is_letter(line.text[0]) || is_one_of(key, "0123456789 ,+-") ||
                      key == PRESS_BACKSPACE || key == CONTROL_U;
    const bool edited = fits && field_take_key(line.text, key);
    if (edited && line.text[0] != '\0')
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
    static const panel typed_line = {draw_line, edit_line};
    line.start = NOTHING;
    line.is_nonsense = false;
    ui.panel = &typed_line;
    screen_press(key);
}

/* How many more keys the letters so far, and then this key, need to be an opening; or -1. After an
 * s come the letters of a file's name. */
static int keys_to_open(int key)
{
    if (!takes_lines() || key > SCHAR_MAX)
        return -1;
    const dji_phrase typed = dji_phrase_of("%s%c", line.text, key);
    const size_t length = strlen(typed.text);
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (strncasecmp(openings[i], typed.text, length) == 0)
            return (int)(strlen(openings[i]) - length);
    dji_action command;
    for (int i = 0; (command = listed_command(ui.sitting, i)).words; i++)
        if (command.words[0] != 's' && strncasecmp(command.words, typed.text, length) == 0)
            return OWN_OPENING_LENGTH - (int)length;
    return -1;
}

/* Returns whether the key ends the number, or goes on from it or from the letters before it. */
static bool continue_line(int key)
{
    const int lacking = line.start == LETTERS ? keys_to_open(key) : -1;
    if (line.start == NUMBER && key == PRESS_ENTER) {
        end_number();
    } else if ((line.start == NUMBER && takes_lines() && is_one_of(key, " ,")) || lacking == 0) {
        open_line(key);
    } else if (lacking > 0) {
        field_take_key(line.text, key);
        screen_press(key);
        line.stepped = ui.view->record->played != line.played;
    } else {
        return false;
    }
    return true;
}

static void begin_line(int key)
{
    if (line.start != NUMBER || !is_same_breath()) {
        line.run = 0;
        line.played_before = ui.view->record->played;
    }
    line.start = NOTHING;
    line.text[0] = '\0';
    line.played = ui.view->record->played;
    ui.last_action = "";
    line.is_nonsense = !screen_press(key) && key > ' ' && key < PRESS_LEFT;
    line.first_action = ui.last_action;
    line.stepped = ui.view->record->played != line.played;
    if (line.start == NUMBER || !is_one_of(key, "0123456789"))
        line.awaits_destination = false;

    if (line.start == NUMBER) {
        continue_line(key); /* the key may be what ended the number */
    } else if (keys_to_open(key) == 0) {
        open_line(key);
    } else if (keys_to_open(key) > 0) {
        line.start = LETTERS;
        field_take_key(line.text, key);
    }
}

void typing_take_key(int key)
{
    /* Once an ending has been in view, Enter no longer finishes the number that led to it. */
    if (line.start == NUMBER &&
        (takes_lines() ? screen_is_calm() && line.number_at < ui.calm_at : !is_same_breath()))
        line.start = NOTHING;
    if (continue_line(key))
        return;
    if (!ui.panel && !(line.is_nonsense && key == PRESS_ENTER)) {
        begin_line(key);
        return;
    }
    line.start = NOTHING;
    line.is_nonsense = false;
    if (ui.panel)
        screen_press(key);
}

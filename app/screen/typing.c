/* Lets what a player would type in the line game mean the same on the full screen.
 *
 * Every key still acts at once, so by the time that a line can be recognised its start has been
 * obeyed: the 1 of "1 2" has moved a coin, and the u of "undo" has undone a move. The rest of the
 * line is then gathered in the status row. Enter reads it as the line game would, and takes back
 * whatever its start did that the whole does not mean. */
#include "screen.h"

#include "request.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

/* Each command, up to the first key that nobody would press there for that key's own sake. "quit"
 * needs no place here. */
static const char *const openings[] = {"-", "ex", "he", "hint", "re", "save ", "save\n", "und"};

static bool is_one_of(int key, const char *characters)
{
    return key > 0 && key <= SCHAR_MAX && strchr(characters, key);
}

/* That of a game's own command is its first letters. */
enum { OWN_OPENING_LENGTH = 3 };

/* A view that is no game takes no lines. There an Enter ends a number only if it comes this soon.
 */
enum { SAME_BREATH_MS = 600 };

typedef enum progress { OPENS_NOTHING, MAY_OPEN, OPENS } progress;

/* How far the first `length` letters that were typed, and then a key, go toward an opening. */
static progress match_opening(const screen *on, size_t length, int key)
{
    const char *const text = on->typing.text;
    if (!on->text || key <= 0 || key > SCHAR_MAX)
        return OPENS_NOTHING;
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (strncasecmp(openings[i], text, length) == 0 && openings[i][length] == tolower(key))
            return openings[i][length + 1] == '\0' ? OPENS : MAY_OPEN;
    for (const own_command *own = on->text->commands; own && own->word; own++)
        if (strncasecmp(own->word, text, length) == 0 && own->word[length] == tolower(key))
            return length + 1 == OWN_OPENING_LENGTH ? OPENS : MAY_OPEN;
    return OPENS_NOTHING;
}

static void take_back_the_start(screen *on)
{
    if (on->typing.stepped && on->typing.played <= dji_record_length(on->game))
        screen_rewind(on, on->typing.played);
}

static void end_after_one_number(screen *on)
{
    on->typing.start = TYPED_NOTHING;
    on->typing.awaits_destination =
        on->typing.stepped && dji_record_rules(on->game)->numbers_per_move == 2;
}

static bool is_same_move(dji_move a, dji_move b)
{
    return a.number[0] == b.number[0] && a.number[1] == b.number[1];
}

static void obey_numbers(screen *on, const request *asked)
{
    if (asked->count < dji_record_rules(on->game)->numbers_per_move && asked->numbers[0] >= 0) {
        end_after_one_number(on);
        return;
    }
    const dji_move move = {.number = {asked->numbers[0], asked->numbers[1]}};
    if (on->typing.stepped && is_same_move(dji_record_move(on->game, on->typing.played), move))
        return;
    take_back_the_start(on);
    screen_play(on, move);
}

/* Gives the rest of a line to the panel that its command has opened, if it has opened one. */
static void answer_panel(screen *on, const char *text)
{
    if (!on->panel || text[0] == '\0')
        return;
    snprintf(on->answer, sizeof on->answer, "%s", text);
    screen_press(on, PRESS_ENTER);
}

static void obey_command(screen *on, const request *asked)
{
    static const int keys[] = {
        [REQUEST_QUIT] = 'q',    [REQUEST_HELP] = '?', [REQUEST_UNDO] = 'u',
        [REQUEST_REDO] = 'r',    [REQUEST_HINT] = 'i', [REQUEST_SAVE] = 's',
        [REQUEST_RESTART] = 'R', [REQUEST_YES] = 'v',  [REQUEST_NO] = PRESS_NOTHING};
    take_back_the_start(on);
    if (asked->kind == REQUEST_HINT)
        screen_rewind(
            on, dji_record_played(on->game)); /* this puts away the hint that its i asked for */
    screen_press(on, keys[asked->kind]);
    if (asked->kind == REQUEST_SAVE)
        answer_panel(on, asked->file);
}

static void obey_line(screen *on)
{
    typing *const line = &on->typing;
    const bool is_review = strcasecmp(line->text, "review") == 0;
    request asked;
    dji_refusal why;
    if (!request_parse(line->text, is_review ? 0 : dji_record_rules(on->game)->numbers_per_move,
                       on->text->commands, &asked, &why)) {
        take_back_the_start(on);
        screen_say_refusal(on, &why);
    } else if (asked.kind == REQUEST_NUMBERS) {
        obey_numbers(on, &asked);
    } else if (asked.kind == REQUEST_OWN) {
        take_back_the_start(on);
        if (asked.own->key != line->text[0]) /* or else its first letter has done the work */
            screen_press(on, asked.own->key);
        answer_panel(on, asked.file);
    } else {
        obey_command(on, &asked);
    }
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
    on->typing.start = TYPED_NOTHING;
    on->typing.stray = false;
    on->panel = &line;
    screen_press(on, key);
}

bool typing_take_number(screen *on, int number)
{
    typing *const line = &on->typing;
    line->start = TYPED_NUMBER;
    line->number_at = screen_now();
    snprintf(line->text, sizeof line->text, "%d", number);
    return !line->awaits_destination ||
           dji_record_move(on->game, dji_record_played(on->game) - 1).number[1] != number;
}

/* Returns whether the key goes on with the number or the letters before it. */
static bool continue_start(screen *on, int key)
{
    typing *const line = &on->typing;
    const size_t length = strlen(line->text);
    const progress opening =
        line->start == TYPED_LETTERS ? match_opening(on, length, key) : OPENS_NOTHING;
    if (line->start == TYPED_NUMBER && key == PRESS_ENTER) {
        end_after_one_number(on);
    } else if ((on->text && line->start == TYPED_NUMBER && is_one_of(key, " ,")) ||
               opening == OPENS) {
        open_line(on, key);
    } else if (opening == MAY_OPEN) {
        field_take_key(line->text, key);
        screen_press(on, key);
        line->stepped = dji_record_played(on->game) != line->played;
    } else {
        return false;
    }
    return true;
}

static void begin_line(screen *on, int key)
{
    typing *const line = &on->typing;
    line->played = dji_record_played(on->game);
    line->stray = !screen_press(on, key) && key > ' ' && key < PRESS_LEFT;
    line->stepped = dji_record_played(on->game) != line->played;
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
    if (!on->text && screen_now() - line->number_at > SAME_BREATH_MS)
        line->start = TYPED_NOTHING;
    if (continue_start(on, key))
        return;
    const bool ends_nonsense = line->stray && key == PRESS_ENTER;
    line->start = TYPED_NOTHING;
    line->stray = false;
    if (on->panel)
        screen_press(on, key);
    else if (!ends_nonsense)
        begin_line(on, key);
}

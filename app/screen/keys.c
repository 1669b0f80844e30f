/* Keys and clicks.
 *
 * ncurses turns the mouse on and off, but its reports are read here. Its own reader, in 6.4, waits
 * for more input after an event that it does not pass on, which would freeze the screen, and it
 * drops clicks that arrive together. */
#include "terminal.h"

#include "screen/view.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* How long to wait for more after ESC, and inside a sequence, which a network may have split. */
enum { ESCAPE_DELAY_MS = 50, SEQUENCE_DELAY_MS = 500 };
enum { CONTROL_D = 4, CONTROL_L = 12, CONTROL_S = 19, DELETE = 127 };
enum { MOUSE_LEFT = 0, MOUSE_WHEEL_UP = 64, MOUSE_WHEEL_DOWN = 65, MOUSE_BYTE_OFFSET = 32 };
enum { PARAMETERS = 3, LARGEST_PARAMETER = 99999 };

/* A held key begins to repeat after a pause, and then does so faster than a finger can. */
enum { LEAST_PAUSE_MS = 180, MOST_PAUSE_MS = 800, REPEAT_MS = 110, DOUBLE_CLICK_MS = 400 };

/* Whatever draws a thing also says what clicking it means, so the two cannot disagree about where
 * it is. */
static struct click {
    int x, y;
    int key;
    bool is_double;
    int64_t at;
} click;

void canvas_hotspot(area within, int key)
{
    if (click.x >= within.x && click.x < within.x + within.width && click.y >= within.y &&
        click.y < within.y + within.height)
        click.key = key;
}

/* A double click on a column or a coin is one move. */
int keys_clicked(void)
{
    const bool is_move = click.key >= PRESS_CELL && click.key < PRESS_OWN;
    return click.is_double && is_move ? PRESS_NOTHING : click.key;
}

/* Asking for the arrows also makes many terminals send ESC O and a letter for each key of the
 * numeric keypad, which their descriptions leave out or call function keys. */
static void define_numeric_keypad(void)
{
    static const char keys[] = "0123456789\n";
    static const char letters[] = "pqrstuvwxyM";
    for (int i = 0; keys[i] != '\0'; i++) {
        const char sequence[] = {PRESS_ESCAPE, 'O', letters[i], '\0'};
        define_key(sequence, 0);
        define_key(sequence, keys[i]);
    }
}

/* The driver would stop the output at Ctrl-S, and on some systems act on Ctrl-O and Ctrl-Y. */
static void take_the_drivers_keys(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

void keys_open(void)
{
    cbreak();
    noecho();
    nonl();
    take_the_drivers_keys();
    keypad(stdscr, TRUE);
    define_numeric_keypad();
    nodelay(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    mouseinterval(0);
    mousemask(ALL_MOUSE_EVENTS, NULL);
    keyok(KEY_MOUSE, FALSE);
}

/* A report is a button, a column and a row; the last two count from 1. */
static int mouse_key(const int report[PARAMETERS])
{
    if (report[0] == MOUSE_WHEEL_UP || report[0] == MOUSE_WHEEL_DOWN)
        return report[0] == MOUSE_WHEEL_UP ? PRESS_UP : PRESS_DOWN;
    if (report[0] != MOUSE_LEFT)
        return PRESS_NOTHING;
    const struct click last = click;
    click = (struct click){.x = report[1] - 1, .y = report[2] - 1, .at = terminal_now()};
    click.is_double =
        click.x == last.x && click.y == last.y && click.at - last.at < DOUBLE_CLICK_MS;
    return CLICKED;
}

/* Reads what follows ESC [. A press of the mouse is "<0;12;5M", or from an older terminal "M" and a
 * byte for each number. Anything else, such as "1;5D", is a key that the terminal's description
 * lacks, and is read to its end so that its digits are not taken for moves. */
static int sequence_key(void)
{
    int numbers[PARAMETERS] = {0};
    const int first = getch();
    if (first == 'M') {
        for (int i = 0; i < PARAMETERS; i++)
            numbers[i] = getch() - MOUSE_BYTE_OFFSET;
        return mouse_key(numbers);
    }
    int byte = first;
    for (int at = 0; byte >= ' ' && byte < '@'; byte = getch()) {
        if (byte == ';' && at + 1 < PARAMETERS)
            at++;
        else if (byte >= '0' && byte <= '9' && numbers[at] < LARGEST_PARAMETER)
            numbers[at] = 10 * numbers[at] + (byte - '0');
    }
    return first == '<' && byte == 'M' ? mouse_key(numbers) : PRESS_NOTHING;
}

/* Whether ESC and this byte begin a sequence (ECMA-48): CSI, SS3, or one of the control strings. */
static bool is_introducer(int byte)
{
    return byte > 0 && byte < DELETE && strchr("[O]P_^X", byte);
}

/* Reads a control string, such as a terminal's late reply to another program's question about its
 * colours. Returns the byte after the ESC that ends it, which may begin another sequence, or ERR.
 */
static int skip_control_string(void)
{
    int byte = getch();
    while (byte != ERR && byte != '\a' && byte != PRESS_ESCAPE)
        byte = getch();
    return byte == PRESS_ESCAPE ? getch() : ERR;
}

/* Reads the rest of a sequence that ncurses did not know. */
static int introduced_key(int introducer)
{
    timeout(SEQUENCE_DELAY_MS);
    while (is_introducer(introducer) && introducer != '[' && introducer != 'O')
        introducer = skip_control_string();
    const int key = is_introducer(introducer) ? sequence_key() : PRESS_NOTHING;
    nodelay(stdscr, TRUE);
    return key;
}

/* The next code, if one comes within so many milliseconds. It is left to be read. */
static int peek(int milliseconds)
{
    timeout(milliseconds);
    const int next = getch();
    nodelay(stdscr, TRUE);
    if (next != ERR)
        ungetch(next);
    return next;
}

/* Gathers the bytes of a character beyond ASCII. get_wch would lose a key to a stray byte. */
static int wide_key(int byte)
{
    static mbstate_t state;
    const char next = (char)byte;
    wchar_t character = 0;
    const size_t result = mbrtowc(&character, &next, 1, &state);
    if (result == (size_t)-1)
        state = (mbstate_t){0};
    return result == 1 && character < PRESS_LEFT ? (int)character : PRESS_NOTHING;
}

static int key_of(int code)
{
    static const int keys[KEY_MAX + 1] = {[KEY_LEFT] = PRESS_LEFT,
                                          [KEY_RIGHT] = PRESS_RIGHT,
                                          [KEY_UP] = PRESS_UP,
                                          [KEY_DOWN] = PRESS_DOWN,
                                          [KEY_HOME] = PRESS_HOME,
                                          [KEY_END] = PRESS_END,
                                          [KEY_PPAGE] = PRESS_PAGE_UP,
                                          [KEY_NPAGE] = PRESS_PAGE_DOWN,
                                          [KEY_ENTER] = PRESS_ENTER,
                                          ['\r'] = PRESS_ENTER,
                                          ['\b'] = PRESS_BACKSPACE,
                                          [KEY_BACKSPACE] = PRESS_BACKSPACE,
                                          [DELETE] = PRESS_BACKSPACE,
                                          [KEY_BTAB] = PRESS_UP,
                                          [KEY_F(1)] = '?',
                                          [CONTROL_D] = 'q',
                                          [CONTROL_S] = PRESS_SAVE,
                                          [CONTROL_L] = REDRAW,
                                          [KEY_RESIZE] = REDRAW};
    if (code == PRESS_ESCAPE && is_introducer(peek(0)))
        return introduced_key(getch());
    if (code == CONTROL_L)
        clearok(curscr, TRUE);
    if (code >= KEY_MIN)
        return code <= KEY_MAX ? keys[code] : PRESS_NOTHING;
    if (code > DELETE)
        return wide_key(code);
    return keys[code] ? keys[code] : code;
}

/* Whether the code comes twice more in quick succession: once may be a double tap. */
static bool repeats(int code)
{
    if (peek(REPEAT_MS) != code)
        return false;
    getch();
    const bool comes_again = peek(REPEAT_MS) == code;
    ungetch(code);
    return comes_again;
}

/* No terminal says when a key goes up. The first repeat looks like a second press, and so waits a
 * moment for more. Pasted text is all there at once, and so may a network's first repeats be:
 * of those, only the last is in doubt. */
static bool is_held(int code, bool may_be)
{
    static int64_t last_at;
    static enum { PRESSED, IN_DOUBT, HELD } state;
    const int64_t pause = terminal_now() - last_at;
    if (!may_be || pause > MOST_PAUSE_MS)
        state = PRESSED;
    else if (pause >= LEAST_PAUSE_MS && state != HELD && peek(0) != ERR)
        state = IN_DOUBT;
    else if (pause >= LEAST_PAUSE_MS || (state == IN_DOUBT && peek(0) == ERR))
        state = repeats(code) ? HELD : PRESSED;
    last_at = terminal_now();
    return state == HELD;
}

bool keys_next(int *key, bool space_steps)
{
    static int previous;
    const int code = getch();
    if (code == ERR)
        return false;
    const bool is_step =
        code >= DELETE || strchr("hjkluUr\t\b", code) || (code == ' ' && space_steps);
    if (is_held(code, code == previous && code != PRESS_ESCAPE && !is_step)) {
        *key = PRESS_NOTHING;
        return true;
    }
    if (previous == PRESS_ESCAPE && is_introducer(code))
        *key = introduced_key(code); /* it was split just after its ESC */
    else if (previous == '\r' && code == '\n')
        *key = PRESS_NOTHING; /* a pasted CRLF is one Enter */
    else
        *key = key_of(code);
    previous = code == '\r' ? code : *key;
    return true;
}

/* The terminal, through ncurses.
 *
 * Signals stay blocked except inside ppoll. So none is lost between looking for keys and going to
 * sleep, none interrupts a frame or a save, and the threads started later never receive one. */
#include "terminal.h"

#include "play/view.h"

#include "hotspots.h"
#include "palette.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY_MS = 50,
    CONTROL_D = 4,
    CONTROL_L = 12,
    DELETE = 127,
    /* An input that is always ready and never has a key has ended. */
    MOST_EMPTY_READS = 100
};

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
enum { ENDING_SIGNALS = sizeof ending_signals / sizeof *ending_signals };

static SCREEN *curses;
static sigset_t usual_mask;
static struct sigaction usual_actions[ENDING_SIGNALS];
static volatile sig_atomic_t ending_signal;
static int empty_reads;

static void note_ending(int number)
{
    ending_signal = number;
}

/* This comes before newterm, which would otherwise install handlers that exit on the spot. */
static void catch_signals(void)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    for (int i = 0; i < ENDING_SIGNALS; i++)
        sigaddset(&held, ending_signals[i]);
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask);

    const struct sigaction action = {.sa_handler = note_ending};
    for (int i = 0; i < ENDING_SIGNALS; i++) {
        sigaction(ending_signals[i], NULL, &usual_actions[i]);
        if (usual_actions[i].sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
    }
}

static void release_signals(void)
{
    for (int i = 0; i < ENDING_SIGNALS; i++)
        sigaction(ending_signals[i], &usual_actions[i], NULL);
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

/* Asked before newterm, which would write to the terminal whatever the answer. */
static bool is_capable(void)
{
    const char *const name = getenv("TERM");
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !name ||
        setupterm(name, STDOUT_FILENO, &error) != OK)
        return false;
    const bool can_move_cursor = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can_move_cursor;
}

bool terminal_open(bool ascii)
{
    if (!is_capable())
        return false;
    setlocale(LC_CTYPE, "");
    catch_signals();
    curses = newterm(NULL, stdout, stdin);
    if (!curses) {
        release_signals();
        return false;
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    /* Waiting to tell a click from a double click would delay every move. */
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    palette_open(!ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0);
    return true;
}

void terminal_close(void)
{
    endwin();
    delscreen(curses);
    curses = NULL;
    hotspots_free();
    /* ncurses leaves its handlers behind, and they would use the screen that has just gone. */
    signal(SIGWINCH, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    release_signals();
    if (ending_signal)
        raise(ending_signal);
}

area terminal_begin_frame(void)
{
    erase();
    hotspots_clear();
    return (area){0, 0, COLS, LINES};
}

void terminal_show_frame(void)
{
    /* Some terminals cannot hide the cursor. */
    move(LINES - 1, COLS - 1);
    refresh();
}

bool terminal_wait(int other, int milliseconds)
{
    struct pollfd inputs[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                              {.fd = other, .events = POLLIN}};
    const struct timespec time = {milliseconds / 1000, (milliseconds % 1000) * 1000000L};
    if (ppoll(inputs, 2, milliseconds < 0 ? NULL : &time, &usual_mask) < 0 && errno != EINTR)
        return false;
    empty_reads = inputs[0].revents & POLLIN ? empty_reads + 1 : 0;
    return !ending_signal && !(inputs[0].revents & (POLLHUP | POLLERR | POLLNVAL)) &&
           empty_reads < MOST_EMPTY_READS;
}

static int mouse_key(void)
{
    MEVENT event;
    int key = PRESS_NOTHING;
    /* A press and its release may arrive as one KEY_MOUSE, and are then handed over last first. */
    while (getmouse(&event) == OK) {
        if (event.bstate & BUTTON1_PRESSED)
            key = hotspots_key_at(event.x, event.y);
        else if (event.bstate & BUTTON4_PRESSED)
            key = PRESS_UP;
        else if (event.bstate & BUTTON5_PRESSED)
            key = PRESS_DOWN;
    }
    return key;
}

static int function_key(wint_t code)
{
    static const struct {
        wint_t code;
        int key;
    } keys[] = {
        {KEY_LEFT, PRESS_LEFT},           {KEY_RIGHT, PRESS_RIGHT},     {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},           {KEY_HOME, PRESS_HOME},       {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP},       {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_ENTER, PRESS_ENTER},
        {KEY_BACKSPACE, PRESS_BACKSPACE}, {KEY_BTAB, PRESS_UP},         {KEY_F(1), '?'},
    };
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i].code == code)
            return keys[i].key;
    return code == KEY_MOUSE ? mouse_key() : PRESS_NOTHING;
}

/* An escape with more right behind it is a key that this terminal's description lacks, such as
 * ESC [ 1 ; 5 D. Its digits must not be taken for moves. */
static int escape_key(void)
{
    const int next = getch();
    if (next == '[' || next == 'O') {
        int byte = getch();
        while (byte >= ' ' && byte < '@')
            byte = getch();
        return PRESS_NOTHING;
    }
    if (next != ERR)
        ungetch(next);
    return PRESS_ESCAPE;
}

static int character_key(wint_t character)
{
    switch (character) {
    case PRESS_ESCAPE:
        return escape_key();
    case '\r':
        return PRESS_ENTER;
    case '\b':
    case DELETE:
        return PRESS_BACKSPACE;
    case CONTROL_D:
        return 'q';
    case CONTROL_L:
        clearok(curscr, TRUE);
        return PRESS_NOTHING;
    default:
        return (int)character;
    }
}

bool terminal_next_key(int *key)
{
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR)
        return false;
    empty_reads = 0;
    *key = kind == KEY_CODE_YES ? function_key(code) : character_key(code);
    return true;
}

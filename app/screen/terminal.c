/* The terminal, through ncurses.
 *
 * A signal is only noted, and terminal_wait acts on it, so none cuts a frame or a save short. Those
 * that resize or suspend stay blocked except inside pselect. Those that end the game are let in at
 * any time, since it may be stuck in a write to a terminal that takes no output. */
#include "terminal.h"

#include "interrupt.h"

#include <core/platform.h>

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

static SCREEN *curses;
static struct termios usual_modes;
static sigset_t usual_mask;
static void (*usual_suspension)(int);
static volatile sig_atomic_t asked_to_suspend;

static void note_suspension(int number)
{
    asked_to_suspend = number;
}

/* If the terminal takes no output, its screen cannot be put back, but its modes can. */
static void restore_modes(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
}

/* This comes before newterm, which installs handlers of its own only where it finds none. It keeps
 * SIGWINCH, and answers that with a key. */
static void catch_signals(void)
{
    /* In the background this stops the game until `fg`, while `kill` can still end it. */
    tcdrain(STDOUT_FILENO);
    tcgetattr(STDIN_FILENO, &usual_modes);

    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask);
    if ((usual_suspension = signal(SIGTSTP, note_suspension)) == SIG_IGN)
        signal(SIGTSTP, SIG_IGN);
    interrupt_catch(PLAYERS_GRACE_MS, restore_modes);
}

static void allow_suspension(void)
{
    signal(SIGTSTP, usual_suspension);
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

/* While it is stopped the game has given back the signals too, so `kill` ends it at once. */
static void suspend(void)
{
    asked_to_suspend = 0;
    endwin();
    allow_suspension();
    interrupt_release();
    raise(SIGTSTP);
    catch_signals();
    refresh();
}

/* Asked before newterm, which would write to the terminal whatever the answer. */
static const char *fault_of(const char *name)
{
    int error = 0;
    if (name[0] == '\0')
        return "names no terminal";
    if (setupterm(name, STDOUT_FILENO, &error) != OK)
        return error == 1 ? "prints on paper" : "is not in this machine's terminfo database";
    const bool moves_cursor = tigetstr("cup");
    del_curterm(cur_term);
    return moves_cursor ? NULL : "cannot move its cursor";
}

static bool explain_line_mode(const char *name, const char *fault)
{
    cli_note("TERM=%s %s", dji_echo(name).text, fault);
    cli_note("playing line by line; for the full screen, try TERM=xterm-256color");
    return false;
}

bool terminal_open(bool ascii)
{
    const char *const given = getenv("TERM");
    const char *const name = given ? given : "";
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || strcmp(name, "dumb") == 0)
        return false;
    const char *const fault = fault_of(name);
    if (fault)
        return explain_line_mode(name, fault);
    /* ncurses would believe these for ever. They are left only to a terminal that does not know its
     * own size, as on a serial line. */
    if (cli_width(STDOUT_FILENO, 0) > 0) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    setlocale(LC_CTYPE, "");
    /* The Linux console's mouse daemon reports through a socket that this loop does not watch. */
    setenv("NCURSES_GPM_TERMS", "", 1);
    catch_signals();
    curses = newterm(NULL, stdout, stdin);
    if (!curses) {
        allow_suspension();
        interrupt_release();
        return explain_line_mode(name, "could not be set up");
    }
    curs_set(0);
    keys_open();
    palette_open(!ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0);
    return true;
}

void terminal_close(void)
{
    flushinp(); /* keys that were meant for the game must not reach the shell */
    endwin();
    delscreen(curses);
    signal(SIGWINCH, SIG_DFL); /* ncurses leaves its handler behind */
    allow_suspension();
}

bool terminal_wait(int other, int milliseconds)
{
    const int watched[] = {STDIN_FILENO, other, interrupt_descriptor()};
    fd_set inputs;
    FD_ZERO(&inputs);
    for (int i = 0; i < 3; i++)
        if (watched[i] >= 0 && watched[i] < FD_SETSIZE)
            FD_SET(watched[i], &inputs);
    const struct timespec time = {milliseconds / 1000, (milliseconds % 1000) * 1000000L};
    pselect(FD_SETSIZE, &inputs, NULL, NULL, milliseconds < 0 ? NULL : &time, &usual_mask);
    struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
    if (interrupt_is_requested() || (poll(&keyboard, 1, 0) > 0 && (keyboard.revents & POLLHUP)))
        return false;
    if (asked_to_suspend)
        suspend();
    return true;
}

int64_t terminal_now(void)
{
    return dji_clock() / 1000;
}

/* The terminal, through ncurses.
 *
 * A signal is only noted, and terminal_wait acts on it, so none cuts a frame or a save short. Those
 * that resize or suspend stay blocked except inside pselect. Those that end the game are let in at
 * any time, since it may be stuck in a write to a terminal that takes no output. */
#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

static const int caught_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGALRM};
enum { CAUGHT_SIGNALS = sizeof caught_signals / sizeof *caught_signals, GRACE_SECONDS = 1 };

static SCREEN *curses;
static struct termios usual_modes;
static sigset_t usual_mask;
static struct sigaction usual_actions[CAUGHT_SIGNALS];
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t asked_to_suspend;

/* Whether standard input can be read, or standard output written, without waiting. */
static bool is_ready(int fd)
{
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    return select(fd + 1, fd == STDIN_FILENO ? &set : NULL, fd == STDOUT_FILENO ? &set : NULL, NULL,
                  &(struct timeval){0}) > 0;
}

static void note_signal(int number)
{
    const int saved_errno = errno;
    if (number == SIGTSTP) {
        asked_to_suspend = 1;
    } else if (!ending_signal) {
        ending_signal = number;
        alarm(GRACE_SECONDS);
    } else if (is_ready(STDOUT_FILENO)) {
        alarm(GRACE_SECONDS);
    } else {
        /* The screen cannot be put back, but the modes can. */
        tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    errno = saved_errno;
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

    const struct sigaction action = {.sa_handler = note_signal};
    for (int i = 0; i < CAUGHT_SIGNALS; i++) {
        sigaction(caught_signals[i], NULL, &usual_actions[i]);
        if (usual_actions[i].sa_handler != SIG_IGN)
            sigaction(caught_signals[i], &action, NULL);
    }
}

static void release_signals(void)
{
    alarm(0);
    for (int i = 0; i < CAUGHT_SIGNALS; i++)
        sigaction(caught_signals[i], &usual_actions[i], NULL);
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

/* While it is stopped the game has given back the signals too, so `kill` ends it at once. */
static void suspend(void)
{
    asked_to_suspend = 0;
    endwin();
    release_signals();
    raise(SIGTSTP);
    catch_signals();
    refresh();
}

/* Asked before newterm, which would write to the terminal whatever the answer. */
static bool is_capable(const char **fault)
{
    const char *const name = getenv("TERM");
    int error = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || (name && strcmp(name, "dumb") == 0))
        return false;
    if (!name || name[0] == '\0') {
        *fault = "names no terminal";
    } else if (setupterm(name, STDOUT_FILENO, &error) == OK) {
        *fault = tigetstr("cup") ? NULL : "cannot move its cursor";
        del_curterm(cur_term);
    } else {
        *fault = error == 1 ? "prints on paper" : "is not in this machine's terminfo database";
    }
    return !*fault;
}

/* ncurses would believe these variables for ever. They are left only to a terminal that does not
 * know its own size, as on a serial line. */
static void prefer_the_real_size(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
}

bool terminal_open(bool ascii, const char **fault)
{
    *fault = NULL;
    if (!is_capable(fault))
        return false;
    prefer_the_real_size();
    setlocale(LC_CTYPE, "");
    /* The Linux console's mouse daemon reports through a socket that this loop does not watch. */
    setenv("NCURSES_GPM_TERMS", "", 1);
    catch_signals();
    curses = newterm(NULL, stdout, stdin);
    if (!curses) {
        release_signals();
        *fault = "could not be set up";
        return false;
    }
    curs_set(0);
    keys_open();
    palette_open(!ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0);
    return true;
}

int terminal_close(void)
{
    flushinp(); /* keys that were meant for the game must not reach the shell */
    endwin();
    delscreen(curses);
    curses = NULL;
    hotspots_free();
    signal(SIGWINCH, SIG_DFL); /* ncurses leaves its handler behind */
    release_signals();
    return ending_signal;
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

/* An input that is ready and has nothing to read has ended, and would be ready for ever. */
static bool input_has_ended(void)
{
    /* Ctrl-Z throws away waiting keys, which looks the same for a moment, so look twice. */
    for (int look = 0; look < 2; look++) {
        int waiting = 0;
        if (!is_ready(STDIN_FILENO) ||
            (ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0))
            return false;
    }
    return true;
}

bool terminal_wait(int other, int milliseconds)
{
    fd_set inputs;
    FD_ZERO(&inputs);
    FD_SET(STDIN_FILENO, &inputs);
    if (other >= 0)
        FD_SET(other, &inputs);
    const struct timespec time = {milliseconds / 1000, (milliseconds % 1000) * 1000000L};

    /* No signal may slip in between looking at its flag and going to sleep. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const bool failed = !ending_signal &&
                        pselect((other >= 0 ? other : STDIN_FILENO) + 1, &inputs, NULL, NULL,
                                milliseconds < 0 ? NULL : &time, &usual_mask) < 0 &&
                        errno != EINTR;
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    if (failed || ending_signal || input_has_ended())
        return false;
    if (asked_to_suspend)
        suspend();
    return true;
}

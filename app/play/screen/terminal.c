/* The terminal, through ncurses.
 *
 * Signals stay blocked except inside ppoll. So none is lost between looking for keys and going to
 * sleep, none interrupts a frame or a save, and the threads started later never receive one. */
#include "terminal.h"

#include "hotspots.h"
#include "keys.h"
#include "palette.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

static const int caught_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
enum { CAUGHT_SIGNALS = sizeof caught_signals / sizeof *caught_signals };

static SCREEN *curses;
static sigset_t usual_mask;
static struct sigaction usual_actions[CAUGHT_SIGNALS];
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t asked_to_suspend;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        asked_to_suspend = 1;
    else
        ending_signal = number;
}

/* This comes before newterm, which installs handlers of its own only where it finds none. It keeps
 * SIGWINCH, and answers that with a key. */
static void catch_signals(void)
{
    /* In the background this stops the game until `fg`, while `kill` can still end it. */
    tcdrain(STDOUT_FILENO);

    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (int i = 0; i < CAUGHT_SIGNALS; i++)
        sigaddset(&held, caught_signals[i]);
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
    /* The Linux console's mouse daemon reports through a socket that this loop does not watch. */
    setenv("NCURSES_GPM_TERMS", "", 1);
    catch_signals();
    curses = newterm(NULL, stdout, stdin);
    if (!curses) {
        release_signals();
        return false;
    }
    curs_set(0);
    keys_open();
    palette_open(!ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0);
    return true;
}

void terminal_close(void)
{
    endwin();
    delscreen(curses);
    curses = NULL;
    hotspots_free();
    signal(SIGWINCH, SIG_DFL); /* ncurses leaves its handler behind */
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

/* An input that is ready and has nothing to read has ended, and would be ready for ever. */
static bool has_ended(const struct pollfd *input)
{
    int waiting = 0;
    if (input->revents == 0 || (ioctl(input->fd, FIONREAD, &waiting) == 0 && waiting > 0))
        return false;
    /* Ctrl-Z throws away waiting keys, which looks the same for a moment. */
    struct pollfd again = *input;
    return poll(&again, 1, 0) > 0 && (ioctl(input->fd, FIONREAD, &waiting) != 0 || waiting == 0);
}

bool terminal_wait(int other, int milliseconds)
{
    struct pollfd inputs[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                              {.fd = other, .events = POLLIN}};
    const struct timespec time = {milliseconds / 1000, (milliseconds % 1000) * 1000000L};
    if (ppoll(inputs, 2, milliseconds < 0 ? NULL : &time, &usual_mask) < 0 && errno != EINTR)
        return false;
    if (ending_signal || has_ended(&inputs[0]))
        return false;
    if (asked_to_suspend)
        suspend();
    return true;
}

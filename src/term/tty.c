#include "term/tty.h"

#include "system/clock.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* How long a process that is asked to end waits for its farewell to be taken. */
static const Time farewell_wait = MILLISECONDS(1000);

/* Global because the crash handler has to find it. */
static struct {
    struct termios original_modes;
    volatile sig_atomic_t is_claimed;
    bool has_been_full;
} tty;

/* The system stops a background job that calls tcdrain, which does nothing else of note. */
bool tty_await_foreground(void)
{
    while (!signals_fatal() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
    }
    return !signals_fatal();
}

void tty_claim(void)
{
    tcgetattr(STDIN_FILENO, &tty.original_modes);
    tty.is_claimed = true;
    tty.has_been_full = false;

    struct termios modes = tty.original_modes;
    /* `s` steers, and with IXON and Ctrl held it would freeze the screen while the snake ran on. */
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    modes.c_lflag |= ISIG | NOFLSH; /* so that Ctrl-C and Ctrl-Z work, and cut no frame in half */
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

bool tty_is_ours(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO); /* it fails where there is no job control */
    return tty.is_claimed && (foreground < 0 || foreground == getpgrp());
}

void tty_measure(int *width, int *height)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        *width = size.ws_col;
        *height = size.ws_row;
    }
}

/* The shell shares the descriptor's flags, so they are changed only for the length of one call.
 * Returns the flags to put back. */
static int stop_blocking(int descriptor)
{
    const int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    return flags;
}

static bool must_only_wait(ssize_t result)
{
    return result < 0 && (errno == EAGAIN || errno == EINTR);
}

int tty_read(unsigned char bytes[], size_t capacity)
{
    const int flags = stop_blocking(STDIN_FILENO);
    const ssize_t count = read(STDIN_FILENO, bytes, capacity);
    const int if_none = must_only_wait(count) ? 0 : -1;
    fcntl(STDIN_FILENO, F_SETFL, flags);
    return count > 0 ? (int)count : if_none;
}

Span tty_write(Span bytes)
{
    const int flags = stop_blocking(STDOUT_FILENO);
    const ssize_t count = write(STDOUT_FILENO, bytes.start, bytes.length);
    /* What a terminal that has gone will never take counts as taken. A read finds that out. */
    const size_t if_none = must_only_wait(count) ? 0 : bytes.length;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    const size_t taken = count >= 0 ? (size_t)count : if_none;
    tty.has_been_full |= taken < bytes.length;
    return (Span){bytes.start + taken, bytes.length - taken};
}

static void send_farewell(Span farewell)
{
    if (!tty.has_been_full && tty_write(farewell).length == 0) {
        return;
    }
    tcflush(STDOUT_FILENO, TCOFLUSH); /* or it would wait behind frames that nobody wants now */
    const Time deadline = clock_now() + farewell_wait;
    for (Span rest = tty_write(farewell); rest.length > 0; rest = tty_write(rest)) {
        if (signals_fatal() && clock_now() >= deadline) {
            return;
        }
        clock_wait(&(Awaited){STDOUT_FILENO, .to_write = true}, 1, clock_now() + farewell_wait);
    }
}

void tty_release(Span farewell)
{
    if (!tty.is_claimed) {
        return;
    }
    /* If Ctrl-Z has stopped a script that runs us, the shell has the terminal back already, and
     * SIGTTOU would stop us here, half done. */
    sigset_t blocked;
    sigset_t old_mask;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTTOU);
    sigprocmask(SIG_BLOCK, &blocked, &old_mask);
    send_farewell(farewell);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original_modes);
    tty.is_claimed = false;
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
}

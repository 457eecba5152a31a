#include "term/tty.h"

#include "system/clock.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* How long a process that is asked to end waits for a stalled terminal. */
static const Time stall_wait = MILLISECONDS(1000);

/* This is global because the crash handler has to find it. */
static struct {
    struct termios original_modes;
    volatile sig_atomic_t is_claimed;
    bool has_stalled; /* a write has found no room, so old frames may still be queued */
} tty;

/* The system stops a background job that calls tcdrain, and the call is otherwise harmless. */
bool tty_await_foreground(void)
{
    while (!signals_fatal()) {
        if (tcdrain(STDIN_FILENO) == 0 || errno != EINTR) {
            break;
        }
    }
    return !signals_fatal();
}

void tty_claim(void)
{
    tcgetattr(STDIN_FILENO, &tty.original_modes);
    tty.is_claimed = true;
    tty.has_stalled = false;

    struct termios modes = tty.original_modes;
    /* With IXON, Ctrl and the steering key `s` would freeze the screen while the snake ran on. */
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    /* Ctrl-C and Ctrl-Z send their signals, but do not throw away the rest of a frame. */
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

bool tty_is_ours(void)
{
    /* This fails where there is no job control, and then no shell can take the terminal. */
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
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

static bool await_input(Time deadline)
{
    Awaited input = {.descriptor = STDIN_FILENO};
    clock_wait(&input, 1, deadline);
    return input.is_ready;
}

bool tty_is_readable(void)
{
    return await_input(clock_now());
}

size_t tty_read(char bytes[], size_t capacity, Time deadline)
{
    if (!await_input(deadline) || !tty_is_ours()) {
        return 0;
    }
    const ssize_t count = read(STDIN_FILENO, bytes, capacity);
    return count > 0 ? (size_t)count : 0;
}

size_t tty_write(Span bytes)
{
    /* The shell shares the descriptor's flags, so they are changed only for this one write. */
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(STDOUT_FILENO, bytes.start, bytes.length);
    const bool has_gone = count < 0 && errno != EAGAIN && errno != EINTR;
    fcntl(STDOUT_FILENO, F_SETFL, flags);

    /* Nothing is kept for a terminal that has gone. The loop learns of that when it next reads. */
    if (has_gone) {
        return bytes.length;
    }
    const size_t written = count > 0 ? (size_t)count : 0;
    if (written < bytes.length) {
        tty.has_stalled = true;
    }
    return written;
}

static void send_leave_codes(Span codes)
{
    if (!tty.has_stalled && tty_write(codes) == codes.length) {
        return;
    }
    /* The codes would wait behind frames that nobody wants now, so those are thrown away. */
    tcflush(STDOUT_FILENO, TCOFLUSH);
    const Time deadline = clock_now() + stall_wait;
    Span rest = span_skip(codes, tty_write(codes));
    while (rest.length > 0 && !(signals_fatal() && clock_now() >= deadline)) {
        Awaited room = {.descriptor = STDOUT_FILENO, .to_write = true};
        clock_wait(&room, 1, clock_now() + stall_wait);
        rest = span_skip(rest, tty_write(rest));
    }
}

void tty_release(Span leave_codes)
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
    send_leave_codes(leave_codes);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original_modes);
    tty.is_claimed = false;
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
}

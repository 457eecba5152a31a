#include "term/signals.h"

#include "system/clock.h"
#include "util/basics.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGINT,  SIGTERM, SIGQUIT, SIGHUP,   SIGUSR1,
                                    SIGUSR2, SIGPIPE, SIGXCPU, SIGVTALRM};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

/* While a process is ending, it checks this often whether it is stuck on a stalled terminal. */
enum { STUCK_CHECK_SECONDS = 1 };

/* A handler takes no argument of ours, so these have to be global. */
static volatile sig_atomic_t fatal_signal;
static int event_pipe[2] = {-1, -1}; /* carries the number of each signal to the loop */
static void (*restore_terminal)(void);
static struct sigaction old_crash_actions[COUNT_OF(crash_signals)];

static void set_handler(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void post_event(int number)
{
    const int saved_errno = errno;
    const unsigned char byte = (unsigned char)number;
    /* The write fails only if the pipe is full, and then the loop will wake anyway. The code that
     * the signal interrupted must not find errno changed by that. */
    if (write(event_pipe[1], &byte, 1) < 0) {
        errno = saved_errno;
    }
}

static void on_fatal(int number)
{
    if (fatal_signal == 0) {
        fatal_signal = number;
        alarm(STUCK_CHECK_SECONDS);
    }
    post_event(number);
}

/* Runs when the process is slow to end. It may be stuck writing a last message to a stalled
 * terminal, and then pointing standard error at /dev/null frees it. If the terminal has room, the
 * process is only waiting for the disk, and its messages must still be shown. */
static void on_alarm(int number)
{
    if (fatal_signal == 0) {
        on_fatal(number); /* Another program sent this alarm, so it asks us to end. */
        return;
    }
    const int saved_errno = errno;
    Awaited room = {.descriptor = STDERR_FILENO, .to_write = true};
    clock_wait(&room, 1, 0);
    if (!room.is_ready) {
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    }
    alarm(STUCK_CHECK_SECONDS);
    errno = saved_errno;
}

/* Restores the terminal, and then passes the signal to its old handler, which is the system's or
 * a sanitizer's. */
static void on_crash(int number)
{
    restore_terminal();
    for (int i = 0; i < COUNT_OF(crash_signals); i++) {
        sigaction(crash_signals[i], &old_crash_actions[i], NULL);
    }
    raise(number);
}

/* A signal that the parent ignores, as nohup does, stays ignored. */
static void set_handler_unless_ignored(int number, void (*handler)(int), int flags)
{
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
        set_handler(number, handler, flags);
    }
}

bool signals_install(void (*restore)(void))
{
    if (pipe(event_pipe) != 0) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(event_pipe); i++) {
        fcntl(event_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(event_pipe[i], F_SETFD, FD_CLOEXEC);
    }

    /* A stack of its own lets the crash handler run after the real one has overflowed. */
    static char crash_stack[1 << 16];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    }
    restore_terminal = restore;
    for (int i = 0; i < COUNT_OF(crash_signals); i++) {
        sigaction(crash_signals[i], NULL, &old_crash_actions[i]);
        set_handler(crash_signals[i], on_crash, SA_ONSTACK);
    }
    /* These have no SA_RESTART. A background job is stopped inside a call on the terminal, and
     * restarting that call would stop the job again before it could end. */
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        set_handler_unless_ignored(fatal_signals[i], on_fatal, 0);
    }
    set_handler_unless_ignored(SIGTSTP, post_event, SA_RESTART);
    set_handler(SIGCONT, post_event, SA_RESTART);
    set_handler(SIGWINCH, post_event, SA_RESTART);
    set_handler(SIGALRM, on_alarm, SA_RESTART);
    return true;
}

int signals_descriptor(void)
{
    return event_pipe[0];
}

SignalEvents signals_take(void)
{
    SignalEvents taken = {0};
    unsigned char number = 0;
    while (read(event_pipe[0], &number, 1) == 1) {
        if (number == SIGTSTP) {
            taken.suspend = true;
        } else if (number == SIGCONT) {
            /* As with the default action, this cancels a stop that has yet to happen. */
            taken.suspend = false;
            taken.continued = true;
        } else if (number == SIGWINCH) {
            taken.resized = true;
        }
    }
    return taken;
}

int signals_fatal(void)
{
    return (int)fatal_signal;
}

void signals_suspend(void)
{
    if (signals_take().continued || fatal_signal != 0) {
        return;
    }
    set_handler(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    set_handler(SIGTSTP, post_event, SA_RESTART);
    signals_take();
}

void signals_die_if_asked(void)
{
    if (fatal_signal != 0) {
        set_handler((int)fatal_signal, SIG_DFL, 0);
        raise((int)fatal_signal);
    }
}

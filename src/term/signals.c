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

/* How long a process that is asked to end waits for its messages to be taken. */
enum { PATIENCE_SECONDS = 1 };

/* A handler takes no argument of ours, so these have to be global. */
static volatile sig_atomic_t fatal_signal;
static int events[2] = {-1, -1}; /* a pipe that carries the number of each signal to the loop */
static void (*rescue_terminal)(void);
static struct sigaction old_crash_actions[COUNT_OF(crash_signals)];

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void post_event(int number)
{
    const int saved_errno = errno;
    const unsigned char byte = (unsigned char)number;
    if (write(events[1], &byte, 1) < 0) {
        errno = saved_errno; /* the pipe is full, so the loop will wake anyway */
    }
}

static void on_fatal(int number)
{
    if (fatal_signal == 0) {
        fatal_signal = number;
        alarm(PATIENCE_SECONDS);
    }
    post_event(number);
}

/* The process is slow to end. If it is stuck on a message to a stalled link, sending that nowhere
 * frees it. If it only waits for the disk, the messages must still be seen. */
static void on_alarm(int number)
{
    if (fatal_signal == 0) {
        on_fatal(number); /* this alarm is not ours */
        return;
    }
    const int saved_errno = errno;
    Awaited room = {STDERR_FILENO, .to_write = true};
    clock_wait(&room, 1, 0);
    if (!room.is_ready) {
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    }
    alarm(PATIENCE_SECONDS);
    errno = saved_errno;
}

/* Hands the signal on to whatever had it before, be that the system or a sanitizer. */
static void on_crash(int number)
{
    rescue_terminal();
    for (int i = 0; i < COUNT_OF(crash_signals); i++) {
        sigaction(crash_signals[i], &old_crash_actions[i], NULL);
    }
    raise(number);
}

/* A signal that the parent ignores, as nohup does, stays ignored. */
static void handle_unless_ignored(int number, void (*handler)(int), int flags)
{
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
        handle(number, handler, flags);
    }
}

bool signals_install(void (*rescue)(void))
{
    if (pipe(events) != 0) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(events); i++) {
        fcntl(events[i], F_SETFL, O_NONBLOCK);
        fcntl(events[i], F_SETFD, FD_CLOEXEC);
    }

    /* A stack of its own lets the crash handler run after the real one has overflowed. */
    static char crash_stack[1 << 16];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    }
    rescue_terminal = rescue;
    for (int i = 0; i < COUNT_OF(crash_signals); i++) {
        sigaction(crash_signals[i], NULL, &old_crash_actions[i]);
        handle(crash_signals[i], on_crash, SA_ONSTACK);
    }
    /* No SA_RESTART, or a call that stopped a background job would only stop it again. */
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        handle_unless_ignored(fatal_signals[i], on_fatal, 0);
    }
    handle_unless_ignored(SIGTSTP, post_event, SA_RESTART);
    handle(SIGCONT, post_event, SA_RESTART);
    handle(SIGWINCH, post_event, SA_RESTART);
    handle(SIGALRM, on_alarm, SA_RESTART);
    return true;
}

int signals_descriptor(void)
{
    return events[0];
}

SignalEvents signals_take(void)
{
    SignalEvents taken = {0};
    unsigned char number = 0;
    while (read(events[0], &number, 1) == 1) {
        /* As with the default action, a SIGCONT cancels a stop that has yet to happen. */
        taken.suspend = number == SIGTSTP || (taken.suspend && number != SIGCONT);
        taken.continued |= number == SIGCONT;
        taken.resized |= number == SIGWINCH;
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
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    handle(SIGTSTP, post_event, SA_RESTART);
    signals_take();
}

void signals_die_if_asked(void)
{
    if (fatal_signal != 0) {
        handle((int)fatal_signal, SIG_DFL, 0);
        raise((int)fatal_signal);
    }
}

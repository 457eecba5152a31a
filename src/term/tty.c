#include "term/tty.h"

#include "term/signals.h"
#include "util/buffer.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Last, as it names every capability with a macro. */
#include <curses.h>
#include <term.h>

typedef struct {
    char text[256];
} Codes;

/* Global because the crash handler has to find it. */
static struct {
    struct termios original_modes;
    Codes greeting, farewell;
    volatile sig_atomic_t is_claimed;
} tty;

/* Joins capabilities, less their delays, such as `$<2>`, which are not for the terminal to see. */
static Codes look_up(const char *const names[], int count)
{
    Codes codes = {""};
    for (int i = 0; i < count; i++) {
        bool in_delay = false;
        for (const char *code = tigetstr(names[i]); code && *code; code++) {
            in_delay |= code[0] == '$' && code[1] == '<';
            if (!in_delay) {
                APPEND(codes.text, "%c", *code);
            }
            in_delay &= *code != '>';
        }
    }
    return codes;
}

static bool read_terminfo(const char *name, Problem *problem)
{
    static const char advice[] = "try TERM=xterm-256color";
    static const char *const greeting[] = {"smcup", "civis"};
    /* Not every terminal that claims a second screen has one, so the board is always cleared. */
    static const char *const farewell[] = {"sgr0", "op", "clear", "cnorm", "rmcup"};
    int reason = 0; /* without somewhere to put it, setupterm would exit */
    if (!name || !name[0]) {
        return problem_set(problem, "TERM is not set; %s", advice);
    }
    if (setupterm(name, STDOUT_FILENO, &reason) != OK) {
        return problem_set(problem, "TERM=%s is not a known terminal; %s", name, advice);
    }
    const bool can_move = tigetstr("cup") != NULL;
    tty.greeting = look_up(greeting, COUNT_OF(greeting));
    tty.farewell = look_up(farewell, COUNT_OF(farewell));
    del_curterm(cur_term);
    return can_move || problem_set(problem, "TERM=%s cannot move the cursor; %s", name, advice);
}

bool tty_check(Problem *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return problem_set(problem, "standard %s is not a terminal; `snake sim` runs without one",
                           isatty(STDIN_FILENO) ? "output" : "input");
    }
    return read_terminfo(getenv("TERM"), problem);
}

/* The system stops a background job that calls tcdrain, which does nothing else of note. */
bool tty_await_foreground(void)
{
    while (!signals_fatal() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
    }
    return !signals_fatal();
}

static void send_codes(const Codes *codes)
{
    for (const char *rest = codes->text; *rest;) {
        const ssize_t count = write(STDOUT_FILENO, rest, strlen(rest));
        if (count < 0 && errno != EINTR) {
            return;
        }
        rest += count > 0 ? count : 0;
    }
}

void tty_claim(void)
{
    tcgetattr(STDIN_FILENO, &tty.original_modes);
    tty.is_claimed = true;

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

void tty_release(void)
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
    send_codes(&tty.farewell);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.original_modes);
    tty.is_claimed = false;
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
}

void tty_reclaim(void)
{
    tty_release(); /* which a stop that could not be caught has left undone */
    tty_claim();
    send_codes(&tty.greeting);
}

#include "terminal/harness/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

Pty pty_open(int width, int height)
{
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    require(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0, "openpt");
    /* A copy in another program would keep the terminal alive through a hang-up. */
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    pty.slave = open(ptsname(pty.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(pty.slave >= 0, "open a pseudo-terminal");
    pty_resize(&pty, width, height);
    return pty;
}

static void enter_session(int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    dup2(slave, STDERR_FILENO);
    /* Under nohup or in the background, some would be inherited as ignored. */
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

void pty_run(Pty *pty, const char *const arguments[])
{
    pty->pid = fork();
    require(pty->pid >= 0, "fork");
    if (pty->pid == 0) {
        enter_session(pty->slave);
        execv(arguments[0], (char *const *)arguments);
        perror(arguments[0]);
        _exit(127);
    }
}

void pty_resize(const Pty *pty, int width, int height)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    require(ioctl(pty->slave, TIOCSWINSZ, &size) == 0, "resize a pseudo-terminal");
}

void pty_type(const Pty *pty, const char *keys)
{
    const size_t length = strlen(keys);
    require(write(pty->master, keys, length) == (ssize_t)length, "type on a pseudo-terminal");
}

size_t pty_read(const Pty *pty, char *bytes, size_t capacity, int timeout_ms)
{
    struct pollfd output = {.fd = pty->master, .events = POLLIN};
    const ssize_t count = poll(&output, 1, timeout_ms) > 0 ? read(pty->master, bytes, capacity) : 0;
    return count > 0 ? (size_t)count : 0;
}

bool pty_has_ended(Pty *pty)
{
    int status = 0;
    if (!pty->has_ended && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->has_ended = true;
        pty->status = WIFSIGNALED(status) ? KILLED_BY + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return pty->has_ended;
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
        close(pty->slave);
        pty->master = pty->slave = -1;
    }
}

void pty_close(Pty *pty)
{
    const bool runs = !pty_has_ended(pty);
    if (runs) {
        kill(pty->pid, SIGKILL);
    }
    pty_hang_up(pty);
    if (runs) {
        waitpid(pty->pid, NULL, 0);
    }
}

#include "system/child.h"

#include "system/clock.h"
#include "util/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 3, READ_END = 0, WRITE_END = 1 };

/* Neither end is left open in a program that is started later. */
static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0) {
        close(descriptor);
    }
}

/* A session of its own keeps the shell from the terminal and its signals. A stream of -1 is ours.
 */
static pid_t start_shell(const char *command, const int streams[STREAMS])
{
    const pid_t process = fork();
    if (process != 0) {
        return process;
    }
    setsid();
    signal(SIGXFSZ, SIG_DFL); /* which the game ignores */
    for (int stream = 0; stream < STREAMS; stream++) {
        if (streams[stream] >= 0) {
            dup2(streams[stream], stream);
        }
    }
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

/* No handler runs after kill -9, but the system closes the lifeline, and the guard sees that. */
static bool start_guard(Child *child)
{
    int lifeline[2] = {-1, -1};
    char command[96] = "";
    APPEND(command, "exec >/dev/null 2>&1; read -r _; kill -s KILL -- -%ld", (long)child->process);
    child->guard =
        open_pipe(lifeline) ? start_shell(command, (int[]){lifeline[READ_END], -1, -1}) : -1;
    child->lifeline = lifeline[WRITE_END];
    close_if_open(lifeline[READ_END]);
    return child->guard > 0;
}

bool child_start(Child *child, const char *command, bool catches_errors, ChildPipes *pipes,
                 Problem *problem)
{
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    *child = (Child){.lifeline = -1};
    if (open_pipe(input) && open_pipe(output) && (!catches_errors || open_pipe(errors))) {
        const int streams[STREAMS] = {input[READ_END], output[WRITE_END], errors[WRITE_END]};
        child->process = start_shell(command, streams);
    }
    const bool started = (child->process > 0 && start_guard(child)) ||
                         problem_set(problem, "cannot be started: %s", strerror(errno));
    close_if_open(input[READ_END]);
    close_if_open(output[WRITE_END]);
    close_if_open(errors[WRITE_END]);
    *pipes = (ChildPipes){input[WRITE_END], output[READ_END], errors[READ_END]};
    if (!started) {
        close_if_open(pipes->input);
        close_if_open(pipes->output);
        close_if_open(pipes->errors);
        child_end(child, 0);
    }
    return started;
}

/* It is not reaped yet, so that its number cannot pass to another process. */
static bool has_exited(pid_t process)
{
    siginfo_t status = {0};
    return waitid(P_PID, (id_t)process, &status, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           status.si_pid != 0;
}

static void kill_and_reap(pid_t process)
{
    if (process > 0) {
        kill(process, SIGKILL); /* first, as it may not lead its group yet */
        kill(-process, SIGKILL);
        while (waitpid(process, NULL, 0) < 0 && errno == EINTR) {
        }
    }
}

void child_end(Child *child, Time patience)
{
    if (child->process <= 0) {
        return;
    }
    const Time deadline = clock_now() + patience;
    while (!has_exited(child->process) && clock_now() < deadline) {
        clock_wait(NULL, 0, clock_now() + MILLISECONDS(1));
    }
    kill_and_reap(child->guard);
    kill_and_reap(child->process);
    close_if_open(child->lifeline);
    *child = (Child){0};
}

#include "system/child.h"

#include "util/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END = 0, WRITE_END = 1 };
enum { STREAMS = 3, EXIT_CANNOT_RUN = 127 };

/* Both ends close on exec, so that no later child process inherits them. */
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

/* `streams` become the shell's standard input, output and error. Where one is -1, the shell shares
 * ours. The shell gets a session of its own, which keeps it from our terminal and the terminal's
 * signals. */
static pid_t start_shell(const char *command, const int streams[STREAMS])
{
    const pid_t process = fork();
    if (process != 0) {
        return process;
    }
    setsid();
    signal(SIGXFSZ, SIG_DFL); /* the game ignores this signal, and exec would pass that on */
    for (int stream = 0; stream < STREAMS; stream++) {
        if (streams[stream] >= 0) {
            dup2(streams[stream], stream);
        }
    }
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(EXIT_CANNOT_RUN);
}

/* After a signal the game may have no chance to end its children. The watchdog is a shell that
 * waits for the end of its input. The system closes that pipe however the game dies, and a second
 * later the watchdog kills the child's process group.
 *
 * A child that writes during that second would die of SIGPIPE if its pipes had no reader left. So
 * the watchdog keeps their reading ends open, as its own output and error, which it never uses. */
static bool start_watchdog(Child *child, const ChildPipes *pipes)
{
    char command[96] = "";
    APPEND(command, "read -r _; sleep 1; kill -s KILL -- -%ld", (long)child->process);
    int input[2] = {-1, -1};
    if (open_pipe(input)) {
        const int errors = pipes->errors >= 0 ? pipes->errors : pipes->output;
        const int streams[STREAMS] = {input[READ_END], pipes->output, errors};
        child->watchdog = start_shell(command, streams);
    }
    child->watchdog_pipe = input[WRITE_END];
    close_if_open(input[READ_END]);
    return child->watchdog > 0;
}

bool child_start(Child *child, const char *command, bool pipes_errors, ChildPipes *pipes,
                 Problem *problem)
{
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    *child = (Child){.watchdog_pipe = -1};
    if (open_pipe(input) && open_pipe(output) && (!pipes_errors || open_pipe(errors))) {
        const int streams[STREAMS] = {input[READ_END], output[WRITE_END], errors[WRITE_END]};
        child->process = start_shell(command, streams);
    }
    *pipes = (ChildPipes){
        .input = input[WRITE_END], .output = output[READ_END], .errors = errors[READ_END]};
    const bool started = child->process > 0 && start_watchdog(child, pipes);
    if (!started) {
        problem_set(problem, "cannot be started: %s", strerror(errno));
    }
    close_if_open(input[READ_END]);
    close_if_open(output[WRITE_END]);
    close_if_open(errors[WRITE_END]);
    if (!started) {
        close_if_open(pipes->input);
        close_if_open(pipes->output);
        close_if_open(pipes->errors);
        child_kill(child);
    }
    return started;
}

/* This does not reap the process. Its id could otherwise pass to another process before we kill its
 * group. */
bool child_is_running(const Child *child)
{
    siginfo_t status = {0};
    return child->process > 0 &&
           waitid(P_PID, (id_t)child->process, &status, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           status.si_pid == 0;
}

static void kill_and_reap(pid_t process)
{
    if (process > 0) {
        /* A process that has only just been forked may not have made its group yet. */
        kill(process, SIGKILL);
        kill(-process, SIGKILL);
        while (waitpid(process, NULL, 0) < 0 && errno == EINTR) {
            /* A signal interrupted the wait. */
        }
    }
}

void child_kill(Child *child)
{
    if (child->process <= 0) {
        return;
    }
    kill_and_reap(child->watchdog);
    kill_and_reap(child->process);
    close_if_open(child->watchdog_pipe);
    *child = (Child){0};
}

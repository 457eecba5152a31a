/* A child process that cannot outlive the game or reach its terminal. */
#ifndef SYSTEM_CHILD_H
#define SYSTEM_CHILD_H

#include "util/problem.h"

#include <sys/types.h>

/* A zeroed Child stands for no process. */
typedef struct {
    pid_t process;     /* leads a process group, which holds every process that it starts */
    pid_t watchdog;    /* a second process, which kills that group if the game is killed */
    int watchdog_pipe; /* our end of the watchdog's standard input */
} Child;

/* Our ends of the pipes to the child's standard streams. The caller closes them. */
typedef struct {
    int input, output;
    int errors; /* -1 if the child shares our standard error */
} ChildPipes;

/* Runs the command with `sh -c`. */
bool child_start(Child *child, const char *command, bool pipes_errors, ChildPipes *pipes,
                 Problem *problem);

bool child_is_running(const Child *child);

/* Kills the child, if it still runs, and all that it has started. */
void child_kill(Child *child);

#endif

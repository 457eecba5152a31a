/* A command that runs beside the game, and cannot outlive it or reach its terminal. */
#ifndef SYSTEM_CHILD_H
#define SYSTEM_CHILD_H

#include "util/problem.h"
#include "util/time.h"

#include <sys/types.h>

/* All zero is none. */
typedef struct {
    pid_t process; /* which leads a group, with all that it starts */
    pid_t guard;   /* kills that group if the game dies without a word */
    int lifeline;  /* the guard's input, which ends when the game does */
} Child;

/* Our ends of the child's streams, for the caller to close. */
typedef struct {
    int input, output;
    int errors; /* or -1 if they go where ours do */
} ChildPipes;

/* Runs the command with `sh -c`. */
bool child_start(Child *child, const char *command, bool catches_errors, ChildPipes *pipes,
                 Problem *problem);

/* Call once its pipes are closed. It has `patience` to finish by itself, and is then killed. */
void child_end(Child *child, Time patience);

#endif

/* A program on a pseudo-terminal, seen from the side where a terminal would be. */
#ifndef HARNESS_PTY_H
#define HARNESS_PTY_H

#include "support/require.h"

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct {
    int master; /* keys go in and frames come out; -1 after a hang-up */
    int slave;  /* kept open, so that its modes can be read once the program has gone */
    pid_t pid;
    bool has_ended;
    int status; /* as a shell gives it: 128 plus the number for a death by signal */
} Pty;

enum { KILLED_BY = 128 };

Pty pty_open(int width, int height);

/* Runs a program as the leader of a new session, with every signal at its default. */
void pty_run(Pty *pty, const char *const arguments[]);

void pty_resize(const Pty *pty, int width, int height);
void pty_type(const Pty *pty, const char *keys);

/* Waits that long at most for output, and returns the number of bytes stored. */
size_t pty_read(const Pty *pty, char *bytes, size_t capacity, int timeout_ms);

/* Looks whether the program has ended, without waiting. */
bool pty_has_ended(Pty *pty);

/* Takes the terminal away, as closing its window or losing the connection does. */
void pty_hang_up(Pty *pty);

/* Kills the program if it still runs. */
void pty_close(Pty *pty);

#endif

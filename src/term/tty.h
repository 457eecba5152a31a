/* The terminal as a device: its modes, and reads and writes that never block. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "util/span.h"

/* Keeps the process stopped while it is a background job. False if it is asked to end instead. */
bool tty_await_foreground(void);

/* Notes the terminal's modes, and sets those for play. */
void tty_claim(void);

/* Whether it is claimed, and no shell has taken it back. */
bool tty_is_ours(void);

/* Stores the window's size, if the line knows it. */
void tty_measure(int *width, int *height);

/* Reads what has arrived, and returns how many bytes that was, or -1 if the terminal has gone. */
int tty_read(unsigned char bytes[], size_t capacity);

/* Writes as much as the terminal takes now, and returns the rest. */
Span tty_write(Span bytes);

/* If it is claimed, sends the farewell and puts the modes back. It waits for a stalled terminal,
 * unless the process is asked to end. It is safe in a signal handler. */
void tty_release(Span farewell);

#endif

/* The terminal as a device: its modes, its size, and writes that never block. ncurses would look
 * after these, but it is given a pipe to write to, and so never sees the device. See output.h. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "util/span.h"
#include "util/time.h"

/* Keeps the process stopped while it is a background job. Returns false if a signal asks it to
 * end instead. */
bool tty_await_foreground(void);

/* Saves the terminal's modes, and sets those for play. */
void tty_claim(void);

/* Whether the terminal is claimed, and no shell has taken it back. */
bool tty_is_ours(void);

/* Stores the window's size, if the device knows it. */
void tty_measure(int *width, int *height);

/* Whether a read would return at once. */
bool tty_is_readable(void);

/* Waits for input until the deadline, and returns how many bytes it stored. That is 0 if none
 * came, or if the terminal is no longer ours. */
size_t tty_read(char bytes[], size_t capacity, Time deadline);

/* Writes as much as the terminal takes now, and returns how many bytes that was. */
size_t tty_write(Span bytes);

/* If the terminal is claimed, sends it `leave_codes` and puts its modes back. This waits for a
 * stalled terminal, unless the process is asked to end. It is safe in a signal handler. */
void tty_release(Span leave_codes);

#endif

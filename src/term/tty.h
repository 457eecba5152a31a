/* Borrowing the terminal and giving it back: its modes, its cursor and its screen.
 *
 * This is not left to curses, whose way is unsafe in the handler of a crash, leaves the board on a
 * terminal that has one screen, and resets the player's palette after each stop. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "util/problem.h"

/* Looks the terminal up, without touching it, and says why if it cannot be played on. */
bool tty_check(Problem *problem);

/* Keeps the process stopped while it is a background job. False if it is asked to end instead. */
bool tty_await_foreground(void);

/* Notes the terminal's modes, and sets those for play. */
void tty_claim(void);

/* Gives the terminal back as it was, if it is claimed. It is safe in a signal handler. */
void tty_release(void);

/* Takes the terminal and its screen again after a stop, in which others may have used them. */
void tty_reclaim(void);

#endif

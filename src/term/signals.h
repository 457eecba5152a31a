/* Signals, turned into events that the loop handles in its own time. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

typedef struct {
    bool suspend;   /* the player has pressed Ctrl-Z */
    bool continued; /* the process was stopped, and is running again */
    bool resized;   /* the window has a new size */
} SignalEvents;

/* `restore` gives the terminal back after a crash. It runs in a signal handler, so it may make
 * only the calls that are safe there. Call this before ncurses starts, which then installs no
 * handlers of its own. */
bool signals_install(void (*restore)(void));

/* A descriptor that is readable while there are events to take. */
int signals_descriptor(void);

SignalEvents signals_take(void);

/* The signal that has asked the process to end, or 0. */
int signals_fatal(void);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. It does not stop if it
 * has since been continued or asked to end. The events up to then are dropped, so the caller must
 * assume that the window was resized. */
void signals_suspend(void);

/* If a signal asked the process to end, dies of it, so that the parent learns why. */
void signals_die_if_asked(void);

#endif

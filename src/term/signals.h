/* Signals, turned into events that the loop handles in its own time. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

typedef struct {
    bool suspend;   /* Ctrl-Z */
    bool continued; /* after any stop */
    bool resized;
} SignalEvents;

/* `rescue` runs in the handler of a crash, so it may make only the calls that are safe there. */
bool signals_install(void (*rescue)(void));

/* A descriptor that is readable while there are events to take. */
int signals_descriptor(void);

SignalEvents signals_take(void);

/* The signal that has asked the process to end, or 0. */
int signals_fatal(void);

/* Stops the process as Ctrl-Z would have, unless a later signal has overtaken that, and returns
 * when it is continued. It drops the events up to then, so the caller must assume them all. */
void signals_suspend(void);

/* If a signal asked the process to end, dies of it, so that the parent learns why. */
void signals_die_if_asked(void);

#endif

/* What a program on a pseudo-terminal costs, as Linux counts it in /proc. */
#ifndef BENCH_METER_H
#define BENCH_METER_H

#include "terminal/harness/pty.h"

/* Every game that is measured has this tick, which is one of nSnake's. */
enum { TICK_MS = 103 };

typedef struct {
    double cpu_ms, wakeups, bytes; /* in a second */
    double peak_mib;
    double frames_a_tick;
    /* The rest is 0 if it drew nothing. */
    double period_ms;  /* the mean time from a frame to its like in the next tick */
    double jitter_ms;  /* the median deviation from the median of those times */
    double silence_ms; /* after the last frame */
} Reading;

/* Watches the program for a while, and answers it as a terminal would. In the middle of each tick
 * it types one of `keys`, while they last, unless that is the same as the one before. */
Reading meter_watch(const Pty *pty, int milliseconds, const char *keys);

/* Types a key, and returns the time until the next output. */
double meter_response_ms(const Pty *pty, const char *key);

#endif

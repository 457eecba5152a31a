/* What a program on a pseudo-terminal costs, as Linux counts it in /proc. */
#ifndef BENCH_METER_H
#define BENCH_METER_H

#include "terminal/harness/pty.h"

typedef struct {
    double cpu_ms, wakeups; /* in a second */
    double peak_mib;
    /* The rest is 0 if it drew nothing. */
    double bytes;     /* in the median frame */
    double period_ms; /* the mean time from frame to frame */
    double jitter_ms; /* the median deviation from the median of those times */
} Reading;

/* Waits for a burst of output and reads it all. Returns its size, or 0 if none came in time. */
size_t meter_frame(const Pty *pty, int timeout_ms, double *arrived_ms);

/* Watches the program for a while. After each frame it types one of `keys`, while they last. */
Reading meter_watch(const Pty *pty, int milliseconds, const char *keys);

#endif

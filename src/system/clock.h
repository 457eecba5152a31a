/* The only place that asks what time it is, and the only one that sleeps. */
#ifndef SYSTEM_CLOCK_H
#define SYSTEM_CLOCK_H

#include "util/date.h"
#include "util/time.h"

/* The monotonic clock, which a change of the date does not move. */
Time clock_now(void);

/* In UTC. */
Date clock_today(void);

/* A seed below 2^32, short enough to pass on, that differs from call to call. */
uint64_t clock_fresh_seed(void);

/* Something to wake for: bytes to read from a descriptor, or room to write to it. */
typedef struct {
    int descriptor; /* below FD_SETSIZE; a negative one is passed over */
    bool to_write;
    bool is_ready; /* or has failed, which trying it will tell */
} Awaited;

/* Sleeps until one of them is ready or the deadline passes, and marks those that are ready.
 * It is safe in a signal handler. */
void clock_wait(Awaited awaited[], int count, Time deadline);

#endif

/* Reading the time and the date, and sleeping until a deadline or until a descriptor is ready. */
#ifndef SYSTEM_CLOCK_H
#define SYSTEM_CLOCK_H

#include "util/date.h"
#include "util/time.h"

/* Reads the monotonic clock, which a change of the date does not move. */
Time clock_now(void);

/* Reads the time of day, to the second. Unlike the monotonic clock, it runs on while the machine
 * is asleep. */
Time clock_wall(void);

/* Returns today's date in UTC. */
Date clock_today(void);

/* Returns a different seed each time. It is below 2^32, so that a player can easily pass it on. */
uint64_t clock_fresh_seed(void);

/* A descriptor to wait for, until it has bytes to read or room to write. */
typedef struct {
    int descriptor; /* must be below FD_SETSIZE; a negative one is skipped */
    bool to_write;
    bool is_ready; /* also set after an error, which the next read or write reports */
} Awaited;

/* Sleeps until a descriptor is ready or the deadline passes, and marks those that are ready.
 * It is safe in a signal handler. */
void clock_wait(Awaited awaited[], int count, Time deadline);

#endif

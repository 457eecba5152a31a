/* The only place that asks what time it is. */
#ifndef TERM_CLOCK_H
#define TERM_CLOCK_H

#include "app/pace.h"
#include "util/date.h"

/* The monotonic clock, which a change of the date does not move. */
Time clock_now(void);

/* In UTC. */
Date clock_today(void);

/* A seed below 2^32, short enough to pass on, that differs from call to call. */
uint64_t clock_fresh_seed(void);

#endif

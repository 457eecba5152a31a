/* Times and durations. The layers that do no I/O are given the time as an argument. */
#ifndef UTIL_TIME_H
#define UTIL_TIME_H

#include <stdint.h>

/* Nanoseconds on a clock that only goes forward. */
typedef int64_t Time;

#define MICROSECONDS(count) ((Time)(count)*1000)
#define MILLISECONDS(count) ((Time)(count)*1000000)
#define NEVER INT64_MAX

static inline Time earlier(Time a, Time b)
{
    return a < b ? a : b;
}

static inline Time later(Time a, Time b)
{
    return a > b ? a : b;
}

/* Returns the deadline that follows one that has just passed. It counts from the old deadline, so
 * that ticks do not drift. If that deadline was missed by half a period or more, it counts from
 * now, so that lost time is not made up in a burst of ticks. */
static inline Time next_deadline(Time deadline, Time period, Time now)
{
    return now - deadline < period / 2 ? deadline + period : now + period;
}

#endif

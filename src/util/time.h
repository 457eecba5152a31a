/* Time, which the pure layers are told and never ask for. */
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

/* The deadline that follows one just met. It counts from the old deadline, so that ticks do not
 * drift, unless that was missed by far: lost time is never made up in a burst. */
static inline Time pace_next(Time deadline, Time period, Time now)
{
    return now - deadline < period / 2 ? deadline + period : now + period;
}

#endif

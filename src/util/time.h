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

#endif

#include "term/clock.h"

#include "core/random.h"

#include <time.h>
#include <unistd.h>

static Time read_clock(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return MILLISECONDS(1000) * time.tv_sec + time.tv_nsec;
}

Time clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

Date clock_today(void)
{
    const time_t now = time(NULL);
    struct tm parts = {0};
    gmtime_r(&now, &parts);
    return (Date){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
}

uint64_t clock_fresh_seed(void)
{
    Random random = {(uint64_t)read_clock(CLOCK_REALTIME) ^ (uint64_t)getpid() << 32};
    return random_next(&random) >> 32;
}

#include "system/clock.h"

#include "core/random.h"
#include "util/basics.h"

#include <errno.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

static const Time second = MILLISECONDS(1000);

static Time read_clock(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return second * time.tv_sec + time.tv_nsec;
}

Time clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

Time clock_wall(void)
{
    return second * time(NULL);
}

Date clock_today(void)
{
    const time_t now = time(NULL);
    struct tm parts = {0};
    gmtime_r(&now, &parts);
    return (Date){.year = parts.tm_year + 1900, .month = parts.tm_mon + 1, .day = parts.tm_mday};
}

/* The process id keeps two games that start at the same moment from getting the same seed. */
uint64_t clock_fresh_seed(void)
{
    Random random = {(uint64_t)read_clock(CLOCK_REALTIME) ^ (uint64_t)getpid() << 32};
    return random_next(&random) >> 32;
}

/* This uses pselect because it counts in nanoseconds, and because macOS cannot poll a terminal. */
void clock_wait(Awaited awaited[], int count, Time deadline)
{
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int highest = -1;
    for (int i = 0; i < count; i++) {
        fd_set *set = awaited[i].to_write ? &writable : &readable;
        if (awaited[i].descriptor >= 0) {
            FD_SET(awaited[i].descriptor, set);
            highest = larger(highest, awaited[i].descriptor);
        }
    }
    /* A pselect that a signal interrupts leaves the sets as they were, so it can be repeated. */
    int result = 0;
    do {
        const Time left = later(deadline - clock_now(), 0);
        const struct timespec timeout = {.tv_sec = (time_t)(left / second),
                                         .tv_nsec = (long)(left % second)};
        result = pselect(highest + 1, &readable, &writable, NULL,
                         deadline == NEVER ? NULL : &timeout, NULL);
    } while (result < 0 && errno == EINTR);
    for (int i = 0; i < count; i++) {
        fd_set *set = awaited[i].to_write ? &writable : &readable;
        awaited[i].is_ready = awaited[i].descriptor >= 0 && FD_ISSET(awaited[i].descriptor, set);
    }
}

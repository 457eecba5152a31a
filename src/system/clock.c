#include "system/clock.h"

#include "core/random.h"
#include "util/basics.h"

#include <errno.h>
#include <sys/select.h>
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

/* pselect, because it counts in nanoseconds, and macOS cannot poll a terminal. */
void clock_wait(Awaited awaited[], int count, Time deadline)
{
    fd_set sets[2]; /* to read, and to write */
    FD_ZERO(&sets[0]);
    FD_ZERO(&sets[1]);
    int highest = -1;
    for (int i = 0; i < count; i++) {
        if (awaited[i].descriptor >= 0) {
            FD_SET(awaited[i].descriptor, &sets[awaited[i].to_write]);
            highest = larger(highest, awaited[i].descriptor);
        }
    }
    const Time second = MILLISECONDS(1000);
    int result = 0;
    do { /* a call that fails leaves the sets as they were */
        const Time left = deadline - earlier(deadline, clock_now());
        const struct timespec timeout = {(time_t)(left / second), (long)(left % second)};
        result = pselect(highest + 1, &sets[0], &sets[1], NULL, deadline == NEVER ? NULL : &timeout,
                         NULL);
    } while (result < 0 && errno == EINTR);
    for (int i = 0; i < count; i++) {
        awaited[i].is_ready = awaited[i].descriptor >= 0 &&
                              FD_ISSET(awaited[i].descriptor, &sets[awaited[i].to_write]);
    }
}

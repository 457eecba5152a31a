/* Linked into a copy of the game, this stands in for a laptop's sleep: once there is a file named
 * `slept`, the time of day is an hour later, and the monotonic clock is not. */
#include <time.h>
#include <unistd.h>

time_t time(time_t *timer)
{
    enum { HOUR = 3600 };
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const time_t seconds = now.tv_sec + (access("slept", F_OK) == 0 ? HOUR : 0);
    if (timer) {
        *timer = seconds;
    }
    return seconds;
}

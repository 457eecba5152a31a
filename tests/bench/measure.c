#include "bench/measure.h"

#include <stdlib.h>
#include <time.h>

static double read_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double cpu_ms(void)
{
    return read_ms(CLOCK_PROCESS_CPUTIME_ID);
}

double wall_ms(void)
{
    return read_ms(CLOCK_MONOTONIC);
}

static int compare(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double median(double values[], int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

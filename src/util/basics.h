/* Small macros and functions that C lacks and that every layer needs. */
#ifndef UTIL_BASICS_H
#define UTIL_BASICS_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check the arguments of a function that formats like printf. */
#ifdef __GNUC__
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Returns the number from `low` to `high` that is nearest to `value`. If `high` is below `low`, it
 * returns `low`. */
static inline int clamp(int value, int low, int high)
{
    return larger(low, smaller(value, high));
}

#endif

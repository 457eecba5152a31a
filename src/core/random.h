/* The random number generator, SplitMix64. The C library's generator differs between platforms,
 * and a seed must give the same game on all of them. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* starts as the seed */
} Random;

static inline uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t z = random->state;
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

/* A number from 0 to count - 1. It always takes exactly one number from the generator, reads
 * the top 32 bits as a fraction between 0 and 1, and multiplies that fraction by `count`. */
static inline int random_below(Random *random, int count)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)count) >> 32);
}

#endif

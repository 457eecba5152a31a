/* The FNV-1a hash, a number at a time. Score tables and the protocol depend on its values. */
#ifndef UTIL_HASH_H
#define UTIL_HASH_H

#include <stdint.h>

#define HASH_START UINT32_C(2166136261)

static inline uint32_t hash_mix(uint32_t hash, int number)
{
    return (hash ^ (uint32_t)number) * UINT32_C(16777619);
}

#endif

/* The FNV-1a hash, fed one number at a time. The names of score tables and the protocol contain its
 * values, so it must never change. */
#ifndef UTIL_HASH_H
#define UTIL_HASH_H

#include "util/span.h"

#include <stdint.h>

#define HASH_START UINT32_C(2166136261)

static inline uint32_t hash_mix(uint32_t hash, int number)
{
    return (hash ^ (uint32_t)number) * UINT32_C(16777619);
}

static inline uint32_t hash_mix_text(uint32_t hash, Span text)
{
    for (size_t i = 0; i < text.length; i++) {
        hash = hash_mix(hash, (unsigned char)text.start[i]);
    }
    return hash;
}

#endif

/* Counts the bits that are set in a word. */
#ifndef UTIL_BITS_H
#define UTIL_BITS_H

#include <stdint.h>

/* C17 has no population count: add the bits in pairs, then in nibbles, then in bytes. */
static inline int count_bits(uint64_t word)
{
    word -= (word >> 1) & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + ((word >> 2) & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)((word * UINT64_C(0x0101010101010101)) >> 56);
}

#endif

#include "core/cell_set.h"

/* C17 has no population count: add the bits in pairs, then in nibbles, then in bytes. */
static int count_bits(uint64_t word)
{
    word -= (word >> 1) & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + ((word >> 2) & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)((word * UINT64_C(0x0101010101010101)) >> 56);
}

int snake_cell_set_count(const CellSet *set, int rows)
{
    int count = 0;
    for (int i = 0; i < rows * WORDS_PER_ROW; i++) {
        count += count_bits(set->words[i]);
    }
    return count;
}

Cell snake_cell_set_nth(const CellSet *set, int index)
{
    int i = 0;
    while (index >= count_bits(set->words[i])) {
        index -= count_bits(set->words[i++]);
    }
    uint64_t word = set->words[i];
    for (; index > 0; index--) {
        word &= word - 1; /* drops the lowest bit */
    }
    const uint64_t below_lowest = ~word & (word - 1);
    return (Cell)(i * WORD_BITS + count_bits(below_lowest));
}

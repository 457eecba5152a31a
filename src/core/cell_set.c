#include "core/cell_set.h"

#include "core/bits.h"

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

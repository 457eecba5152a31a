/* A cell in 16 bits, and a set of cells with one bit for each. */
#ifndef CORE_CELL_SET_H
#define CORE_CELL_SET_H

#include "core/bits.h"
#include "snake/grid.h"

enum {
    MAX_CELLS = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE,
    WORD_BITS = 64,
    WORDS_PER_ROW = SNAKE_MAX_SIDE / WORD_BITS,
};

/* Rows are numbered at the widest pitch on every board, so cells sort in reading order. */
typedef uint16_t Cell;

typedef struct {
    uint64_t words[MAX_CELLS / WORD_BITS];
} CellSet;

static inline Cell cell_at(SnakePoint point)
{
    return (Cell)(point.y * SNAKE_MAX_SIDE + point.x);
}

static inline SnakePoint cell_point(Cell cell)
{
    return (SnakePoint){cell % SNAKE_MAX_SIDE, cell / SNAKE_MAX_SIDE};
}

static inline bool cell_set_has(const CellSet *set, Cell cell)
{
    return (set->words[cell / WORD_BITS] >> (cell % WORD_BITS)) & 1U;
}

static inline void cell_set_add(CellSet *set, Cell cell)
{
    set->words[cell / WORD_BITS] |= UINT64_C(1) << (cell % WORD_BITS);
}

static inline void cell_set_remove(CellSet *set, Cell cell)
{
    set->words[cell / WORD_BITS] &= ~(UINT64_C(1) << (cell % WORD_BITS));
}

/* Removes the members of `other` in the first `rows` rows, so that a small board costs little. */
static inline void cell_set_subtract(CellSet *set, const CellSet *other, int rows)
{
    for (int i = 0; i < rows * WORDS_PER_ROW; i++) {
        set->words[i] &= ~other->words[i];
    }
}

/* Counts the members in the first `rows` rows. */
static inline int cell_set_count(const CellSet *set, int rows)
{
    int count = 0;
    for (int i = 0; i < rows * WORDS_PER_ROW; i++) {
        count += count_bits(set->words[i]);
    }
    return count;
}

/* The member with `index` members before it in reading order. There must be one. */
static inline Cell cell_set_nth(const CellSet *set, int index)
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

#endif

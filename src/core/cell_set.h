/* A cell in 16 bits, and a set of cells with one bit for each. */
#ifndef CORE_CELL_SET_H
#define CORE_CELL_SET_H

#include "snake/grid.h"

#include <stdint.h>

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

/* Counts the members in the first `rows` rows. */
int snake_cell_set_count(const CellSet *set, int rows);

/* The member with `index` members before it in reading order. There must be one. */
Cell snake_cell_set_nth(const CellSet *set, int index);

#endif

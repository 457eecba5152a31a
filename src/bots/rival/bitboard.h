/* Bitboards: sets of cells with one bit for each, so that a flood fill can move a whole word of
 * cells in one operation.
 *
 * A bitboard covers the whole board up to BITBOARD_MAX_SIDE cells a side. On a larger board it
 * covers only the area around one head.
 *
 * Each row goes into the next word, starting again at the first word after the last. The cells
 * above and below a cell are therefore the same bit of the word before and the word after. Six rows
 * in two words lie like this:
 *
 *     word 0:   row 4 . row 2 . row 0
 *     word 1:   row 5 . row 3 . row 1
 *
 * A spare bit between rows keeps a shift from running on into the next row.
 */
#ifndef BOTS_RIVAL_BITBOARD_H
#define BOTS_RIVAL_BITBOARD_H

#include "bots/rival/board_map.h"

enum { BITBOARD_MAX_SIDE = 30, BITBOARD_MAX_WORDS = BITBOARD_MAX_SIDE / 2 };

typedef struct {
    uint64_t words[BITBOARD_MAX_WORDS];
} Bitboard;

/* Where a cell lies in a bitboard. The mask is 0 for a cell that is not covered. */
typedef struct {
    uint64_t mask;
    int word;
} CellBit;

static inline bool bitboard_covers(CellBit bit)
{
    return bit.mask != 0;
}

/* The board's columns, or its rows, that are covered. */
typedef struct {
    int first, size;
    bool wraps; /* the range goes all the way round a board with wrap */
} AxisRange;

/* A step through a portal. */
typedef struct {
    CellBit from, to;
} PortalStep;

/* Which cells are covered, and which bit stands for each. */
typedef struct {
    AxisRange across, down;
    bool is_whole;     /* the whole board is covered */
    int words;         /* how many of them are in use */
    int pitch;         /* bits from one row of a word to the next */
    int last_row_word; /* where the bottom row lies */
    int last_row_shift;
    uint64_t left_column; /* the bits of the first column, in any word */
    Bitboard middle;      /* the middle half of the columns and of the rows */
    Bitboard floor;       /* every cell of floor that is covered */
    int floor_cells;
    int portal_step_count;
    PortalStep portal_steps[MAP_MAX_PORTAL_ENDS * SNAKE_DIRECTIONS];
    CellBit row_starts[SNAKE_MAX_SIDE];
    uint64_t column_bits[SNAKE_MAX_SIDE];
} BitboardLayout;

/* Chooses the area to cover, with `centre` as near its middle as the edges allow. */
void bitboard_lay_out(BitboardLayout *layout, const BoardMap *map, SnakePoint centre);

static inline CellBit bitboard_cell(const BitboardLayout *layout, SnakePoint point)
{
    /* Both factors are single bits, so the product is the row's first bit shifted to the column. If
     * the row or the column is not covered, its factor is 0 and so is the product. */
    const CellBit start = layout->row_starts[point.y];
    return (CellBit){start.mask * layout->column_bits[point.x], start.word};
}

#endif

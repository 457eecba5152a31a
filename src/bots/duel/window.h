/* The part of the board where territory is counted, laid out as a bit set.
 *
 * It is the whole board up to WINDOW_MAX_SIDE a side, and beyond that the cells around one head.
 * Rows are dealt out to the words like cards, so that the cells above and below a cell are the same
 * bit of the words before and after. Six rows in two words lie like this:
 *
 *     word 0:   row 4 . row 2 . row 0
 *     word 1:   row 5 . row 3 . row 1
 *
 * A spare bit between rows keeps a shift from running on into the next row.
 */
#ifndef BOTS_DUEL_WINDOW_H
#define BOTS_DUEL_WINDOW_H

#include "snake/board.h"

enum { WINDOW_MAX_SIDE = 30, WINDOW_MAX_WORDS = WINDOW_MAX_SIDE / 2 };

typedef struct {
    uint64_t words[WINDOW_MAX_WORDS];
} WindowSet;

/* Where a cell lies in a bit set. Outside the window the mask is 0. */
typedef struct {
    uint64_t mask;
    int word;
} CellBit;

/* The stretch of the board's columns, or of its rows, that the window covers. */
typedef struct {
    int first, size;
    bool loops; /* it goes all the way round a board with wrap */
} Extent;

typedef struct {
    Extent across, down;
    bool is_whole;     /* it covers the board */
    int words;         /* in use */
    int pitch;         /* bits from one row of a word to the next */
    int last_row_word; /* where the bottom row lies */
    int last_row_shift;
    uint64_t left_column; /* its bits in any word */
    WindowSet middle;     /* the middle half, each way */
    WindowSet floor;      /* every cell */
    CellBit row_starts[SNAKE_MAX_SIDE];
    uint64_t column_bits[SNAKE_MAX_SIDE];
} Window;

/* Lays the window over the board, with `centre` as near its middle as the edges allow. */
void window_place(Window *window, const SnakeBoard *board, SnakePoint centre);

/* Where a cell of the board lies in the window's bit sets. */
static inline CellBit window_bit(const Window *window, SnakePoint point)
{
    /* Multiplying shifts the bit to its column, or gives 0 if the row or the column is outside. */
    const CellBit start = window->row_starts[point.y];
    return (CellBit){start.mask * window->column_bits[point.x], start.word};
}

#endif

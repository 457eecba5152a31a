/* Drawing finer than a character, with whichever block glyph comes nearest.
 *
 * Places are in dots, which are square: a character is COLUMN dots wide and ROW dots high. */
#ifndef UI_SHAPE_H
#define UI_SHAPE_H

#include "ui/canvas.h"

enum { COLUMN = 8, ROW = 16 };

/* A bit for each SnakeDirection. */
typedef unsigned Sides;
enum { ALL_SIDES = 15 };

static inline Sides side_of(SnakeDirection direction)
{
    return 1U << direction;
}

static inline bool sides_are_opposite(Sides sides)
{
    return (sides & sides >> 2) != 0;
}

typedef struct {
    Rect box;
    int radius;   /* of the corners, */
    Sides joined; /* but for those on these sides, which stay square */
    Rect clip;    /* nothing outside it is painted, unless it is all zero */
    bool behind;  /* it shows only on characters of bare ground */
} Shape;

/* A character holds two colours. Where a shape would be the third, the least of them gives way. */
void shape_paint(Canvas *canvas, Shape shape, Role role);

/* The characters that lie wholly within a box. */
Rect box_characters(Rect box);

/* The box with one side moved outwards, or inwards if `dots` is negative. */
Rect box_grown(Rect box, SnakeDirection side, int dots);

Rect box_moved(Rect box, SnakeDirection direction, int dots);

/* Three glyphs for the middle of a box. Where its width is even, the second is left out. */
typedef const uint_least32_t *Emblem;

/* Paints the emblem on the paper that is there, once on each of the box's middle rows. */
void emblem_paint(Canvas *canvas, Rect box, Emblem emblem, Role ink);

/* The same, on paper of its own. */
void emblem_stamp(Canvas *canvas, Rect box, Emblem emblem, Role ink, Role paper);

/* An emblem that comes in two halves where the middle of its box falls between rows. */
typedef struct {
    Emblem whole, upper, lower;
} TallEmblem;

void emblem_stamp_tall(Canvas *canvas, Rect box, const TallEmblem *emblem, Role ink, Role paper);

#endif

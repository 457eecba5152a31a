/* Draws shapes that are finer than a character, with Unicode's block glyphs.
 *
 * Shapes are measured in square dots. A character is COLUMN_DOTS wide and ROW_DOTS high, and a Rect
 * that is in dots is called a box. */
#ifndef UI_SHAPE_H
#define UI_SHAPE_H

#include "ui/canvas.h"

enum { COLUMN_DOTS = 8, ROW_DOTS = 16 };

/* A set of the sides of a box, with a bit for each SnakeDirection. */
typedef unsigned Sides;

static inline Sides side_bit(SnakeDirection direction)
{
    return 1U << direction;
}

static inline bool direction_is_vertical(SnakeDirection direction)
{
    return direction == SNAKE_UP || direction == SNAKE_DOWN;
}

/* Whether the set has both top and bottom, or both left and right. */
bool sides_are_opposite(Sides sides);

/* A box with round corners. Only `box` has to be set. */
typedef struct {
    Rect box;
    int radius;   /* of the corners */
    Sides joined; /* the corners on these sides stay square */
    Rect clip;    /* if it is set, nothing outside it is painted */
} Shape;

/* A character holds only two colours. Where the shape would add a third, the colour with the
 * smallest area is lost. */
void shape_paint(Canvas *canvas, Shape shape, Role role);

/* Fills a plain box. */
void box_paint(Canvas *canvas, Rect box, Role role);

/* The characters that lie wholly within a box. */
Rect box_characters(Rect box);

/* The box with one side moved outwards, or inwards if `dots` is negative. */
Rect box_grown(Rect box, SnakeDirection side, int dots);

Rect box_moved(Rect box, SnakeDirection direction, int dots);

/* Three glyphs for the middle of a box, such as `(•)`. A box of even width shows only the outer
 * two, so that they are centred, and a box of one column shows only the middle one. */
typedef const uint_least32_t *Symbol;

/* Paints a symbol on the middle row of a box, or on both if the box has two middle rows. */
void symbol_paint(Canvas *canvas, Rect box, Symbol symbol, Role ink, Role paper);

/* A symbol with an upper and a lower half, for a box that has two middle rows. */
typedef struct {
    Symbol whole, upper, lower;
} TallSymbol;

void symbol_paint_tall(Canvas *canvas, Rect box, const TallSymbol *symbol, Role ink, Role paper);

#endif

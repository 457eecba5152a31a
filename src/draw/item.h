/* An item is a thing that lies on one cell, such as a food or a rock. */
#ifndef DRAW_ITEM_H
#define DRAW_ITEM_H

#include "draw/layout.h"
#include "draw/scene.h"

/* How one kind of item is painted at each scale. In half a character it is only its colour. */
typedef struct {
    Role role;
    uint32_t letter;
    const uint_least32_t *pair;         /* the two glyphs in a cell of two columns */
    const uint_least32_t *console_pair; /* NULL if the Linux console has those too */
    bool is_cut_out;                    /* the pair is cut out of a square of the colour */
    const uint_least32_t *emoji;        /* one or more to choose from, or NULL */
    void (*paint_large)(Canvas *canvas, Rect box, Role role);
} ItemStyle;

void item_paint(Canvas *canvas, const Layout *layout, const Scene *scene, SnakePoint point,
                const ItemStyle *style);

#endif

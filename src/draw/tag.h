/* A name that points at a snake. */
#ifndef DRAW_TAG_H
#define DRAW_TAG_H

#include "draw/layout.h"
#include "ui/label.h"

enum { TAG_NAME_WIDTH = 12 };

typedef struct {
    int snake; /* which must not have vanished */
    Label label;
    bool stands_out;
} Tag;

/* Paints the tag next to the snake's head, if it can do so and hide nothing that is needed. */
void tag_paint(const Tag *tag, Canvas *canvas, const Layout *layout, const SnakeBoard *board);

#endif

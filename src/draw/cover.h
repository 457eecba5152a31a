/* What it would cost the player to have each part of the canvas covered. It goes by the board and
 * not by its picture, so that no animation moves an overlay. */
#ifndef DRAW_COVER_H
#define DRAW_COVER_H

#include "draw/layout.h"

/* The cost of a character that must stay in sight. No area of other characters comes to it. */
#define COVER_FORBIDDEN ((int64_t)1 << 32)

typedef struct {
    int width, height;
    int64_t *sums; /* at (x, y), the cost of all that is above and to the left */
} Cover;

/* `board` may be NULL. */
Cover cover_new(const Canvas *canvas, const Layout *layout, const SnakeBoard *board);
void cover_free(Cover *cover);

/* The area must be on the canvas. */
int64_t cover_cost(const Cover *cover, Rect area);

#endif

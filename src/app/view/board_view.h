/* Paints the inside of a board. */
#ifndef APP_VIEW_BOARD_VIEW_H
#define APP_VIEW_BOARD_VIEW_H

#include "app/view/layout.h"
#include "app/view/tile.h"

/* A head and a tail for each snake and the ghost, the food and the bonus. */
enum { MAX_LANDMARKS = 2 * (SNAKE_MAX_PLAYERS + 1) + 2 };

/* What is remembered from one frame to the next. One tick changes no cells but the landmarks from
 * before it and after it, so a frame costs the same on any board and in any window. */
typedef struct {
    uint64_t ticks;
    SnakePoint landmarks[MAX_LANDMARKS];
    int count;
} BoardView;

/* Paints every cell. */
void board_view_paint(BoardView *view, Canvas *canvas, const Layout *layout, const Scene *scene);

/* Paints what changed since the last frame, which must be of the same game and still be there. */
void board_view_update(BoardView *view, Canvas *canvas, const Layout *layout, const Scene *scene);

#endif

/* Places and directions on a board. */
#ifndef SNAKE_GRID_H
#define SNAKE_GRID_H

#include <stdbool.h>

enum { SNAKE_MIN_SIDE = 4, SNAKE_MAX_SIDE = 256, SNAKE_DIRECTIONS = 4 };

/* The most that one board can hold. Portals count in pairs. */
enum { SNAKE_MAX_SNAKES = 6, SNAKE_MAX_FOODS = 9, SNAKE_MAX_PORTALS = 9 };

/* (0,0) is the top left cell; x grows to the right and y downwards. */
typedef struct {
    int x, y;
} SnakePoint;

/* Clockwise, so that opposites are two apart. */
typedef enum { SNAKE_UP, SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT } SnakeDirection;

static inline bool snake_point_equal(SnakePoint a, SnakePoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Flipping the bit of value 2 swaps up with down, and right with left. */
static inline SnakeDirection snake_direction_opposite(SnakeDirection direction)
{
    return (SnakeDirection)((unsigned)direction ^ 2U);
}

#endif

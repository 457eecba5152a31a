/* The parts of a board that stay the same all round: its edges, walls and portals, and how far it
 * is round them from one cell to another. */
#ifndef BOTS_RIVAL_BOARD_MAP_H
#define BOTS_RIVAL_BOARD_MAP_H

#include "snake/board.h"

enum {
    MAP_MAX_CELLS = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE,
    MAP_MAX_PORTAL_ENDS = 2 * SNAKE_MAX_PORTALS,
    MAP_NO_WAY = UINT16_MAX,
};

/* What lies on a cell. The portal with index i is MAP_PORTAL + i. */
enum { MAP_FLOOR, MAP_WALL, MAP_PORTAL };

/* The steps from every cell to one goal, as if there were no snakes. */
typedef struct {
    SnakePoint goal;
    int last_use;                  /* the map's `table_uses` then, or 0 while the table is empty */
    uint16_t steps[MAP_MAX_CELLS]; /* row by row; MAP_NO_WAY where there is none */
} StepTable;

typedef struct {
    int width, height;
    bool wrap;
    bool is_open; /* there are no walls or portals */
    int floor_cells;
    int span; /* the width plus the height, or the longest way round the walls if that is more */
    int portal_ends;
    SnakePoint portals[MAP_MAX_PORTAL_ENDS]; /* 0 and 1 are twins, then 2 and 3, and so on */
    uint8_t ground[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE];

    int table_uses;
    StepTable tables[SNAKE_MAX_FOODS];
    SnakePoint queue[MAP_MAX_CELLS]; /* working memory for filling a table */
} BoardMap;

/* Maps the board of a round in play. */
void board_map_read(BoardMap *map, const SnakeBoard *board);

/* The steps to a cell of floor. The map keeps the tables of the last SNAKE_MAX_FOODS goals. */
const StepTable *board_map_steps_to(BoardMap *map, SnakePoint goal);

static inline int board_map_index(const BoardMap *map, SnakePoint point)
{
    return point.y * map->width + point.x;
}

static inline bool board_map_is_floor(const BoardMap *map, SnakePoint point)
{
    return map->is_open || map->ground[point.y][point.x] == MAP_FLOOR;
}

/* Moves `point` to the next cell, and returns false if that is a crash into a wall or an edge. The
 * point stays on the board even then, so that it can always be used as an index. */
static inline bool board_map_step(const BoardMap *map, SnakePoint *point, SnakeDirection direction)
{
    static const SnakePoint offsets[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const SnakePoint offset = offsets[direction];
    point->x += offset.x;
    point->y += offset.y;
    /* The casts turn a negative coordinate into a huge one, so one comparison checks both ends. */
    if ((unsigned)point->x >= (unsigned)map->width || (unsigned)point->y >= (unsigned)map->height) {
        point->x -= offset.x * map->width;
        point->y -= offset.y * map->height;
        if (!map->wrap) {
            return false;
        }
    }
    if (board_map_is_floor(map, *point)) {
        return true;
    }
    const int ground = map->ground[point->y][point->x];
    if (ground == MAP_WALL) {
        return false;
    }
    /* A portal has floor on all four sides, so the cell beyond its twin needs no check. */
    const int end = ground - MAP_PORTAL;
    const SnakePoint twin = map->portals[end % 2 == 0 ? end + 1 : end - 1];
    *point = (SnakePoint){twin.x + offset.x, twin.y + offset.y};
    return true;
}

#endif

#include "bots/autopilot/floor.h"

static CellId neighbour(const Floor *floor, const SnakeBoard *board, SnakePoint point,
                        SnakeDirection direction)
{
    const bool is_floor =
        snake_board_step(board, &point, direction) && !snake_board_is_wall(board, point);
    return is_floor ? floor_cell(floor, point) : WALL;
}

void floor_init(Floor *floor, Pool *pool, const SnakeBoard *board)
{
    *floor = (Floor){.width = snake_board_width(board), .height = snake_board_height(board)};
    floor->is_open = snake_board_portals(board) == 0;
    floor->slots = FIRST_CELL + floor->width * floor->height;
    floor->neighbours = pool_array(pool, floor->slots, sizeof *floor->neighbours);
    for (CellId cell = FIRST_CELL; cell < floor->slots; cell++) {
        const SnakePoint point = floor_point(floor, cell);
        floor->is_open = floor->is_open && !snake_board_is_wall(board, point);
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            floor->neighbours[cell].to[direction] = neighbour(floor, board, point, direction);
        }
    }
}

SnakeDirection floor_direction(const Floor *floor, CellId from, CellId to)
{
    SnakeDirection direction = SNAKE_UP;
    while (direction < SNAKE_LEFT && floor->neighbours[from].to[direction] != to) {
        direction++;
    }
    return direction;
}

#include "bots/autopilot/floor.h"

static Spot neighbour(const Floor *floor, const SnakeBoard *board, SnakePoint point,
                      SnakeDirection direction)
{
    const bool is_floor =
        snake_board_step(board, &point, direction) && !snake_board_is_wall(board, point);
    return is_floor ? floor_spot(floor, point) : WALL;
}

bool floor_init(Floor *floor, Pool *pool, const SnakeBoard *board)
{
    *floor = (Floor){.width = snake_board_width(board), .height = snake_board_height(board)};
    floor->spots = FIRST_SPOT + floor->width * floor->height;
    floor->ways = pool_array(pool, floor->spots, sizeof *floor->ways);
    if (!floor->ways) {
        return false;
    }
    for (Spot spot = FIRST_SPOT; spot < floor->spots; spot++) {
        const SnakePoint point = floor_point(floor, spot);
        floor->has_walls = floor->has_walls || snake_board_is_wall(board, point);
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            floor->ways[spot].to[direction] = neighbour(floor, board, point, direction);
        }
    }
    return true;
}

SnakeDirection floor_direction(const Floor *floor, Spot from, Spot to)
{
    SnakeDirection direction = SNAKE_UP;
    while (direction < SNAKE_LEFT && floor->ways[from].to[direction] != to) {
        direction++;
    }
    return direction;
}

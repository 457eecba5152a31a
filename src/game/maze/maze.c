#include "game/maze/maze.h"

#include "core/random.h"

Level maze_make_tight(Size size, uint64_t seed, int tightness)
{
    Level level = {.name = "Maze", .width = size.width, .height = size.height, .start = {1, 1}};
    Random random = {seed};
    const int pitch = 8 - tightness + random_below(&random, 2);
    for (int y = 3; y < size.height / 2 - 1; y += pitch) {
        for (int x = 3; x < size.width / 2 - 1; x += pitch) {
            level_add_wall(&level, (SnakePoint){x, y});
            level_add_wall(&level, (SnakePoint){size.width - 1 - x, y});
            level_add_wall(&level, (SnakePoint){x, size.height - 1 - y});
            level_add_wall(&level, (SnakePoint){size.width - 1 - x, size.height - 1 - y});
        }
    }
    return level;
}

Level maze_make(Size size, uint64_t seed)
{
    return maze_make_tight(size, seed, MAZE_TIGHTEST / 2);
}

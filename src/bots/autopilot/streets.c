#include "bots/autopilot/streets.h"

#include <stdlib.h>

/* Where a row or a column lies in its block. */
typedef enum { FIRST, MIDDLE, LAST } Lane;

/* Blocks are two cells across, except that an odd side starts with one of three. */
static Lane lane_of(int position, int side)
{
    if (side % 2 == 1 && position < 2) {
        return position == 0 ? FIRST : MIDDLE;
    }
    return (side - position) % 2 == 0 ? FIRST : LAST;
}

static void open_way(Streets *streets, const Floor *floor, Spot spot, SnakeDirection direction)
{
    streets->ways[spot].to[direction] = floor->ways[spot].to[direction];
}

/* The way on round the block, by row and column. */
static SnakeDirection way_round(Lane row, Lane column, bool clockwise)
{
    static const SnakeDirection ways[2][3][3] = {
        {{SNAKE_DOWN, SNAKE_LEFT, SNAKE_LEFT},
         {SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP},
         {SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_UP}},
        {{SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_DOWN},
         {SNAKE_UP, SNAKE_UP, SNAKE_DOWN},
         {SNAKE_UP, SNAKE_LEFT, SNAKE_LEFT}},
    };
    return ways[clockwise][row][column];
}

/* The centre of the 3x3 block stands in for the board's corner: the same way in, the same out. */
static void add_twin(Streets *streets, const Floor *floor, bool clockwise)
{
    const Spot corner = floor_spot(floor, (SnakePoint){0, 0});
    const Spot centre = floor_spot(floor, (SnakePoint){1, 1});
    const SnakeDirection out = clockwise ? SNAKE_RIGHT : SNAKE_DOWN;
    const SnakeDirection back = clockwise ? SNAKE_DOWN : SNAKE_RIGHT;
    const Spot before = floor->ways[corner].to[back];
    const Spot after = floor->ways[corner].to[out];

    /* With wrap, the crossings beside the corner would not serve the centre. */
    for (Spot spot = FIRST_SPOT; spot < floor->spots; spot++) {
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Spot *to = &streets->ways[spot].to[direction];
            if (spot == corner || spot == centre || spot == before || *to == corner ||
                *to == after) {
                *to = WALL;
            }
        }
    }
    open_way(streets, floor, before, snake_direction_opposite(back));
    open_way(streets, floor, before, out);
    open_way(streets, floor, corner, out);
    open_way(streets, floor, centre, snake_direction_opposite(back));
    streets->twins[0] = corner;
    streets->twins[1] = centre;
}

bool streets_init(Streets *streets, const Floor *floor, int row)
{
    *streets = (Streets){.ways = calloc((size_t)floor->spots, sizeof *streets->ways)};
    if (!streets->ways) {
        return false;
    }
    const bool clockwise = lane_of(row, floor->height) == FIRST;
    for (Spot spot = FIRST_SPOT; spot < floor->spots; spot++) {
        const SnakePoint point = floor_point(floor, spot);
        const SnakeDirection round =
            way_round(lane_of(point.y, floor->height), lane_of(point.x, floor->width), clockwise);
        open_way(streets, floor, spot, round);
        open_way(streets, floor, spot, (round + (clockwise ? 3 : 1)) % SNAKE_DIRECTIONS);
    }
    if (floor->width % 2 == 1 && floor->height % 2 == 1) {
        add_twin(streets, floor, clockwise);
    }
    return true;
}

void streets_release(Streets *streets)
{
    free(streets->ways);
}

/* Steps across edges and through portals, the cells of a level on which food may grow, and those on
 * which snakes start. */
#include "core/terrain.h"

enum { LEAST_STEPS_BETWEEN_STARTS = 4 };

int snake_terrain_portal(const Terrain *terrain, SnakePoint point)
{
    for (int i = 0; i < terrain->portal_count; i++) {
        if (snake_point_equal(cell_point(terrain->portals[i]), point)) {
            return i;
        }
    }
    return NO_PORTAL;
}

static SnakePoint wrap_round(const Terrain *terrain, SnakePoint point)
{
    if (!terrain->wrap || terrain_contains(terrain, point)) {
        return point;
    }
    return (SnakePoint){(point.x + terrain->width) % terrain->width,
                        (point.y + terrain->height) % terrain->height};
}

SnakePoint snake_terrain_next(const Terrain *terrain, SnakePoint point, SnakeDirection direction)
{
    const SnakePoint beside = wrap_round(terrain, point_beside(point, direction));
    const int portal = snake_terrain_portal(terrain, beside);
    if (portal == NO_PORTAL) {
        return beside;
    }
    const int twin = portal % 2 == 0 ? portal + 1 : portal - 1;
    return wrap_round(terrain, point_beside(cell_point(terrain->portals[twin]), direction));
}

/* A flood fill, which marks all the floor within reach of `start` as fertile. */
static void mark_reach(Terrain *terrain, Cell start)
{
    Cell pending[MAX_CELLS];
    int count = 0;

    terrain->ground[start] = SNAKE_GROUND_FERTILE;
    pending[count++] = start;
    while (count > 0) {
        const Cell from = pending[--count];
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Cell next = from;
            if (terrain_walk(terrain, &next, direction) &&
                terrain->ground[next] == SNAKE_GROUND_SEALED) {
                terrain->ground[next] = SNAKE_GROUND_FERTILE;
                pending[count++] = next;
            }
        }
    }
}

/* A fertile cell with fewer than two fertile neighbours is a dead end. Marking it may make a dead
 * end of its one neighbour, so the loop follows the passage back to where it branches off.
 *
 * A portal can lead from a cell to itself, or to one neighbour by two ways. Neither of these counts
 * as a second neighbour. */
static void mark_dead_end(Terrain *terrain, Cell cell)
{
    while (terrain->ground[cell] == SNAKE_GROUND_FERTILE) {
        Cell way_out = cell; /* until a neighbour is found */
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Cell next = cell;
            terrain_walk(terrain, &next, direction);
            if (next != cell && terrain->ground[next] == SNAKE_GROUND_FERTILE) {
                if (way_out != cell && way_out != next) {
                    return; /* there are two ways out */
                }
                way_out = next;
            }
        }
        terrain->ground[cell] = SNAKE_GROUND_DEAD_END;
        cell = way_out;
    }
}

void snake_terrain_classify(Terrain *terrain, Cell start)
{
    mark_reach(terrain, start);
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            mark_dead_end(terrain, cell_at((SnakePoint){x, y}));
        }
    }
}

int snake_terrain_count(const Terrain *terrain, SnakeGround ground)
{
    int count = 0;
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            if (terrain->ground[cell_at((SnakePoint){x, y})] == ground) {
                count++;
            }
        }
    }
    return count;
}

/* A breadth-first search from all the starts at once. It fills in how many steps each cell within
 * reach is from the nearest of them. `steps` must be all zero. */
static void count_steps(const Terrain *terrain, const Cell starts[], int count, uint16_t steps[])
{
    bool is_reached[MAX_CELLS] = {false};
    Cell queue[MAX_CELLS];
    int queued = 0;
    for (int i = 0; i < count; i++) {
        is_reached[starts[i]] = true;
        queue[queued++] = starts[i];
    }
    for (int i = 0; i < queued; i++) {
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Cell next = queue[i];
            if (terrain_walk(terrain, &next, direction) && !is_reached[next]) {
                is_reached[next] = true;
                steps[next] = (uint16_t)(steps[queue[i]] + 1);
                queue[queued++] = next;
            }
        }
    }
}

bool snake_terrain_spread_starts(const Terrain *terrain, Cell starts[], int count)
{
    for (int found = 1; found < count; found++) {
        uint16_t steps[MAX_CELLS] = {0};
        count_steps(terrain, starts, found, steps);
        Cell farthest = starts[0];
        for (int y = 0; y < terrain->height; y++) {
            for (int x = 0; x < terrain->width; x++) {
                const Cell cell = cell_at((SnakePoint){x, y});
                if (terrain->ground[cell] == SNAKE_GROUND_FERTILE &&
                    steps[cell] > steps[farthest]) {
                    farthest = cell;
                }
            }
        }
        if (steps[farthest] < LEAST_STEPS_BETWEEN_STARTS) {
            return false;
        }
        starts[found] = farthest;
    }
    return true;
}

SnakeDirection snake_terrain_longest_run(const Terrain *terrain, Cell start)
{
    static const SnakeDirection preferred[] = {SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP};
    SnakeDirection best = preferred[0];
    int longest = 0;

    for (int i = 0; i < SNAKE_DIRECTIONS; i++) {
        int run = 0;
        Cell cell = start;
        while (terrain_walk(terrain, &cell, preferred[i]) && cell != start) {
            run++;
        }
        if (run > longest) {
            longest = run;
            best = preferred[i];
        }
    }
    return best;
}

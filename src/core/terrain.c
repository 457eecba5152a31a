#include "core/terrain.h"

/* Adding to a cell's number runs off a side of the greatest length onto the far edge, and not
 * onto cells that the board lacks. So there the edges are not plain. */
void snake_terrain_init(Terrain *terrain, int width, int height)
{
    terrain->width = width;
    terrain->height = height;
    const SnakePoint margin = {width == SNAKE_MAX_SIDE, height == SNAKE_MAX_SIDE};
    for (int y = margin.y; y < height - margin.y; y++) {
        for (int x = margin.x; x < width - margin.x; x++) {
            cell_set_add(&terrain->plain, cell_at((SnakePoint){x, y}));
        }
    }
}

int snake_terrain_portal(const Terrain *terrain, SnakePoint point)
{
    for (int i = 0; i < terrain->portal_count; i++) {
        if (snake_point_equal(cell_point(terrain->portals[i]), point)) {
            return i;
        }
    }
    return NO_PORTAL;
}

bool snake_terrain_is_floor(const Terrain *terrain, SnakePoint point)
{
    return terrain_contains(terrain, point) && !cell_set_has(&terrain->walls, cell_at(point)) &&
           snake_terrain_portal(terrain, point) == NO_PORTAL;
}

/* Moves `point` to the cell beside it. False if that takes it off the board. */
static bool shift(const Terrain *terrain, SnakePoint *point, SnakeDirection direction)
{
    static const SnakePoint offsets[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    point->x += offsets[direction].x;
    point->y += offsets[direction].y;
    if (terrain_contains(terrain, *point)) {
        return true;
    }
    if (terrain->wrap) {
        point->x = (point->x + terrain->width) % terrain->width;
        point->y = (point->y + terrain->height) % terrain->height;
    }
    return terrain->wrap;
}

bool snake_terrain_step(const Terrain *terrain, SnakePoint *point, SnakeDirection direction)
{
    const bool is_on_board = shift(terrain, point, direction);
    const int portal = snake_terrain_portal(terrain, *point);
    if (portal == NO_PORTAL) {
        return is_on_board;
    }
    *point = cell_point(terrain->portals[portal ^ 1]);
    return shift(terrain, point, direction);
}

void snake_terrain_reach(const Terrain *terrain, Cell start, CellSet *reached)
{
    Cell pending[MAX_CELLS];
    int count = 0;

    *reached = (CellSet){0};
    cell_set_add(reached, start);
    pending[count++] = start;
    while (count > 0) {
        const Cell from = pending[--count];
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Cell next = from;
            if (terrain_walk(terrain, &next, direction) && !cell_set_has(reached, next)) {
                cell_set_add(reached, next);
                pending[count++] = next;
            }
        }
    }
}

/* Removes the dead end that stops at `cell`, if there is one, back to where it branches off.
 * Portals can lead a cell to itself, or to one neighbour by two ways. Neither is a second way out.
 */
static void remove_dead_end(const Terrain *terrain, CellSet *set, Cell cell)
{
    while (cell_set_has(set, cell)) {
        Cell way_out = cell;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Cell next = cell;
            if (terrain_walk(terrain, &next, direction) && cell_set_has(set, next) &&
                next != cell) {
                if (way_out != cell && way_out != next) {
                    return;
                }
                way_out = next;
            }
        }
        cell_set_remove(set, cell);
        cell = way_out;
    }
}

void snake_terrain_fertile(const Terrain *terrain, Cell start, CellSet *fertile)
{
    snake_terrain_reach(terrain, start, fertile);
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            remove_dead_end(terrain, fertile, cell_at((SnakePoint){x, y}));
        }
    }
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

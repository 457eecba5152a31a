#include "core/terrain.h"

int snake_terrain_portal(const Terrain *terrain, SnakePoint point)
{
    for (int i = 0; i < terrain->portal_count; i++) {
        if (snake_point_equal(cell_point(terrain->portals[i]), point)) {
            return i;
        }
    }
    return NO_PORTAL;
}

SnakePoint snake_terrain_pass(const Terrain *terrain, SnakePoint point, SnakeDirection direction)
{
    const int portal = snake_terrain_portal(terrain, point);
    if (portal != NO_PORTAL) {
        point = cell_point(terrain->portals[portal ^ 1]);
        terrain_shift(terrain, &point, direction);
    }
    return point;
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

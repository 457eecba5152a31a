#include "core/terrain.h"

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

/* Removes the dead end that stops at `cell`, if there is one, back to where it branches off. */
static void remove_dead_end(const Terrain *terrain, CellSet *set, Cell cell)
{
    while (cell_set_has(set, cell)) {
        int neighbours = 0;
        Cell way_out = cell;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            Cell next = cell;
            if (terrain_walk(terrain, &next, direction) && cell_set_has(set, next)) {
                neighbours++;
                way_out = next;
            }
        }
        if (neighbours >= 2) {
            return;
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

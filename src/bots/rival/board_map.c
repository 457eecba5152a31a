#include "bots/rival/board_map.h"

#include "util/basics.h"

/* A breadth-first flood fill from the goal. Every step can be taken back, through a portal too, so
 * the steps from the goal are also the steps to it. Returns the furthest cell. */
static SnakePoint fill_table(BoardMap *map, StepTable *table, SnakePoint goal)
{
    for (int i = 0; i < map->width * map->height; i++) {
        table->steps[i] = MAP_NO_WAY;
    }
    table->goal = goal;
    table->steps[board_map_index(map, goal)] = 0;
    map->queue[0] = goal;
    int reached = 1;
    for (int i = 0; i < reached; i++) {
        const int steps = table->steps[board_map_index(map, map->queue[i])] + 1;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = map->queue[i];
            if (board_map_step(map, &next, direction) &&
                table->steps[board_map_index(map, next)] == MAP_NO_WAY) {
                table->steps[board_map_index(map, next)] = (uint16_t)steps;
                map->queue[reached++] = next;
            }
        }
    }
    return map->queue[reached - 1];
}

/* An estimate of the most steps between two cells: go as far as possible from `start`, and measure
 * how far it is possible to go from there. */
static int longest_way(BoardMap *map, SnakePoint start)
{
    StepTable *table = &map->tables[0];
    const SnakePoint one_end = fill_table(map, table, start);
    const SnakePoint other_end = fill_table(map, table, one_end);
    return table->steps[board_map_index(map, other_end)];
}

void board_map_read(BoardMap *map, const SnakeBoard *board)
{
    map->width = snake_board_width(board);
    map->height = snake_board_height(board);
    map->wrap = snake_board_wraps(board);
    map->portal_ends = 2 * snake_board_portals(board);
    map->floor_cells = map->width * map->height - map->portal_ends;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const bool is_wall = snake_board_is_wall(board, (SnakePoint){x, y});
            map->ground[y][x] = is_wall ? MAP_WALL : MAP_FLOOR;
            map->floor_cells -= is_wall;
        }
    }
    for (int i = 0; i < map->portal_ends; i++) {
        const SnakePoint portal = snake_board_portal(board, i / 2, i % 2);
        map->portals[i] = portal;
        map->ground[portal.y][portal.x] = (uint8_t)(MAP_PORTAL + i);
    }
    map->is_open = map->floor_cells == map->width * map->height;
    map->span = map->width + map->height;
    if (!map->is_open) {
        map->span = larger(map->span, longest_way(map, snake_board_food_at(board, 0)));
    }
    for (int i = 0; i < COUNT_OF(map->tables); i++) {
        map->tables[i].last_use = 0;
    }
}

const StepTable *board_map_steps_to(BoardMap *map, SnakePoint goal)
{
    map->table_uses++;
    StepTable *stalest = &map->tables[0];
    for (int i = 0; i < COUNT_OF(map->tables); i++) {
        StepTable *table = &map->tables[i];
        if (table->last_use > 0 && snake_point_equal(table->goal, goal)) {
            table->last_use = map->table_uses;
            return table;
        }
        if (table->last_use < stalest->last_use) {
            stalest = table;
        }
    }
    fill_table(map, stalest, goal);
    stalest->last_use = map->table_uses;
    return stalest;
}

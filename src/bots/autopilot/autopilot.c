#include "bots/autopilot/autopilot.h"

#include "bots/autopilot/forager.h"
#include "bots/autopilot/streets.h"

#include <stdlib.h>

struct Autopilot {
    Floor floor;
    Streets streets;
    Timetable table;
    Forager *forager;
    Route route;
    int steps_taken;
    uint64_t *visited; /* the tick on which the head was last on each cell */
};

Autopilot *autopilot_new(const SnakeBoard *board)
{
    Autopilot *pilot = calloc(1, sizeof *pilot);
    if (pilot && floor_init(&pilot->floor, board) &&
        streets_init(&pilot->streets, &pilot->floor, snake_board_segment(board, 0, 0).y) &&
        timetable_init(&pilot->table, &pilot->floor) && route_init(&pilot->route, &pilot->floor)) {
        pilot->forager = forager_new(&pilot->floor);
        pilot->visited = calloc((size_t)pilot->floor.spots, sizeof *pilot->visited);
        if (pilot->forager && pilot->visited) {
            return pilot;
        }
    }
    autopilot_free(pilot);
    return NULL;
}

void autopilot_free(Autopilot *pilot)
{
    if (pilot) {
        free(pilot->visited);
        forager_free(pilot->forager);
        route_release(&pilot->route);
        timetable_release(&pilot->table);
        streets_release(&pilot->streets);
        floor_release(&pilot->floor);
        free(pilot);
    }
}

/* Always taking the exit that has waited longest leads to every cell in the end. */
static void patrol(Autopilot *pilot)
{
    Spot best = WALL;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        const Spot to = pilot->streets.ways[pilot->table.head].to[direction];
        if (pilot->table.opens[to] <= 1 &&
            (best == WALL || pilot->visited[to] < pilot->visited[best])) {
            best = to;
        }
    }
    pilot->route.steps[0] = best;
    pilot->route.length = 1;
}

/* Food on one twin must wait until the tail has left the other, unless it is the last. */
static void guard_twins(Autopilot *pilot)
{
    Timetable *table = &pilot->table;
    const bool is_last = table->length + 1 == pilot->floor.spots - FIRST_SPOT;
    for (int i = 0; i < 2 && !is_last; i++) {
        if (table->food == pilot->streets.twins[i]) {
            table->opens[table->food] = table->opens[pilot->streets.twins[1 - i]] + 1;
        }
    }
}

static void plan(Autopilot *pilot, const SnakeBoard *board)
{
    timetable_read(&pilot->table, &pilot->floor, board);
    pilot->steps_taken = 0;
    if (pilot->floor.has_walls) {
        forager_plan(pilot->forager, &pilot->table, &pilot->route);
        return;
    }
    guard_twins(pilot);
    if (!route_find(&pilot->route, pilot->streets.ways, &pilot->table, SNAKE_UP)) {
        patrol(pilot);
    }
}

SnakeDirection autopilot_choose(Autopilot *pilot, const SnakeBoard *board)
{
    const Spot head = floor_spot(&pilot->floor, snake_board_segment(board, 0, 0));
    pilot->visited[head] = snake_board_ticks(board) + 1;
    if (pilot->steps_taken == pilot->route.length) {
        plan(pilot, board);
    }
    if (pilot->route.length == 0) {
        return snake_board_heading(board, 0);
    }
    return floor_direction(&pilot->floor, head, pilot->route.steps[pilot->steps_taken++]);
}

int autopilot_plan(const Autopilot *pilot, SnakePoint *cells, int capacity)
{
    int count = 0;
    for (int i = pilot->steps_taken - 1; i >= 0 && i < pilot->route.length && count < capacity;
         i++) {
        cells[count++] = floor_point(&pilot->floor, pilot->route.steps[i]);
    }
    return count;
}

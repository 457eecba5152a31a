#include "bots/autopilot/scout.h"

#include <string.h>

bool scout_init(Scout *scout, Pool *pool, const Floor *floor)
{
    *scout = (Scout){
        .floor = floor,
        .reached = pool_array(pool, floor->spots, sizeof *scout->reached),
        .arrivals = pool_array(pool, floor->spots, sizeof *scout->arrivals),
        .came_from = pool_array(pool, floor->spots, sizeof *scout->came_from),
    };
    return scout->reached && scout->arrivals && scout->came_from;
}

bool scout_explore(Scout *scout, const Timetable *table, Spot goal, SnakeDirection first)
{
    int *arrivals = scout->arrivals;
    const Spot head = timetable_head(table);
    int count = 0;

    memset(arrivals, 0, (size_t)scout->floor->spots * sizeof *arrivals);
    scout->reached[count++] = head;
    for (int done = 0; done < count && arrivals[goal] == 0; done++) {
        const Spot from = scout->reached[done];
        if (from == table->food) {
            continue;
        }
        const int move = arrivals[from] + 1;
        for (unsigned turns = 0; turns < SNAKE_DIRECTIONS; turns++) {
            const Spot to = scout->floor->ways[from].to[(first + turns) % SNAKE_DIRECTIONS];
            if (arrivals[to] == 0 && table->opens[to] <= move && to != head) {
                arrivals[to] = move;
                scout->came_from[to] = from;
                scout->reached[count++] = to;
            }
        }
    }
    scout->count = count;
    return arrivals[goal] != 0;
}

void scout_trace(const Scout *scout, Spot end, Route *route)
{
    route->length = scout->arrivals[end];
    for (Spot spot = end; scout->arrivals[spot] > 0; spot = scout->came_from[spot]) {
        route->steps[scout->arrivals[spot] - 1] = spot;
    }
}

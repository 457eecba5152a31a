#include "bots/autopilot/route.h"

#include <stdlib.h>
#include <string.h>

bool route_init(Route *route, const Floor *floor)
{
    const size_t spots = (size_t)floor->spots;
    *route = (Route){
        .spots = floor->spots,
        .steps = calloc(spots, sizeof *route->steps),
        .reached = calloc(spots, sizeof *route->reached),
        .came_from = calloc(spots, sizeof *route->came_from),
    };
    return route->steps && route->reached && route->came_from;
}

void route_release(Route *route)
{
    free(route->steps);
    free(route->reached);
    free(route->came_from);
}

bool route_find(Route *route, const Ways *ways, const Timetable *table, SnakeDirection first)
{
    Spot *queue = route->steps;
    int count = 0;
    memset(route->reached, 0, (size_t)route->spots * sizeof *route->reached);
    queue[count++] = table->head;
    for (int i = 0; i < count && route->reached[table->food] == 0; i++) {
        const int32_t move = route->reached[queue[i]] + 1;
        for (unsigned turn = 0; turn < SNAKE_DIRECTIONS; turn++) {
            const Spot to = ways[queue[i]].to[(first + turn) % SNAKE_DIRECTIONS];
            if (to != table->head && route->reached[to] == 0 && table->opens[to] <= move) {
                route->reached[to] = move;
                route->came_from[to] = queue[i];
                queue[count++] = to;
            }
        }
    }
    route->length = route->reached[table->food];
    Spot spot = table->food;
    for (int i = route->length - 1; i >= 0; i--) {
        route->steps[i] = spot;
        spot = route->came_from[spot];
    }
    return route->length > 0;
}

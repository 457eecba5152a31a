/* A list of moves, and the search for a short one to the food. */
#ifndef BOTS_AUTOPILOT_ROUTE_H
#define BOTS_AUTOPILOT_ROUTE_H

#include "bots/autopilot/timetable.h"

typedef struct {
    int length;
    Spot *steps;
    int spots;
    int32_t *reached; /* for the search: the move that reaches each cell */
    Spot *came_from;
} Route;

/* False if memory is short. */
bool route_init(Route *route, const Floor *floor);
void route_release(Route *route);

/* Finds a shortest route to the food, trying `first` before other ways. False if none is found. */
bool route_find(Route *route, const Ways *ways, const Timetable *table, SnakeDirection first);

#endif

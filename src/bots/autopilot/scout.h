/* Shortest routes in any direction, through free cells and body that will be gone on arrival. */
#ifndef BOTS_AUTOPILOT_SCOUT_H
#define BOTS_AUTOPILOT_SCOUT_H

#include "bots/autopilot/timetable.h"

typedef struct {
    const Floor *floor;
    int count;
    Spot *reached;   /* nearest first, from the head itself */
    int *arrivals;   /* the move that enters each cell; 0 if none does */
    Spot *came_from; /* the cell from which that move is made */
} Scout;

/* False if memory is short. The floor must outlive the scout. */
bool scout_init(Scout *scout, Pool *pool, const Floor *floor);

/* Explores from the head until it comes to `goal`, and returns whether it did. No route leads on
 * past the food, since a meal upsets the timetable. `first` decides between equal routes. */
bool scout_explore(Scout *scout, const Timetable *table, Spot goal, SnakeDirection first);

/* Writes out the route to a cell that was reached. */
void scout_trace(const Scout *scout, Spot end, Route *route);

#endif

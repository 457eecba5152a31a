/* The search for a route along the streets that is short, and leaves the next food near. */
#ifndef BOTS_AUTOPILOT_PLANNER_H
#define BOTS_AUTOPILOT_PLANNER_H

#include "bots/autopilot/streets.h"

typedef struct Planner Planner;

/* The streets must outlive the planner. */
Planner *planner_new(Pool *pool, const Streets *streets);

/* Plans a route to the food that suits it best or, failing that, part of the way. It may be empty.
 */
void planner_plan(Planner *planner, const Timetable *table, Route *route);

#endif

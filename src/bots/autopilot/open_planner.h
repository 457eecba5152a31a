/* The planner for an open board. It searches the one-way graph for a short route to the food, and
 * prefers one after which the next food is likely to be near. */
#ifndef BOTS_AUTOPILOT_OPEN_PLANNER_H
#define BOTS_AUTOPILOT_OPEN_PLANNER_H

#include "bots/autopilot/one_way.h"

typedef struct OpenPlanner OpenPlanner;

/* The graph must outlive the planner. */
OpenPlanner *open_planner_new(Pool *pool, const OneWayGraph *one_way);

/* Plans a route to the best food. If that is too far, it plans part of the way. The route is empty
 * if the search finds no move. */
void open_planner_plan(OpenPlanner *planner, const Snapshot *snapshot, Route *route);

#endif

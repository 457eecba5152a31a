/* Play among walls: go for the food when there is a way out afterwards, and else stay alive. */
#ifndef BOTS_AUTOPILOT_FORAGER_H
#define BOTS_AUTOPILOT_FORAGER_H

#include "bots/autopilot/timetable.h"

typedef struct Forager Forager;

/* NULL if memory is short. The floor must outlive the forager. */
Forager *forager_new(Pool *pool, const Floor *floor);

/* Plans a safe route to the food, or else one move. The route is empty if the snake is trapped. */
void forager_plan(Forager *forager, const Timetable *table, Route *route);

/* The same with no thought of safety, so that a game which is stuck comes to an end. */
void forager_gamble(Forager *forager, const Timetable *table, Route *route);

#endif

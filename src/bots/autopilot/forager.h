/* Play among walls: go for the food when there is a way out afterwards, and else stay alive. */
#ifndef BOTS_AUTOPILOT_FORAGER_H
#define BOTS_AUTOPILOT_FORAGER_H

#include "bots/autopilot/route.h"

typedef struct Forager Forager;

/* A forager on `floor`, which must outlive it. NULL if memory is short. */
Forager *forager_new(const Floor *floor);
void forager_free(Forager *forager);

/* Plans a route to the food or else a single move. The route is empty if the snake is trapped. */
void forager_plan(Forager *forager, const Timetable *table, Route *route);

#endif

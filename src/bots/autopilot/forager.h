/* Play among walls. Every route ends with the tail in reach: free cells lead from the head to it.
 * The snake then lies on a ring, which it could follow for good, wherever food may grow. */
#ifndef BOTS_AUTOPILOT_FORAGER_H
#define BOTS_AUTOPILOT_FORAGER_H

#include "bots/autopilot/timetable.h"

typedef struct Forager Forager;

/* How far the snake may walk to pass the time. */
typedef enum { STROLL_NEAR, STROLL_FAR } Stroll;

/* The floor must outlive the forager. */
Forager *forager_new(Pool *pool, const Floor *floor);

/* Plans a safe route to the nearest food that has one, or else one that passes the time. If nothing
 * is safe it plans one move, and the route is empty if there is none. */
void forager_plan(Forager *forager, const Timetable *table, Stroll stroll, Route *route);

/* Takes any route to food, safe or not, so that a game which is stuck comes to an end. */
void forager_gamble(Forager *forager, const Timetable *table, Route *route);

#endif

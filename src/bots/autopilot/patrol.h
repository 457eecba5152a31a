/* The slow and sure way to the food: always take the exit that has waited longest.
 * On the streets, such a walk comes to every cell. */
#ifndef BOTS_AUTOPILOT_PATROL_H
#define BOTS_AUTOPILOT_PATROL_H

#include "bots/autopilot/streets.h"

typedef struct {
    const Streets *streets;
    uint64_t visits;
    uint64_t *last_visit; /* for each cell, the count of visits when the head was last there */
} Patrol;

/* False if memory is short. The streets must outlive the patrol. */
bool patrol_init(Patrol *patrol, Pool *pool, const Streets *streets);

/* Notes where the head is. Call it before every move, whoever plans that. */
void patrol_visit(Patrol *patrol, Spot head);

/* Plans one move. The route is empty if there is none, which takes a snake still growing. */
void patrol_plan(const Patrol *patrol, const Timetable *table, Route *route);

#endif

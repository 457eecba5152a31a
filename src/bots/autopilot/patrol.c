#include "bots/autopilot/patrol.h"

bool patrol_init(Patrol *patrol, Pool *pool, const Streets *streets)
{
    *patrol = (Patrol){
        .streets = streets,
        .last_visit = pool_array(pool, streets->floor->spots, sizeof *patrol->last_visit),
    };
    return patrol->last_visit != NULL;
}

void patrol_visit(Patrol *patrol, Spot head)
{
    patrol->last_visit[head] = ++patrol->visits;
}

void patrol_plan(const Patrol *patrol, const Timetable *table, Route *route)
{
    const Street *street = &patrol->streets->at[timetable_head(table)];
    Spot best = WALL;
    for (Exit exit = ACROSS; exit <= ROUND; exit++) {
        const Spot to = street->exits[exit];
        if (streets_allow(patrol->streets, table, to, 1) &&
            (best == WALL || patrol->last_visit[to] < patrol->last_visit[best])) {
            best = to;
        }
    }
    route->steps[0] = best;
    route->length = best == WALL ? 0 : 1;
}

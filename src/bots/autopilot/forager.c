#include "bots/autopilot/forager.h"

#include "bots/autopilot/scout.h"
#include "core/random.h"
#include "util/basics.h"

enum { STROLLS_TRIED = 16, NEAR_CELLS = 12 };

struct Forager {
    Random random; /* varies the waiting moves, so that the body comes to lie differently */
    Scout ahead;   /* from the snake as it is */
    Scout back;    /* from the end of a route to the tail */
    Timetable after;
};

Forager *forager_new(Pool *pool, const Floor *floor)
{
    Forager *forager = pool_array(pool, 1, sizeof *forager);
    const bool is_ready = forager && scout_init(&forager->ahead, pool, floor) &&
                          scout_init(&forager->back, pool, floor) &&
                          timetable_init(&forager->after, pool, floor);
    return is_ready ? forager : NULL;
}

/* Plans the route to a cell that was reached, and returns whether it keeps the tail in reach. */
static bool try_route(Forager *forager, const Timetable *table, Spot end, Route *route)
{
    Timetable *after = &forager->after;
    scout_trace(&forager->ahead, end, route);
    timetable_foresee(table, route, after);
    const Spot tail = timetable_freeze(after);
    return scout_explore(&forager->back, after, tail, SNAKE_UP);
}

static bool try_meal(Forager *forager, const Timetable *table, Route *route)
{
    for (SnakeDirection first = SNAKE_UP; first <= SNAKE_LEFT; first++) {
        if (!scout_explore(&forager->ahead, table, table->food, first)) {
            return false;
        }
        if (try_route(forager, table, table->food, route)) {
            return true;
        }
    }
    return false;
}

static void look_round(Forager *forager, const Timetable *table)
{
    const SnakeDirection first = (SnakeDirection)random_below(&forager->random, SNAKE_DIRECTIONS);
    scout_explore(&forager->ahead, table, WALL, first);
}

/* A walk to a random cell passes the time and lays the body afresh. A short one packs it tightly.
 * A long one uncoils it, and can take it through a door that it would otherwise block. */
static bool try_stroll(Forager *forager, const Timetable *table, Stroll stroll, Route *route)
{
    const Scout *ahead = &forager->ahead;
    const int in_reach = ahead->count - 1;
    const int choices = stroll == STROLL_NEAR ? smaller(in_reach, NEAR_CELLS) : in_reach;
    for (int i = 0; i < STROLLS_TRIED && choices > 0; i++) {
        const Spot end = ahead->reached[1 + random_below(&forager->random, choices)];
        if (try_route(forager, table, end, route)) {
            return true;
        }
    }
    return false;
}

/* If the tail is in reach now, the first step towards it is safe. If it is not, the step that
 * starts the longest route gives the body most time to clear. */
static void take_step(Forager *forager, const Timetable *table, Route *route)
{
    const Scout *ahead = &forager->ahead;
    for (int i = 1; i < ahead->count && ahead->arrivals[ahead->reached[i]] == 1; i++) {
        if (try_route(forager, table, ahead->reached[i], route)) {
            return;
        }
    }
    scout_trace(ahead, ahead->reached[ahead->count - 1], route);
    route->length = route->length > 0;
}

void forager_plan(Forager *forager, const Timetable *table, Stroll stroll, Route *route)
{
    if (try_meal(forager, table, route)) {
        return;
    }
    look_round(forager, table);
    if (!try_stroll(forager, table, stroll, route)) {
        take_step(forager, table, route);
    }
}

void forager_gamble(Forager *forager, const Timetable *table, Route *route)
{
    look_round(forager, table);
    if (forager->ahead.arrivals[table->food] > 0) {
        scout_trace(&forager->ahead, table->food, route);
    } else {
        take_step(forager, table, route);
    }
}

#include "bots/autopilot/forager.h"

#include "core/random.h"
#include "util/basics.h"

#include <string.h>

enum { STROLLS_TRIED = 16, NEAR_CELLS = 12 };

/* Shortest routes in any direction, through free cells and body that will be gone on arrival. */
typedef struct {
    const Floor *floor;
    int count;
    CellId *reached;   /* nearest first, from the head itself */
    int *arrivals;     /* the move that enters each cell; 0 if none does */
    CellId *came_from; /* the cell from which that move is made */
} Scout;

struct Forager {
    Random random; /* varies the waiting moves, so that the body comes to lie differently */
    Scout ahead;   /* from the snake as it is */
    Scout back;    /* from the end of a route to the tail */
    Timetable after;
};

static void scout_init(Scout *scout, Pool *pool, const Floor *floor)
{
    *scout = (Scout){
        .floor = floor,
        .reached = pool_array(pool, floor->slots, sizeof *scout->reached),
        .arrivals = pool_array(pool, floor->slots, sizeof *scout->arrivals),
        .came_from = pool_array(pool, floor->slots, sizeof *scout->came_from),
    };
}

/* Explores from the head until it comes to `goal`, and returns whether it did. No route leads on
 * past food, since a meal upsets the timetable. `first` decides between equal routes. */
static bool scout_explore(Scout *scout, const Timetable *table, CellId goal, SnakeDirection first)
{
    int *arrivals = scout->arrivals;
    const CellId head = timetable_head(table);
    int count = 0;

    memset(arrivals, 0, (size_t)scout->floor->slots * sizeof *arrivals);
    scout->reached[count++] = head;
    for (int done = 0; done < count && arrivals[goal] == 0; done++) {
        const CellId from = scout->reached[done];
        if (timetable_meal(table, from)) {
            continue;
        }
        const int move = arrivals[from] + 1;
        for (unsigned turns = 0; turns < SNAKE_DIRECTIONS; turns++) {
            const CellId to = scout->floor->neighbours[from].to[(first + turns) % SNAKE_DIRECTIONS];
            if (arrivals[to] == 0 && table->opens[to] <= move && to != head) {
                arrivals[to] = move;
                scout->came_from[to] = from;
                scout->reached[count++] = to;
            }
        }
    }
    scout->count = count;
    return arrivals[goal] != 0;
}

/* Writes out the route to a cell that was reached. */
static void scout_trace(const Scout *scout, CellId end, Route *route)
{
    route->length = scout->arrivals[end];
    for (CellId cell = end; scout->arrivals[cell] > 0; cell = scout->came_from[cell]) {
        route->steps[scout->arrivals[cell] - 1] = cell;
    }
}

Forager *forager_new(Pool *pool, const Floor *floor)
{
    Forager *forager = pool_array(pool, 1, sizeof *forager);
    scout_init(&forager->ahead, pool, floor);
    scout_init(&forager->back, pool, floor);
    timetable_init(&forager->after, pool, floor);
    return forager;
}

/* Plans the route to a cell that was reached, and returns whether it keeps the tail in reach. */
static bool try_route(Forager *forager, const Timetable *table, CellId end, Route *route)
{
    Timetable *after = &forager->after;
    scout_trace(&forager->ahead, end, route);
    timetable_foresee(table, route, after);
    const CellId tail = timetable_freeze(after);
    return scout_explore(&forager->back, after, tail, SNAKE_UP);
}

static bool try_meal(Forager *forager, const Timetable *table, const Meal *meal, Route *route)
{
    for (SnakeDirection first = SNAKE_UP; first <= SNAKE_LEFT; first++) {
        scout_explore(&forager->ahead, table, meal->cell, first);
        if (try_route(forager, table, meal->cell, route)) {
            return true;
        }
    }
    return false;
}

/* Lists the foods that the scout has reached before they wilt, nearest first, and counts them. */
static int list_meals(const Scout *scout, const Timetable *table, const Meal **meals)
{
    int count = 0;
    for (int i = 1; i < scout->count && count < table->meal_count; i++) {
        const Meal *meal = timetable_meal(table, scout->reached[i]);
        if (meal && scout->arrivals[meal->cell] <= meal->last_move) {
            meals[count++] = meal;
        }
    }
    return count;
}

static bool try_meals(Forager *forager, const Timetable *table, Route *route)
{
    const Meal *meals[SNAKE_MAX_FOODS];
    scout_explore(&forager->ahead, table, WALL, SNAKE_UP);
    const int count = list_meals(&forager->ahead, table, meals);
    for (int i = 0; i < count; i++) {
        if (try_meal(forager, table, meals[i], route)) {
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
        const CellId end = ahead->reached[1 + random_below(&forager->random, choices)];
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
    if (try_meals(forager, table, route)) {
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
    const Meal *meals[SNAKE_MAX_FOODS];
    if (list_meals(&forager->ahead, table, meals) > 0) {
        scout_trace(&forager->ahead, meals[0]->cell, route);
    } else {
        take_step(forager, table, route);
    }
}

#include "bots/autopilot/level_planner.h"

#include "core/random.h"
#include "util/basics.h"

#include <string.h>

enum { WALKS_TRIED = 16, SHORT_WALK_CELLS = 12 };

/* A breadth-first search for shortest routes. They lead through free cells, and through cells that
 * the body will have left by the time the head arrives. */
typedef struct {
    CellId avoided; /* no route enters this cell; WALL if any cell will do */
    int count;
    CellId *reached;   /* nearest first, from the head itself */
    int *arrivals;     /* the move that enters each cell; 0 if none does */
    CellId *came_from; /* the cell from which that move is made */
} Bfs;

struct LevelPlanner {
    Random random;  /* varies the walks, so that the body comes to lie differently */
    Bfs ahead;      /* from the snake as it is */
    Bfs back;       /* from the end of a route to the tail */
    Snapshot after; /* at the end of that route */
};

static void bfs_init(Bfs *bfs, Pool *pool, const Graph *graph)
{
    *bfs = (Bfs){
        .reached = pool_array(pool, graph->slots, sizeof *bfs->reached),
        .arrivals = pool_array(pool, graph->slots, sizeof *bfs->arrivals),
        .came_from = pool_array(pool, graph->slots, sizeof *bfs->came_from),
    };
}

/* Searches from the head until it comes to `goal`, and returns whether it did. With WALL as the
 * goal it searches all that it can reach. No route leads on past food, because eating would make
 * the snapshot wrong. Direction `first` is tried first, which decides between routes of equal
 * length. */
static bool bfs_explore(Bfs *bfs, const Snapshot *snapshot, CellId goal, SnakeDirection first)
{
    const Graph *graph = snapshot->graph;
    int *arrivals = bfs->arrivals;
    const CellId head = snapshot_head(snapshot);
    int count = 0;

    memset(arrivals, 0, (size_t)graph->slots * sizeof *arrivals);
    bfs->reached[count++] = head;
    for (int done = 0; done < count && arrivals[goal] == 0; done++) {
        const CellId from = bfs->reached[done];
        if (snapshot_food_at(snapshot, from)) {
            continue;
        }
        const int move = arrivals[from] + 1;
        for (unsigned turns = 0; turns < SNAKE_DIRECTIONS; turns++) {
            const CellId to = graph->neighbours[from].to[(first + turns) % SNAKE_DIRECTIONS];
            if (arrivals[to] == 0 && snapshot->free_from[to] <= move && to != head &&
                to != bfs->avoided) {
                arrivals[to] = move;
                bfs->came_from[to] = from;
                bfs->reached[count++] = to;
            }
        }
    }
    bfs->count = count;
    return arrivals[goal] != 0;
}

/* Writes out the route to a cell that was reached. */
static void bfs_trace(const Bfs *bfs, CellId end, Route *route)
{
    route->length = bfs->arrivals[end];
    for (CellId cell = end; bfs->arrivals[cell] > 0; cell = bfs->came_from[cell]) {
        route->steps[bfs->arrivals[cell] - 1] = cell;
    }
}

LevelPlanner *level_planner_new(Pool *pool, const Graph *graph)
{
    LevelPlanner *planner = pool_array(pool, 1, sizeof *planner);
    bfs_init(&planner->ahead, pool, graph);
    bfs_init(&planner->back, pool, graph);
    snapshot_init(&planner->after, pool, graph);
    return planner;
}

/* Plans the route to a cell that was reached, and returns whether it keeps the tail in reach. */
static bool try_route(LevelPlanner *planner, const Snapshot *snapshot, CellId end, Route *route)
{
    Snapshot *after = &planner->after;
    bfs_trace(&planner->ahead, end, route);
    snapshot_predict(snapshot, route, after);
    const CellId tail = snapshot_freeze(after);
    return bfs_explore(&planner->back, after, tail, SNAKE_UP);
}

/* Tries up to four different shortest routes to one food. */
static bool try_food(LevelPlanner *planner, const Snapshot *snapshot, const SnapshotFood *food,
                     Route *route)
{
    for (SnakeDirection first = SNAKE_UP; first <= SNAKE_LEFT; first++) {
        bfs_explore(&planner->ahead, snapshot, food->cell, first);
        if (try_route(planner, snapshot, food->cell, route)) {
            return true;
        }
    }
    return false;
}

/* Lists the foods that can be reached before they wilt, nearest first, and returns how many. */
static int list_foods(const Bfs *bfs, const Snapshot *snapshot, const SnapshotFood **foods)
{
    int count = 0;
    for (int i = 1; i < bfs->count && count < snapshot->food_count; i++) {
        const SnapshotFood *food = snapshot_food_at(snapshot, bfs->reached[i]);
        if (food && bfs->arrivals[food->cell] <= food->last_move) {
            foods[count++] = food;
        }
    }
    return count;
}

static bool try_foods(LevelPlanner *planner, const Snapshot *snapshot, Route *route)
{
    const SnapshotFood *foods[SNAKE_MAX_FOODS];
    bfs_explore(&planner->ahead, snapshot, WALL, SNAKE_UP);
    const int count = list_foods(&planner->ahead, snapshot, foods);
    for (int i = 0; i < count; i++) {
        if (try_food(planner, snapshot, foods[i], route)) {
            return true;
        }
    }
    return false;
}

/* Fills in `ahead`, with ties between routes broken at random. */
static void explore_at_random(LevelPlanner *planner, const Snapshot *snapshot)
{
    const SnakeDirection first = (SnakeDirection)random_below(&planner->random, SNAKE_DIRECTIONS);
    bfs_explore(&planner->ahead, snapshot, WALL, first);
}

/* A walk to a random cell passes the time and rearranges the body. A short walk packs the body
 * tightly. A long one uncoils it, and can take it out of a gap that it would otherwise block. */
static bool try_random_walk(LevelPlanner *planner, const Snapshot *snapshot, WalkLength walk,
                            Route *route)
{
    const Bfs *ahead = &planner->ahead;
    const int in_reach = ahead->count - 1;
    const int choices = walk == WALK_SHORT ? smaller(in_reach, SHORT_WALK_CELLS) : in_reach;
    for (int i = 0; i < WALKS_TRIED && choices > 0; i++) {
        const CellId end = ahead->reached[1 + random_below(&planner->random, choices)];
        if (try_route(planner, snapshot, end, route)) {
            return true;
        }
    }
    return false;
}

/* Plans a single move, and a safe one if there is one. If there is not, it takes the first move of
 * the longest route, which gives the body the most time to clear. */
static void take_step(LevelPlanner *planner, const Snapshot *snapshot, Route *route)
{
    const Bfs *ahead = &planner->ahead;
    for (int i = 1; i < ahead->count && ahead->arrivals[ahead->reached[i]] == 1; i++) {
        if (try_route(planner, snapshot, ahead->reached[i], route)) {
            return;
        }
    }
    bfs_trace(ahead, ahead->reached[ahead->count - 1], route);
    route->length = smaller(route->length, 1);
}

void level_planner_plan(LevelPlanner *planner, const Snapshot *snapshot, WalkLength walk,
                        Route *route)
{
    /* Poison that guards the only way to the food is worth eating once the wait has been long. */
    planner->ahead.avoided = walk == WALK_SHORT ? snapshot->poison : WALL;
    if (try_foods(planner, snapshot, route)) {
        return;
    }
    explore_at_random(planner, snapshot);
    if (try_random_walk(planner, snapshot, walk, route)) {
        return;
    }
    if (planner->ahead.avoided != WALL) {
        planner->ahead.avoided = WALL; /* poison is better than a crash */
        explore_at_random(planner, snapshot);
    }
    take_step(planner, snapshot, route);
}

void level_planner_plan_unsafe(LevelPlanner *planner, const Snapshot *snapshot, Route *route)
{
    planner->ahead.avoided = WALL;
    explore_at_random(planner, snapshot);
    const SnapshotFood *foods[SNAKE_MAX_FOODS];
    if (list_foods(&planner->ahead, snapshot, foods) > 0) {
        bfs_trace(&planner->ahead, foods[0]->cell, route);
    } else {
        take_step(planner, snapshot, route);
    }
}

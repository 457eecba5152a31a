#include "bots/autopilot/forager.h"

#include "core/random.h"

#include <string.h>

/* Food on the way out holds the tail back, so a way out needs moves to spare. */
enum { SPARE_MOVES = 2 };

struct Forager {
    const Floor *floor;
    Random random; /* varies the waiting moves, so that the body comes to lie differently */
    Timetable after;
    int *arrivals;
    Spot *came_from;
    Spot *pending;
};

Forager *forager_new(Pool *pool, const Floor *floor)
{
    Forager *forager = pool_array(pool, 1, sizeof *forager);
    if (!forager || !timetable_init(&forager->after, pool, floor)) {
        return NULL;
    }
    forager->floor = floor;
    forager->arrivals = pool_array(pool, floor->spots, sizeof *forager->arrivals);
    forager->came_from = pool_array(pool, floor->spots, sizeof *forager->came_from);
    forager->pending = pool_array(pool, floor->spots, sizeof *forager->pending);
    return forager->arrivals && forager->came_from && forager->pending ? forager : NULL;
}

/* The neighbour that lies `turns` quarter turns clockwise from `first`. */
static Spot neighbour(const Forager *forager, Spot spot, SnakeDirection first, unsigned turns)
{
    return forager->floor->ways[spot].to[(first + turns) % SNAKE_DIRECTIONS];
}

/* Breadth first, through body that will be gone on arrival. `first` decides between equals. */
static bool find_food(Forager *forager, const Timetable *table, SnakeDirection first, Route *route)
{
    int *arrivals = forager->arrivals;
    const Spot head = timetable_head(table);
    int count = 0;

    memset(arrivals, 0, (size_t)forager->floor->spots * sizeof *arrivals);
    forager->pending[count++] = head;
    for (int done = 0; done < count && arrivals[table->food] == 0; done++) {
        const Spot from = forager->pending[done];
        for (unsigned turns = 0; turns < SNAKE_DIRECTIONS; turns++) {
            const Spot to = neighbour(forager, from, first, turns);
            if (to != head && arrivals[to] == 0 && table->opens[to] <= arrivals[from] + 1) {
                arrivals[to] = arrivals[from] + 1;
                forager->came_from[to] = from;
                forager->pending[count++] = to;
            }
        }
    }
    route->length = arrivals[table->food];
    for (Spot spot = table->food; arrivals[spot] > 0; spot = forager->came_from[spot]) {
        route->steps[arrivals[spot] - 1] = spot;
    }
    return route->length > 0;
}

/* How many moves the snake can last after a route: NEVER if it can get onto its own trail, which
 * it can then follow for good. The search is depth first, since long walks give the tail time. */
static int moves_until_trapped(Forager *forager, const Timetable *table, const Route *route)
{
    timetable_foresee(table, route, &forager->after);
    int *opens = forager->after.opens;
    Spot *walk = forager->pending;
    int move = 1;
    int longest = 0;

    walk[0] = timetable_head(&forager->after);
    while (move > 0) {
        Spot next = WALL;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            const Spot to = forager->floor->ways[walk[move - 1]].to[direction];
            if (opens[to] == 0) {
                next = to;
            } else if (opens[to] == 1 || opens[to] + SPARE_MOVES <= move) {
                return NEVER;
            }
        }
        if (next == WALL) {
            move--;
        } else {
            longest = move > longest ? move : longest;
            opens[next] = NEVER;
            walk[move++] = next;
        }
    }
    return longest;
}

/* Lists the cells that the head can enter now, from a random one on, and counts them. */
static int open_moves(Forager *forager, const Timetable *table, Spot moves[SNAKE_DIRECTIONS])
{
    const SnakeDirection first = (SnakeDirection)random_below(&forager->random, SNAKE_DIRECTIONS);
    int count = 0;
    for (unsigned turns = 0; turns < SNAKE_DIRECTIONS; turns++) {
        const Spot to = neighbour(forager, timetable_head(table), first, turns);
        if (table->opens[to] <= 1) {
            moves[count++] = to;
        }
    }
    return count;
}

static void play_for_time(Forager *forager, const Timetable *table, Route *route)
{
    Spot moves[SNAKE_DIRECTIONS];
    const int count = open_moves(forager, table, moves);
    int longest = -1;
    route->length = 0;
    for (int i = 0; i < count && longest < NEVER; i++) {
        const int lasts = moves_until_trapped(forager, table, &(Route){1, &moves[i]});
        if (lasts > longest) {
            longest = lasts;
            route->length = 1;
            route->steps[0] = moves[i];
        }
    }
}

void forager_plan(Forager *forager, const Timetable *table, Route *route)
{
    for (SnakeDirection first = SNAKE_UP; first <= SNAKE_LEFT; first++) {
        if (!find_food(forager, table, first, route)) {
            break;
        }
        if (moves_until_trapped(forager, table, route) == NEVER) {
            return;
        }
    }
    play_for_time(forager, table, route);
}

void forager_gamble(Forager *forager, const Timetable *table, Route *route)
{
    if (!find_food(forager, table, SNAKE_UP, route)) {
        route->length = open_moves(forager, table, route->steps) > 0 ? 1 : 0;
    }
}

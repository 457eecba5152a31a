#include "bots/autopilot/forager.h"

#include "core/random.h"

#include <stdlib.h>

enum {
    SPARE_MOVES = 2, /* food on the way out holds the tail back, so a way out needs some slack */
    PATIENCE = 8,    /* moves without food, for each cell of the board, before it takes a risk */
};

struct Forager {
    const Floor *floor;
    Random random;
    int moves_waited;
    int32_t *opens; /* the timetable as it will be at the end of a route */
    Spot *stack;
};

Forager *forager_new(const Floor *floor)
{
    Forager *forager = calloc(1, sizeof *forager);
    if (!forager) {
        return NULL;
    }
    forager->floor = floor;
    forager->opens = calloc((size_t)floor->spots, sizeof *forager->opens);
    forager->stack = calloc((size_t)floor->spots, sizeof *forager->stack);
    if (!forager->opens || !forager->stack) {
        forager_free(forager);
        return NULL;
    }
    return forager;
}

void forager_free(Forager *forager)
{
    if (forager) {
        free(forager->opens);
        free(forager->stack);
        free(forager);
    }
}

static void foresee(Forager *forager, const Timetable *table, const Route *route)
{
    const bool eats = route->steps[route->length - 1] == table->food;
    const int tail_moves = route->length - (eats ? 1 : 0);
    for (Spot spot = WALL; spot < forager->floor->spots; spot++) {
        const int32_t opens = table->opens[spot] - tail_moves;
        forager->opens[spot] = opens > 0 ? opens : 0;
    }
    for (int i = 0; i < route->length; i++) {
        const int32_t opens = table->length + i + 1 - tail_moves;
        forager->opens[route->steps[i]] = opens > 0 ? opens : 0;
    }
}

/* How many moves the snake can last after `route`: NEVER once it gets onto its own trail. */
static int moves_left(Forager *forager, const Timetable *table, const Route *route)
{
    foresee(forager, table, route);
    int depth = 0;
    int deepest = 0;
    forager->stack[depth++] = route->steps[route->length - 1];
    while (depth > 0) {
        Spot next = WALL;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            const Spot to = forager->floor->ways[forager->stack[depth - 1]].to[direction];
            const int32_t opens = forager->opens[to];
            if (opens == 1 || (opens > 0 && opens + SPARE_MOVES <= depth)) {
                return NEVER;
            }
            next = opens == 0 ? to : next;
        }
        if (next == WALL) {
            depth--;
        } else {
            forager->opens[next] = NEVER;
            forager->stack[depth++] = next;
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return deepest;
}

static void wait_a_move(Forager *forager, const Timetable *table, Route *route)
{
    const int first = random_below(&forager->random, SNAKE_DIRECTIONS);
    Spot best = WALL;
    int most = -1;
    route->length = 1;
    for (int turn = 0; turn < SNAKE_DIRECTIONS && most < NEVER; turn++) {
        route->steps[0] = forager->floor->ways[table->head].to[(first + turn) % SNAKE_DIRECTIONS];
        const int moves =
            table->opens[route->steps[0]] <= 1 ? moves_left(forager, table, route) : -1;
        if (moves > most) {
            most = moves;
            best = route->steps[0];
        }
    }
    route->steps[0] = best;
    route->length = best == WALL ? 0 : 1;
}

void forager_plan(Forager *forager, const Timetable *table, Route *route)
{
    const bool starving = forager->moves_waited > PATIENCE * forager->floor->spots;
    for (SnakeDirection first = SNAKE_UP; first <= SNAKE_LEFT; first++) {
        if (route_find(route, forager->floor->ways, table, first) &&
            (starving || moves_left(forager, table, route) == NEVER)) {
            forager->moves_waited = 0;
            return;
        }
    }
    forager->moves_waited++;
    wait_a_move(forager, table, route);
}

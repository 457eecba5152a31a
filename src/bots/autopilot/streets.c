#include "bots/autopilot/streets.h"

/* Where a row or a column lies in its block. */
typedef enum { FIRST, MIDDLE, LAST } Lane;

/* Blocks are two cells across, except that an odd side starts with one of three. */
static Lane lane_of(int position, int side)
{
    if (side % 2 == 1 && position < 2) {
        return position == 0 ? FIRST : MIDDLE;
    }
    return (side - position) % 2 == 0 ? FIRST : LAST;
}

static SnakeDirection way_round(Lane row, Lane column, bool clockwise)
{
    static const SnakeDirection with_the_clock[3][3] = {
        {SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_DOWN},
        {SNAKE_UP, SNAKE_UP, SNAKE_DOWN},
        {SNAKE_UP, SNAKE_LEFT, SNAKE_LEFT},
    };
    static const SnakeDirection against_it[3][3] = {
        {SNAKE_DOWN, SNAKE_LEFT, SNAKE_LEFT},
        {SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP},
        {SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_UP},
    };
    return clockwise ? with_the_clock[row][column] : against_it[row][column];
}

static void lay_exits(Streets *streets, bool clockwise)
{
    const Floor *floor = streets->floor;
    const unsigned outward_turn = clockwise ? 3 : 1;
    for (CellId cell = FIRST_CELL; cell < floor->slots; cell++) {
        const SnakePoint point = floor_point(floor, cell);
        const SnakeDirection round =
            way_round(lane_of(point.y, floor->height), lane_of(point.x, floor->width), clockwise);
        const CellId *neighbours = floor->neighbours[cell].to;
        streets->at[cell].exits[ROUND] = neighbours[round];
        streets->at[cell].exits[ACROSS] = neighbours[(round + outward_turn) % SNAKE_DIRECTIONS];
    }
}

/* Closes the crossing from a cell to the next block, and the one that comes back beside it. */
static void close_crossing(Streets *streets, CellId cell)
{
    const CellId onward = streets->at[cell].exits[ROUND];
    for (CellId other = FIRST_CELL; other < streets->floor->slots; other++) {
        if (other == cell || streets->at[other].exits[ACROSS] == onward) {
            streets->at[other].exits[ACROSS] = WALL;
        }
    }
}

/* The way round a 3x3 block misses its centre, so the centre is made an alternate for the corner.
 */
static void lay_alternates(Streets *streets, bool clockwise)
{
    const Floor *floor = streets->floor;
    const CellId corner = floor_cell(floor, (SnakePoint){0, 0});
    const CellId centre = floor_cell(floor, (SnakePoint){1, 1});
    const CellId fork = floor->neighbours[corner].to[clockwise ? SNAKE_DOWN : SNAKE_RIGHT];

    /* With wrap there are crossings to and from the corner, which the centre could not share. */
    close_crossing(streets, fork);
    close_crossing(streets, corner);
    streets->at[fork].exits[ACROSS] = centre;
    streets->at[centre] = streets->at[corner];
    streets->alternates[0] = corner;
    streets->alternates[1] = centre;
}

static void note_entries(Streets *streets)
{
    for (CellId cell = FIRST_CELL; cell < streets->floor->slots; cell++) {
        for (Exit exit = ACROSS; exit <= ROUND; exit++) {
            const CellId to = streets->at[cell].exits[exit];
            if (to != WALL) {
                CellId *entries = streets->at[to].entries;
                entries[entries[0] == WALL ? 0 : 1] = cell;
            }
        }
    }
}

static void number_loops(Streets *streets, Exit preferred)
{
    for (CellId start = FIRST_CELL; start < streets->floor->slots; start++) {
        Street *street = &streets->at[start];
        const int loop = street->loops[preferred] == 0 ? streets->loops++ : 0;
        while (street->loops[preferred] == 0) {
            street->loops[preferred] = loop;
            const CellId next = street->exits[preferred];
            street = &streets->at[next == WALL ? street->exits[ROUND] : next];
        }
    }
}

void streets_init(Streets *streets, Pool *pool, const Floor *floor, int row)
{
    *streets = (Streets){
        .floor = floor,
        .at = pool_array(pool, floor->slots, sizeof *streets->at),
        .last_visit = pool_array(pool, floor->slots, sizeof *streets->last_visit),
        .loops = 1,
    };
    const bool clockwise = lane_of(row, floor->height) == FIRST;
    lay_exits(streets, clockwise);
    if (floor->width % 2 == 1 && floor->height % 2 == 1) {
        lay_alternates(streets, clockwise);
    }
    note_entries(streets);
    number_loops(streets, ACROSS);
    number_loops(streets, ROUND);
}

bool streets_allow(const Streets *streets, const Timetable *table, CellId cell, int move)
{
    const CellId *alternates = streets->alternates;
    if (table->opens[cell] > move) {
        return false;
    }
    if ((cell != alternates[0] && cell != alternates[1]) || !timetable_meal(table, cell)) {
        return true;
    }
    /* Eating holds the tail still. On the other alternate, it would keep their one exit blocked. */
    const bool wins = FIRST_CELL + table->length + 1 == streets->floor->slots;
    return wins || table->opens[cell == alternates[0] ? alternates[1] : alternates[0]] < move;
}

void streets_patrol(const Streets *streets, const Timetable *table, Route *route)
{
    const Street *street = &streets->at[timetable_head(table)];
    CellId best = WALL;
    for (Exit exit = ACROSS; exit <= ROUND; exit++) {
        const CellId to = street->exits[exit];
        if (streets_allow(streets, table, to, 1) &&
            (best == WALL || streets->last_visit[to] < streets->last_visit[best])) {
            best = to;
        }
    }
    route->steps[0] = best;
    route->length = best == WALL ? 0 : 1;
}

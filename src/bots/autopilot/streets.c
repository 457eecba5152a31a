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
    for (Spot spot = FIRST_SPOT; spot < floor->spots; spot++) {
        const SnakePoint point = floor_point(floor, spot);
        const SnakeDirection round =
            way_round(lane_of(point.y, floor->height), lane_of(point.x, floor->width), clockwise);
        const Spot *neighbours = floor->ways[spot].to;
        streets->at[spot].exits[ROUND] = neighbours[round];
        streets->at[spot].exits[ACROSS] = neighbours[(round + outward_turn) % SNAKE_DIRECTIONS];
    }
}

/* Closes the crossing from a cell to the next block, and the one that comes back beside it. */
static void close_crossing(Streets *streets, Spot spot)
{
    const Spot onward = streets->at[spot].exits[ROUND];
    for (Spot other = FIRST_SPOT; other < streets->floor->spots; other++) {
        if (other == spot || streets->at[other].exits[ACROSS] == onward) {
            streets->at[other].exits[ACROSS] = WALL;
        }
    }
}

/* The way round a 3x3 block misses its centre, so the centre is made a twin of the corner. */
static void lay_twins(Streets *streets, bool clockwise)
{
    const Floor *floor = streets->floor;
    const Spot corner = floor_spot(floor, (SnakePoint){0, 0});
    const Spot centre = floor_spot(floor, (SnakePoint){1, 1});
    const Spot fork = floor->ways[corner].to[clockwise ? SNAKE_DOWN : SNAKE_RIGHT];

    /* With wrap there are crossings to and from the corner, which the centre could not share. */
    close_crossing(streets, fork);
    close_crossing(streets, corner);
    streets->at[fork].exits[ACROSS] = centre;
    streets->at[centre] = streets->at[corner];
    streets->twins[0] = corner;
    streets->twins[1] = centre;
}

static void note_entries(Streets *streets)
{
    for (Spot spot = FIRST_SPOT; spot < streets->floor->spots; spot++) {
        for (Exit exit = ACROSS; exit <= ROUND; exit++) {
            const Spot to = streets->at[spot].exits[exit];
            if (to != WALL) {
                Spot *entries = streets->at[to].entries;
                entries[entries[0] == WALL ? 0 : 1] = spot;
            }
        }
    }
}

static void number_loops(Streets *streets, Exit preferred)
{
    for (Spot start = FIRST_SPOT; start < streets->floor->spots; start++) {
        Street *street = &streets->at[start];
        const int loop = street->loops[preferred] == 0 ? streets->loops++ : 0;
        while (street->loops[preferred] == 0) {
            street->loops[preferred] = loop;
            const Spot next = street->exits[preferred];
            street = &streets->at[next == WALL ? street->exits[ROUND] : next];
        }
    }
}

bool streets_init(Streets *streets, Pool *pool, const Floor *floor, int row)
{
    *streets = (Streets){
        .floor = floor,
        .at = pool_array(pool, floor->spots, sizeof *streets->at),
        .loops = 1,
    };
    if (!streets->at) {
        return false;
    }
    const bool clockwise = lane_of(row, floor->height) == FIRST;
    lay_exits(streets, clockwise);
    if (floor->width % 2 == 1 && floor->height % 2 == 1) {
        lay_twins(streets, clockwise);
    }
    note_entries(streets);
    number_loops(streets, ACROSS);
    number_loops(streets, ROUND);
    return true;
}

bool streets_allow(const Streets *streets, const Timetable *table, Spot spot, int move)
{
    const Spot *twins = streets->twins;
    if (table->opens[spot] > move) {
        return false;
    }
    if (spot != table->food || (spot != twins[0] && spot != twins[1])) {
        return true;
    }
    /* Eating holds the tail still. On the other twin, it would keep their one exit blocked. */
    const bool wins = FIRST_SPOT + table->length + 1 == streets->floor->spots;
    return wins || table->opens[spot == twins[0] ? twins[1] : twins[0]] < move;
}

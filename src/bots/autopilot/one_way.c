#include "bots/autopilot/one_way.h"

/* In quarter turns clockwise. */
enum { RIGHT_TURN = 1, LEFT_TURN = 3 };

/* Where a row or a column lies in its block. */
typedef enum { FIRST, MIDDLE, LAST } BlockPlace;

/* Blocks are two cells across, except that an odd side starts with one of three. */
static BlockPlace place_in_block(int position, int side)
{
    if (side % 2 == 1 && position < 2) {
        return position == 0 ? FIRST : MIDDLE;
    }
    /* The other blocks are counted from the far end, where the last one always fits. */
    return (side - position) % 2 == 0 ? FIRST : LAST;
}

/* The direction that leads on round a block, from a place in it. Each table is a picture of a 3x3
 * block, and a 2x2 block uses only its corners. */
static SnakeDirection way_round(BlockPlace row, BlockPlace column, bool clockwise)
{
    static const SnakeDirection clockwise_ways[3][3] = {
        {SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_DOWN},
        {SNAKE_UP, SNAKE_UP, SNAKE_DOWN},
        {SNAKE_UP, SNAKE_LEFT, SNAKE_LEFT},
    };
    static const SnakeDirection anticlockwise_ways[3][3] = {
        {SNAKE_DOWN, SNAKE_LEFT, SNAKE_LEFT},
        {SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP},
        {SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_UP},
    };
    return clockwise ? clockwise_ways[row][column] : anticlockwise_ways[row][column];
}

static void lay_exits(OneWayGraph *one_way, bool clockwise)
{
    const Graph *graph = one_way->graph;
    /* Going clockwise, the next block lies to the left. Otherwise it lies to the right. */
    const unsigned outward_turn = clockwise ? LEFT_TURN : RIGHT_TURN;
    for (CellId cell = FIRST_CELL; cell < graph->slots; cell++) {
        const SnakePoint point = graph_point(graph, cell);
        const SnakeDirection round = way_round(place_in_block(point.y, graph->height),
                                               place_in_block(point.x, graph->width), clockwise);
        const CellId *neighbours = graph->neighbours[cell].to;
        one_way->cells[cell].exits[ROUND] = neighbours[round];
        one_way->cells[cell].exits[ACROSS] = neighbours[(round + outward_turn) % SNAKE_DIRECTIONS];
    }
}

/* Closes the crossing from a cell to the next block, and the one that comes back beside it. */
static void close_crossing(OneWayGraph *one_way, CellId cell)
{
    const CellId onward = one_way->cells[cell].exits[ROUND];
    for (CellId other = FIRST_CELL; other < one_way->graph->slots; other++) {
        if (other == cell || one_way->cells[other].exits[ACROSS] == onward) {
            one_way->cells[other].exits[ACROSS] = WALL;
        }
    }
}

/* A board with two odd sides has a 3x3 block at the top left, and the way round that block misses
 * its centre. So the cell before the corner becomes a fork, from which the snake goes on through
 * either the corner or the centre. */
static void lay_alternates(OneWayGraph *one_way, bool clockwise)
{
    const Graph *graph = one_way->graph;
    const CellId corner = graph_cell(graph, (SnakePoint){0, 0});
    const CellId centre = graph_cell(graph, (SnakePoint){1, 1});
    const CellId fork = graph->neighbours[corner].to[clockwise ? SNAKE_DOWN : SNAKE_RIGHT];

    /* With wrap there are crossings to and from the corner, which the centre could not share. */
    close_crossing(one_way, fork);
    close_crossing(one_way, corner);
    one_way->cells[fork].exits[ACROSS] = centre;
    one_way->cells[centre] = one_way->cells[corner];
    one_way->alternates[0] = corner;
    one_way->alternates[1] = centre;
}

static void note_entries(OneWayGraph *one_way)
{
    for (CellId cell = FIRST_CELL; cell < one_way->graph->slots; cell++) {
        for (ExitKind exit = ACROSS; exit <= ROUND; exit++) {
            const CellId to = one_way->cells[cell].exits[exit];
            if (to != WALL) {
                CellId *entries = one_way->cells[to].entries;
                entries[entries[0] == WALL ? 0 : 1] = cell;
            }
        }
    }
}

/* Follows the preferred exits from each cell that has no number yet, and numbers that loop. */
static void number_loops(OneWayGraph *one_way, ExitKind preferred)
{
    for (CellId start = FIRST_CELL; start < one_way->graph->slots; start++) {
        OneWayCell *node = &one_way->cells[start];
        if (node->loops[preferred] != 0) {
            continue;
        }
        while (node->loops[preferred] == 0) {
            node->loops[preferred] = one_way->loops;
            const CellId next = node->exits[preferred];
            node = &one_way->cells[next == WALL ? node->exits[ROUND] : next];
        }
        one_way->loops++;
    }
}

void one_way_init(OneWayGraph *one_way, Pool *pool, const Graph *graph, int row)
{
    *one_way = (OneWayGraph){
        .graph = graph,
        .cells = pool_array(pool, graph->slots, sizeof *one_way->cells),
        .last_visit = pool_array(pool, graph->slots, sizeof *one_way->last_visit),
        .loops = 1,
    };
    const bool clockwise = place_in_block(row, graph->height) == FIRST;
    lay_exits(one_way, clockwise);
    if (graph->width % 2 == 1 && graph->height % 2 == 1) {
        lay_alternates(one_way, clockwise);
    }
    note_entries(one_way);
    number_loops(one_way, ACROSS);
    number_loops(one_way, ROUND);
}

bool one_way_allows(const OneWayGraph *one_way, const Snapshot *snapshot, CellId cell, int move)
{
    const CellId *alternates = one_way->alternates;
    if (snapshot->free_from[cell] > move) {
        return false;
    }
    if ((cell != alternates[0] && cell != alternates[1]) || !snapshot_food_at(snapshot, cell)) {
        return true;
    }
    /* Eating holds the tail still. If the tail were on the other alternate, the body would go on
     * blocking the one exit that the two share. That is harmless only if this meal wins. */
    const CellId other = cell == alternates[0] ? alternates[1] : alternates[0];
    const int board_cells = one_way->graph->slots - FIRST_CELL;
    const bool wins = snapshot->length + 1 == board_cells;
    return wins || snapshot->free_from[other] < move;
}

void one_way_take_oldest_exit(const OneWayGraph *one_way, const Snapshot *snapshot, Route *route)
{
    const OneWayCell *node = &one_way->cells[snapshot_head(snapshot)];
    CellId best = WALL;
    for (ExitKind exit = ACROSS; exit <= ROUND; exit++) {
        const CellId to = node->exits[exit];
        if (one_way_allows(one_way, snapshot, to, 1) &&
            (best == WALL || one_way->last_visit[to] < one_way->last_visit[best])) {
            best = to;
        }
    }
    route->steps[0] = best;
    route->length = best == WALL ? 0 : 1;
}

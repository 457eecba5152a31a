/* The autopilot follows a route until the route ends or the food changes, and then has one of its
 * two planners make the next: one is for open boards, and the other for levels and twists. */
#include "bots/autopilot/autopilot.h"

#include "bots/autopilot/level_planner.h"
#include "bots/autopilot/open_planner.h"
#include "util/basics.h"

#include <stdlib.h>

/* When the snake has gone too long without food, the autopilot changes its method. Each limit is a
 * number of moves for every cell of the board. */
enum { OPEN_PLANNER_LIMIT = 2, SHORT_WALK_LIMIT = 2, SAFE_ROUTE_LIMIT = 16 };

struct Autopilot {
    Pool pool;
    Graph graph;
    Snapshot snapshot;
    Route route;
    int steps_taken; /* along the route */
    int eaten;       /* when the route was planned */
    uint64_t last_meal_tick;

    /* For a board with walls, portals or twists. */
    LevelPlanner *level_planner;

    /* For an open board. */
    OneWayGraph one_way;
    OpenPlanner *open_planner;
};

Autopilot *autopilot_new(const SnakeBoard *board)
{
    Autopilot *pilot = memory_require(calloc(1, sizeof *pilot));
    Pool *pool = &pilot->pool;
    Graph *graph = &pilot->graph;
    graph_init(graph, pool, board);
    snapshot_init(&pilot->snapshot, pool, graph);
    pilot->route.steps = pool_array(pool, graph->slots, sizeof *pilot->route.steps);
    if (graph->is_open) {
        one_way_init(&pilot->one_way, pool, graph, snake_board_segment(board, 0, 0).y);
        pilot->open_planner = open_planner_new(pool, &pilot->one_way);
    } else {
        pilot->level_planner = level_planner_new(pool, graph);
    }
    return pilot;
}

void autopilot_free(Autopilot *pilot)
{
    if (pilot) {
        pool_release(&pilot->pool);
        free(pilot);
    }
}

static bool is_past_limit(const Autopilot *pilot, const SnakeBoard *board, int limit)
{
    const uint64_t moves_without_food = snake_board_ticks(board) - pilot->last_meal_tick;
    return moves_without_food > (uint64_t)limit * (uint64_t)pilot->graph.slots;
}

static void plan_on_level(Autopilot *pilot, const SnakeBoard *board)
{
    if (is_past_limit(pilot, board, SAFE_ROUTE_LIMIT)) {
        level_planner_plan_unsafe(pilot->level_planner, &pilot->snapshot, &pilot->route);
    } else if (is_past_limit(pilot, board, SHORT_WALK_LIMIT)) {
        level_planner_plan(pilot->level_planner, &pilot->snapshot, WALK_LONG, &pilot->route);
    } else {
        level_planner_plan(pilot->level_planner, &pilot->snapshot, WALK_SHORT, &pilot->route);
    }
}

static void plan_on_open_board(Autopilot *pilot, const SnakeBoard *board)
{
    /* The one-way graph is safe only because the tail moves away, and the tail of a snake that is
     * still growing does not. The planner might coil such a snake up in its first block, whereas
     * the oldest exit leads out of it. */
    const bool is_growing = snake_board_growth(board, 0) > 0;
    if (!is_growing && !is_past_limit(pilot, board, OPEN_PLANNER_LIMIT)) {
        open_planner_plan(pilot->open_planner, &pilot->snapshot, &pilot->route);
    }
    if (pilot->route.length == 0) {
        one_way_take_oldest_exit(&pilot->one_way, &pilot->snapshot, &pilot->route);
    }
}

static void plan_route(Autopilot *pilot, const SnakeBoard *board)
{
    if (snake_board_eaten(board, 0) != pilot->eaten) {
        pilot->eaten = snake_board_eaten(board, 0);
        pilot->last_meal_tick = snake_board_ticks(board);
    }
    pilot->route.length = 0;
    pilot->steps_taken = 0;
    if (snake_board_status(board) != SNAKE_PLAYING) {
        return;
    }
    graph_update(&pilot->graph, board);
    snapshot_read(&pilot->snapshot, board);
    if (pilot->graph.is_open) {
        plan_on_open_board(pilot, board);
    } else {
        plan_on_level(pilot, board);
    }
}

SnakeDirection autopilot_choose(Autopilot *pilot, const SnakeBoard *board)
{
    const CellId head = graph_cell(&pilot->graph, snake_board_segment(board, 0, 0));
    if (pilot->graph.is_open) {
        pilot->one_way.last_visit[head] = snake_board_ticks(board) + 1;
    }
    if (pilot->steps_taken == pilot->route.length ||
        !snapshot_has_same_food(&pilot->snapshot, board)) {
        plan_route(pilot, board);
    }
    if (pilot->route.length == 0) {
        return snake_board_heading(board, 0);
    }
    const CellId next = pilot->route.steps[pilot->steps_taken];
    pilot->steps_taken++;
    return graph_direction(&pilot->graph, head, next);
}

int autopilot_plan(const Autopilot *pilot, SnakePoint *cells, int capacity)
{
    const int first = larger(pilot->steps_taken - 1, 0);
    const int count = smaller(capacity, pilot->route.length - first);
    for (int i = 0; i < count; i++) {
        cells[i] = graph_point(&pilot->graph, pilot->route.steps[first + i]);
    }
    return count;
}

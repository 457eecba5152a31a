/* Follows a route until it ends or food wilts, and then decides who plans the next. */
#include "bots/autopilot/autopilot.h"

#include "bots/autopilot/forager.h"
#include "bots/autopilot/planner.h"

#include <stdlib.h>

/* Moves without food, for each cell of the board, after which the usual way has failed. */
enum { PLANNER_PATIENCE = 2, NEAR_STROLL_PATIENCE = 2, FORAGER_PATIENCE = 16 };

struct Autopilot {
    Pool pool;
    Floor floor;
    Timetable table;
    Route route;
    int steps_taken;
    int eaten;
    uint64_t last_meal; /* the tick */

    Forager *forager; /* among walls; what follows is for an open board */
    Streets streets;
    Planner *planner;
};

Autopilot *autopilot_new(const SnakeBoard *board)
{
    Autopilot *pilot = memory_require(calloc(1, sizeof *pilot));
    Pool *pool = &pilot->pool;
    Floor *floor = &pilot->floor;
    floor_init(floor, pool, board);
    timetable_init(&pilot->table, pool, floor);
    pilot->route.steps = pool_array(pool, floor->slots, sizeof *pilot->route.steps);
    if (!floor->is_open) {
        pilot->forager = forager_new(pool, floor);
    } else {
        streets_init(&pilot->streets, pool, floor, snake_board_segment(board, 0, 0).y);
        pilot->planner = planner_new(pool, &pilot->streets);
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

static bool has_lost_patience(const Autopilot *pilot, const SnakeBoard *board, int patience)
{
    return snake_board_ticks(board) - pilot->last_meal >
           (uint64_t)patience * (uint64_t)pilot->floor.slots;
}

static void plan_among_walls(Autopilot *pilot, const SnakeBoard *board)
{
    if (has_lost_patience(pilot, board, FORAGER_PATIENCE)) {
        forager_gamble(pilot->forager, &pilot->table, &pilot->route);
    } else {
        const bool is_hungry = has_lost_patience(pilot, board, NEAR_STROLL_PATIENCE);
        forager_plan(pilot->forager, &pilot->table, is_hungry ? STROLL_FAR : STROLL_NEAR,
                     &pilot->route);
    }
}

static void plan_on_streets(Autopilot *pilot, const SnakeBoard *board)
{
    /* The streets are safe because the tail moves away, and at the start of a level it does not.
     * There the patrol heads out of the first block, where the planner might coil up in it. */
    const bool is_growing = snake_board_growth(board, 0) > 0;
    if (!is_growing && !has_lost_patience(pilot, board, PLANNER_PATIENCE)) {
        planner_plan(pilot->planner, &pilot->table, &pilot->route);
    }
    if (pilot->route.length == 0) {
        streets_patrol(&pilot->streets, &pilot->table, &pilot->route);
    }
}

static void plan(Autopilot *pilot, const SnakeBoard *board)
{
    if (snake_board_eaten(board, 0) != pilot->eaten) {
        pilot->eaten = snake_board_eaten(board, 0);
        pilot->last_meal = snake_board_ticks(board);
    }
    pilot->route.length = 0;
    pilot->steps_taken = 0;
    if (snake_board_status(board) != SNAKE_PLAYING) {
        return;
    }
    timetable_read(&pilot->table, board);
    if (pilot->floor.is_open) {
        plan_on_streets(pilot, board);
    } else {
        plan_among_walls(pilot, board);
    }
}

SnakeDirection autopilot_choose(Autopilot *pilot, const SnakeBoard *board)
{
    const CellId head = floor_cell(&pilot->floor, snake_board_segment(board, 0, 0));
    if (pilot->floor.is_open) {
        pilot->streets.last_visit[head] = snake_board_ticks(board) + 1;
    }
    if (pilot->steps_taken == pilot->route.length ||
        !timetable_has_same_food(&pilot->table, board)) {
        plan(pilot, board);
    }
    if (pilot->route.length == 0) {
        return snake_board_heading(board, 0);
    }
    return floor_direction(&pilot->floor, head, pilot->route.steps[pilot->steps_taken++]);
}

int autopilot_plan(const Autopilot *pilot, SnakePoint *cells, int capacity)
{
    const int first = pilot->steps_taken > 0 ? pilot->steps_taken - 1 : 0;
    int count = 0;
    for (; count < capacity && first + count < pilot->route.length; count++) {
        cells[count] = floor_point(&pilot->floor, pilot->route.steps[first + count]);
    }
    return count;
}

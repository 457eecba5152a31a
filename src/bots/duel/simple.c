#include "bots/duel/simple.h"

#include <limits.h>
#include <stdlib.h>

enum { UNREACHED = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE };

struct Pathfinder {
    int width, cells;
    int *distances;     /* for each cell, from where the latest walk began; they follow the queue */
    SnakePoint queue[]; /* the cells that the walk has reached, nearest first */
};

/* The cheapest of the moves offered, with a fair draw among equals. */
typedef struct {
    SnakeDirection direction;
    int cost;
    int equals;
} Pick;

Pathfinder *pathfinder_new(const SnakeBoard *board)
{
    const int width = snake_board_width(board);
    const int cells = width * snake_board_height(board);
    Pathfinder *pathfinder =
        malloc(sizeof *pathfinder + (size_t)cells * (sizeof(SnakePoint) + sizeof(int)));
    if (pathfinder) {
        *pathfinder = (Pathfinder){width, cells, (int *)&pathfinder->queue[cells]};
    }
    return pathfinder;
}

void pathfinder_free(Pathfinder *pathfinder)
{
    free(pathfinder);
}

/* Moves `point` one cell. False for a crash; a tail counts as gone, as it most often will be. */
static bool step_safely(const SnakeBoard *board, SnakePoint *point, SnakeDirection direction)
{
    if (!snake_board_step(board, point, direction)) {
        return false;
    }
    const int owner = snake_board_owner(board, *point);
    if (owner == SNAKE_NOBODY) {
        return true;
    }
    const int last = snake_board_length(board, owner) - 1;
    return snake_point_equal(*point, snake_board_segment(board, owner, last));
}

static int *distance_at(const Pathfinder *pathfinder, SnakePoint point)
{
    return &pathfinder->distances[point.y * pathfinder->width + point.x];
}

/* Walks breadth first from `start` until it has reached `enough` cells. Returns how many it did. */
static int walk(Pathfinder *pathfinder, const SnakeBoard *board, SnakePoint start, int enough)
{
    for (int i = 0; i < pathfinder->cells; i++) {
        pathfinder->distances[i] = UNREACHED;
    }
    int reached = 0;
    pathfinder->queue[reached++] = start;
    *distance_at(pathfinder, start) = 0;
    for (int i = 0; i < reached && reached < enough; i++) {
        const SnakePoint from = pathfinder->queue[i];
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint to = from;
            if (step_safely(board, &to, direction) && *distance_at(pathfinder, to) == UNREACHED) {
                *distance_at(pathfinder, to) = *distance_at(pathfinder, from) + 1;
                pathfinder->queue[reached++] = to;
            }
        }
    }
    return reached;
}

static bool risks_head_on(const SnakeBoard *board, int player, SnakePoint target)
{
    if (snake_board_length(board, player) > snake_board_length(board, 1 - player)) {
        return false;
    }
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint next = snake_board_segment(board, 1 - player, 0);
        if (snake_board_step(board, &next, direction) && snake_point_equal(next, target)) {
            return true;
        }
    }
    return false;
}

/* Any danger costs more than the longest way, and too small a space more than a head-on risk. */
static int danger_at(Pathfinder *pathfinder, const SnakeBoard *board, int player, SnakePoint target)
{
    enum { HEAD_ON_COST = 2 * UNREACHED, CRAMPED_COST = 2 * HEAD_ON_COST };
    const int length = snake_board_length(board, player);
    const bool cramped = walk(pathfinder, board, target, length) < length;
    return (cramped ? CRAMPED_COST : 0) + (risks_head_on(board, player, target) ? HEAD_ON_COST : 0);
}

static void offer(Pick *pick, SnakeDirection direction, int cost, Random *random)
{
    if (cost < pick->cost) {
        *pick = (Pick){direction, cost, 1};
    } else if (cost == pick->cost && random_below(random, ++pick->equals) == 0) {
        pick->direction = direction;
    }
}

SnakeDirection simple_wander(const SnakeBoard *board, int player, Random *random)
{
    Pick pick = {snake_board_heading(board, player), INT_MAX, 0};
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = snake_board_segment(board, player, 0);
        if (step_safely(board, &target, direction)) {
            offer(&pick, direction, 0, random);
        }
    }
    return pick.direction;
}

SnakeDirection simple_seek(Pathfinder *pathfinder, const SnakeBoard *board, int player,
                           SnakePoint goal, Random *random)
{
    SnakePoint targets[SNAKE_DIRECTIONS];
    int distances[SNAKE_DIRECTIONS];
    bool safe[SNAKE_DIRECTIONS];
    walk(pathfinder, board, goal, pathfinder->cells);
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        targets[direction] = snake_board_segment(board, player, 0);
        safe[direction] = step_safely(board, &targets[direction], direction);
        distances[direction] = safe[direction] ? *distance_at(pathfinder, targets[direction]) : 0;
    }
    Pick pick = {snake_board_heading(board, player), INT_MAX, 0};
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        if (safe[direction]) {
            const int danger = danger_at(pathfinder, board, player, targets[direction]);
            offer(&pick, direction, danger + distances[direction], random);
        }
    }
    return pick.direction;
}

#include "bots/simple.h"

#include "util/basics.h"
#include "util/memory.h"

#include <limits.h>
#include <stdlib.h>

enum { UNREACHED = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE };

struct Pathfinder {
    int width, cells;
    int *distances;    /* of each cell from where the latest flood began */
    SnakePoint *queue; /* the cells that the flood has reached, nearest first */
};

/* The cheapest of the moves offered so far. Among equally cheap moves, each is as likely. */
typedef struct {
    SnakeDirection direction;
    int cost;
    int ties; /* how many moves have had that cost */
} BestMove;

Pathfinder *pathfinder_new(const SnakeBoard *board)
{
    const int width = snake_board_width(board);
    const int cells = width * snake_board_height(board);
    Pathfinder *pathfinder = memory_require(malloc(sizeof *pathfinder));
    *pathfinder = (Pathfinder){
        .width = width,
        .cells = cells,
        .distances = memory_require(calloc((size_t)cells, sizeof(int))),
        .queue = memory_require(calloc((size_t)cells, sizeof(SnakePoint))),
    };
    return pathfinder;
}

void pathfinder_free(Pathfinder *pathfinder)
{
    if (pathfinder) {
        free(pathfinder->distances);
        free(pathfinder->queue);
        free(pathfinder);
    }
}

/* Moves `point` by one cell, and returns false for a crash. A tail counts as gone, as it usually
 * will be. */
static bool step_safely(const SnakeBoard *board, SnakePoint *point, SnakeDirection direction)
{
    if (!snake_board_step(board, point, direction) || snake_board_is_wall(board, *point)) {
        return false;
    }
    const int owner = snake_board_owner(board, *point);
    if (owner == SNAKE_NOBODY) {
        return true;
    }
    const int last = snake_board_length(board, owner) - 1;
    return snake_board_growth(board, owner) == 0 &&
           snake_point_equal(*point, snake_board_segment(board, owner, last));
}

static Goals one_goal(SnakePoint cell)
{
    return (Goals){.count = 1, .cells = {cell}};
}

static int *distance_at(const Pathfinder *pathfinder, SnakePoint point)
{
    return &pathfinder->distances[point.y * pathfinder->width + point.x];
}

/* A breadth-first flood fill from all of `starts`. It stops once it has reached `enough` cells, and
 * returns how many it reached. */
static int flood(Pathfinder *pathfinder, const SnakeBoard *board, Goals starts, int enough)
{
    for (int i = 0; i < pathfinder->cells; i++) {
        pathfinder->distances[i] = UNREACHED;
    }
    int reached = 0;
    for (; reached < starts.count; reached++) {
        pathfinder->queue[reached] = starts.cells[reached];
        *distance_at(pathfinder, starts.cells[reached]) = 0;
    }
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

/* Whether another snake that is at least as long could move onto `target` too. */
static bool risks_head_on(const SnakeBoard *board, int player, SnakePoint target)
{
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint next = target;
        const bool on_board = snake_board_step(board, &next, direction);
        const int other = on_board ? snake_board_owner(board, next) : SNAKE_NOBODY;
        if (other != SNAKE_NOBODY && other != player &&
            snake_point_equal(next, snake_board_segment(board, other, 0)) &&
            snake_board_length(board, other) >= snake_board_length(board, player)) {
            return true;
        }
    }
    return false;
}

/* The cost of the dangers on a cell. Any danger costs more than the longest path, and a space
 * smaller than the snake costs more than the risk of a head-on crash. */
static int danger_at(Pathfinder *pathfinder, const SnakeBoard *board, int player, SnakePoint target)
{
    enum { HEAD_ON_COST = 2 * UNREACHED, CRAMPED_COST = 2 * HEAD_ON_COST };
    const int length = snake_board_length(board, player) + snake_board_growth(board, player);
    const bool cramped = flood(pathfinder, board, one_goal(target), length) < length;
    return (cramped ? CRAMPED_COST : 0) + (risks_head_on(board, player, target) ? HEAD_ON_COST : 0);
}

/* Keeping the nth of equal moves with a chance of 1 in n makes them all equally likely. */
static void offer(BestMove *best, SnakeDirection direction, int cost, Random *random)
{
    if (cost < best->cost) {
        *best = (BestMove){.direction = direction, .cost = cost, .ties = 1};
    } else if (cost == best->cost) {
        best->ties++;
        if (random_below(random, best->ties) == 0) {
            best->direction = direction;
        }
    }
}

SnakeDirection simple_random_move(const SnakeBoard *board, int player, Random *random)
{
    BestMove best = {.direction = snake_board_heading(board, player), .cost = INT_MAX};
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = snake_board_segment(board, player, 0);
        if (step_safely(board, &target, direction)) {
            offer(&best, direction, 0, random);
        }
    }
    return best.direction;
}

/* How far a snake is from where the latest flood began. */
static int steps_from_head(const Pathfinder *pathfinder, const SnakeBoard *board, int player)
{
    int least = UNREACHED;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint next = snake_board_segment(board, player, 0);
        if (snake_board_step(board, &next, direction)) {
            least = smaller(least, *distance_at(pathfinder, next) + 1);
        }
    }
    return least;
}

/* Whether the snake could be at a food before it wilts, and no other could be there sooner. */
static bool wins_race(Pathfinder *pathfinder, const SnakeBoard *board, int player, int food)
{
    flood(pathfinder, board, one_goal(snake_board_food_at(board, food)), pathfinder->cells);
    const int mine = steps_from_head(pathfinder, board, player);
    const int life = snake_board_food_life(board, food);
    if (mine == UNREACHED || (life > 0 && mine > life)) {
        return false;
    }
    for (int other = 0; other < snake_board_players(board); other++) {
        if (snake_board_length(board, other) > 0 &&
            steps_from_head(pathfinder, board, other) < mine) {
            return false;
        }
    }
    return true;
}

Goals simple_pick_foods(Pathfinder *pathfinder, const SnakeBoard *board, int player)
{
    Goals all = {0};
    Goals mine = {0};
    for (int food = 0; food < snake_board_foods(board); food++) {
        all.cells[all.count++] = snake_board_food_at(board, food);
        if (snake_board_foods(board) > 1 && wins_race(pathfinder, board, player, food)) {
            mine.cells[mine.count++] = all.cells[food];
        }
    }
    return mine.count > 0 ? mine : all;
}

SnakeDirection simple_seek(Pathfinder *pathfinder, const SnakeBoard *board, int player, Goals goals,
                           Random *random)
{
    SnakePoint targets[SNAKE_DIRECTIONS];
    int distances[SNAKE_DIRECTIONS];
    bool safe[SNAKE_DIRECTIONS];
    /* danger_at runs floods of its own, so all the distances to the goals are read first. */
    flood(pathfinder, board, goals, pathfinder->cells);
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        targets[direction] = snake_board_segment(board, player, 0);
        safe[direction] = step_safely(board, &targets[direction], direction);
        distances[direction] = safe[direction] ? *distance_at(pathfinder, targets[direction]) : 0;
    }
    BestMove best = {.direction = snake_board_heading(board, player), .cost = INT_MAX};
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        if (safe[direction]) {
            const int danger = danger_at(pathfinder, board, player, targets[direction]);
            offer(&best, direction, danger + distances[direction], random);
        }
    }
    return best.direction;
}

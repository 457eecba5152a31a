/* The stand-in for a person, for a board without wrap. */
#include "duel/contestants.h"

#include "util/basics.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum { MAX_SIDE = 32, FAR = MAX_SIDE * MAX_SIDE, HEAD_ON_DANGER = 100 };

/* What it sees: the other's head, the food, and the step from which each cell will be free. */
typedef struct {
    int free_from[MAX_SIDE][MAX_SIDE];
    SnakePoint other, food;
} Glance;

/* What lies beyond a first step. */
typedef struct {
    int room; /* the cells that it can reach before the other */
    int food_steps;
} Lookout;

static int steps_from_other(const Glance *glance, SnakePoint cell)
{
    return abs(glance->other.x - cell.x) + abs(glance->other.y - cell.y);
}

static Glance glance_at(const SnakeBoard *board, int player, SnakePoint food)
{
    Glance glance = {.other = snake_board_segment(board, 1 - player, 1), .food = food};
    for (int snake = 0; snake < SNAKE_MAX_PLAYERS; snake++) {
        const int length = snake_board_length(board, snake);
        const int lag = snake == player ? 0 : 1;
        for (int i = lag; i < length; i++) {
            const SnakePoint cell = snake_board_segment(board, snake, i);
            glance.free_from[cell.y][cell.x] = length - i + lag;
        }
    }
    return glance;
}

/* Walks breadth first from a first step, using up the glance. */
static Lookout explore(Glance glance, const SnakeBoard *board, SnakePoint start)
{
    SnakePoint queue[FAR] = {start};
    int steps[FAR] = {1};
    int reached = 1;
    Lookout lookout = {0, FAR};
    glance.free_from[start.y][start.x] = INT_MAX;
    for (int i = 0; i < reached; i++) {
        lookout.room += steps[i] <= steps_from_other(&glance, queue[i]);
        lookout.food_steps =
            snake_point_equal(queue[i], glance.food) ? steps[i] : lookout.food_steps;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = queue[i];
            if (snake_board_step(board, &next, direction) &&
                glance.free_from[next.y][next.x] <= steps[i] + 1) {
                glance.free_from[next.y][next.x] = INT_MAX;
                steps[reached] = steps[i] + 1;
                queue[reached++] = next;
            }
        }
    }
    return lookout;
}

/* It shuns a head-on crash most, then too little room, and then takes the shortest way with the
 * fewest turns. */
static SnakeDirection steer_late(Entrant *entrant, const SnakeBoard *board)
{
    assert(snake_board_width(board) <= MAX_SIDE && snake_board_height(board) <= MAX_SIDE);
    const int player = entrant->bot.player;
    const Glance glance = glance_at(board, player, entrant->food);
    const int length = snake_board_length(board, player);
    const bool is_longer = length > snake_board_length(board, 1 - player);
    SnakeDirection best = snake_board_heading(board, player);
    int least = INT_MAX;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = snake_board_segment(board, player, 0);
        if (!snake_board_step(board, &target, direction) ||
            glance.free_from[target.y][target.x] > 1) {
            continue;
        }
        const Lookout lookout = explore(glance, board, target);
        const bool may_meet = !is_longer && steps_from_other(&glance, target) <= 2;
        const int danger = larger(0, length - lookout.room) + (may_meet ? HEAD_ON_DANGER : 0);
        const bool turns = direction != snake_board_heading(board, player);
        const int cost = 2 * (2 * FAR * danger + lookout.food_steps) + turns;
        if (cost < least) {
            best = direction;
            least = cost;
        }
    }
    return best;
}

const Contestant contestant_person = {"person", BOT_RANDOM, steer_late};

/* The stand-in for a person, for a board without wrap. */
#include "duel/contestants.h"

#include "util/basics.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum { MAX_SIDE = 32, FAR = MAX_SIDE * MAX_SIDE };

/* For each cell, the step from now on which it seems to be free. */
typedef struct {
    int free_from[MAX_SIDE][MAX_SIDE];
} Glance;

/* What lies beyond a first step. */
typedef struct {
    int room, food_steps;
} Prospect;

static Glance glance_at(const SnakeBoard *board, int player)
{
    Glance glance = {0};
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
static Prospect explore(Glance glance, const SnakeBoard *board, SnakePoint start, SnakePoint food)
{
    SnakePoint queue[FAR] = {start};
    int steps[FAR] = {1};
    Prospect prospect = {1, FAR};
    glance.free_from[start.y][start.x] = INT_MAX;
    for (int i = 0; i < prospect.room; i++) {
        prospect.food_steps = snake_point_equal(queue[i], food) ? steps[i] : prospect.food_steps;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = queue[i];
            if (snake_board_step(board, &next, direction) &&
                glance.free_from[next.y][next.x] <= steps[i] + 1) {
                glance.free_from[next.y][next.x] = INT_MAX;
                steps[prospect.room] = steps[i] + 1;
                queue[prospect.room++] = next;
            }
        }
    }
    return prospect;
}

/* The other's head is by now one step from where it was seen, and will soon be two. */
static int risk_at(const SnakeBoard *board, int player, SnakePoint target)
{
    const SnakePoint seen = snake_board_segment(board, 1 - player, 1);
    const int steps = abs(seen.x - target.x) + abs(seen.y - target.y);
    const bool longer = snake_board_length(board, player) > snake_board_length(board, 1 - player);
    return larger(0, (longer ? 2 : 3) - steps);
}

static SnakeDirection steer_late(Entrant *entrant, const SnakeBoard *board)
{
    assert(snake_board_width(board) <= MAX_SIDE && snake_board_height(board) <= MAX_SIDE);
    const int player = entrant->bot.player;
    const Glance glance = glance_at(board, player);
    SnakeDirection best = snake_board_heading(board, player);
    int least = INT_MAX;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = snake_board_segment(board, player, 0);
        if (!snake_board_step(board, &target, direction) ||
            glance.free_from[target.y][target.x] > 1) {
            continue;
        }
        const Prospect prospect = explore(glance, board, target, entrant->food);
        const int lacking = larger(0, 2 * snake_board_length(board, player) - prospect.room);
        const int danger = lacking + risk_at(board, player, target);
        const bool turns = direction != snake_board_heading(board, player);
        const int cost = 2 * (2 * FAR * danger + prospect.food_steps) + turns;
        if (cost < least) {
            best = direction;
            least = cost;
        }
    }
    return best;
}

const Contestant contestant_person = {"person", BOT_RANDOM, steer_late};

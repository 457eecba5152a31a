#include "duel/contestants.h"

#include <stdlib.h>

enum { NEAR_FOOD = 6 };

static int steps_between(SnakePoint a, SnakePoint b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static SnakePoint food_of(const SnakeBoard *board)
{
    SnakePoint food = {0, 0};
    snake_board_food(board, &food);
    return food;
}

static int steps_to_food(const SnakeBoard *board, int player)
{
    return steps_between(snake_board_segment(board, player, 0), food_of(board));
}

static SnakePoint centre_of(const SnakeBoard *board)
{
    return (SnakePoint){snake_board_width(board) / 2, snake_board_height(board) / 2};
}

static bool is_longer(const SnakeBoard *board, int player)
{
    return snake_board_length(board, player) > snake_board_length(board, 1 - player);
}

static SnakePoint camper_goal(const SnakeBoard *board, int player)
{
    return steps_to_food(board, player) <= NEAR_FOOD ? food_of(board) : centre_of(board);
}

static SnakePoint racer_goal(const SnakeBoard *board, int player)
{
    const bool nearer = steps_to_food(board, player) <= steps_to_food(board, 1 - player);
    return nearer ? food_of(board) : centre_of(board);
}

static SnakePoint hunter_goal(const SnakeBoard *board, int player)
{
    const SnakePoint head = snake_board_segment(board, 1 - player, 0);
    SnakePoint ahead = head;
    if (!snake_board_step(board, &ahead, snake_board_heading(board, 1 - player))) {
        ahead = head;
    }
    return is_longer(board, player) ? ahead : food_of(board);
}

static SnakePoint staller_goal(const SnakeBoard *board, int player)
{
    const int last = snake_board_length(board, player) - 1;
    return is_longer(board, player) ? snake_board_segment(board, player, last) : food_of(board);
}

const Contestant contestant_random = {"random", BOT_RANDOM, NULL};
const Contestant contestant_greedy = {"greedy", BOT_GREEDY, NULL};
const Contestant contestant_easy = {"easy", BOT_EASY, NULL};
const Contestant contestant_normal = {"normal", BOT_NORMAL, NULL};
const Contestant contestant_hard = {"hard", BOT_HARD, NULL};
const Contestant contestant_camper = {"camper", BOT_GREEDY, camper_goal};
const Contestant contestant_racer = {"racer", BOT_GREEDY, racer_goal};
const Contestant contestant_hunter = {"hunter", BOT_GREEDY, hunter_goal};
const Contestant contestant_staller = {"staller", BOT_GREEDY, staller_goal};

#include "duel/contestants.h"

#include "util/basics.h"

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

static SnakeDirection seek(Entrant *entrant, const SnakeBoard *board, SnakePoint goal)
{
    Bot *bot = &entrant->bot;
    return simple_seek(bot->pathfinder, board, bot->player, (Goals){1, {goal}}, &bot->random);
}

static SnakeDirection camp(Entrant *entrant, const SnakeBoard *board)
{
    const bool near = steps_to_food(board, entrant->bot.player) <= NEAR_FOOD;
    return seek(entrant, board, near ? food_of(board) : centre_of(board));
}

static SnakeDirection race(Entrant *entrant, const SnakeBoard *board)
{
    const int player = entrant->bot.player;
    const bool nearer = steps_to_food(board, player) <= steps_to_food(board, 1 - player);
    return seek(entrant, board, nearer ? food_of(board) : centre_of(board));
}

static SnakeDirection hunt(Entrant *entrant, const SnakeBoard *board)
{
    const int player = entrant->bot.player;
    const SnakePoint head = snake_board_segment(board, 1 - player, 0);
    SnakePoint ahead = head;
    if (!snake_board_step(board, &ahead, snake_board_heading(board, 1 - player))) {
        ahead = head;
    }
    return seek(entrant, board, is_longer(board, player) ? ahead : food_of(board));
}

static SnakeDirection stall(Entrant *entrant, const SnakeBoard *board)
{
    const int player = entrant->bot.player;
    const SnakePoint tail =
        snake_board_segment(board, player, snake_board_length(board, player) - 1);
    return seek(entrant, board, is_longer(board, player) ? tail : food_of(board));
}

/* The edge of a rectangle, by its corners. */
typedef struct {
    SnakePoint low, high;
} Ring;

/* The smallest ring round the food that a snake of this length can circle on. */
static Ring ring_round_food(const SnakeBoard *board, int length)
{
    const int half = larger(4, (length + 1) / 2);
    const SnakePoint size = {half / 2, half - half / 2};
    const SnakePoint low = {clamp(food_of(board).x - 1, 0, snake_board_width(board) - 1 - size.x),
                            clamp(food_of(board).y - 1, 0, snake_board_height(board) - 1 - size.y)};
    return (Ring){low, {low.x + size.x, low.y + size.y}};
}

static bool encloses(Ring ring, SnakePoint cell)
{
    return cell.x > ring.low.x && cell.x < ring.high.x && cell.y > ring.low.y &&
           cell.y < ring.high.y;
}

/* The next cell clockwise, or from outside the ring its nearest cell. */
static SnakePoint next_on(Ring ring, SnakePoint head)
{
    const SnakePoint nearest = {clamp(head.x, ring.low.x, ring.high.x),
                                clamp(head.y, ring.low.y, ring.high.y)};
    if (!snake_point_equal(nearest, head)) {
        return nearest;
    }
    if (head.y == ring.low.y && head.x < ring.high.x) {
        return (SnakePoint){head.x + 1, head.y};
    }
    if (head.x == ring.high.x && head.y < ring.high.y) {
        return (SnakePoint){head.x, head.y + 1};
    }
    if (head.y == ring.high.y && head.x > ring.low.x) {
        return (SnakePoint){head.x - 1, head.y};
    }
    return (SnakePoint){head.x, head.y - 1};
}

/* It takes seven cells to shut the other out, and food beside a wall cannot be circled. */
static SnakeDirection coil(Entrant *entrant, const SnakeBoard *board)
{
    const int player = entrant->bot.player;
    const int length = snake_board_length(board, player);
    const Ring ring = ring_round_food(board, length);
    if (!is_longer(board, player) || length < 7 || !encloses(ring, food_of(board))) {
        return race(entrant, board);
    }
    return seek(entrant, board, next_on(ring, snake_board_segment(board, player, 0)));
}

const Contestant contestant_random = {"random", BOT_RANDOM, NULL};
const Contestant contestant_greedy = {"greedy", BOT_GREEDY, NULL};
const Contestant contestant_easy = {"easy", BOT_EASY, NULL};
const Contestant contestant_normal = {"normal", BOT_NORMAL, NULL};
const Contestant contestant_hard = {"hard", BOT_HARD, NULL};
const Contestant contestant_camper = {"camper", BOT_GREEDY, camp};
const Contestant contestant_racer = {"racer", BOT_GREEDY, race};
const Contestant contestant_hunter = {"hunter", BOT_GREEDY, hunt};
const Contestant contestant_staller = {"staller", BOT_GREEDY, stall};
const Contestant contestant_coiler = {"coiler", BOT_GREEDY, coil};

#include "screens/menus/pose.h"

#include "util/basics.h"

#include <limits.h>
#include <stdlib.h>

enum { TRIES = 4, MOST_TICKS = 360, TICKS_BEFORE_CRASH = 8, AUTOPILOT_TICKS = 200 };

/* What counts against a step, in cells of distance from the food. */
enum { COST_TURN = 1, COST_EDGE = 1, COST_DEAD_END = 200, COST_NEAR_HEAD = 100 };

static int distance(SnakePoint a, SnakePoint b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static bool step_is_free(const SnakeBoard *board, SnakePoint *point, SnakeDirection way)
{
    return snake_board_step(board, point, way) && !snake_board_is_wall(board, *point) &&
           snake_board_owner(board, *point) == SNAKE_NOBODY;
}

static int cost_of_cell(const SnakeBoard *board, int snake, SnakePoint cell)
{
    int nearest = 2 * SNAKE_MAX_SIDE;
    for (int i = 0; i < snake_board_foods(board); i++) {
        nearest = smaller(nearest, distance(cell, snake_board_food_at(board, i)));
    }
    int cost = 2 * nearest;
    for (int other = 0; other < snake_board_players(board); other++) {
        const bool is_near = distance(cell, snake_board_segment(board, other, 0)) == 1;
        cost += other != snake && is_near ? COST_NEAR_HEAD : 0;
    }
    int exits = 0;
    for (SnakeDirection way = SNAKE_UP; way <= SNAKE_LEFT; way++) {
        exits += step_is_free(board, &(SnakePoint){cell.x, cell.y}, way);
    }
    return cost + (exits == 0 ? COST_DEAD_END : exits < 3 ? COST_EDGE : 0);
}

/* A bot would search the board at every step. This looks one cell ahead, and likes open floor. */
static void steer(SnakeGame *game, int snake)
{
    const SnakeBoard *board = snake_game_board(game);
    const SnakeDirection heading = snake_board_heading(board, snake);
    SnakeDirection best = heading;
    int least = INT_MAX;
    for (SnakeDirection way = SNAKE_UP; way <= SNAKE_LEFT; way++) {
        SnakePoint cell = snake_board_segment(board, snake, 0);
        if (step_is_free(board, &cell, way)) {
            const int cost =
                2 * cost_of_cell(board, snake, cell) + (way == heading ? 0 : COST_TURN);
            best = cost < least ? way : best;
            least = smaller(least, cost);
        }
    }
    snake_game_turn(game, snake, best);
}

static void start(Run *run, const Rules *rules, Player first, uint64_t seed)
{
    Record plan = record_plan(mode_for_snakes(rules->snakes), rules);
    plan.players[0] = first;
    plan.games[0].seed = seed;
    run_start(run, &plan, NULL);
    run->forgets_moves = true;
}

/* Returns fewer ticks than were asked for if a crash came first. */
static int play(Run *run, const Rules *rules, uint64_t seed, int ticks)
{
    start(run, rules, (Player){.kind = PLAYER_HUMAN}, seed);
    for (int tick = 0; tick < ticks; tick++) {
        for (int snake = 0; snake < rules->snakes; snake++) {
            steer(run->game, snake);
        }
        if (run_tick(run) & (SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED)) {
            return tick;
        }
    }
    return ticks;
}

/* If every try ends in a crash, it takes the longest up to a moment before. */
void pose_run(Run *run, const Rules *rules, int variant)
{
    const int cells = rules->size.width * rules->size.height;
    const int wanted = smaller(cells, MOST_TICKS) / smaller(rules->snakes, 3);
    uint64_t best_seed = 0;
    int longest = 0;
    for (int i = 0; i < TRIES; i++) {
        const uint64_t seed = (uint64_t)variant * TRIES + (uint64_t)i;
        const int ticks = play(run, rules, seed, wanted);
        if (ticks == wanted) {
            return;
        }
        run_free(run);
        best_seed = ticks > longest ? seed : best_seed;
        longest = larger(longest, ticks);
    }
    play(run, rules, best_seed, longest - TICKS_BEFORE_CRASH);
}

void pose_autopilot(Run *run, const Rules *rules)
{
    start(run, rules, (Player){PLAYER_BOT, .bot = BOT_AUTOPILOT}, 0);
    for (int tick = 0; tick < smaller(rules->size.width * rules->size.height, AUTOPILOT_TICKS);
         tick++) {
        run_tick(run);
    }
    run_think(run);
}

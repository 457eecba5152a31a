/* Ticks a second through the public API, beside the least that a ring buffer can do. */
#include "bench/measure.h"
#include "snake/snake.h"
#include "util/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { REPEATS = 9, GAMES = 40, FULL_SIDE = 30, FULL_CELLS = FULL_SIDE * FULL_SIDE };

/* A cycle through every cell of an even square: to and fro along the rows, and back up the first
 * column. It runs to the right along the row where the snake starts. */
static SnakeDirection cycle_way(int side, SnakePoint at)
{
    const bool downwards = side / 2 % 2 == 0;
    const int row = downwards ? at.y : side - 1 - at.y;
    const SnakeDirection onward = downwards ? SNAKE_DOWN : SNAKE_UP;
    if (at.x == 0) {
        return row == 0 ? SNAKE_RIGHT : snake_direction_opposite(onward);
    }
    if (row % 2 == 0) {
        return at.x < side - 1 ? SNAKE_RIGHT : onward;
    }
    return at.x > 1 || row == side - 1 ? SNAKE_LEFT : onward;
}

/* The cycle from the start, as headings. The lap is for the caller to free. */
static SnakeDirection *lap_of(int side)
{
    SnakeDirection *lap = memory_require(calloc((size_t)side * (size_t)side, sizeof *lap));
    SnakePoint at = {side / 2, side / 2};
    for (int i = 0; i < side * side; i++) {
        lap[i] = cycle_way(side, at);
        at.x += (lap[i] == SNAKE_RIGHT) - (lap[i] == SNAKE_LEFT);
        at.y += (lap[i] == SNAKE_DOWN) - (lap[i] == SNAKE_UP);
    }
    return lap;
}

static SnakeGame *new_game(int side, uint64_t seed)
{
    SnakeRules *rules = memory_require(snake_rules_new(side, side));
    SnakeGame *game = memory_require(snake_game_new(rules, seed));
    snake_rules_free(rules);
    return game;
}

/* Offers a turn before every tick, as a bot would. Returns the ticks played. */
static double fill_board(const SnakeDirection *lap, uint64_t seed)
{
    SnakeGame *game = new_game(FULL_SIDE, seed);
    int step = 0;
    do {
        snake_game_turn(game, 0, lap[step]);
        step = step + 1 == FULL_CELLS ? 0 : step + 1;
    } while (!(snake_game_tick(game) & SNAKE_EVENT_ENDED));
    if (snake_board_status(snake_game_board(game)) != SNAKE_WON) {
        abort();
    }
    const uint64_t ticks = snake_board_ticks(snake_game_board(game));
    snake_game_free(game);
    return (double)ticks;
}

/* No queue, edges or food: it frees the tail, checks the next cell and takes it. */
static double spin_bare_ring(const SnakeDirection *lap, uint64_t seed)
{
    enum { TICKS = 200000, RING = 1024 };
    static const int steps[] = {-FULL_SIDE, 1, FULL_SIDE, -1};
    const unsigned length = 100 + (unsigned)seed;
    int ring[RING] = {0};
    bool taken[FULL_CELLS] = {false};
    int head = FULL_SIDE / 2 * (FULL_SIDE + 1);
    int step = 0;
    for (unsigned tick = 0; tick < TICKS; tick++) {
        head += steps[lap[step]];
        step = step + 1 == FULL_CELLS ? 0 : step + 1;
        taken[ring[(tick - length) % RING]] = false;
        if (taken[head]) {
            abort();
        }
        taken[head] = true;
        ring[tick % RING] = head;
    }
    return TICKS;
}

static double million_a_second(double (*play)(const SnakeDirection *, uint64_t),
                               const SnakeDirection *lap)
{
    const double start = cpu_ms();
    double ticks = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        ticks += play(lap, seed);
    }
    return ticks / (cpu_ms() - start) / 1e3;
}

static void report_speed(void)
{
    SnakeDirection *lap = lap_of(FULL_SIDE);
    double library[REPEATS];
    double bare[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        library[i] = million_a_second(fill_board, lap);
        bare[i] = million_a_second(spin_bare_ring, lap);
    }
    const double ours = median(library, REPEATS);
    const double least = median(bare, REPEATS);
    printf("30x30 to a full board: %.0f million ticks a second; a bare ring %.0f; ratio %.2f\n",
           ours, least, ours / least);
    free(lap);
}

/* Reading the clock would swamp one tick, so it times the stretches between meals, and only long
 * ones. The snake grows meanwhile, by one cell for each. */
static double nanoseconds_without_food(int side, int length)
{
    enum { SAMPLES = 15, SHORTEST_STRETCH = 60 };
    SnakeDirection *lap = lap_of(side);
    SnakeGame *game = new_game(side, 1);
    const SnakeBoard *board = snake_game_board(game);
    double samples[SAMPLES];
    int step = 0;
    for (int count = 0; count < SAMPLES;) {
        SnakePoint food;
        if (!snake_board_food(board, &food)) {
            abort();
        }
        SnakePoint at = snake_board_segment(board, 0, 0);
        int stretch = -1;
        for (; !snake_point_equal(at, food); stretch++) {
            snake_board_step(board, &at, cycle_way(side, at));
        }
        const double start = wall_ms();
        for (int i = 0; i <= stretch; i++) {
            if (i == stretch && i >= SHORTEST_STRETCH && snake_board_length(board, 0) >= length) {
                samples[count++] = (wall_ms() - start) * 1e6 / stretch;
            }
            snake_game_turn(game, 0, lap[step]);
            snake_game_tick(game);
            step = step + 1 == side * side ? 0 : step + 1;
        }
    }
    snake_game_free(game);
    free(lap);
    return median(samples, SAMPLES);
}

/* A shared machine's speed wanders, so the cases take turns and each keeps its best. */
static void report_tick_costs(void)
{
    enum { ROUNDS = 7, CASES = 4 };
    static const struct {
        int side, length;
    } cases[CASES] = {{20, 3}, {20, 200}, {SNAKE_MAX_SIDE, 3}, {SNAKE_MAX_SIDE, 10000}};
    double best[CASES] = {INFINITY, INFINITY, INFINITY, INFINITY};
    for (int turn = 0; turn < ROUNDS * CASES; turn++) {
        const int i = turn % CASES;
        best[i] = fmin(best[i], nanoseconds_without_food(cases[i].side, cases[i].length));
    }
    for (int i = 0; i < CASES; i++) {
        printf("a tick without food on %dx%d from length %d: %.1f ns; ratio %.2f\n", cases[i].side,
               cases[i].side, cases[i].length, best[i], best[i] / best[0]);
    }
}

int main(void)
{
    report_speed();
    report_tick_costs();
    return EXIT_SUCCESS;
}

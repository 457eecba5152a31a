/* How many moves the autopilot needs to fill a board, and how much CPU time they take. */
#include "bench/measure.h"
#include "bots/autopilot/autopilot.h"
#include "snake/snake.h"
#include "util/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The weights were tuned on seeds from 1,000,000 up. */
enum { FIRST_SEED = 1 };

typedef struct {
    int width, height;
    int games;
    int foods;
    bool wrap, wilt;
} Trial;

typedef struct {
    int wins;
    double moves, squared_moves;
    double seconds, worst_move_seconds;
} Tally;

static double cpu_seconds(void)
{
    return cpu_ms() / 1e3;
}

/* Reading the clock costs more than following a plan does, so it is read only round the moves
 * that have no plan left to follow. */
static SnakeDirection timed_choice(Autopilot *pilot, const SnakeBoard *board, Tally *tally)
{
    SnakePoint ahead[2];
    if (autopilot_plan(pilot, ahead, 2) == 2) {
        return autopilot_choose(pilot, board);
    }
    const double start = cpu_seconds();
    const SnakeDirection choice = autopilot_choose(pilot, board);
    tally->worst_move_seconds = fmax(tally->worst_move_seconds, cpu_seconds() - start);
    return choice;
}

static void play(const SnakeRules *rules, uint64_t seed, uint64_t most_moves, Tally *tally)
{
    const double start = cpu_seconds();
    SnakeGame *game = memory_require(snake_game_new(rules, seed));
    const SnakeBoard *board = snake_game_board(game);
    Autopilot *pilot = autopilot_new(board);
    while (snake_board_status(board) == SNAKE_PLAYING && snake_board_ticks(board) < most_moves) {
        snake_game_turn(game, 0, timed_choice(pilot, board, tally));
        snake_game_tick(game);
    }
    const double moves = (double)snake_board_ticks(board);
    tally->wins += snake_board_status(board) == SNAKE_WON;
    tally->moves += moves;
    tally->squared_moves += moves * moves;
    autopilot_free(pilot);
    snake_game_free(game);
    tally->seconds += cpu_seconds() - start;
}

static Tally run(Trial trial, uint64_t most_moves)
{
    SnakeRules *rules = memory_require(snake_rules_new(trial.width, trial.height));
    snake_rules_set_wrap(rules, trial.wrap);
    snake_rules_set_foods(rules, trial.foods);
    snake_rules_set_wilt(rules, trial.wilt);
    Tally tally = {0};
    for (int game = 0; game < trial.games; game++) {
        play(rules, FIRST_SEED + (uint64_t)game, most_moves, &tally);
    }
    snake_rules_free(rules);
    return tally;
}

/* Prints one row of the table, and returns whether every game was won. */
static bool report_games(Trial trial)
{
    const Tally tally = run(trial, UINT64_MAX);
    const double mean = tally.moves / trial.games;
    const double variance = (tally.squared_moves - mean * tally.moves) / (trial.games - 1);
    printf("%3dx%-3d %-4s %5d %-4s %6d %6d %11.1f %10.1f %11.3f %14.2f\n", trial.width,
           trial.height, trial.wrap ? "yes" : "no", trial.foods, trial.wilt ? "yes" : "no",
           trial.games, tally.wins, mean, sqrt(variance / trial.games), tally.seconds / trial.games,
           tally.worst_move_seconds * 1e3);
    fflush(stdout);
    return tally.wins == trial.games;
}

static void report_largest_board(uint64_t most_moves)
{
    const Tally tally =
        run((Trial){SNAKE_MAX_SIDE, SNAKE_MAX_SIDE, 1, 1, false, false}, most_moves);
    printf("%dx%d, %s %.0f moves: %.1f s, worst move %.2f ms\n", SNAKE_MAX_SIDE, SNAKE_MAX_SIDE,
           tally.wins > 0 ? "won in" : "the first", tally.moves, tally.seconds,
           tally.worst_move_seconds * 1e3);
}

int main(int argc, char **argv)
{
    static const Trial trials[] = {
        {10, 10, 1000, 1, false, false}, {20, 20, 200, 1, false, false},
        {30, 30, 100, 1, false, false},  {30, 30, 20, 1, true, false},
        {29, 29, 20, 1, false, false},   {64, 64, 3, 1, false, false},
        {20, 20, 100, 3, false, false},  {20, 20, 100, 9, false, false},
        {20, 20, 100, 1, false, true},   {20, 20, 100, 9, false, true},
    };
    if (argc > 1) { /* the largest board alone, for that many moves */
        report_largest_board(strtoull(argv[1], NULL, 10));
        return EXIT_SUCCESS;
    }
    bool all_won = true;
    puts("  board wrap foods wilt  games   wins  mean moves std. error  s per game  worst move ms");
    for (size_t i = 0; i < sizeof trials / sizeof trials[0]; i++) {
        all_won = report_games(trials[i]) && all_won;
    }
    report_largest_board(2000000);
    return all_won ? EXIT_SUCCESS : EXIT_FAILURE;
}

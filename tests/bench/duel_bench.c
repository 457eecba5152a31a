/* How fast the hard rival thinks, and how the bots fare against each other. */
#include "bench/measure.h"
#include "bots/duel/rival.h"
#include "duel/match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SEED = 500000, TIMED_MOVES = 1500, NEAR_FOOD = 6 };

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

/* Holds the centre and leaves far food alone. */
static SnakePoint camper_goal(const SnakeBoard *board, int player)
{
    return steps_to_food(board, player) <= NEAR_FOOD ? food_of(board) : centre_of(board);
}

/* Runs for the food that it is nearer to, and otherwise waits in the centre for the next. */
static SnakePoint racer_goal(const SnakeBoard *board, int player)
{
    const bool nearer = steps_to_food(board, player) <= steps_to_food(board, 1 - player);
    return nearer ? food_of(board) : centre_of(board);
}

/* Eats until it is longer, and then goes for the cell in front of the other's head. */
static SnakePoint hunter_goal(const SnakeBoard *board, int player)
{
    const SnakePoint head = snake_board_segment(board, 1 - player, 0);
    SnakePoint ahead = head;
    if (!snake_board_step(board, &ahead, snake_board_heading(board, 1 - player))) {
        ahead = head;
    }
    return is_longer(board, player) ? ahead : food_of(board);
}

/* Eats until it is longer, and then follows its own tail to run out the ticks. */
static SnakePoint staller_goal(const SnakeBoard *board, int player)
{
    const int last = snake_board_length(board, player) - 1;
    return is_longer(board, player) ? snake_board_segment(board, player, last) : food_of(board);
}

static void print_match(Contestant first, Contestant second, int rounds)
{
    const Tally tally = match_play((Venue){20, 20, false}, first, second, FIRST_SEED, rounds);
    printf("%-7s %-8s %6d %5d %5d %5d %6.1f%%\n", first.name, second.name, rounds, tally.wins,
           tally.draws, tally.losses, match_score(tally));
    fflush(stdout);
}

static void print_tournament(void)
{
    const Contestant random = {"random", DUELIST_RANDOM, NULL};
    const Contestant greedy = {"greedy", DUELIST_GREEDY, NULL};
    const Contestant easy = {"easy", DUELIST_EASY, NULL};
    const Contestant normal = {"normal", DUELIST_NORMAL, NULL};
    const Contestant hard = {"hard", DUELIST_HARD, NULL};
    puts("bot     against  rounds   won drawn  lost   score   (20x20, both seats)");
    print_match(easy, greedy, 200);
    print_match(normal, easy, 100);
    print_match(hard, random, 200);
    print_match(hard, greedy, 200);
    print_match(hard, normal, 100);
    print_match(hard, (Contestant){"camper", DUELIST_GREEDY, camper_goal}, 50);
    print_match(hard, (Contestant){"racer", DUELIST_GREEDY, racer_goal}, 50);
    print_match(hard, (Contestant){"hunter", DUELIST_GREEDY, hunter_goal}, 50);
    print_match(hard, (Contestant){"staller", DUELIST_GREEDY, staller_goal}, 50);
}

/* Totals over the moves timed. A decided search stops early, so its depth is left out. */
typedef struct {
    int moves, undecided_moves, turns;
    double nodes, ms, worst_ms;
} Effort;

static SnakeDirection time_move(Rival *rival, const SnakeBoard *board, Effort *effort)
{
    const double start = cpu_ms();
    const Thought thought = rival_think(rival, board);
    const double ms = cpu_ms() - start;
    effort->moves++;
    effort->nodes += thought.nodes;
    effort->ms += ms;
    effort->worst_ms = ms > effort->worst_ms ? ms : effort->worst_ms;
    if (!thought.decided) {
        effort->undecided_moves++;
        effort->turns += thought.turns;
    }
    return thought.direction;
}

/* Against the normal rival, whose rounds last until the snakes are long. */
static void time_round(Venue venue, uint64_t seed, Effort *effort)
{
    SnakeGame *game = match_new_round(venue, seed);
    const SnakeBoard *board = snake_game_board(game);
    Rival *hard = rival_new(DUELIST_HARD, 0);
    Rival *normal = rival_new(DUELIST_NORMAL, 1);
    if (!hard || !normal) {
        abort();
    }
    while (snake_board_status(board) == SNAKE_PLAYING) {
        snake_game_turn(game, 0, time_move(hard, board, effort));
        snake_game_turn(game, 1, rival_think(normal, board).direction);
        snake_game_tick(game);
    }
    rival_free(hard);
    rival_free(normal);
    snake_game_free(game);
}

static void print_speeds(void)
{
    static const Venue venues[] = {
        {4, 4, false},  {10, 10, false}, {20, 20, false},   {20, 20, true},   {30, 30, false},
        {30, 30, true}, {64, 64, false}, {256, 256, false}, {256, 256, true},
    };
    puts("board         moves  Mnodes/s  turns ahead  mean ms  worst ms   (hard, CPU time)");
    for (size_t i = 0; i < sizeof venues / sizeof *venues; i++) {
        Effort effort = {0};
        for (uint64_t seed = FIRST_SEED; effort.moves < TIMED_MOVES; seed++) {
            time_round(venues[i], seed, &effort);
        }
        printf("%3dx%-3d %-4s %6d %9.2f %12.1f %8.2f %9.2f\n", venues[i].width, venues[i].height,
               venues[i].wrap ? "wrap" : "", effort.moves, effort.nodes / effort.ms / 1e3,
               (double)effort.turns / effort.undecided_moves, effort.ms / effort.moves,
               effort.worst_ms);
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    const bool speed = argc == 1 || strcmp(argv[1], "speed") == 0;
    const bool tournament = argc == 1 || strcmp(argv[1], "tournament") == 0;
    if (argc > 2 || !(speed || tournament)) {
        fputs("usage: duel_bench [speed | tournament]\n", stderr);
        return 2;
    }
    if (speed) {
        print_speeds();
    }
    if (tournament) {
        print_tournament();
    }
    return EXIT_SUCCESS;
}

/* How fast the hard rival thinks, and how the bots fare against each other. */
#include "bench/measure.h"
#include "bots/duel/rival.h"
#include "duel/match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SEED = 500000, TIMED_MOVES = 1500 };

static void print_match(Contestant first, Contestant second, int rounds)
{
    const Tally tally =
        match_play(venue_for_duel(20, 20, false), first, second, FIRST_SEED, rounds);
    printf("%-7s %-8s %6d %5d %5d %5d %6.1f%%\n", first.name, second.name, rounds, tally.wins,
           tally.draws, tally.losses, match_score(tally));
    fflush(stdout);
}

static void print_tournament(void)
{
    puts("bot     against  rounds   won drawn  lost   score   (20x20, both seats)");
    print_match(contestant_easy, contestant_greedy, 200);
    print_match(contestant_normal, contestant_easy, 100);
    print_match(contestant_hard, contestant_random, 200);
    print_match(contestant_hard, contestant_greedy, 200);
    print_match(contestant_hard, contestant_normal, 100);
    print_match(contestant_hard, contestant_camper, 50);
    print_match(contestant_hard, contestant_racer, 50);
    print_match(contestant_hard, contestant_hunter, 50);
    print_match(contestant_hard, contestant_staller, 50);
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
    Bot hard = match_new_bot(BOT_HARD, board, 0, seed);
    Bot normal = match_new_bot(BOT_NORMAL, board, 1, seed);
    while (snake_board_status(board) == SNAKE_PLAYING) {
        snake_game_turn(game, 0, time_move(hard.rival, board, effort));
        snake_game_turn(game, 1, bot_choose(&normal, board));
        snake_game_tick(game);
    }
    bot_free(&hard);
    bot_free(&normal);
    snake_game_free(game);
}

static void print_speeds(void)
{
    static const Venue venues[] = {
        {4, 4, 2, 1, false, false},   {10, 10, 2, 1, false, false},   {20, 20, 2, 1, false, false},
        {20, 20, 2, 1, true, false},  {30, 30, 2, 1, false, false},   {30, 30, 2, 1, true, false},
        {64, 64, 2, 1, false, false}, {256, 256, 2, 1, false, false}, {256, 256, 2, 1, true, false},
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

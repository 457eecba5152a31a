#include "duel/match.h"

#include "bots/duel/simple.h"
#include "util/memory.h"

typedef struct {
    Contestant contestant;
    Duelist *duelist;
    Pathfinder *pathfinder;
    Random random;
} Seat;

SnakeGame *match_new_round(Venue venue, uint64_t seed)
{
    SnakeRules *rules = memory_require(snake_rules_new(venue.width, venue.height));
    snake_rules_set_duel(rules, true);
    snake_rules_set_wrap(rules, venue.wrap);
    SnakeGame *game = memory_require(snake_game_new(rules, seed));
    snake_rules_free(rules);
    return game;
}

static SnakeDirection choose(Seat *seat, const SnakeBoard *board, int player)
{
    if (!seat->contestant.goal) {
        return duelist_choose(seat->duelist, board);
    }
    const SnakePoint goal = seat->contestant.goal(board, player);
    return simple_seek(seat->pathfinder, board, player, goal, &seat->random);
}

/* Returns the winner. */
static int play_round(Venue venue, const Contestant contestants[SNAKE_MAX_PLAYERS], uint64_t seed)
{
    SnakeGame *game = match_new_round(venue, seed);
    const SnakeBoard *board = snake_game_board(game);
    Random bot_seeds = {~seed};
    Seat seats[SNAKE_MAX_PLAYERS];
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        const uint64_t bot_seed = random_next(&bot_seeds);
        Duelist *duelist =
            memory_require(duelist_new(contestants[player].style, board, player, bot_seed));
        seats[player] =
            (Seat){contestants[player], duelist, memory_require(pathfinder_new(board)), {bot_seed}};
    }
    while (snake_board_status(board) == SNAKE_PLAYING) {
        for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
            snake_game_turn(game, player, choose(&seats[player], board, player));
        }
        snake_game_tick(game);
    }
    const int winner = snake_board_winner(board);
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        duelist_free(seats[player].duelist);
        pathfinder_free(seats[player].pathfinder);
    }
    snake_game_free(game);
    return winner;
}

Tally match_play(Venue venue, Contestant first, Contestant second, uint64_t seed, int rounds)
{
    Tally tally = {0, 0, 0};
    for (int round = 0; round < rounds; round++) {
        const int seat = round % 2;
        const Contestant seated[] = {seat == 0 ? first : second, seat == 0 ? second : first};
        const int winner = play_round(venue, seated, seed + (uint64_t)round);
        tally.wins += winner == seat;
        tally.draws += winner == SNAKE_NOBODY;
        tally.losses += winner == 1 - seat;
    }
    return tally;
}

double match_score(Tally tally)
{
    return 100 * (tally.wins + tally.draws / 2.0) / (tally.wins + tally.draws + tally.losses);
}

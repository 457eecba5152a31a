#include "duel/match.h"

#include "util/memory.h"

#include <stdlib.h>

SnakeGame *match_new_round(Venue venue, uint64_t seed)
{
    SnakeRules *rules = memory_require(snake_rules_new(venue.width, venue.height));
    snake_rules_set_duel(rules, true);
    snake_rules_set_wrap(rules, venue.wrap);
    SnakeGame *game = memory_require(snake_game_new(rules, seed));
    snake_rules_free(rules);
    return game;
}

Bot match_new_bot(BotKind kind, const SnakeBoard *board, int player, uint64_t seed)
{
    Bot bot;
    if (!bot_init(&bot, kind, board, player, seed)) {
        abort();
    }
    return bot;
}

static SnakeDirection choose(const Contestant *contestant, Bot *bot, const SnakeBoard *board)
{
    if (!contestant->goal) {
        return bot_choose(bot, board);
    }
    const SnakePoint goal = contestant->goal(board, bot->player);
    return simple_seek(bot->pathfinder, board, bot->player, goal, &bot->random);
}

/* Returns the winner. */
static int play_round(Venue venue, const Contestant contestants[SNAKE_MAX_PLAYERS], uint64_t seed)
{
    SnakeGame *game = match_new_round(venue, seed);
    const SnakeBoard *board = snake_game_board(game);
    Bot bots[SNAKE_MAX_PLAYERS];
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        bots[player] = match_new_bot(contestants[player].kind, board, player, seed);
    }
    while (snake_board_status(board) == SNAKE_PLAYING) {
        for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
            snake_game_turn(game, player, choose(&contestants[player], &bots[player], board));
        }
        snake_game_tick(game);
    }
    const int winner = snake_board_winner(board);
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        bot_free(&bots[player]);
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

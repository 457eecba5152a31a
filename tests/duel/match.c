#include "duel/match.h"

#include "util/memory.h"

MatchRules match_rules_for_duel(int width, int height, bool wrap)
{
    return (MatchRules){.width = width, .height = height, .wrap = wrap, .snakes = 2, .foods = 1};
}

MatchRules match_rules_for_level(const Level *level, int snakes)
{
    return (MatchRules){.snakes = snakes, .foods = snakes - 1, .wilt = true, .level = level};
}

SnakeGame *match_new_round(MatchRules setup, uint64_t seed)
{
    SnakeRules *rules = setup.level ? level_rules(setup.level)
                                    : memory_require(snake_rules_new(setup.width, setup.height));
    snake_rules_set_snakes(rules, setup.snakes);
    snake_rules_set_foods(rules, setup.foods);
    snake_rules_set_wilt(rules, setup.wilt);
    snake_rules_set_wrap(rules, setup.level ? setup.level->wrap : setup.wrap);
    SnakeGame *game = memory_require(snake_game_new(rules, seed));
    snake_rules_free(rules);
    return game;
}

Bot match_new_bot(BotKind kind, const SnakeBoard *board, int player, uint64_t seed)
{
    Bot bot;
    bot_init(&bot, kind, board, player, seed);
    return bot;
}

static SnakeDirection choose(Contestant contestant, Entrant *entrant, const SnakeBoard *board)
{
    const SnakeDirection direction =
        contestant.steer ? contestant.steer(entrant, board) : bot_choose(&entrant->bot, board);
    snake_board_food(board, &entrant->food);
    return direction;
}

/* Returns the winner, with `first` in the given seat. */
static int play_round(MatchRules setup, Contestant first, int seat, Contestant others,
                      uint64_t seed)
{
    SnakeGame *game = match_new_round(setup, seed);
    const SnakeBoard *board = snake_game_board(game);
    Entrant entrants[SNAKE_MAX_SNAKES];
    for (int player = 0; player < setup.snakes; player++) {
        const BotKind kind = player == seat ? first.kind : others.kind;
        entrants[player].bot = match_new_bot(kind, board, player, seed);
        snake_board_food(board, &entrants[player].food);
    }
    while (snake_board_status(board) == SNAKE_PLAYING) {
        for (int player = 0; player < setup.snakes; player++) {
            const Contestant contestant = player == seat ? first : others;
            snake_game_turn(game, player, choose(contestant, &entrants[player], board));
        }
        snake_game_tick(game);
    }
    const int winner = snake_board_winner(board);
    for (int player = 0; player < setup.snakes; player++) {
        bot_free(&entrants[player].bot);
    }
    snake_game_free(game);
    return winner;
}

Tally match_play(MatchRules setup, Contestant first, Contestant others, uint64_t seed, int rounds)
{
    Tally tally = {0, 0, 0};
    for (int round = 0; round < rounds; round++) {
        const int seat = round % setup.snakes;
        const int winner = play_round(setup, first, seat, others, seed + (uint64_t)round);
        tally.wins += winner == seat;
        tally.draws += winner == SNAKE_NOBODY;
    }
    tally.losses = rounds - tally.wins - tally.draws;
    return tally;
}

double match_score(Tally tally)
{
    return 100 * (tally.wins + tally.draws / 2.0) / (tally.wins + tally.draws + tally.losses);
}

#include "support/random_play.h"

static bool one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

static SnakePoint random_point(Random *random, const Level *level)
{
    const int x = random_below(random, level->width);
    return (SnakePoint){x, random_below(random, level->height)};
}

static void add_random_level(Rules *rules, Random *random)
{
    do {
        Level level = {.name = "Random",
                       .width = rules->size.width,
                       .height = rules->size.height,
                       .wrap = rules->wrap};
        for (int walls = random_below(random, level.width * level.height / 2); walls > 0; walls--) {
            level_add_wall(&level, random_point(random, &level));
        }
        level.start = random_point(random, &level);
        rules_use_level(rules, &level);
    } while (rules_check(rules));
}

Rules random_rules(Random *random)
{
    Rules rules = rules_standard();
    const int spread = one_in(random, 2) ? 1 : 6; /* only the smallest boards get filled by luck */
    rules.size.width = SNAKE_MIN_SIDE + random_below(random, spread);
    rules.size.height = SNAKE_MIN_SIDE + random_below(random, spread);
    rules.wrap = one_in(random, 2);
    rules.snakes = one_in(random, 4) ? 2 : 1;
    if (rules.snakes == 1) {
        rules.bonus = one_in(random, 2);
        rules.grace = one_in(random, 2);
    }
    if (rules.snakes == 1 && one_in(random, 2)) {
        add_random_level(&rules, random);
    }
    return rules;
}

static bool looks_safe(const SnakeBoard *board, int player, SnakeDirection direction)
{
    SnakePoint target = snake_board_segment(board, player, 0);
    snake_board_step(board, &target, direction);
    const int tail = snake_board_length(board, player) - 1;
    return !snake_board_is_wall(board, target) &&
           (snake_board_owner(board, target) == SNAKE_NOBODY ||
            snake_point_equal(target, snake_board_segment(board, player, tail)));
}

static SnakeDirection random_direction(Random *random)
{
    return (SnakeDirection)random_below(random, SNAKE_DIRECTIONS);
}

void random_turns(SnakeGame *game, Random *random)
{
    const SnakeBoard *board = snake_game_board(game);
    for (int player = 0; player < snake_board_players(board); player++) {
        SnakeDirection turn = random_direction(random);
        for (int tries = 0; tries < 12 && !looks_safe(board, player, turn); tries++) {
            turn = random_direction(random);
        }
        snake_game_turn(game, player, turn);
        for (int keys = one_in(random, 30) ? 4 : 0; keys > 0; keys--) {
            snake_game_turn(game, player, random_direction(random));
        }
    }
}

SnakeEvents random_tick(SnakeGame *game, Random *random)
{
    random_turns(game, random);
    return snake_game_tick(game);
}

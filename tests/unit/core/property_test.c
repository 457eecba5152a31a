/* Random play under random rules, held against what must be true of every game. */
#include "core/random.h"
#include "support/check.h"
#include "support/random_play.h"

#include <stdio.h>

enum { GAMES = 1000, MOST_TICKS = 1500 };

/* Whether the body is a chain of neighbours on the floor, which covers just the cells it owns. */
static bool check_body(const SnakeBoard *board, int player)
{
    const int length = snake_board_length(board, player);
    bool holds = true;
    for (int i = 0; holds && i < length; i++) {
        const SnakePoint point = snake_board_segment(board, player, i);
        int links = 0;
        int neighbours_in_order = 0;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = point;
            const bool joined = snake_board_joined(board, point, direction);
            snake_board_step(board, &next, direction);
            links += joined;
            neighbours_in_order +=
                joined && i > 0 &&
                snake_point_equal(next, snake_board_segment(board, player, i - 1));
        }
        holds = CHECK_INT(snake_board_owner(board, point), player) &&
                CHECK(!snake_board_is_wall(board, point)) &&
                CHECK_INT(links, (i > 0) + (i < length - 1)) &&
                CHECK_INT(neighbours_in_order, i > 0);
    }
    int owned = 0;
    for (int y = 0; y < snake_board_height(board); y++) {
        for (int x = 0; x < snake_board_width(board); x++) {
            owned += snake_board_owner(board, (SnakePoint){x, y}) == player;
        }
    }
    return holds && CHECK_INT(owned, length);
}

static bool is_free(const SnakeBoard *board, SnakePoint point)
{
    return !snake_board_is_wall(board, point) && snake_board_owner(board, point) == SNAKE_NOBODY;
}

static bool check_board(const SnakeBoard *board, const Rules *rules)
{
    for (int player = 0; player < snake_board_players(board); player++) {
        const int eaten = snake_board_eaten(board, player);
        const int grown = snake_board_length(board, player) + snake_board_growth(board, player);
        if (!check_body(board, player) || !CHECK_INT(grown, 3 + eaten) ||
            !CHECK(rules->bonus || snake_board_score(board, player) == eaten)) {
            return false;
        }
    }
    SnakePoint food;
    SnakePoint bonus;
    if (!snake_board_food(board, &food)) {
        return CHECK_INT(snake_board_status(board), rules->snakes > 1 ? SNAKE_OVER : SNAKE_WON);
    }
    return CHECK(is_free(board, food)) &&
           CHECK(snake_board_bonus(board, &bonus) == 0 ||
                 (is_free(board, bonus) && !snake_point_equal(bonus, food)));
}

static void the_invariants_hold_on_every_tick(void)
{
    int ends[SNAKE_OVER + 1] = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {seed};
        const Rules rules = random_rules(&random);
        SnakeGame *game = rules_new_game(&rules, seed);
        const SnakeBoard *board = snake_game_board(game);
        bool holds = check_board(board, &rules);
        for (int tick = 0; holds && tick < MOST_TICKS && random_tick(game, &random); tick++) {
            holds = check_board(board, &rules);
        }
        ends[snake_board_status(board)]++;
        snake_game_free(game);
        if (!holds) {
            printf("in the game of seed %d\n", (int)seed);
            return;
        }
    }
    CHECK(ends[SNAKE_DEAD] > 0 && ends[SNAKE_WON] > 0 && ends[SNAKE_OVER] > 0);
}

/* The rule as it is written: count along the free cells in reading order. */
static SnakePoint draw_food_slowly(const SnakeBoard *board, Random *random)
{
    const int width = snake_board_width(board);
    const int cells = width * snake_board_height(board);
    uint64_t free_cells = 0;
    for (int i = 0; i < cells; i++) {
        free_cells += is_free(board, (SnakePoint){i % width, i / width});
    }
    uint64_t index = ((random_next(random) >> 32) * free_cells) >> 32;
    int i = 0;
    while (!is_free(board, (SnakePoint){i % width, i / width}) || index-- > 0) {
        i++;
    }
    return (SnakePoint){i % width, i / width};
}

/* The bonus is on in half of these games, and must not disturb the food. */
static void each_food_is_one_draw_over_the_free_cells(void)
{
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {~seed};
        Rules rules = random_rules(&random);
        rules.on_level = false;
        rules.size.width = seed % 50 == 0 ? SNAKE_MAX_SIDE - (int)seed / 5 : rules.size.width;
        SnakeGame *game = rules_new_game(&rules, seed);
        const SnakeBoard *board = snake_game_board(game);
        Random food_random = {seed};
        SnakeEvents events = SNAKE_EVENT_ATE;
        SnakePoint food;
        for (int tick = 0; events && tick < MOST_TICKS; tick++) {
            if ((events & SNAKE_EVENT_ATE) && snake_board_food(board, &food)) {
                const SnakePoint expected = draw_food_slowly(board, &food_random);
                CHECK(snake_point_equal(food, expected));
            }
            events = random_tick(game, &random);
        }
        snake_game_free(game);
    }
}

/* The two games tick in turn, so that state shared between games would show. */
static void a_seed_and_its_turns_give_one_game(void)
{
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {seed};
        const Rules rules = random_rules(&random);
        Random same_random = random;
        SnakeGame *game = rules_new_game(&rules, seed);
        SnakeGame *twin = rules_new_game(&rules, seed);
        bool same = true;
        for (int tick = 0; same && tick < MOST_TICKS; tick++) {
            same = random_tick(game, &random) == random_tick(twin, &same_random);
        }
        const Result result = result_of(snake_game_board(game));
        const Result twin_result = result_of(snake_game_board(twin));
        CHECK(same && result_equal(&result, &twin_result));
        snake_game_free(game);
        snake_game_free(twin);
    }
}

int main(void)
{
    RUN(the_invariants_hold_on_every_tick);
    RUN(each_food_is_one_draw_over_the_free_cells);
    RUN(a_seed_and_its_turns_give_one_game);
    return check_report();
}

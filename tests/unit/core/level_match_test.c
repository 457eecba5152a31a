/* Several snakes on a level: where they start, and how they set off. */
#include "support/picture.h"

#include <stddef.h>

#define YARD                                                                                       \
    PICTURE("@.......", /**/                                                                       \
            "........", /**/                                                                       \
            "........", /**/                                                                       \
            "........")

/* NULL if the level is refused. */
static SnakeGame *start_match(unsigned with, int snakes, uint64_t seed, Picture picture)
{
    SnakeRules *rules = picture_rules(with, picture);
    snake_rules_set_snakes(rules, snakes);
    SnakeGame *game = snake_game_new(rules, seed);
    snake_rules_free(rules);
    return game;
}

static SnakePoint head_of(const SnakeGame *game, int player)
{
    return snake_board_segment(snake_game_board(game), player, 0);
}

static SnakePoint second_start(unsigned with, Picture picture)
{
    SnakeGame *game = start_match(with, 2, 0, picture);
    const SnakePoint start = head_of(game, 1);
    snake_game_free(game);
    return start;
}

static void each_start_is_the_farthest_from_those_before_it(void)
{
    /* (5,0) and (2,3) are both five steps from the nearer of the first two. */
    SnakeGame *game = start_match(0, 4, 0, YARD);
    CHECK_PICTURE(game, "@....C..", //
                  "........",       //
                  "........",       //
                  "..D*...&");
    snake_game_free(game);
}

static void the_seed_moves_the_snakes_round_the_starts(void)
{
    static const SnakePoint starts[] = {{0, 0}, {7, 3}, {5, 0}};
    static const struct {
        uint64_t seed;
        int shift;
    } cases[] = {{1, 1}, {2, 2}, {3, 0}, {UINT64_MAX, 0}, {UINT64_C(1) << 32, 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SnakeGame *game = start_match(0, 3, cases[i].seed, YARD);
        for (int player = 0; player < 3; player++) {
            const SnakePoint start = starts[(player + cases[i].shift) % 3];
            CHECK_POINT(head_of(game, player), start.x, start.y);
        }
        snake_game_free(game);
    }
}

static void steps_go_round_walls_over_edges_and_through_portals(void)
{
    CHECK_POINT(second_start(WITH_WRAP, YARD), 4, 2);
    const Picture wall = PICTURE("@.#.....", //
                                 "..#.....", //
                                 "........", //
                                 "........");
    CHECK_POINT(second_start(0, wall), 7, 0);
    const Picture portals = PICTURE("@.........", //
                                    ".a......a.", //
                                    "..........", //
                                    "..........");
    CHECK_POINT(second_start(0, portals), 4, 3);
}

static void no_further_snake_starts_where_food_cannot_grow(void)
{
    const Picture picture = PICTURE("@.......#..", //
                                    "##...####..", //
                                    "##...####..", //
                                    "###########");
    CHECK_POINT(second_start(0, picture), 4, 2);
}

static void starts_must_be_four_steps_apart(void)
{
    const Picture four_steps = PICTURE("@...", //
                                       "....", //
                                       "####", //
                                       "####");
    CHECK_POINT(second_start(0, four_steps), 3, 1);
    CHECK(!start_match(0, 3, 0, four_steps));

    SnakeRules *rules = picture_rules(0, PICTURE("@..#", //
                                                 "...#", //
                                                 "####", //
                                                 "####"));
    CHECK(!snake_rules_check(rules));
    snake_rules_set_duel(rules, true);
    CHECK_HAS(snake_rules_check(rules), "no room for so many snakes");
    snake_rules_free(rules);
}

static void a_level_may_be_smaller_than_an_open_board_for_a_party(void)
{
    SnakeGame *game = start_match(0, 4, 0,
                                  PICTURE("@......", //
                                          ".......", //
                                          ".......", //
                                          "......."));
    CHECK(game != NULL);
    snake_game_free(game);
}

static void each_snake_heads_along_its_longest_run_and_grows(void)
{
    /* The first and the third face each other, and neither shortens the other's run. */
    SnakeGame *game = start_match(0, 3, 0, YARD);
    PLAY_PARTY(game, "..", "..", "..");
    CHECK_PICTURE(game, ">>@C<<..", //
                  "........",       //
                  "........",       //
                  "...*.&<<");
    snake_game_free(game);
}

static void the_largest_level_is_searched_to_its_last_cell(void)
{
    SnakeRules *rules = snake_rules_new(SNAKE_MAX_SIDE, SNAKE_MAX_SIDE);
    snake_rules_set_start(rules, (SnakePoint){0, 0});
    snake_rules_set_duel(rules, true);
    SnakeGame *game = snake_game_new(rules, 0);
    CHECK_POINT(head_of(game, 1), 255, 255);
    snake_game_free(game);
    snake_rules_free(rules);
}

int main(void)
{
    RUN(each_start_is_the_farthest_from_those_before_it);
    RUN(the_seed_moves_the_snakes_round_the_starts);
    RUN(steps_go_round_walls_over_edges_and_through_portals);
    RUN(no_further_snake_starts_where_food_cannot_grow);
    RUN(starts_must_be_four_steps_apart);
    RUN(a_level_may_be_smaller_than_an_open_board_for_a_party);
    RUN(each_snake_heads_along_its_longest_run_and_grows);
    RUN(the_largest_level_is_searched_to_its_last_cell);
    return check_report();
}

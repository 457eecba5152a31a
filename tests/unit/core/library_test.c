/* What the public headers promise besides the tick. */
#include "support/picture.h"

#include <stddef.h>

static void each_side_is_4_to_256(void)
{
    CHECK(snake_rules_new(3, 4) == NULL);
    CHECK(snake_rules_new(4, 3) == NULL);
    CHECK(snake_rules_new(257, 256) == NULL);
    CHECK(snake_rules_new(256, 257) == NULL);
    SnakeRules *rules = snake_rules_new(4, 256);
    CHECK_INT(snake_rules_reach(rules), 4 * 256);
    snake_rules_free(rules);
    snake_rules_free(NULL);
    snake_game_free(NULL);
}

static void walls_and_the_start_must_be_on_the_board(void)
{
    SnakeRules *rules = snake_rules_new(5, 4);
    CHECK(!snake_rules_add_wall(rules, (SnakePoint){5, 0}));
    CHECK(!snake_rules_add_wall(rules, (SnakePoint){0, -1}));
    CHECK(!snake_rules_set_start(rules, (SnakePoint){0, 4}));
    CHECK(!snake_rules_set_start(rules, (SnakePoint){-1, 0}));
    CHECK(snake_rules_check(rules) == NULL);
    snake_rules_free(rules);
}

static void rules_that_make_no_game_say_why(void)
{
    SnakeRules *rules = snake_rules_new(4, 4);
    CHECK(snake_rules_add_wall(rules, (SnakePoint){1, 0}));
    CHECK_HAS(snake_rules_check(rules), "needs a start");
    CHECK(snake_game_new(rules, 1) == NULL);

    CHECK(snake_rules_set_start(rules, (SnakePoint){1, 0}));
    CHECK_HAS(snake_rules_check(rules), "inside a wall");

    snake_rules_set_start(rules, (SnakePoint){0, 0});
    snake_rules_add_wall(rules, (SnakePoint){0, 1});
    CHECK_INT(snake_rules_reach(rules), 1);
    CHECK_HAS(snake_rules_check(rules), "no room for food");

    snake_rules_set_wrap(rules, true);
    CHECK_INT(snake_rules_reach(rules), 14);
    CHECK(snake_rules_check(rules) == NULL);
    snake_rules_free(rules);
}

static void the_board_answers_for_any_point(void)
{
    SnakeGame *game = picture_game(0, PICTURE("#..*", //
                                              ">>v.", //
                                              ".@<.", //
                                              "...."));
    const SnakeBoard *board = snake_game_board(game);
    CHECK(!snake_board_wraps(board));
    CHECK(snake_board_is_wall(board, (SnakePoint){0, 0}));
    CHECK(snake_board_is_wall(board, (SnakePoint){4, 1}));
    CHECK(!snake_board_is_wall(board, (SnakePoint){1, 1}));
    CHECK_INT(snake_board_owner(board, (SnakePoint){1, 1}), 0);
    CHECK_INT(snake_board_owner(board, (SnakePoint){3, 1}), SNAKE_NOBODY);
    CHECK_INT(snake_board_owner(board, (SnakePoint){SNAKE_MAX_SIDE + 1, 0}), SNAKE_NOBODY);
    CHECK_INT(snake_board_winner(board), SNAKE_NOBODY);

    SnakePoint point = {3, 3};
    CHECK(!snake_board_step(board, &point, SNAKE_DOWN));
    CHECK_POINT(point, 3, 4);
    snake_game_free(game);
}

static void cells_that_only_touch_are_not_joined(void)
{
    SnakeGame *game = picture_game(0, PICTURE("...*", //
                                              ">>v.", //
                                              ".@<.", //
                                              "...."));
    const SnakeBoard *board = snake_game_board(game);
    CHECK(snake_board_joined(board, (SnakePoint){1, 1}, SNAKE_RIGHT));
    CHECK(snake_board_joined(board, (SnakePoint){1, 1}, SNAKE_LEFT));
    CHECK(!snake_board_joined(board, (SnakePoint){1, 1}, SNAKE_DOWN));
    CHECK(!snake_board_joined(board, (SnakePoint){1, 2}, SNAKE_UP));
    CHECK(!snake_board_joined(board, (SnakePoint){0, 1}, SNAKE_LEFT));
    CHECK(!snake_board_joined(board, (SnakePoint){3, 1}, SNAKE_LEFT));
    snake_game_free(game);
}

/* The body's ring has 65,536 places, so a longer game goes round it. */
static void the_body_stays_whole_through_a_long_game(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE(">>@.", //
                                                      "....", //
                                                      "....", //
                                                      "*..."));
    for (int i = 0; i < 65536 - 2; i++) {
        snake_game_tick(game);
    }
    CHECK_PICTURE(game,
                  "@.>>", //
                  "....", //
                  "....", //
                  "*...");
    snake_game_free(game);
}

static void empty_cells_are_not_joined(void)
{
    SnakeGame *game = picture_game(0, PICTURE("....", //
                                              ">>@.", //
                                              "....", //
                                              "...*"));
    CHECK(!snake_board_joined(snake_game_board(game), (SnakePoint){0, 2}, SNAKE_UP));
    CHECK(!snake_board_joined(snake_game_board(game), (SnakePoint){0, 3}, SNAKE_UP));
    snake_game_free(game);
}

static void a_fourth_turn_is_reported_as_dropped(void)
{
    SnakeRules *rules = snake_rules_new(SNAKE_MAX_SIDE, SNAKE_MAX_SIDE);
    SnakeGame *game = snake_game_new(rules, 1);
    CHECK(snake_game_turn(game, 0, SNAKE_UP));
    CHECK(snake_game_turn(game, 0, SNAKE_LEFT));
    CHECK(snake_game_turn(game, 0, SNAKE_DOWN));
    CHECK(!snake_game_turn(game, 0, SNAKE_RIGHT));
    snake_game_free(game);
    snake_rules_free(rules);
}

static void the_queued_turns_can_be_read_oldest_first(void)
{
    SnakeGame *game = picture_game(0, PICTURE("......*", //
                                              ">>@....", //
                                              ".......", //
                                              "....&<<"));
    snake_game_turn(game, 1, SNAKE_UP);
    snake_game_turn(game, 1, SNAKE_RIGHT);
    CHECK_INT(snake_game_queued(game, 0), 0);
    CHECK_INT(snake_game_queued(game, 1), 2);
    CHECK_INT(snake_game_queued_turn(game, 1, 0), SNAKE_UP);
    CHECK_INT(snake_game_queued_turn(game, 1, 1), SNAKE_RIGHT);
    snake_game_tick(game);
    CHECK_INT(snake_game_queued(game, 1), 1);
    CHECK_INT(snake_game_queued_turn(game, 1, 0), SNAKE_RIGHT);
    snake_game_free(game);
}

static void a_wall_low_on_a_tall_board_needs_a_start_too(void)
{
    SnakeRules *rules = snake_rules_new(4, 9);
    snake_rules_add_wall(rules, (SnakePoint){0, 8});
    CHECK(snake_rules_check(rules) != NULL);
    snake_rules_free(rules);
}

static void the_edges_of_the_largest_board_are_edges(void)
{
    for (int i = 0; i < 2 * SNAKE_DIRECTIONS; i++) {
        const bool wrap = i % 2 == 1;
        const SnakeDirection direction = (SnakeDirection)(i / 2);
        const int edge = direction == SNAKE_UP || direction == SNAKE_LEFT ? 0 : SNAKE_MAX_SIDE - 1;
        const bool is_across = direction == SNAKE_LEFT || direction == SNAKE_RIGHT;
        SnakeRules *rules =
            snake_rules_new(is_across ? SNAKE_MAX_SIDE : 4, is_across ? 4 : SNAKE_MAX_SIDE);
        snake_rules_set_wrap(rules, wrap);
        snake_rules_set_start(rules, is_across ? (SnakePoint){edge, 2} : (SnakePoint){2, edge});
        SnakeGame *game = snake_game_new(rules, 1);
        const SnakeBoard *board = snake_game_board(game);
        SnakePoint beyond = snake_board_segment(board, 0, 0);
        snake_board_step(board, &beyond, direction);
        snake_game_turn(game, 0, direction);
        snake_game_tick(game);
        CHECK_INT(snake_board_cause(board, 0), wrap ? SNAKE_CAUSE_NONE : SNAKE_CAUSE_WALL);
        CHECK_INT(snake_point_equal(snake_board_segment(board, 0, 0), beyond), wrap);
        snake_game_free(game);
        snake_rules_free(rules);
    }
}

static void reach_stops_at_a_wall_across_the_largest_board(void)
{
    SnakeRules *rules = snake_rules_new(SNAKE_MAX_SIDE, SNAKE_MAX_SIDE);
    snake_rules_set_start(rules, (SnakePoint){0, 0});
    for (int x = 0; x < SNAKE_MAX_SIDE; x++) {
        snake_rules_add_wall(rules, (SnakePoint){x, 2});
    }
    CHECK_INT(snake_rules_reach(rules), 2 * SNAKE_MAX_SIDE);
    snake_rules_free(rules);
}

int main(void)
{
    RUN(each_side_is_4_to_256);
    RUN(walls_and_the_start_must_be_on_the_board);
    RUN(rules_that_make_no_game_say_why);
    RUN(the_board_answers_for_any_point);
    RUN(cells_that_only_touch_are_not_joined);
    RUN(the_body_stays_whole_through_a_long_game);
    RUN(empty_cells_are_not_joined);
    RUN(a_fourth_turn_is_reported_as_dropped);
    RUN(the_queued_turns_can_be_read_oldest_first);
    RUN(a_wall_low_on_a_tall_board_needs_a_start_too);
    RUN(reach_stops_at_a_wall_across_the_largest_board);
    RUN(the_edges_of_the_largest_board_are_edges);
    return check_report();
}

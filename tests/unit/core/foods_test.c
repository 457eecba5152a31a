/* Several foods, one picture at a time. They are numbered from the oldest. */
#include "support/picture.h"

static SnakeGame *open_game(int side, int foods, uint64_t seed)
{
    SnakeRules *rules = snake_rules_new(side, side);
    CHECK(snake_rules_set_foods(rules, foods));
    SnakeGame *game = snake_game_new(rules, seed);
    snake_rules_free(rules);
    return game;
}

static void there_are_one_to_nine(void)
{
    SnakeRules *rules = snake_rules_new(4, 4);
    CHECK(snake_rules_set_foods(rules, 2) && snake_rules_set_foods(rules, 1));
    CHECK(!snake_rules_set_foods(rules, 0));
    CHECK(!snake_rules_set_foods(rules, 10));
    SnakeGame *game = snake_game_new(rules, 1);
    CHECK_INT(snake_board_foods(snake_game_board(game)), 1);
    snake_game_free(game);
    snake_rules_free(rules);

    game = open_game(4, 9, 1);
    CHECK_INT(snake_board_foods(snake_game_board(game)), 9);
    snake_game_free(game);
}

static void the_worked_values_hold(void)
{
    SnakeGame *game = open_game(20, 3, 15);
    const SnakeBoard *board = snake_game_board(game);
    CHECK_POINT(snake_board_food_at(board, 0), 12, 10);
    CHECK_POINT(snake_board_food_at(board, 1), 12, 15);
    CHECK_POINT(snake_board_food_at(board, 2), 5, 11);
    picture_play(game, "..");
    CHECK_INT(snake_board_score(board, 0), 1);
    CHECK_POINT(snake_board_food_at(board, 0), 12, 15);
    CHECK_POINT(snake_board_food_at(board, 1), 5, 11);
    CHECK_POINT(snake_board_food_at(board, 2), 5, 4);

    SnakePoint oldest;
    CHECK(snake_board_food(board, &oldest));
    CHECK_POINT(oldest, 12, 15);
    snake_game_free(game);
}

static void the_one_eaten_leaves_the_list_and_a_new_one_joins_its_end(void)
{
    SnakeGame *game = picture_game(0, PICTURE("1...3", //
                                              ">>@2.", //
                                              ".....", //
                                              "....."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    CHECK_PICTURE(game, "1...2", //
                  ">>>@.",       //
                  "..3..",       //
                  ".....");
    snake_game_free(game);
}

static void a_cell_that_holds_food_is_not_free(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>>v", //
                                              "v<<<", //
                                              ">>@1", //
                                              "23.4"));
    picture_play(game, ".");
    CHECK_PICTURE(game, ">>>v", //
                  "v<<<",       //
                  ">>>@",       //
                  "1243");
    snake_game_free(game);
}

static void the_list_runs_short_on_a_full_board_and_the_last_food_wins(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>>v", //
                                              "v<<<", //
                                              ">>>v", //
                                              "321@"));
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(picture_play(game, "L."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    CHECK_INT(snake_board_foods(board), 1);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE | SNAKE_EVENT_ENDED);
    CHECK_INT(snake_board_foods(board), 0);
    CHECK_INT(snake_board_status(board), SNAKE_WON);
    snake_game_free(game);
}

static void two_snakes_can_eat_on_one_tick(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@3..", //
                                              "......", //
                                              ".....2", //
                                              "..1&<<"));
    picture_duel(game, ".", ".");
    CHECK_PICTURE(game, ">>>@..", //
                  "....23",       //
                  ".....1",       //
                  "..&<<<");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 1);
    CHECK_INT(snake_board_score(snake_game_board(game), 1), 1);
    snake_game_free(game);
}

static void the_bonus_moves_if_any_new_food_lands_on_it(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE("1...3", //
                                                       ">>@2.", //
                                                       "..$..", //
                                                       "....."));
    picture_play(game, ".");
    const SnakeBoard *board = snake_game_board(game);
    SnakePoint bonus;
    CHECK_POINT(snake_board_food_at(board, 2), 2, 2);
    CHECK_INT(snake_board_bonus(board, &bonus), 8);
    CHECK(!snake_point_equal(bonus, snake_board_food_at(board, 2)));
    snake_game_free(game);
}

static void the_bonus_comes_on_a_cell_without_any_food(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE(".>>v", //
                                                       "@<<<", //
                                                       "1234", //
                                                       "5.67"));
    picture_play(game, "D");
    CHECK_PICTURE(game, "$>>v", //
                  "v<<<",       //
                  "@123",       //
                  "4756");
    snake_game_free(game);
}

int main(void)
{
    RUN(there_are_one_to_nine);
    RUN(the_worked_values_hold);
    RUN(the_one_eaten_leaves_the_list_and_a_new_one_joins_its_end);
    RUN(a_cell_that_holds_food_is_not_free);
    RUN(the_list_runs_short_on_a_full_board_and_the_last_food_wins);
    RUN(two_snakes_can_eat_on_one_tick);
    RUN(the_bonus_comes_on_a_cell_without_any_food);
    RUN(the_bonus_moves_if_any_new_food_lands_on_it);
    return check_report();
}

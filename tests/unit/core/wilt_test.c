/* Food that wilts. On these boards of 4x4 it lasts 16 ticks. */
#include "support/picture.h"

static void the_worked_value_holds(void)
{
    SnakeRules *rules = snake_rules_new(6, 5);
    snake_rules_set_wrap(rules, true);
    snake_rules_set_wilt(rules, true);
    SnakeGame *game = snake_game_new(rules, 2);
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(snake_board_food_life(board, 0), 22);
    CHECK_INT(picture_play(game, "....................."), SNAKE_EVENT_MOVED);
    CHECK_POINT(snake_board_food_at(board, 0), 0, 3);
    CHECK_INT(snake_board_food_life(board, 0), 1);

    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    CHECK_POINT(snake_board_food_at(board, 0), 5, 3);
    CHECK_INT(snake_board_food_life(board, 0), 22);
    snake_game_free(game);
    snake_rules_free(rules);
}

static void without_the_rule_food_keeps(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE(">>@.", //
                                                      "....", //
                                                      "....", //
                                                      "*..."));
    CHECK_INT(picture_play(game, "................"), SNAKE_EVENT_MOVED);
    CHECK_POINT(snake_board_food_at(snake_game_board(game), 0), 0, 3);
    CHECK_INT(snake_board_food_life(snake_game_board(game), 0), 0);
    snake_game_free(game);
}

static void food_can_be_eaten_on_its_last_tick(void)
{
    SnakeGame *game = picture_game(WITH_WRAP | WITH_WILT, PICTURE(">>@.", //
                                                                  ".*..", //
                                                                  "....", //
                                                                  "...."));
    CHECK_INT(picture_play(game, "...............D"), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    snake_game_free(game);
}

static void each_food_counts_from_the_tick_that_placed_it(void)
{
    SnakeGame *game = picture_game(WITH_WRAP | WITH_WILT, PICTURE(">>@2", //
                                                                  "....", //
                                                                  "....", //
                                                                  "1..3"));
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(picture_play(game, "................"), SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    CHECK_INT(snake_board_food_life(board, 0), 1);
    CHECK_INT(snake_board_food_life(board, 1), 16);
    CHECK_INT(snake_board_food_life(board, 2), 16);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    CHECK_INT(snake_board_food_life(board, 0), 15);
    snake_game_free(game);
}

static void the_cell_of_wilted_food_is_free_so_wilting_wins_nothing(void)
{
    SnakeGame *game = picture_game(WITH_WILT | WITH_WRAP, PICTURE(">>>@", //
                                                                  "*###", //
                                                                  ".###", //
                                                                  ".###"));
    for (int i = 0; i < 10; i++) {
        CHECK_INT(picture_play(game, "................"), SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    }
    CHECK_INT(snake_board_foods(snake_game_board(game)), 1);
    snake_game_free(game);
}

static void nothing_wilts_on_a_grace_wait_but_it_does_on_the_next_tick(void)
{
    SnakeGame *game = picture_game(WITH_WILT | WITH_GRACE, PICTURE("....", //
                                                                   ">>@.", //
                                                                   "....", //
                                                                   "...*"));
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(picture_play(game, "ULDRULDRULDR.UL"), SNAKE_EVENT_MOVED);
    CHECK_INT(picture_play(game, "U"), SNAKE_EVENT_WAITED);
    CHECK_POINT(snake_board_food_at(board, 0), 3, 3);
    CHECK_INT(snake_board_food_life(board, 0), 1);
    CHECK_INT(picture_play(game, "D"), SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    CHECK_INT(snake_board_food_life(board, 0), 16);
    snake_game_free(game);
}

static void a_wilt_brings_no_bonus_though_five_foods_are_eaten(void)
{
    SnakeGame *game = picture_game(WITH_WILT | WITH_BONUS, PICTURE(">>>v", //
                                                                   "@<<<", //
                                                                   "....", //
                                                                   "...*"));
    const SnakeBoard *board = snake_game_board(game);
    SnakePoint bonus;
    CHECK_INT(snake_board_eaten(board, 0), 5);
    CHECK_INT(picture_play(game, "UR..DL..UR..DL.."), SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    CHECK_INT(snake_board_bonus(board, &bonus), 0);
    snake_game_free(game);
}

static void a_snake_that_coils_round_the_food_cannot_keep_it(void)
{
    SnakeGame *game = picture_game(WITH_WILT | WITH_WRAP, PICTURE(">>v.", //
                                                                  ".*v.", //
                                                                  "@<<.", //
                                                                  ">>&."));
    CHECK_INT(picture_duel(game, "U.R.D.L.U.R.D.L.", "................"),
              SNAKE_EVENT_MOVED | SNAKE_EVENT_WILTED);
    CHECK_PICTURE(game, ">>v.", //
                  "..v.",       //
                  "@<<*",       //
                  ">>&.");
    snake_game_free(game);
}

int main(void)
{
    RUN(the_worked_value_holds);
    RUN(without_the_rule_food_keeps);
    RUN(food_can_be_eaten_on_its_last_tick);
    RUN(each_food_counts_from_the_tick_that_placed_it);
    RUN(the_cell_of_wilted_food_is_free_so_wilting_wins_nothing);
    RUN(nothing_wilts_on_a_grace_wait_but_it_does_on_the_next_tick);
    RUN(a_wilt_brings_no_bonus_though_five_foods_are_eaten);
    RUN(a_snake_that_coils_round_the_food_cannot_keep_it);
    return check_report();
}

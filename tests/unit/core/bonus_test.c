/* The timed bonus. */
#include "support/picture.h"

static int bonus_worth(const SnakeGame *game)
{
    SnakePoint where;
    return snake_board_bonus(snake_game_board(game), &where);
}

/* It has eaten four, so the food in front of it is the fifth. */
static SnakeGame *before_the_fifth_food(unsigned with)
{
    return picture_game(with, PICTURE("......", //
                                      ">>v...", //
                                      "v<<...", //
                                      "@*....", //
                                      "......"));
}

static void the_fifth_food_brings_a_bonus(void)
{
    SnakeGame *game = before_the_fifth_food(WITH_BONUS);
    CHECK_INT(bonus_worth(game), 0);
    picture_play(game, "R");
    CHECK_PICTURE(game,
                  "......", //
                  ">>v...", //
                  "v<<...", //
                  ">@....", //
                  "*$....");
    CHECK_INT(bonus_worth(game), SNAKE_BONUS_WORTH);
    snake_game_free(game);
}

static void the_classic_game_has_no_bonus(void)
{
    SnakeGame *game = before_the_fifth_food(0);
    picture_play(game, "R");
    CHECK_INT(bonus_worth(game), 0);
    snake_game_free(game);
}

static void the_fourth_food_brings_none(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE(">>>>>@*", //
                                                       ".......", //
                                                       ".......", //
                                                       "......."));
    picture_play(game, ".");
    CHECK_INT(bonus_worth(game), 0);
    snake_game_free(game);
}

static void a_bonus_scores_its_worth_and_does_not_grow_the_snake(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE(">>@..$", //
                                                       "......", //
                                                       "......", //
                                                       "*....."));
    picture_play(game, "..");
    CHECK_INT(bonus_worth(game), 8);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_BONUS);
    CHECK_PICTURE(game,
                  "...>>@", //
                  "......", //
                  "......", //
                  "*.....");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 8);
    CHECK_INT(snake_board_eaten(snake_game_board(game), 0), 0);
    CHECK_INT(bonus_worth(game), 0);
    snake_game_free(game);
}

static void a_bonus_counts_down_for_the_width_plus_the_height(void)
{
    SnakeGame *game = picture_game(WITH_BONUS | WITH_WRAP, PICTURE(">>@..", //
                                                                   ".....", //
                                                                   "....$", //
                                                                   "*...."));
    for (int worth = 9; worth > 0; worth--) {
        CHECK_INT(bonus_worth(game), worth);
        picture_play(game, ".");
    }
    CHECK_INT(bonus_worth(game), 0);
    CHECK_INT(picture_play(game, "L+D.L.."), SNAKE_EVENT_MOVED);
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 0);
    snake_game_free(game);
}

static void a_bonus_makes_way_for_food_and_keeps_its_worth(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE(".....", //
                                                       ">>@*.", //
                                                       ".....", //
                                                       "$...."));
    picture_play(game, ".");
    CHECK_PICTURE(game,
                  ".....", //
                  ">>>@.", //
                  ".....", //
                  "*$...");
    CHECK_INT(bonus_worth(game), 8);
    snake_game_free(game);
}

static void a_bonus_never_blocks_the_win(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE(">>>v", //
                                                       "v<<<", //
                                                       ">>>v", //
                                                       "$*@<"));
    picture_play(game, ".");
    CHECK_INT(bonus_worth(game), 0);
    picture_play(game, ".");
    CHECK_INT(snake_board_status(snake_game_board(game)), SNAKE_WON);
    snake_game_free(game);
}

/* On this board it lasts eleven moves. */
static void its_worth_is_rounded_up(void)
{
    static const int worths[] = {9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 0};
    static const char moves[] = "RRRRUUULLLL";
    SnakeGame *game = before_the_fifth_food(WITH_BONUS);
    picture_play(game, "R");
    for (int i = 0; moves[i]; i++) {
        picture_play(game, (char[]){moves[i], '\0'});
        CHECK_INT(bonus_worth(game), worths[i]);
    }
    snake_game_free(game);
}

static void an_ordinary_meal_leaves_the_bonus_where_it_is(void)
{
    SnakeGame *game = picture_game(WITH_BONUS | WITH_WRAP, PICTURE("......", //
                                                                   ">>v...", //
                                                                   "v<<...", //
                                                                   "@*....", //
                                                                   "......"));
    SnakePoint where = {0, 0};
    picture_play(game, "RRRRRDR");
    CHECK_INT(snake_board_eaten(snake_game_board(game), 0), 6);
    CHECK(snake_board_bonus(snake_game_board(game), &where) > 0);
    CHECK_POINT(where, 1, 4);
    snake_game_free(game);
}

static void with_no_bonus_no_cell_counts_as_one(void)
{
    SnakeGame *game = picture_game(WITH_BONUS, PICTURE(".@<<", //
                                                       "....", //
                                                       "....", //
                                                       "...*"));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED);
    snake_game_free(game);
}

int main(void)
{
    RUN(the_fifth_food_brings_a_bonus);
    RUN(the_classic_game_has_no_bonus);
    RUN(the_fourth_food_brings_none);
    RUN(a_bonus_scores_its_worth_and_does_not_grow_the_snake);
    RUN(a_bonus_counts_down_for_the_width_plus_the_height);
    RUN(a_bonus_makes_way_for_food_and_keeps_its_worth);
    RUN(a_bonus_never_blocks_the_win);
    RUN(its_worth_is_rounded_up);
    RUN(an_ordinary_meal_leaves_the_bonus_where_it_is);
    RUN(with_no_bonus_no_cell_counts_as_one);
    return check_report();
}

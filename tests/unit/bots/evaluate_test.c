/* What the rival makes of a position before any search. It is `@`. */
#include "bots/rival/evaluate.h"
#include "support/picture.h"

static const EvalOptions plain = {.flood_steps = 40};
static const EvalOptions positional = {.flood_steps = 40, .is_positional = true};

static Model model;

static void load(Picture picture)
{
    SnakeGame *game = picture_game(0, picture);
    board_map_read(&model.map, snake_game_board(game));
    model_load(&model, snake_game_board(game), 0);
    snake_game_free(game);
}

/* How much worse the position looks to a positional snake. */
static int alarm_at(Picture picture)
{
    load(picture);
    return evaluate_position(&model, plain) - evaluate_position(&model, positional);
}

/* The two positions differ only in the length of `@`. */
static void a_squeeze_along_a_wall_alarms_the_shorter_snake_most(void)
{
    const int when_shorter = alarm_at(PICTURE(".....>>@...", //
                                              ".>>>>>>>&..", //
                                              "...........", //
                                              "...........", //
                                              "...........", //
                                              "...........", //
                                              "...........", //
                                              "...........", //
                                              "*.........."));
    const int when_level = alarm_at(PICTURE(">>>>>>>@...", //
                                            ".>>>>>>>&..", //
                                            "...........", //
                                            "...........", //
                                            "...........", //
                                            "...........", //
                                            "...........", //
                                            "...........", //
                                            "*.........."));
    CHECK(when_level > 0);
    CHECK(when_shorter > 2 * when_level);
}

/* What the race for the next food is worth, once `@` has eaten to its right. */
static int next_food_after(Picture picture)
{
    load(picture);
    model_play(&model, (SnakeDirection[]){SNAKE_RIGHT, SNAKE_LEFT});
    CHECK_INT(evaluate_next_food(&model, plain), 0);
    return evaluate_next_food(&model, positional);
}

static void a_meal_is_better_with_the_foe_far_from_the_middle(void)
{
    const int far = next_food_after(PICTURE(".........", //
                                            ">>@*.....", //
                                            ".........", //
                                            ".........", //
                                            ".........", //
                                            "......&<<"));
    const int near = next_food_after(PICTURE(".........", //
                                             ">>@*.....", //
                                             ".........", //
                                             ".....&<<.", //
                                             ".........", //
                                             "........."));
    CHECK(far > near);
}

/* The food wilts after 40 ticks, and the snakes go round in 12. So they come back as pictured with
 * four ticks left, and the food is five steps away. */
static void food_that_will_wilt_first_is_worth_nothing(void)
{
    SnakeGame *game = picture_game(WITH_WILT | WITH_WRAP, PICTURE("............", //
                                                                  ".....*......", //
                                                                  "............", //
                                                                  ">>@.........", //
                                                                  "............", //
                                                                  "............", //
                                                                  "............", //
                                                                  ".........&<<"));
    int worths[4];
    for (int lap = 0; lap < 4; lap++) {
        board_map_read(&model.map, snake_game_board(game));
        model_load(&model, snake_game_board(game), 0);
        worths[lap] = evaluate_position(&model, plain);
        picture_duel(game, "............", "............");
    }
    CHECK_INT(worths[2], worths[0]);
    CHECK(worths[3] < worths[0]);
    snake_game_free(game);
}

int main(void)
{
    RUN(a_squeeze_along_a_wall_alarms_the_shorter_snake_most);
    RUN(a_meal_is_better_with_the_foe_far_from_the_middle);
    RUN(food_that_will_wilt_first_is_worth_nothing);
    return check_report();
}

/* The twists: rocks, poison and mice. model_test.c tries them with every other rule. */
#include "support/picture.h"

typedef void (*Setter)(SnakeRules *rules, bool on);

static SnakeGame *classic_with(Setter set_twist, uint64_t seed)
{
    SnakeRules *rules = snake_rules_new(20, 20);
    set_twist(rules, true);
    SnakeGame *game = snake_game_new(rules, seed);
    snake_rules_free(rules);
    return game;
}

/* The first poison in a room of 4x4, which is walled off in the top left of a square board. */
static SnakePoint poison_in_corner_room(int side, uint64_t seed)
{
    SnakeRules *rules = snake_rules_new(side, side);
    for (int i = 0; i < 4; i++) {
        snake_rules_add_wall(rules, (SnakePoint){i, 4});
        snake_rules_add_wall(rules, (SnakePoint){4, i});
    }
    snake_rules_set_start(rules, (SnakePoint){3, 3});
    snake_rules_set_poison(rules, true);
    SnakeGame *game = snake_game_new(rules, seed);
    SnakePoint poison;
    snake_board_poison(snake_game_board(game), &poison);
    snake_game_free(game);
    snake_rules_free(rules);
    return poison;
}

static void a_rock_falls_where_the_worked_value_says(void)
{
    SnakeGame *game = classic_with(snake_rules_set_rocks, 15);
    CHECK_INT(picture_play(game, ".."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    CHECK_INT(picture_play(game, "DDDDD"),
              SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE | SNAKE_EVENT_ROCK_FELL);
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 2);
    CHECK_INT(snake_board_rocks(snake_game_board(game)), 1);
    CHECK(snake_board_is_rock(snake_game_board(game), (SnakePoint){3, 13}));
    snake_game_free(game);
}

static void poison_grows_and_is_eaten_as_the_worked_values_say(void)
{
    SnakeGame *game = classic_with(snake_rules_set_poison, 15);
    const SnakeBoard *board = snake_game_board(game);
    SnakePoint poison;
    CHECK_POINT(snake_board_food_at(board, 0), 12, 10);
    CHECK(snake_board_poison(board, &poison));
    CHECK_POINT(poison, 12, 11);

    CHECK_INT(picture_play(game, "...DDDDD"), SNAKE_EVENT_MOVED | SNAKE_EVENT_POISONED);
    CHECK_INT(snake_board_score(board, 0), 0);
    CHECK_INT(snake_board_length(board, 0), 3);
    CHECK_POINT(snake_board_segment(board, 0, 0), 13, 15);
    CHECK_POINT(snake_board_segment(board, 0, 2), 13, 13);
    CHECK(!snake_board_poison(board, &poison));
    CHECK_POINT(snake_board_food_at(board, 0), 12, 15);
    snake_game_free(game);
}

static void a_mouse_runs_as_the_worked_value_says(void)
{
    SnakeGame *game = classic_with(snake_rules_set_mice, 2);
    CHECK_INT(picture_play(game, ".."), SNAKE_EVENT_MOVED);
    CHECK_POINT(snake_board_food_at(snake_game_board(game), 0), 17, 11);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    CHECK_POINT(snake_board_food_at(snake_game_board(game), 0), 18, 11);
    snake_game_free(game);
}

static void each_twist_is_a_switch_of_its_own_for_a_lone_snake(void)
{
    static const Setter setters[SNAKE_TWISTS] = {snake_rules_set_rocks, snake_rules_set_poison,
                                                 snake_rules_set_mice};
    for (SnakeTwist twist = 0; twist < SNAKE_TWISTS; twist++) {
        SnakeGame *game = classic_with(setters[twist], 1);
        for (SnakeTwist other = 0; other < SNAKE_TWISTS; other++) {
            CHECK_INT(snake_board_has_twist(snake_game_board(game), other), other == twist);
        }
        snake_game_free(game);

        SnakeRules *rules = snake_rules_new(20, 20);
        snake_rules_set_snakes(rules, 2);
        setters[twist](rules, true);
        CHECK_TEXT(snake_rules_check(rules), "rocks, poison and mice are for a lone snake");
        setters[twist](rules, false);
        CHECK(!snake_rules_check(rules));
        snake_rules_free(rules);
    }
}

static void a_rock_keeps_clear_of_the_head_the_edges_and_the_walls(void)
{
    SnakeGame *game = picture_game(WITH_ROCKS, PICTURE(">>>@*...", //
                                                       "........", //
                                                       "........", //
                                                       "........", //
                                                       "#......#", //
                                                       "........"));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE | SNAKE_EVENT_ROCK_FELL);
    CHECK_PICTURE(game,       //
                  ">>>>@...", //
                  "........", //
                  "........", //
                  "........", //
                  "#.%*...#", //
                  "........");
    snake_game_free(game);
}

static void with_no_room_no_rock_falls(void)
{
    SnakeGame *game = picture_game(WITH_ROCKS, PICTURE(">>>@*..", //
                                                       ".......", //
                                                       "..#.%..", //
                                                       ".......", //
                                                       "......."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    snake_game_free(game);
}

static void an_odd_food_brings_no_rock(void)
{
    SnakeGame *game = picture_game(WITH_ROCKS, PICTURE(">>@*....", //
                                                       "........", //
                                                       "........", //
                                                       "........", //
                                                       "........", //
                                                       "........"));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    snake_game_free(game);
}

static void a_rock_is_a_wall(void)
{
    SnakeGame *game = picture_game(WITH_ROCKS, PICTURE(".....", //
                                                       ">>@%.", //
                                                       ".....", //
                                                       "#...*"));
    CHECK(!snake_board_is_rock(snake_game_board(game), (SnakePoint){0, 3}));
    CHECK(!snake_board_is_rock(snake_game_board(game), (SnakePoint){259, 0}));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_WALL);
    snake_game_free(game);
}

static void poison_costs_three_points_and_three_cells(void)
{
    SnakeGame *game = picture_game(WITH_POISON, PICTURE(">>>>>>@!", //
                                                        "........", //
                                                        "........", //
                                                        "*......."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_POISONED);
    CHECK_PICTURE(game,       //
                  "....>>>@", //
                  "........", //
                  "........", //
                  "*.......");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 1);
    CHECK_INT(snake_board_eaten(snake_game_board(game), 0), 4);
    snake_game_free(game);
}

static void poison_leaves_three_cells_and_no_debt(void)
{
    SnakeGame *game = picture_game(WITH_POISON, PICTURE(">>>@!", //
                                                        ".....", //
                                                        ".....", //
                                                        "*...."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_POISONED);
    CHECK_PICTURE(game,    //
                  "..>>@", //
                  ".....", //
                  ".....", //
                  "*....");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 0);
    snake_game_free(game);
}

static void poison_takes_nothing_from_a_snake_that_is_still_growing(void)
{
    SnakeGame *game = picture_game(WITH_POISON, PICTURE("@!...", //
                                                        ".....", //
                                                        ".....", //
                                                        "*...."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_POISONED);
    CHECK_PICTURE(game,    //
                  ">@...", //
                  ".....", //
                  ".....", //
                  "*....");
    CHECK_INT(snake_board_growth(snake_game_board(game), 0), 1);
    snake_game_free(game);
}

static void poison_moves_to_the_newest_food(void)
{
    SnakeGame *game = picture_game(WITH_POISON, PICTURE(">>@1....", //
                                                        "........", //
                                                        "........", //
                                                        "........", //
                                                        "2!......"));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    CHECK_PICTURE(game,       //
                  ">>>@....", //
                  "........", //
                  "........", //
                  "........", //
                  "1....!2.");
    snake_game_free(game);
}

static void poison_grows_neither_near_the_head_nor_ahead(void)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        SnakeGame *game = picture_level(WITH_POISON, seed,
                                        PICTURE("@....", //
                                                ".....", //
                                                "#####", //
                                                "#####"));
        SnakePoint poison;
        if (snake_board_poison(snake_game_board(game), &poison)) {
            CHECK(poison.x * poison.x + poison.y * poison.y > 4);
            CHECK(!snake_point_equal(poison, (SnakePoint){3, 0}));
        }
        snake_game_free(game);
    }
}

static void the_largest_board_counts_each_cell_once(void)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        const SnakePoint expected = poison_in_corner_room(7, seed);
        CHECK_POINT(poison_in_corner_room(SNAKE_MAX_SIDE, seed), expected.x, expected.y);
    }
}

static void a_mouse_runs_on_every_third_tick_once_the_head_is_near(void)
{
    SnakeGame *game = picture_game(WITH_MICE, PICTURE(">>@.......*...", //
                                                      "..............", //
                                                      "..............", //
                                                      ".............."));
    CHECK_INT(picture_play(game, ".."), SNAKE_EVENT_MOVED);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    CHECK_PICTURE(game,             //
                  "...>>@.....*..", //
                  "..............", //
                  "..............", //
                  "..............");
    CHECK_INT(picture_play(game, ".."), SNAKE_EVENT_MOVED);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    snake_game_free(game);
}

static void a_mouse_a_little_further_off_stays(void)
{
    SnakeGame *game = picture_game(WITH_MICE, PICTURE(">>@.........", //
                                                      "..........*.", //
                                                      "............", //
                                                      "............"));
    CHECK_INT(picture_play(game, "..."), SNAKE_EVENT_MOVED);
    snake_game_free(game);
}

static void a_mouse_prefers_right_to_down_and_down_to_left(void)
{
    SnakeGame *game = picture_game(WITH_MICE, PICTURE(">>@......", //
                                                      ".........", //
                                                      "...2...1.", //
                                                      ".........", //
                                                      "........."));
    CHECK_INT(picture_play(game, "..."), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    CHECK_PICTURE(game,        //
                  "...>>@...", //
                  ".........", //
                  "........1", //
                  "...2.....", //
                  ".........");
    snake_game_free(game);
}

static void a_mouse_steps_on_neither_poison_nor_the_bonus(void)
{
    SnakeGame *game = picture_game(WITH_MICE | WITH_POISON | WITH_BONUS, PICTURE(">>@......", //
                                                                                 ".........", //
                                                                                 ".......*!", //
                                                                                 ".......$."));
    CHECK_INT(picture_play(game, "..."), SNAKE_EVENT_MOVED);
    snake_game_free(game);
}

static void a_bonus_holds_a_mouse_back_to_its_last_tick(void)
{
    SnakeGame *game = picture_game(WITH_MICE | WITH_BONUS, PICTURE(">>@......", //
                                                                   ".........", //
                                                                   ".....*$..", //
                                                                   ".....#..."));
    CHECK_INT(picture_play(game, "DLURDLURDLUR"), SNAKE_EVENT_MOVED);
    CHECK_INT(picture_play(game, "DLU"), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    snake_game_free(game);
}

static void the_oldest_mouse_runs_first(void)
{
    SnakeGame *game = picture_game(WITH_MICE, PICTURE(">>@....12.", //
                                                      ".......##.", //
                                                      "..........", //
                                                      ".........."));
    CHECK_INT(picture_play(game, "..."), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    CHECK_PICTURE(game,         //
                  "...>>@.1.2", //
                  ".......##.", //
                  "..........", //
                  "..........");
    snake_game_free(game);
}

static void with_wrap_a_mouse_fears_a_head_across_the_edge(void)
{
    SnakeGame *game = picture_game(WITH_MICE | WITH_WRAP, PICTURE("v.............", //
                                                                  "v.............", //
                                                                  "@.............", //
                                                                  "..............", //
                                                                  "..............", //
                                                                  "............*.", //
                                                                  "..............", //
                                                                  ".............."));
    CHECK_INT(picture_play(game, "..."), SNAKE_EVENT_MOVED | SNAKE_EVENT_MICE_RAN);
    CHECK_POINT(snake_board_food_at(snake_game_board(game), 0), 11, 5);
    snake_game_free(game);
}

static void no_mouse_runs_while_grace_holds_the_snake(void)
{
    SnakeGame *game = picture_game(WITH_MICE | WITH_GRACE, PICTURE(">>@..", //
                                                                   ".....", //
                                                                   "...*.", //
                                                                   "....."));
    CHECK_INT(picture_play(game, "..."), SNAKE_EVENT_WAITED);
    snake_game_free(game);
}

int main(void)
{
    RUN(a_rock_falls_where_the_worked_value_says);
    RUN(poison_grows_and_is_eaten_as_the_worked_values_say);
    RUN(a_mouse_runs_as_the_worked_value_says);
    RUN(each_twist_is_a_switch_of_its_own_for_a_lone_snake);
    RUN(a_rock_keeps_clear_of_the_head_the_edges_and_the_walls);
    RUN(with_no_room_no_rock_falls);
    RUN(an_odd_food_brings_no_rock);
    RUN(a_rock_is_a_wall);
    RUN(poison_costs_three_points_and_three_cells);
    RUN(poison_leaves_three_cells_and_no_debt);
    RUN(poison_takes_nothing_from_a_snake_that_is_still_growing);
    RUN(poison_moves_to_the_newest_food);
    RUN(poison_grows_neither_near_the_head_nor_ahead);
    RUN(the_largest_board_counts_each_cell_once);
    RUN(a_mouse_runs_on_every_third_tick_once_the_head_is_near);
    RUN(a_mouse_a_little_further_off_stays);
    RUN(a_mouse_prefers_right_to_down_and_down_to_left);
    RUN(a_mouse_steps_on_neither_poison_nor_the_bonus);
    RUN(a_bonus_holds_a_mouse_back_to_its_last_tick);
    RUN(the_oldest_mouse_runs_first);
    RUN(with_wrap_a_mouse_fears_a_head_across_the_edge);
    RUN(no_mouse_runs_while_grace_holds_the_snake);
    return check_report();
}

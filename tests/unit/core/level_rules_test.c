/* The rules that a level adds: walls, the one-cell start, and where food may grow. */
#include "support/picture.h"

static SnakeGame *gate_game(void)
{
    return picture_level(WITH_WRAP, 1,
                         PICTURE("....##....", //
                                 "..........", //
                                 ".@........", //
                                 "....##...."));
}

static SnakeDirection first_heading(unsigned with, Picture picture)
{
    SnakeGame *game = picture_level(with, 1, picture);
    const SnakeDirection heading = snake_board_heading(snake_game_board(game), 0);
    snake_game_free(game);
    return heading;
}

/* Over many seeds, the first food must land on every `.` and on nothing else. */
static void check_where_food_grows(unsigned with, Picture picture)
{
    bool had_food[8][16] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        SnakeGame *game = picture_level(with, seed, picture);
        SnakePoint food;
        CHECK(snake_board_food(snake_game_board(game), &food));
        had_food[food.y][food.x] = true;
        snake_game_free(game);
    }
    for (int y = 0; picture[y]; y++) {
        for (int x = 0; picture[y][x]; x++) {
            CHECK_INT(had_food[y][x], picture[y][x] == '.');
        }
    }
}

static void a_wall_is_a_crash(void)
{
    SnakeGame *game = picture_game(0, PICTURE("....*", //
                                              ">>@#.", //
                                              ".....", //
                                              "....."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_WALL);
    snake_game_free(game);
}

static void a_wall_across_the_edge_is_a_crash(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE("....*", //
                                                      "#.>>@", //
                                                      ".....", //
                                                      "....."));
    picture_play(game, ".");
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_WALL);
    snake_game_free(game);
}

static void the_snake_grows_from_one_cell_to_three_without_scoring(void)
{
    SnakeGame *game = picture_game(0, PICTURE("@.....", //
                                              "......", //
                                              "......", //
                                              ".....*"));
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(snake_board_growth(board, 0), 2);
    picture_play(game, "...");
    CHECK_PICTURE(game,
                  ".>>@..", //
                  "......", //
                  "......", //
                  ".....*");
    CHECK_INT(snake_board_growth(board, 0), 0);
    CHECK_INT(snake_board_score(board, 0), 0);
    snake_game_free(game);
}

static void food_on_the_first_tick_puts_the_growth_off(void)
{
    SnakeGame *game = picture_game(0, PICTURE("@*....", //
                                              "......", //
                                              "......", //
                                              "......"));
    picture_play(game, "....");
    CHECK_INT(snake_board_length(snake_game_board(game), 0), 4);
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 1);
    snake_game_free(game);
}

static void only_a_snake_of_one_cell_with_no_turn_queued_may_reverse(void)
{
    SnakeGame *game = gate_game();
    CHECK(snake_game_turn(game, 0, SNAKE_LEFT));
    CHECK(!snake_game_turn(game, 0, SNAKE_RIGHT));
    snake_game_tick(game);
    CHECK(!snake_game_turn(game, 0, SNAKE_RIGHT));
    snake_game_free(game);
}

static void it_first_heads_along_the_longest_run(void)
{
    CHECK_INT(first_heading(0, PICTURE("....", "....", "....", ".@..")), SNAKE_UP);
    CHECK_INT(first_heading(0, PICTURE("....", "...@", "....", "....")), SNAKE_LEFT);
    CHECK_INT(first_heading(0, PICTURE("@.#...", "......", "......", "......")), SNAKE_DOWN);
    CHECK_INT(first_heading(WITH_WRAP, PICTURE("@#....", "......", "......", "......")),
              SNAKE_LEFT);
}

static void ties_go_right_down_left_up(void)
{
    CHECK_INT(first_heading(0, PICTURE(".....", ".....", "..@..", ".....", ".....")), SNAKE_RIGHT);
    CHECK_INT(first_heading(0, PICTURE(".....", ".....", "..@#.", ".....", ".....")), SNAKE_DOWN);
    CHECK_INT(first_heading(0, PICTURE(".....", ".....", "..@#.", "..#..", ".....")), SNAKE_LEFT);
    CHECK_INT(first_heading(WITH_WRAP, PICTURE("....", ".@..", "....", "....")), SNAKE_RIGHT);
}

/* In these pictures `x` is floor on which no food may grow. */
static void food_keeps_out_of_sealed_rooms_and_dead_ends(void)
{
    check_where_food_grows(0, PICTURE("@..xxx#xx", //
                                      "...#x##xx", //
                                      "#.##x####", //
                                      "...######", //
                                      "...xx####"));
}

static void wrap_opens_rooms_and_corridors_to_food(void)
{
    check_where_food_grows(WITH_WRAP, PICTURE("#######", //
                                              "@.###..", //
                                              "..#x#..", //
                                              ".##x##.", //
                                              ".......", //
                                              "#######"));
}

static void filling_the_cells_that_take_food_wins(void)
{
    SnakeGame *game = picture_game(0, PICTURE("v<..", //
                                              "@*##", //
                                              "####", //
                                              "...."));
    picture_play(game, "R");
    CHECK_INT(snake_board_status(snake_game_board(game)), SNAKE_WON);
    snake_game_free(game);
}

static void the_worked_values_hold(void)
{
    SnakeGame *game = gate_game();
    picture_play(game, "LLL");
    CHECK_PICTURE(game,
                  "....##....", //
                  "..........", //
                  "<.*.....@<", //
                  "....##....");
    snake_game_free(game);

    game = gate_game();
    picture_play(game, "...");
    CHECK_PICTURE(game,
                  "....##....", //
                  "..........", //
                  ".>>>@....*", //
                  "....##....");
    snake_game_free(game);
}

static void a_run_of_one_cell_decides_the_heading_too(void)
{
    SnakeGame *game = picture_level(0, 1,
                                    PICTURE("..##", //
                                            ".@##", //
                                            "####", //
                                            "####"));
    CHECK_INT(snake_board_heading(snake_game_board(game), 0), SNAKE_LEFT);
    snake_game_free(game);
}

static void food_grows_only_in_the_room_at_the_foot_of_a_tall_level(void)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        SnakeGame *game = picture_level(0, seed,
                                        PICTURE("@###", //
                                                ".###", //
                                                ".###", //
                                                ".###", //
                                                "..##", //
                                                "....", //
                                                "###.", //
                                                "###."));
        SnakePoint food = {0, 0};
        CHECK(snake_board_food(snake_game_board(game), &food));
        CHECK(food.x <= 1 && (food.y == 4 || food.y == 5));
        snake_game_free(game);
    }
}

int main(void)
{
    RUN(a_wall_is_a_crash);
    RUN(a_wall_across_the_edge_is_a_crash);
    RUN(the_snake_grows_from_one_cell_to_three_without_scoring);
    RUN(food_on_the_first_tick_puts_the_growth_off);
    RUN(only_a_snake_of_one_cell_with_no_turn_queued_may_reverse);
    RUN(it_first_heads_along_the_longest_run);
    RUN(ties_go_right_down_left_up);
    RUN(food_keeps_out_of_sealed_rooms_and_dead_ends);
    RUN(wrap_opens_rooms_and_corridors_to_food);
    RUN(filling_the_cells_that_take_food_wins);
    RUN(the_worked_values_hold);
    RUN(a_run_of_one_cell_decides_the_heading_too);
    RUN(food_grows_only_in_the_room_at_the_foot_of_a_tall_level);
    return check_report();
}

/* Portals, one picture at a time. */
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

/* Compares the map of a level with a picture, in which `-` is a dead end and `x` is sealed off. */
static void check_map(Picture level, Picture expected)
{
    SnakeRules *rules = picture_rules(0, level);
    const size_t width = strlen(level[0]);
    size_t height = 1;
    while (level[height]) {
        height++;
    }
    SnakeGround *map = calloc(width * height, sizeof *map); /* no more, for a sanitizer's sake */
    snake_rules_map(rules, map);
    for (size_t y = 0; y < height; y++) {
        char row[20] = "";
        for (size_t x = 0; x < width; x++) {
            row[x] = ".-x#O"[map[y * width + x]];
        }
        CHECK_TEXT(row, expected[y]);
    }
    free(map);
    snake_rules_free(rules);
}

static void the_worked_value_holds(void)
{
    SnakeGame *game = picture_level(0, 1,
                                    PICTURE(".........", //
                                            ".@.a.....", //
                                            ".........", //
                                            ".....a...", //
                                            "........."));
    picture_play(game, "..");
    CHECK_PICTURE(game, ".........", //
                  ".>>a.....",       //
                  ".......*.",       //
                  ".....a@..",       //
                  ".........");
    snake_game_free(game);
}

static void a_step_goes_on_beyond_the_twin_on_the_same_heading(void)
{
    SnakeGame *game = picture_game(0, PICTURE("........", //
                                              ">>@a....", //
                                              "........", //
                                              ".....a..", //
                                              "*......."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED);
    CHECK_PICTURE(game, "........", //
                  ".>>a....",       //
                  "........",       //
                  ".....a@.",       //
                  "*.......");
    picture_play(game, "DLU");
    CHECK_PICTURE(game, "...@....", //
                  "...a....",       //
                  "........",       //
                  ".....a..",       //
                  "*....^<.");
    snake_game_free(game);
}

static void the_snake_eats_and_crashes_on_the_far_side(void)
{
    SnakeGame *game = picture_game(0, PICTURE("........", //
                                              ">>@a....", //
                                              "........", //
                                              ".....a*.", //
                                              "........"));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    snake_game_free(game);

    game = picture_game(0, PICTURE("v<<<<<..", //
                                   ">@a..^..", //
                                   ".....^..", //
                                   "....a^..", //
                                   "*....^.."));
    picture_play(game, ".");
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_SELF);
    snake_game_free(game);
}

static void a_step_that_comes_out_on_the_head_is_a_crash(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>v..", //
                                              ".a@a.", //
                                              ".....", //
                                              "....*"));
    CHECK(!snake_board_joined(snake_game_board(game), (SnakePoint){2, 1}, SNAKE_RIGHT));
    picture_play(game, "R");
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_SELF);
    snake_game_free(game);

    game = picture_game(0, PICTURE(".....", //
                                   ".a@a.", //
                                   ".....", //
                                   "....*"));
    picture_play(game, "L");
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_SELF);
    snake_game_free(game);
}

static void the_board_shows_them_as_neither_wall_nor_snake(void)
{
    SnakeGame *game = picture_game(0, PICTURE("........", //
                                              ".a.>>b..", //
                                              "........", //
                                              ".b@..a..", //
                                              "*......."));
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(snake_board_portals(board), 2);
    CHECK_POINT(snake_board_portal(board, 1, 0), 1, 1);
    CHECK_POINT(snake_board_portal(board, 1, 1), 5, 3);
    CHECK_POINT(snake_board_portal(board, 0, 1), 1, 3);
    CHECK_INT(snake_board_portal_at(board, (SnakePoint){5, 1}), 0);
    CHECK_INT(snake_board_portal_at(board, (SnakePoint){1, 1}), 1);
    CHECK_INT(snake_board_portal_at(board, (SnakePoint){5, 3}), 1);
    CHECK_INT(snake_board_portal_at(board, (SnakePoint){0, 0}), -1);
    CHECK_INT(snake_board_portal_at(board, (SnakePoint){SNAKE_MAX_SIDE + 1, 0}), -1);
    CHECK(!snake_board_is_wall(board, (SnakePoint){5, 1}));
    CHECK_INT(snake_board_owner(board, (SnakePoint){5, 1}), SNAKE_NOBODY);

    CHECK(snake_board_joined(board, (SnakePoint){4, 1}, SNAKE_RIGHT));
    CHECK(snake_board_joined(board, (SnakePoint){2, 3}, SNAKE_LEFT));
    CHECK(!snake_board_joined(board, (SnakePoint){5, 1}, SNAKE_LEFT));
    SnakePoint point = {5, 2};
    CHECK(snake_board_step(board, &point, SNAKE_DOWN));
    CHECK_POINT(point, 1, 2);
    snake_game_free(game);
}

static void neighbours_by_two_ways_are_joined_by_the_one_taken(void)
{
    SnakeGame *game = picture_game(0, PICTURE("..v..", //
                                              ".av..", //
                                              "..@a.", //
                                              "....*"));
    const SnakeBoard *board = snake_game_board(game);
    CHECK(snake_board_joined(board, (SnakePoint){2, 2}, SNAKE_UP));
    CHECK(!snake_board_joined(board, (SnakePoint){2, 2}, SNAKE_RIGHT));
    CHECK(!snake_board_joined(board, (SnakePoint){2, 1}, SNAKE_LEFT));
    snake_game_free(game);
}

static SnakeDirection first_heading(Picture picture)
{
    SnakeGame *game = picture_level(0, 1, picture);
    const SnakeDirection heading = snake_board_heading(snake_game_board(game), 0);
    snake_game_free(game);
    return heading;
}

static void the_first_heading_counts_the_run_through_portals(void)
{
    CHECK_INT(first_heading(PICTURE("........", //
                                    ".a@.....", //
                                    "........", //
                                    "......a.", //
                                    "........")),
              SNAKE_LEFT);
}

static void a_straight_run_ends_when_it_comes_back_to_the_start(void)
{
    CHECK_INT(first_heading(PICTURE(".......", //
                                    ".a@..a.", //
                                    ".......", //
                                    ".......")),
              SNAKE_RIGHT);
    CHECK_INT(first_heading(PICTURE(".......", //
                                    ".a@..a.", //
                                    ".......", //
                                    ".......", //
                                    ".......")),
              SNAKE_DOWN);
}

static void reach_goes_through_portals(void)
{
    check_map(PICTURE("@..#...#.", //
                      ".a.#.a.#.", //
                      "...#...#.", //
                      "#.#######"),
              PICTURE("...#...#x", //
                      ".O.#.O.#x", //
                      "...#...#x", //
                      "#-#######"));
}

static void a_level_that_is_refused_still_has_a_map(void)
{
    check_map(PICTURE("@.a#..", //
                      "...#a.", //
                      "...#..", //
                      "######"),
              PICTURE("..O#..", //
                      "...#O.", //
                      "...#--", //
                      "######"));

    SnakeGround map[4 * 4];
    SnakeRules *rules = snake_rules_new(4, 4);
    snake_rules_set_start(rules, (SnakePoint){0, 0});
    snake_rules_add_wall(rules, (SnakePoint){0, 0});
    snake_rules_map(rules, map);
    CHECK_INT(map[0], SNAKE_GROUND_WALL);
    snake_rules_free(rules);
}

static void a_portal_can_be_a_cells_second_way_out(void)
{
    check_map(PICTURE("@..##.#", //
                      ".a.#.a.", //
                      "...##.#", //
                      "#######"),
              PICTURE("...##-#", //
                      ".O.#-O-", //
                      "...##-#", //
                      "#######"));
    check_map(PICTURE("@..##..", //
                      ".a.#.a.", //
                      "...##.#", //
                      "#######"),
              PICTURE("...##..", //
                      ".O.#-O.", //
                      "...##-#", //
                      "#######"));
}

static void a_cell_is_not_its_own_neighbour(void)
{
    check_map(PICTURE("@....", //
                      ".a.a.", //
                      "..#..", //
                      "#####"),
              PICTURE(".....", //
                      ".O-O.", //
                      "..#..", //
                      "#####"));
}

static void one_neighbour_by_two_ways_counts_once(void)
{
    check_map(PICTURE("@....", //
                      ".a.b.", //
                      ".....", //
                      "..#..", //
                      ".b.a.", //
                      "..#.."),
              PICTURE(".....", //
                      ".O.O.", //
                      ".....", //
                      "..#..", //
                      ".O-O.", //
                      "..#.."));
}

static void check_blocked(unsigned with, Picture picture, int x, int y)
{
    SnakeRules *rules = picture_rules(with, picture);
    SnakePoint portal = {-1, -1};
    CHECK(snake_rules_blocked_portal(rules, &portal));
    CHECK_POINT(portal, x, y);
    CHECK_HAS(snake_rules_check(rules), "floor on all four sides");
    snake_rules_free(rules);
}

static void all_four_cells_beside_a_portal_must_be_floor_on_the_board(void)
{
    check_blocked(0,
                  PICTURE("@.....", //
                          ".a..#.", //
                          "....a.", //
                          "......"),
                  4, 2);
    check_blocked(0,
                  PICTURE("@.....", //
                          ".a....", //
                          "....a#", //
                          "......"),
                  4, 2);
    check_blocked(0,
                  PICTURE("@.....", //
                          ".a....", //
                          "....a.", //
                          "....#."),
                  4, 2);
    check_blocked(0,
                  PICTURE("@.....", //
                          "#a....", //
                          "....a.", //
                          "......"),
                  1, 1);
    check_blocked(0,
                  PICTURE("a.....", //
                          "..@...", //
                          "....a.", //
                          "......"),
                  0, 0);
    check_blocked(WITH_WRAP,
                  PICTURE("@.....", //
                          ".a....", //
                          ".....a", //
                          "......"),
                  5, 2);
    check_blocked(0,
                  PICTURE("@.......", //
                          ".a..ba..", //
                          "........", //
                          ".b......", //
                          "........"),
                  4, 1);
}

static void a_portal_takes_two_cells_of_floor_and_nothing_goes_on_it(void)
{
    SnakeRules *rules = snake_rules_new(8, 8);
    const SnakePoint a = {1, 1};
    const SnakePoint b = {3, 3};
    const SnakePoint wall = {7, 7};
    CHECK(!snake_rules_add_portal(rules, a, a));
    CHECK(!snake_rules_add_portal(rules, a, (SnakePoint){8, 1}));
    CHECK(snake_rules_add_portal(rules, a, b));
    CHECK_HAS(snake_rules_check(rules), "portals needs a start");
    snake_rules_add_wall(rules, wall);
    CHECK(!snake_rules_add_portal(rules, wall, (SnakePoint){5, 5}));
    CHECK(!snake_rules_add_portal(rules, (SnakePoint){5, 5}, b));
    CHECK(!snake_rules_add_wall(rules, a));
    snake_rules_set_start(rules, b);
    CHECK_HAS(snake_rules_check(rules), "on a portal");
    snake_rules_set_start(rules, (SnakePoint){2, 3});
    CHECK(snake_rules_check(rules) == NULL);
    snake_rules_free(rules);
}

static void there_are_up_to_nine_pairs(void)
{
    SnakeRules *rules = snake_rules_new(21, 5);
    for (int pair = 0; pair < 10; pair++) {
        const int x = 1 + 2 * pair;
        CHECK_INT(snake_rules_add_portal(rules, (SnakePoint){x, 1}, (SnakePoint){x, 3}), pair < 9);
    }
    snake_rules_free(rules);
}

int main(void)
{
    RUN(the_worked_value_holds);
    RUN(a_step_goes_on_beyond_the_twin_on_the_same_heading);
    RUN(the_snake_eats_and_crashes_on_the_far_side);
    RUN(a_step_that_comes_out_on_the_head_is_a_crash);
    RUN(the_board_shows_them_as_neither_wall_nor_snake);
    RUN(neighbours_by_two_ways_are_joined_by_the_one_taken);
    RUN(the_first_heading_counts_the_run_through_portals);
    RUN(a_straight_run_ends_when_it_comes_back_to_the_start);
    RUN(reach_goes_through_portals);
    RUN(a_portal_can_be_a_cells_second_way_out);
    RUN(a_cell_is_not_its_own_neighbour);
    RUN(all_four_cells_beside_a_portal_must_be_floor_on_the_board);
    RUN(a_portal_takes_two_cells_of_floor_and_nothing_goes_on_it);
    RUN(there_are_up_to_nine_pairs);
    RUN(one_neighbour_by_two_ways_counts_once);
    RUN(a_level_that_is_refused_still_has_a_map);
    return check_report();
}

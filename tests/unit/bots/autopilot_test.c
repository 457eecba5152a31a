/* The autopilot, through whole games. one_way_test.c has its invariant. */
#include "bots/autopilot/autopilot.h"
#include "game/rules.h"
#include "store/levels/level_catalog.h"
#include "support/picture.h"

#include <limits.h>

typedef struct {
    SnakeStatus status;
    int eaten;
    uint64_t ticks;
} Flight;

/* Plays until the game ends or the quota is eaten, and frees the game. */
static Flight fly(SnakeGame *game, int quota)
{
    enum { MOST_TICKS = 1000000 };
    const SnakeBoard *board = snake_game_board(game);
    Autopilot *pilot = autopilot_new(board);
    while (snake_board_status(board) == SNAKE_PLAYING && snake_board_eaten(board, 0) < quota &&
           snake_board_ticks(board) < MOST_TICKS) {
        snake_game_turn(game, 0, autopilot_choose(pilot, board));
        snake_game_tick(game);
    }
    const Flight flight = {snake_board_status(board), snake_board_eaten(board, 0),
                           snake_board_ticks(board)};
    autopilot_free(pilot);
    snake_game_free(game);
    return flight;
}

static SnakeGame *open_game(int width, int height, bool wrap, uint64_t seed)
{
    Rules rules = rules_standard();
    rules.size = (Size){width, height};
    rules.wrap = wrap;
    return rules_new_game(&rules, seed);
}

static SnakeGame *stage_game(int stage, uint64_t seed)
{
    Level level;
    Rules rules = rules_standard();
    level_catalog_campaign().load(stage, &level);
    rules_use_level(&rules, &level);
    return rules_new_game(&rules, seed);
}

static void it_fills_long_narrow_boards(void)
{
    for (int wrap = 0; wrap <= 1; wrap++) {
        CHECK_INT(fly(open_game(4, 61, wrap, 1), INT_MAX).status, SNAKE_WON);
        CHECK_INT(fly(open_game(61, 5, wrap, 1), INT_MAX).status, SNAKE_WON);
    }
}

static void it_finds_food_beyond_its_horizon_on_the_largest_board(void)
{
    CHECK_INT(fly(open_game(SNAKE_MAX_SIDE, SNAKE_MAX_SIDE, false, 1), 20).eaten, 20);
}

static void it_needs_fewer_moves_than_the_best_published_solver(void)
{
    enum { GAMES = 60, PUBLISHED = 967 };
    uint64_t moves = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        moves += fly(open_game(10, 10, false, seed), INT_MAX).ticks;
    }
    CHECK(moves / GAMES < PUBLISHED);
}

static void a_seed_gives_one_game(void)
{
    const Flight first = fly(open_game(9, 8, false, 5), INT_MAX);
    CHECK_INT(fly(open_game(9, 8, false, 5), INT_MAX).ticks, first.ticks);
}

static void it_goes_where_its_plan_says(void)
{
    SnakeGame *game = open_game(20, 20, false, 1);
    const SnakeBoard *board = snake_game_board(game);
    Autopilot *pilot = autopilot_new(board);
    SnakePoint plan[100];
    snake_game_turn(game, 0, autopilot_choose(pilot, board));
    const int count = autopilot_plan(pilot, plan, COUNT_OF(plan));
    for (int i = 0; i < count; i++) {
        snake_game_tick(game);
        CHECK_POINT(snake_board_segment(board, 0, 0), plan[i].x, plan[i].y);
        snake_game_turn(game, 0, autopilot_choose(pilot, board));
    }
    CHECK_INT(snake_board_eaten(board, 0), 1);
    autopilot_free(pilot);
    snake_game_free(game);
}

static void it_fills_a_level_with_no_walls(void)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        SnakeGame *game = picture_level(0, seed,
                                        PICTURE(".....", //
                                                "...@.", //
                                                ".....", //
                                                "....."));
        CHECK_INT(fly(game, INT_MAX).status, SNAKE_WON);
    }
}

static void every_level_of_the_campaign_can_be_finished(void)
{
    for (int stage = 1; stage <= level_catalog_campaign().stages; stage++) {
        for (uint64_t seed = 1; seed <= 20; seed++) {
            const int quota = campaign_quota(stage);
            CHECK_INT(fly(stage_game(stage, seed), quota).eaten, quota);
        }
    }
}

static void on_a_level_it_lasts_long_but_does_not_circle_for_ever(void)
{
    for (int stage = 1; stage <= level_catalog_campaign().stages; stage += 5) {
        const Flight flight = fly(stage_game(stage, 1), INT_MAX);
        CHECK(flight.status != SNAKE_PLAYING);
        CHECK(flight.eaten > 100);
    }
}

/* People compare their games with the autopilot's, so these are the first release's figures. */
static void with_one_food_its_games_do_not_change(void)
{
    CHECK_INT(fly(open_game(10, 10, false, 1), INT_MAX).ticks, 806);
    CHECK_INT(fly(open_game(9, 7, true, 1), INT_MAX).ticks, 586);
    CHECK_INT(fly(stage_game(6, 1), 20).ticks, 661);
}

static SnakeGame *fed_game(int side, int foods, bool wilt, uint64_t seed)
{
    SnakeRules *rules = snake_rules_new(side, side);
    snake_rules_set_foods(rules, foods);
    snake_rules_set_wilt(rules, wilt);
    SnakeGame *game = snake_game_new(rules, seed);
    snake_rules_free(rules);
    return game;
}

static void more_food_fills_the_board_much_sooner(void)
{
    for (int wilt = 0; wilt <= 1; wilt++) {
        const Flight one = fly(fed_game(12, 1, wilt, 1), INT_MAX);
        const Flight nine = fly(fed_game(12, 9, wilt, 1), INT_MAX);
        CHECK(one.status == SNAKE_WON && nine.status == SNAKE_WON);
        CHECK(2 * nine.ticks < one.ticks);
    }
}

static void it_goes_for_near_food_and_not_for_the_oldest(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@.2.......", //
                                              "............", //
                                              "............", //
                                              "...........1"));
    CHECK_INT(fly(game, 1).ticks, 2);
}

static void among_walls_near_means_by_the_way_round(void)
{
    SnakeGame *game = picture_game(0, PICTURE(".......2", //
                                              ".>>@....", //
                                              ".######.", //
                                              "...1...."));
    CHECK_INT(fly(game, 1).ticks, 5);
}

static void it_passes_over_food_that_would_trap_it(void)
{
    SnakeGame *game = picture_game(0, PICTURE("...#1#..", //
                                              ">>>>@...", //
                                              "........", //
                                              ".......2"));
    CHECK_INT(fly(game, 3).ticks, 5);
}

/* In this maze some food is further off than it lasts. */
static void it_sets_out_only_for_food_that_will_last(void)
{
    SnakeGame *game = picture_level(WITH_WILT, 1,
                                    PICTURE("@...............", //
                                            "................", //
                                            "##############..", //
                                            "................", //
                                            "................", //
                                            "..##############", //
                                            "................", //
                                            "................", //
                                            "##############..", //
                                            "................", //
                                            "................", //
                                            "..##############", //
                                            "................", //
                                            "................", //
                                            "##############..", //
                                            "................", //
                                            "................", //
                                            "..##############", //
                                            "................", //
                                            "................"));
    const SnakeBoard *board = snake_game_board(game);
    Autopilot *pilot = autopilot_new(board);
    int wilted = 0;
    while (snake_board_ticks(board) < 2000 && snake_board_status(board) == SNAKE_PLAYING) {
        snake_game_turn(game, 0, autopilot_choose(pilot, board));
        SnakePoint plan[200];
        const int moves = autopilot_plan(pilot, plan, COUNT_OF(plan));
        if (moves > 12 && snake_point_equal(plan[moves - 1], snake_board_food_at(board, 0))) {
            CHECK(moves <= snake_board_food_life(board, 0));
        }
        wilted += (snake_game_tick(game) & SNAKE_EVENT_WILTED) != 0;
    }
    CHECK(wilted > 0 && snake_board_status(board) == SNAKE_PLAYING);
    autopilot_free(pilot);
    snake_game_free(game);
}

static void it_takes_a_portal_that_saves_moves(void)
{
    SnakeGame *game = picture_game(0, PICTURE("..............", //
                                              ">>@a..........", //
                                              "...........a*.", //
                                              ".............."));
    CHECK_INT(fly(game, 1).ticks, 1);

    game = picture_game(0, PICTURE(".>>@..........", //
                                   "...a..........", //
                                   "...........a..", //
                                   "...........*.."));
    CHECK_INT(fly(game, 1).ticks, 1);
}

static void portals_alone_are_enough_to_break_the_one_way_graph(void)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        SnakeGame *game = picture_level(0, seed,
                                        PICTURE("@.......", //
                                                ".a...b..", //
                                                "........", //
                                                "...b..a.", //
                                                "........"));
        CHECK_INT(fly(game, 20).eaten, 20);
    }
}

static void it_finds_food_in_rooms_that_only_portals_join(void)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        SnakeRules *rules =
            picture_rules(seed % 2 ? WITH_WILT : 0, PICTURE("......#.......#......", //
                                                            ".@....#.......#......", //
                                                            "...a..#..a.b..#..b...", //
                                                            "......#.......#......", //
                                                            "......#.......#......", //
                                                            "......#.......#......"));
        snake_rules_set_foods(rules, 1 + (int)seed % 3);
        CHECK_INT(fly(snake_game_new(rules, seed), 30).eaten, 30);
        snake_rules_free(rules);
    }
}

static void it_plays_each_twist_and_all_at_once(void)
{
    static const unsigned twists[] = {WITH_ROCKS, WITH_POISON, WITH_MICE,
                                      WITH_ROCKS | WITH_POISON | WITH_MICE};
    for (int i = 0; i < 3 * COUNT_OF(twists); i++) {
        Rules rules = rules_standard();
        rules.size = (Size){14, 14};
        rules.rocks = twists[i / 3] & WITH_ROCKS;
        rules.poison = twists[i / 3] & WITH_POISON;
        rules.mice = twists[i / 3] & WITH_MICE;
        CHECK_INT(fly(rules_new_game(&rules, (uint64_t)i), 40).eaten, 40);
    }
}

static void it_goes_round_poison(void)
{
    SnakeGame *game = picture_game(WITH_POISON, PICTURE(".......", //
                                                        ">>@.!*.", //
                                                        ".......", //
                                                        "......."));
    CHECK_INT(fly(game, 1).ticks, 5);
}

static void it_eats_poison_sooner_than_crash(void)
{
    SnakeGame *game = picture_game(WITH_POISON, PICTURE("####...", //
                                                        ">>@!.*.", //
                                                        "####...", //
                                                        "......."));
    CHECK_INT(fly(game, 1).eaten, 1);
}

int main(void)
{
    RUN(it_fills_long_narrow_boards);
    RUN(it_finds_food_beyond_its_horizon_on_the_largest_board);
    RUN(it_needs_fewer_moves_than_the_best_published_solver);
    RUN(a_seed_gives_one_game);
    RUN(it_goes_where_its_plan_says);
    RUN(it_fills_a_level_with_no_walls);
    RUN(every_level_of_the_campaign_can_be_finished);
    RUN(on_a_level_it_lasts_long_but_does_not_circle_for_ever);
    RUN(with_one_food_its_games_do_not_change);
    RUN(more_food_fills_the_board_much_sooner);
    RUN(it_goes_for_near_food_and_not_for_the_oldest);
    RUN(among_walls_near_means_by_the_way_round);
    RUN(it_passes_over_food_that_would_trap_it);
    RUN(it_sets_out_only_for_food_that_will_last);
    RUN(it_takes_a_portal_that_saves_moves);
    RUN(portals_alone_are_enough_to_break_the_one_way_graph);
    RUN(it_finds_food_in_rooms_that_only_portals_join);
    RUN(it_plays_each_twist_and_all_at_once);
    RUN(it_goes_round_poison);
    RUN(it_eats_poison_sooner_than_crash);
    return check_report();
}

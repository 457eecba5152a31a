/* The rules for three to six snakes, one picture at a time. Their heads are @ & C D E F. */
#include "support/picture.h"

#include <stddef.h>

static SnakeGame *new_party(int snakes, int width, int height)
{
    SnakeRules *rules = snake_rules_new(width, height);
    CHECK(snake_rules_set_snakes(rules, snakes));
    SnakeGame *game = snake_game_new(rules, 1);
    snake_rules_free(rules);
    return game;
}

/* The causes are a character for each snake: `.` for none, or wall, self, rival or head-on. */
#define CHECK_ROUND(game, status, winner, causes) check_round(HERE, game, status, winner, causes)
static void check_round(Place place, const SnakeGame *game, SnakeStatus status, int winner,
                        const char *causes)
{
    const SnakeBoard *board = snake_game_board(game);
    char actual[SNAKE_MAX_SNAKES + 1] = "";
    for (int player = 0; player < snake_board_players(board); player++) {
        actual[player] = ".wsrh"[snake_board_cause(board, player)];
    }
    check_text(place, actual, causes);
    check_int(place, snake_board_status(board), status, "the status");
    check_int(place, snake_board_winner(board), winner, "the winner");
}

static void they_start_in_rows_from_either_side_in_turn(void)
{
    SnakeGame *game = new_party(6, 8, 9);
    CHECK_PICTURE(game, "........", //
                  ">>@.....",       //
                  ".....&<<",       //
                  ">>C.....",       //
                  ".......*",       //
                  ".....D<<",       //
                  ">>E.....",       //
                  ".....F<<",       //
                  "........");
    snake_game_free(game);
}

static void six_snakes_play_a_round_to_its_end(void)
{
    SnakeGame *game = new_party(6, 8, 7);
    CHECK(snake_game_turn(game, 5, SNAKE_UP));
    CHECK(!snake_game_turn(game, 6, SNAKE_UP));
    snake_game_clear_turns(game);
    PLAY_PARTY(game, "......", "......", "......", "......", "......", "......");
    CHECK_ROUND(game, SNAKE_OVER, SNAKE_NOBODY, "wwwwww");
    snake_game_free(game);
}

static void the_board_is_at_least_8_wide_with_more_rows_than_snakes(void)
{
    for (int snakes = 3; snakes <= SNAKE_MAX_SNAKES; snakes++) {
        SnakeGame *game = new_party(snakes, 8, snakes + 1);
        CHECK(game != NULL);
        snake_game_free(game);
        CHECK(!new_party(snakes, 7, snakes + 1));
        CHECK(snakes < SNAKE_MIN_SIDE || !new_party(snakes, 8, snakes));
    }
}

static void there_is_no_seventh_snake_and_no_bonus_or_grace(void)
{
    for (int extra = 0; extra < 2; extra++) {
        SnakeRules *rules = snake_rules_new(8, 8);
        CHECK(snake_rules_set_snakes(rules, 1) && snake_rules_set_snakes(rules, 3));
        CHECK(!snake_rules_set_snakes(rules, 0));
        CHECK(!snake_rules_set_snakes(rules, 7));
        snake_rules_set_bonus(rules, extra == 0);
        snake_rules_set_grace(rules, extra == 1);
        CHECK_HAS(snake_rules_check(rules), "three or more snakes have no");
        snake_rules_free(rules);
    }
}

static void a_duel_is_two_snakes_and_no_duel_is_one(void)
{
    for (int on = 0; on <= 1; on++) {
        SnakeRules *rules = snake_rules_new(8, 8);
        snake_rules_set_snakes(rules, 5);
        snake_rules_set_duel(rules, on);
        SnakeGame *game = snake_game_new(rules, 1);
        CHECK_INT(snake_board_players(snake_game_board(game)), 1 + on);
        snake_game_free(game);
        snake_rules_free(rules);
    }
    CHECK_INT(SNAKE_MAX_PLAYERS, 2);
}

static void three_of_one_length_that_meet_all_crash(void)
{
    SnakeGame *game = new_party(3, 9, 8);
    CHECK_INT(PLAY_PARTY(game, ".D.", "...", ".U."), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
    CHECK_ROUND(game, SNAKE_OVER, SNAKE_NOBODY, "hhh");
    snake_game_free(game);
}

static void the_one_left_wins_and_nothing_moves_or_vanishes(void)
{
    SnakeGame *game = new_party(3, 9, 8);
    PLAY_PARTY(game, ".D.", "...", "...");
    CHECK_ROUND(game, SNAKE_OVER, 2, "hh.");
    CHECK_PICTURE(game, ".........", //
                  ".........",       //
                  "..>v.....",       //
                  "...@.....",       //
                  "..*.&<<..",       //
                  ".........",       //
                  "..>>C....",       //
                  ".........");
    snake_game_free(game);
}

static void a_snake_that_crashes_vanishes_while_two_play_on(void)
{
    SnakeGame *game = new_party(3, 9, 8);
    const SnakeBoard *board = snake_game_board(game);
    CHECK_INT(PLAY_PARTY(game, "U..", "...", "...") & ~(unsigned)SNAKE_EVENT_ATE,
              SNAKE_EVENT_CRASHED | SNAKE_EVENT_MOVED);
    CHECK_ROUND(game, SNAKE_PLAYING, SNAKE_NOBODY, "w..");
    CHECK_INT(snake_board_length(board, 0), 0);
    CHECK_POINT(snake_board_segment(board, 1, 0), 3, 4);
    CHECK_POINT(snake_board_segment(board, 2, 0), 5, 6);
    snake_game_free(game);
}

static void it_keeps_its_score_and_cause_has_no_cells_and_takes_no_turns(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>>>@...", //
                                              ".>>&....", //
                                              "........", //
                                              ">>C....*"));
    snake_game_turn(game, 0, SNAKE_UP);
    snake_game_turn(game, 0, SNAKE_LEFT);
    snake_game_tick(game);
    CHECK_INT(snake_game_queued(game, 0), 0);
    CHECK(!snake_game_turn(game, 0, SNAKE_RIGHT));
    CHECK_INT(PLAY_PARTY(game, ".", "U", "."), SNAKE_EVENT_MOVED);
    CHECK_PICTURE(game, "....&...", //
                  "...>^...",       //
                  "........",       //
                  "..>>C..*");
    CHECK_ROUND(game, SNAKE_PLAYING, SNAKE_NOBODY, "w..");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 2);
    snake_game_free(game);
}

static void a_snake_is_in_the_way_on_the_tick_that_it_crashes_but_not_its_tail(void)
{
    SnakeGame *game = picture_game(0, PICTURE("...>>>>@", //
                                              ".>>&.>>C", //
                                              "........", //
                                              ">>D.....", //
                                              ".......*"));
    PLAY_PARTY(game, ".", "U", "U", ".");
    CHECK_PICTURE(game, "...&....", //
                  "..>^....",       //
                  "........",       //
                  ".>>D....",       //
                  ".......*");
    CHECK_ROUND(game, SNAKE_PLAYING, SNAKE_NOBODY, "w.r.");
    snake_game_free(game);
}

static void a_tail_stays_if_its_snake_would_eat_even_though_it_crashes(void)
{
    SnakeGame *game = picture_game(0, PICTURE("..>>@*&<", //
                                              ">>C....^", //
                                              "........", //
                                              ">>D.....", //
                                              ">>E.....", //
                                              "........"));
    PLAY_PARTY(game, ".", ".", "U", ".", ".");
    CHECK_PICTURE(game, ".....*..", //
                  "........",       //
                  "........",       //
                  ".>>D....",       //
                  ".>>E....",       //
                  "........");
    CHECK_ROUND(game, SNAKE_PLAYING, SNAKE_NOBODY, "hhr..");
    snake_game_free(game);
}

static void snakes_can_follow_each_others_tails_in_a_ring(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@v....", //
                                              "C..v....", //
                                              "^..&....", //
                                              "^D<<...*", //
                                              "........"));
    PLAY_PARTY(game, ".", ".", ".", ".");
    CHECK_PICTURE(game, "C>>@....", //
                  "^..v....",       //
                  "^..v....",       //
                  "D<<&...*",       //
                  "........");
    snake_game_free(game);
}

static void of_those_that_share_a_target_the_longest_lives_and_eats(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@*&<<<", //
                                              "...C<<..", //
                                              "........", //
                                              ">>D.....", //
                                              "........"));
    PLAY_PARTY(game, ".", ".", "U", ".");
    CHECK_ROUND(game, SNAKE_PLAYING, SNAKE_NOBODY, "h.h.");
    CHECK_INT(snake_board_length(snake_game_board(game), 1), 5);
    snake_game_free(game);
}

static void if_the_longest_are_equal_they_crash_too(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@.&<<<", //
                                              "...C<<<.", //
                                              "........", //
                                              ">>D....*", //
                                              "........"));
    PLAY_PARTY(game, ".", ".", "U", ".");
    CHECK_ROUND(game, SNAKE_OVER, 3, "hhh.");
    snake_game_free(game);
}

static void two_that_meet_on_a_third_have_hit_its_body(void)
{
    SnakeGame *game = picture_game(0, PICTURE("...v....", //
                                              ">>@v&<<.", //
                                              "...C....", //
                                              ".......*"));
    PLAY_PARTY(game, ".", ".", ".");
    CHECK_ROUND(game, SNAKE_OVER, 2, "rr.");
    snake_game_free(game);
}

static void the_cells_of_a_vanished_snake_get_no_food_until_a_food_leaves(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE(">>>>>>>@", //
                                                      "v<<<<<<<", //
                                                      ">>>>>>>&", //
                                                      "12>>>>>C"));
    const SnakeBoard *board = snake_game_board(game);
    PLAY_PARTY(game, "..", "UL", ".U");
    CHECK_ROUND(game, SNAKE_PLAYING, SNAKE_NOBODY, "..r");
    CHECK_INT(snake_board_foods(board), 1);
    PLAY_PARTY(game, "U", ".", ".");
    CHECK_INT(snake_board_foods(board), 2);
    snake_game_free(game);
}

static void play_to_the_end(SnakeGame *game)
{
    while (snake_game_tick(game)) {
    }
    CHECK_INT(snake_board_ticks(snake_game_board(game)), 1000);
}

static void after_tick_1000_the_one_longest_living_snake_wins(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE(">>@.....", //
                                                      ">>&.....", //
                                                      ">>>C....", //
                                                      ">>>v....", //
                                                      "..D<....", //
                                                      ".......*"));
    PLAY_PARTY(game, ".", ".", ".", "U");
    play_to_the_end(game);
    CHECK_ROUND(game, SNAKE_OVER, 2, "...s");
    snake_game_free(game);
}

static void or_it_is_a_draw(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE(">>>@....", //
                                                      ">>>&....", //
                                                      ">>C.....", //
                                                      ".......*"));
    play_to_the_end(game);
    CHECK_ROUND(game, SNAKE_OVER, SNAKE_NOBODY, "...");
    snake_game_free(game);
}

static void with_no_food_left_the_round_is_over(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE(">>>>>>>@", //
                                                      ">>>>>>>&", //
                                                      ">>>>>>>v", //
                                                      "*C<<<<<<"));
    PLAY_PARTY(game, ".", ".", ".");
    CHECK_ROUND(game, SNAKE_OVER, 2, "...");
    snake_game_free(game);
}

int main(void)
{
    RUN(they_start_in_rows_from_either_side_in_turn);
    RUN(the_board_is_at_least_8_wide_with_more_rows_than_snakes);
    RUN(there_is_no_seventh_snake_and_no_bonus_or_grace);
    RUN(a_duel_is_two_snakes_and_no_duel_is_one);
    RUN(three_of_one_length_that_meet_all_crash);
    RUN(the_one_left_wins_and_nothing_moves_or_vanishes);
    RUN(a_snake_that_crashes_vanishes_while_two_play_on);
    RUN(it_keeps_its_score_and_cause_has_no_cells_and_takes_no_turns);
    RUN(a_snake_is_in_the_way_on_the_tick_that_it_crashes_but_not_its_tail);
    RUN(a_tail_stays_if_its_snake_would_eat_even_though_it_crashes);
    RUN(snakes_can_follow_each_others_tails_in_a_ring);
    RUN(of_those_that_share_a_target_the_longest_lives_and_eats);
    RUN(if_the_longest_are_equal_they_crash_too);
    RUN(two_that_meet_on_a_third_have_hit_its_body);
    RUN(after_tick_1000_the_one_longest_living_snake_wins);
    RUN(or_it_is_a_draw);
    RUN(with_no_food_left_the_round_is_over);
    RUN(the_cells_of_a_vanished_snake_get_no_food_until_a_food_leaves);
    RUN(six_snakes_play_a_round_to_its_end);
    return check_report();
}

/* The rules of a duel, one picture at a time. `@` is snake 1 and `&` is snake 2. */
#include "support/picture.h"

static SnakeGame *new_duel(int width, int height, bool wrap)
{
    SnakeRules *rules = snake_rules_new(width, height);
    snake_rules_set_duel(rules, true);
    snake_rules_set_wrap(rules, wrap);
    SnakeGame *game = snake_game_new(rules, 1);
    snake_rules_free(rules);
    return game;
}

/* Checks how the round ended, and frees the game. */
#define CHECK_END(game, winner, first, second) check_end(HERE, game, winner, first, second)
static void check_end(Place place, SnakeGame *game, int winner, SnakeCause first, SnakeCause second)
{
    const SnakeBoard *board = snake_game_board(game);
    check_int(place, snake_board_status(board), SNAKE_OVER, "the status");
    check_int(place, snake_board_winner(board), winner, "the winner");
    check_int(place, snake_board_cause(board, 0), first, "snake 1's cause");
    check_int(place, snake_board_cause(board, 1), second, "snake 2's cause");
    check_int(place, snake_game_tick(game), 0, "a tick after the end");
    snake_game_free(game);
}

static void the_snakes_start_opposite_each_other(void)
{
    SnakeGame *game = new_duel(8, 5, false);
    CHECK_PICTURE(game,
                  "........", //
                  ">>@.....", //
                  "......*.", //
                  ".....&<<", //
                  "........");
    CHECK_INT(snake_board_players(snake_game_board(game)), 2);
    CHECK_INT(snake_board_heading(snake_game_board(game), 0), SNAKE_RIGHT);
    CHECK_INT(snake_board_heading(snake_game_board(game), 1), SNAKE_LEFT);
    CHECK_INT(snake_board_winner(snake_game_board(game)), SNAKE_NOBODY);
    snake_game_free(game);
}

static void a_duel_takes_no_bonus_or_grace(void)
{
    for (int extra = 0; extra < 2; extra++) {
        SnakeRules *rules = snake_rules_new(8, 8);
        snake_rules_set_duel(rules, true);
        snake_rules_set_bonus(rules, extra == 0);
        snake_rules_set_grace(rules, extra == 1);
        CHECK_HAS(snake_rules_check(rules), "a duel has no");
        CHECK(!snake_game_new(rules, 1));
        snake_rules_free(rules);
    }
}

static void each_snake_has_a_queue_of_its_own(void)
{
    SnakeGame *game = new_duel(8, 5, false);
    CHECK(snake_game_turn(game, 0, SNAKE_UP));
    CHECK(snake_game_turn(game, 0, SNAKE_RIGHT));
    CHECK(snake_game_turn(game, 0, SNAKE_DOWN));
    CHECK(!snake_game_turn(game, 1, SNAKE_RIGHT));
    CHECK(snake_game_turn(game, 1, SNAKE_DOWN));
    CHECK_INT(snake_game_tick(game), SNAKE_EVENT_MOVED);
    CHECK_PICTURE(game,
                  "..@.....", //
                  ".>^.....", //
                  "......*.", //
                  ".....v<.", //
                  ".....&..");
    snake_game_free(game);
}

static void the_worked_value_is_a_draw_on_each_others_bodies(void)
{
    SnakeGame *game = new_duel(7, 4, false);
    CHECK_INT(picture_duel(game, ".D", ".U"), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
    CHECK_PICTURE(game,
                  ".......", //
                  ".>>@...", //
                  ".*.&<<.", //
                  ".......");
    CHECK_INT(snake_board_ticks(snake_game_board(game)), 2);
    CHECK_END(game, SNAKE_NOBODY, SNAKE_CAUSE_RIVAL, SNAKE_CAUSE_RIVAL);
}

static void head_on_at_equal_length_is_a_draw(void)
{
    SnakeGame *game = picture_game(0, PICTURE("*......", //
                                              ">>@.&<<", //
                                              ".......", //
                                              "......."));
    picture_duel(game, ".", ".");
    CHECK_END(game, SNAKE_NOBODY, SNAKE_CAUSE_HEAD_ON, SNAKE_CAUSE_HEAD_ON);
}

static void head_on_the_shorter_crashes(void)
{
    SnakeGame *game = picture_game(0, PICTURE("*......", //
                                              ">>@.&<<", //
                                              "^......", //
                                              "......."));
    picture_duel(game, ".", ".");
    CHECK_END(game, 0, SNAKE_CAUSE_NONE, SNAKE_CAUSE_HEAD_ON);
}

static void both_on_the_food_is_head_on_and_nobody_eats(void)
{
    SnakeGame *game = picture_game(0, PICTURE(".......", //
                                              ">>@*&<<", //
                                              "......^", //
                                              "......."));
    CHECK_INT(picture_duel(game, ".", "."), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
    CHECK_PICTURE(game,
                  ".......", //
                  ">>@*&<<", //
                  "......^", //
                  ".......");
    CHECK_END(game, 1, SNAKE_CAUSE_HEAD_ON, SNAKE_CAUSE_NONE);
}

static void swapping_cells_is_a_draw_at_any_length(void)
{
    SnakeGame *game = picture_game(0, PICTURE("*......", //
                                              ">>@&<<<", //
                                              ".......", //
                                              "......."));
    picture_duel(game, ".", ".");
    CHECK_END(game, SNAKE_NOBODY, SNAKE_CAUSE_RIVAL, SNAKE_CAUSE_RIVAL);
}

static void one_target_inside_a_body_is_no_head_on(void)
{
    SnakeGame *game = picture_game(0, PICTURE("*..v...", //
                                              ">>@v&..", //
                                              "...>^..", //
                                              "......."));
    picture_duel(game, ".", "L");
    CHECK_END(game, SNAKE_NOBODY, SNAKE_CAUSE_RIVAL, SNAKE_CAUSE_SELF);
}

static SnakeGame *behind_the_rivals_tail(void)
{
    return picture_game(0, PICTURE(".....*.", //
                                   ">>@>>&.", //
                                   ".......", //
                                   "......."));
}

static void the_rivals_tail_is_empty_when_it_moves_up(void)
{
    SnakeGame *game = behind_the_rivals_tail();
    CHECK_INT(picture_duel(game, ".", "."), SNAKE_EVENT_MOVED);
    CHECK_PICTURE(game,
                  ".....*.", //
                  ".>>@>>&", //
                  ".......", //
                  ".......");
    CHECK_INT(snake_board_owner(snake_game_board(game), (SnakePoint){3, 1}), 0);
    snake_game_free(game);
}

static void the_rivals_tail_is_a_crash_when_it_grows(void)
{
    SnakeGame *game = behind_the_rivals_tail();
    picture_duel(game, ".", "U");
    CHECK_END(game, 1, SNAKE_CAUSE_RIVAL, SNAKE_CAUSE_NONE);
}

static void the_rivals_tail_is_empty_even_when_it_crashes(void)
{
    SnakeGame *game = behind_the_rivals_tail();
    picture_duel(game, "..", "..");
    CHECK_END(game, 0, SNAKE_CAUSE_NONE, SNAKE_CAUSE_WALL);
}

static void heads_meet_across_the_edge_with_wrap(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE("*.......", //
                                                      "@<<.>>&.", //
                                                      "........", //
                                                      "........"));
    picture_duel(game, ".", ".");
    CHECK_END(game, SNAKE_NOBODY, SNAKE_CAUSE_HEAD_ON, SNAKE_CAUSE_HEAD_ON);
}

/* With wrap, snakes on rows of their own can go straight on for ever. */
static void run_to_the_limit(SnakeGame *game)
{
    while (snake_board_ticks(snake_game_board(game)) < SNAKE_DUEL_TICKS - 1 &&
           CHECK(!(snake_game_tick(game) & SNAKE_EVENT_ENDED))) {
    }
    CHECK_INT(snake_game_tick(game), SNAKE_EVENT_MOVED | SNAKE_EVENT_ENDED);
    CHECK_INT(snake_board_ticks(snake_game_board(game)), 1000);
}

static void at_the_tick_limit_the_longer_wins(void)
{
    SnakeGame *game = picture_game(WITH_WRAP, PICTURE("*.....", //
                                                      ">>@...", //
                                                      "..&<<<", //
                                                      "......"));
    run_to_the_limit(game);
    CHECK_END(game, 1, SNAKE_CAUSE_NONE, SNAKE_CAUSE_NONE);
}

static void at_the_tick_limit_equal_lengths_draw(void)
{
    SnakeGame *game = new_duel(8, 5, true);
    run_to_the_limit(game);
    CHECK_END(game, SNAKE_NOBODY, SNAKE_CAUSE_NONE, SNAKE_CAUSE_NONE);
}

static void a_full_board_goes_to_the_longer(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>>v", //
                                              "^*@<", //
                                              "^&<<", //
                                              "^>>^"));
    CHECK_INT(picture_duel(game, ".", "D"),
              SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE | SNAKE_EVENT_ENDED);
    CHECK_PICTURE(game,
                  ">>>v", //
                  "^@<<", //
                  "^v<<", //
                  "^&>^");
    CHECK_END(game, 0, SNAKE_CAUSE_NONE, SNAKE_CAUSE_NONE);
}

static void on_the_standard_board_the_snakes_start_a_quarter_of_the_way_in(void)
{
    SnakeRules *rules = snake_rules_new(20, 20);
    snake_rules_set_duel(rules, true);
    SnakeGame *game = snake_game_new(rules, 1);
    CHECK_POINT(snake_board_segment(snake_game_board(game), 0, 0), 2, 5);
    CHECK_POINT(snake_board_segment(snake_game_board(game), 1, 0), 17, 14);
    snake_game_free(game);
    snake_rules_free(rules);
}

int main(void)
{
    RUN(the_snakes_start_opposite_each_other);
    RUN(a_duel_takes_no_bonus_or_grace);
    RUN(each_snake_has_a_queue_of_its_own);
    RUN(the_worked_value_is_a_draw_on_each_others_bodies);
    RUN(head_on_at_equal_length_is_a_draw);
    RUN(head_on_the_shorter_crashes);
    RUN(both_on_the_food_is_head_on_and_nobody_eats);
    RUN(swapping_cells_is_a_draw_at_any_length);
    RUN(one_target_inside_a_body_is_no_head_on);
    RUN(the_rivals_tail_is_empty_when_it_moves_up);
    RUN(the_rivals_tail_is_a_crash_when_it_grows);
    RUN(the_rivals_tail_is_empty_even_when_it_crashes);
    RUN(heads_meet_across_the_edge_with_wrap);
    RUN(at_the_tick_limit_the_longer_wins);
    RUN(at_the_tick_limit_equal_lengths_draw);
    RUN(a_full_board_goes_to_the_longer);
    RUN(on_the_standard_board_the_snakes_start_a_quarter_of_the_way_in);
    return check_report();
}

/* The classic rules, one picture at a time. */
#include "support/picture.h"

static void check_end(const SnakeGame *game, SnakeStatus status, SnakeCause cause)
{
    CHECK_INT(snake_board_status(snake_game_board(game)), status);
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), cause);
}

static SnakeGame *small_game(unsigned with)
{
    return picture_game(with, PICTURE("....*", //
                                      ".....", //
                                      ">>@..", //
                                      ".....", //
                                      "....."));
}

static void it_moves_on_its_heading(void)
{
    SnakeGame *game = small_game(0);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED);
    CHECK_PICTURE(game,
                  "....*", //
                  ".....", //
                  ".>>@.", //
                  ".....", //
                  ".....");
    CHECK_INT(snake_board_ticks(snake_game_board(game)), 1);
    snake_game_free(game);
}

static void eating_scores_and_keeps_the_tail(void)
{
    SnakeGame *game = picture_game(0, PICTURE(".....", //
                                              ">>@*.", //
                                              ".....", //
                                              "....."));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE);
    CHECK_PICTURE(game,
                  ".....", //
                  ">>>@.", //
                  ".....", //
                  "*....");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), 1);
    snake_game_free(game);
}

static void each_wall_is_a_crash_one_step_past_the_edge(void)
{
    static const char *const to_the_edge[] = {"U.", "..", "D.", "UL."};
    for (int i = 0; i < SNAKE_DIRECTIONS; i++) {
        SnakeGame *game = small_game(0);
        picture_play(game, to_the_edge[i]);
        check_end(game, SNAKE_PLAYING, SNAKE_CAUSE_NONE);
        CHECK_INT(picture_play(game, "."), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
        check_end(game, SNAKE_DEAD, SNAKE_CAUSE_WALL);
        snake_game_free(game);
    }
}

static void nothing_moves_in_a_crash_or_after_it(void)
{
    SnakeGame *game = small_game(0);
    picture_play(game, "...");
    CHECK_INT(picture_play(game, "U."), 0);
    CHECK_PICTURE(game,
                  "....*", //
                  ".....", //
                  "..>>@", //
                  ".....", //
                  ".....");
    CHECK_INT(snake_board_ticks(snake_game_board(game)), 3);
    CHECK_INT(snake_board_heading(snake_game_board(game), 0), SNAKE_RIGHT);
    snake_game_free(game);
}

static void biting_itself_is_a_crash(void)
{
    SnakeGame *game = picture_game(0, PICTURE("...*", //
                                              ">>v.", //
                                              ".@<.", //
                                              "...."));
    picture_play(game, "U");
    check_end(game, SNAKE_DEAD, SNAKE_CAUSE_SELF);
    CHECK_PICTURE(game,
                  "...*", //
                  ">>v.", //
                  ".@<.", //
                  "....");
    snake_game_free(game);
}

static void it_may_follow_its_tail(void)
{
    SnakeGame *game = picture_game(0, PICTURE("...*", //
                                              ".>v.", //
                                              ".@<.", //
                                              "...."));
    picture_play(game, "UR");
    check_end(game, SNAKE_PLAYING, SNAKE_CAUSE_NONE);
    CHECK_PICTURE(game,
                  "...*", //
                  ".>@.", //
                  ".^<.", //
                  "....");
    snake_game_free(game);
}

static void the_reverse_key_is_dropped(void)
{
    SnakeGame *game = small_game(0);
    picture_play(game, "LU+D.");
    CHECK_PICTURE(game,
                  "...@*", //
                  "...^.", //
                  "...^.", //
                  ".....", //
                  ".....");
    snake_game_free(game);
}

static void two_quick_turns_take_two_ticks(void)
{
    SnakeGame *game = small_game(0);
    picture_play(game, "U+L.");
    CHECK_PICTURE(game,
                  "....*", //
                  ".@<..", //
                  "..^..", //
                  ".....", //
                  ".....");
    snake_game_free(game);
}

static void a_held_key_queues_nothing(void)
{
    SnakeGame *game = small_game(0);
    picture_play(game, "R+R+R+U+U+U+L.");
    CHECK_PICTURE(game,
                  "....*", //
                  ".@<..", //
                  "..^..", //
                  ".....", //
                  ".....");
    snake_game_free(game);
}

static void a_full_queue_drops_the_fourth_turn(void)
{
    SnakeGame *game = small_game(0);
    picture_play(game, "U+L+D+R...");
    CHECK_PICTURE(game,
                  "....*", //
                  ".v...", //
                  ".v...", //
                  ".@...", //
                  ".....");
    snake_game_free(game);
}

static void a_turn_says_whether_it_was_queued(void)
{
    SnakeGame *game = small_game(0);
    CHECK(!snake_game_turn(game, 0, SNAKE_RIGHT));
    CHECK(!snake_game_turn(game, 0, SNAKE_LEFT));
    CHECK(!snake_game_turn(game, 1, SNAKE_DOWN));
    CHECK(!snake_game_turn(game, -1, SNAKE_DOWN));
    CHECK(!snake_game_turn(game, 0, (SnakeDirection)SNAKE_DIRECTIONS));
    CHECK(snake_game_turn(game, 0, SNAKE_UP));
    snake_game_clear_turns(game);
    picture_play(game, ".");
    CHECK_INT(snake_board_heading(snake_game_board(game), 0), SNAKE_RIGHT);
    snake_game_free(game);
}

static void wrap_comes_in_at_each_opposite_edge(void)
{
    SnakeGame *game = small_game(WITH_WRAP);
    picture_play(game, "...U..");
    CHECK_PICTURE(game,
                  "^...*", //
                  "^....", //
                  ".....", //
                  ".....", //
                  "@....");
    picture_play(game, "L.D");
    CHECK_PICTURE(game,
                  "...@*", //
                  ".....", //
                  ".....", //
                  ".....", //
                  "...v<");
    snake_game_free(game);
}

static void the_last_free_cell_gets_the_food_and_eating_it_wins(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>>v", //
                                              "v<<<", //
                                              ">>>v", //
                                              ".*@<"));
    picture_play(game, ".");
    CHECK_PICTURE(game,
                  ">>>v", //
                  "v<<<", //
                  ">>>v", //
                  "*@<<");
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED | SNAKE_EVENT_ATE | SNAKE_EVENT_ENDED);
    check_end(game, SNAKE_WON, SNAKE_CAUSE_NONE);
    SnakePoint food;
    CHECK(!snake_board_food(snake_game_board(game), &food));
    CHECK_INT(picture_play(game, "."), 0);
    snake_game_free(game);
}

int main(void)
{
    RUN(it_moves_on_its_heading);
    RUN(eating_scores_and_keeps_the_tail);
    RUN(each_wall_is_a_crash_one_step_past_the_edge);
    RUN(nothing_moves_in_a_crash_or_after_it);
    RUN(biting_itself_is_a_crash);
    RUN(it_may_follow_its_tail);
    RUN(the_reverse_key_is_dropped);
    RUN(two_quick_turns_take_two_ticks);
    RUN(a_held_key_queues_nothing);
    RUN(a_full_queue_drops_the_fourth_turn);
    RUN(a_turn_says_whether_it_was_queued);
    RUN(wrap_comes_in_at_each_opposite_edge);
    RUN(the_last_free_cell_gets_the_food_and_eating_it_wins);
    return check_report();
}

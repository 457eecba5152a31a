/* Grace: a move that would crash waits one tick for a saving turn. */
#include "support/picture.h"

static SnakeGame *facing_the_wall(void)
{
    return picture_game(WITH_GRACE, PICTURE("*...", //
                                            ".>>@", //
                                            "....", //
                                            "...."));
}

static void a_wait_is_a_tick_on_which_nothing_moves(void)
{
    SnakeGame *game = facing_the_wall();
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_WAITED);
    CHECK_PICTURE(game,
                  "*...", //
                  ".>>@", //
                  "....", //
                  "....");
    CHECK_INT(snake_board_ticks(snake_game_board(game)), 1);
    snake_game_free(game);
}

static void it_waits_only_once(void)
{
    SnakeGame *game = facing_the_wall();
    CHECK_INT(picture_play(game, ".."), SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED);
    CHECK_INT(snake_board_cause(snake_game_board(game), 0), SNAKE_CAUSE_WALL);
    snake_game_free(game);
}

static void a_saving_turn_earns_the_next_wait(void)
{
    SnakeGame *game = facing_the_wall();
    CHECK_INT(picture_play(game, ".U"), SNAKE_EVENT_MOVED);
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_WAITED);
    picture_play(game, "L");
    CHECK_PICTURE(game,
                  "*.@<", //
                  "...^", //
                  "....", //
                  "....");
    snake_game_free(game);
}

static void biting_itself_waits_too(void)
{
    SnakeGame *game = picture_game(WITH_GRACE, PICTURE("...*", //
                                                       ">>v.", //
                                                       ".@<.", //
                                                       "...."));
    CHECK_INT(picture_play(game, "U"), SNAKE_EVENT_WAITED);
    CHECK_INT(picture_play(game, "L"), SNAKE_EVENT_MOVED);
    snake_game_free(game);
}

static SnakeGame *along_the_wall(void)
{
    return picture_game(WITH_GRACE, PICTURE(">>@.", //
                                            "....", //
                                            "....", //
                                            "*..."));
}

static void in_a_wait_the_reverse_guard_goes_by_the_neck(void)
{
    SnakeGame *game = along_the_wall();
    CHECK_INT(picture_play(game, "U"), SNAKE_EVENT_WAITED);
    CHECK(!snake_game_turn(game, 0, SNAKE_LEFT));
    CHECK(snake_game_turn(game, 0, SNAKE_DOWN));
    CHECK_INT(picture_play(game, "."), SNAKE_EVENT_MOVED);
    snake_game_free(game);
}

static void a_turn_queued_behind_the_wait_cannot_lead_into_the_neck(void)
{
    SnakeGame *game = along_the_wall();
    picture_play(game, "U+L+D.");
    CHECK_PICTURE(game,
                  ".>v.", //
                  "..@.", //
                  "....", //
                  "*...");
    snake_game_free(game);
}

static void a_bonus_does_not_age_in_a_wait(void)
{
    SnakeGame *game = picture_game(WITH_GRACE | WITH_BONUS, PICTURE("*...", //
                                                                    ".>>@", //
                                                                    "...$", //
                                                                    "...."));
    picture_play(game, ".D");
    CHECK_INT(snake_board_score(snake_game_board(game), 0), SNAKE_BONUS_WORTH);
    snake_game_free(game);
}

int main(void)
{
    RUN(a_wait_is_a_tick_on_which_nothing_moves);
    RUN(it_waits_only_once);
    RUN(a_saving_turn_earns_the_next_wait);
    RUN(biting_itself_waits_too);
    RUN(in_a_wait_the_reverse_guard_goes_by_the_neck);
    RUN(a_turn_queued_behind_the_wait_cannot_lead_into_the_neck);
    RUN(a_bonus_does_not_age_in_a_wait);
    return check_report();
}

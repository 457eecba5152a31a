/* The autopilot, through whole games. */
#include "bots/autopilot/autopilot.h"
#include "support/picture.h"

static SnakeStatus play(const SnakeRules *rules, uint64_t seed)
{
    SnakeGame *game = snake_game_new(rules, seed);
    const SnakeBoard *board = snake_game_board(game);
    Autopilot *pilot = autopilot_new(board);
    while (snake_board_status(board) == SNAKE_PLAYING && snake_board_ticks(board) < 100000) {
        snake_game_turn(game, 0, autopilot_choose(pilot, board));
        snake_game_tick(game);
    }
    const SnakeStatus status = snake_board_status(board);
    autopilot_free(pilot);
    snake_game_free(game);
    return status;
}

static void it_fills_small_boards_of_every_parity(void)
{
    for (int width = 4; width <= 9; width++) {
        for (int height = 4; height <= 9; height++) {
            SnakeRules *rules = snake_rules_new(width, height);
            for (uint64_t seed = 0; seed < 100; seed++) {
                snake_rules_set_wrap(rules, seed % 2 == 1);
                CHECK_INT(play(rules, seed), SNAKE_WON);
            }
            snake_rules_free(rules);
        }
    }
}

int main(void)
{
    RUN(it_fills_small_boards_of_every_parity);
    return check_report();
}

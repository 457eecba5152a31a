/* The least that a program needs to use libsnake: it runs straight on until the game ends. */
#include <snake/snake.h>

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    SnakeRules *rules = snake_rules_new(20, 20);
    SnakeGame *game = rules ? snake_game_new(rules, 15) : NULL;
    snake_rules_free(rules);
    if (!game) {
        return EXIT_FAILURE;
    }
    const SnakeBoard *board = snake_game_board(game);
    while (snake_board_status(board) == SNAKE_PLAYING) {
        snake_game_tick(game);
    }
    printf("score %d after %d ticks\n", snake_board_score(board, 0), (int)snake_board_ticks(board));
    snake_game_free(game);
    return EXIT_SUCCESS;
}

#include "duel/quiz.h"

#include <stddef.h>

enum { MAX_SIDE = 20, SEEDS = 20 };

SnakeDirection quiz_ask(BotKind kind, const SnakeBoard *board, int player, uint64_t seed)
{
    Bot bot;
    bot_init(&bot, kind, board, player, seed);
    const SnakeDirection direction = bot_choose(&bot, board);
    bot_free(&bot);
    return direction;
}

/* The pictured game, with `@` as the given player and `&` as the other. */
static SnakeGame *seated_game(unsigned with, Picture picture, int player)
{
    static const char heads[] = "@&";
    char cells[MAX_SIDE][MAX_SIDE + 1] = {""};
    const char *rows[MAX_SIDE + 1] = {NULL};
    for (int y = 0; picture[y]; y++) {
        rows[y] = cells[y];
        for (int x = 0; picture[y][x]; x++) {
            cells[y][x] = picture[y][x];
            if (cells[y][x] == '@') {
                cells[y][x] = heads[player];
            } else if (cells[y][x] == '&') {
                cells[y][x] = heads[1 - player];
            }
        }
    }
    return picture_game(with, rows);
}

void quiz_check(Place place, BotKind kind, unsigned with, const char *expected, Picture picture)
{
    const uint64_t seeds = kind < BOT_EASY ? SEEDS : 1; /* a search draws no lots */
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        SnakeGame *game = seated_game(with, picture, player);
        bool made[SNAKE_DIRECTIONS] = {false};
        for (uint64_t seed = 0; seed < seeds; seed++) {
            made[quiz_ask(kind, snake_game_board(game), player, seed)] = true;
        }
        char moves[SNAKE_DIRECTIONS + 1] = "";
        int count = 0;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            if (made[direction]) {
                moves[count++] = "URDL"[direction];
            }
        }
        check_text(place, moves, expected);
        snake_game_free(game);
    }
}

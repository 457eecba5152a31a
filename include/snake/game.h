/* A game in play. The same rules, seed and turns give the same game on every platform. */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include "snake/board.h"
#include "snake/rules.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SnakeGame SnakeGame;

/* What a tick did, as a set of these bits. Later versions may add more. */
typedef unsigned SnakeEvents;
enum {
    SNAKE_EVENT_MOVED = 1 << 0,
    SNAKE_EVENT_ATE = 1 << 1,
    SNAKE_EVENT_BONUS = 1 << 2,   /* the bonus was taken */
    SNAKE_EVENT_WAITED = 1 << 3,  /* grace held back a crash */
    SNAKE_EVENT_CRASHED = 1 << 4, /* among three or more snakes, the round may go on */
    SNAKE_EVENT_ENDED = 1 << 5,
    SNAKE_EVENT_WILTED = 1 << 6,
    SNAKE_EVENT_POISONED = 1 << 7,
    SNAKE_EVENT_ROCK_FELL = 1 << 8,
    SNAKE_EVENT_MICE_RAN = 1 << 9,
};

/* A game before its first tick. NULL if snake_rules_check refuses the rules or memory is short. */
SnakeGame *snake_game_new(const SnakeRules *rules, uint64_t seed);

/* Frees the game and its board; NULL is allowed. */
void snake_game_free(SnakeGame *game);

/* The part of the game that a player sees. It stays up to date until the game is freed. */
const SnakeBoard *snake_game_board(const SnakeGame *game);

/* Adds a turn to the snake's queue. Returns false, and drops the turn, if it repeats or reverses
 * the direction before it, if three turns are queued already, or if the snake has vanished. */
bool snake_game_turn(SnakeGame *game, int player, SnakeDirection direction);

/* How many turns the snake has yet to take. */
int snake_game_queued(const SnakeGame *game, int player);

/* One of those turns. `index` is below snake_game_queued, and 0 is the oldest. */
SnakeDirection snake_game_queued_turn(const SnakeGame *game, int player, int index);

/* Forgets every queued turn, as a pause should. */
void snake_game_clear_turns(SnakeGame *game);

/* Runs one tick and says what happened. After the end it changes nothing and returns 0. */
SnakeEvents snake_game_tick(SnakeGame *game);

#ifdef __cplusplus
}
#endif

#endif

/* What a player sees of a game: neither the queued turns nor the food still to come.
 *
 * Every function takes constant time. `player` counts the snakes from 0.
 */
#ifndef SNAKE_BOARD_H
#define SNAKE_BOARD_H

#include "snake/grid.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* SNAKE_MAX_PLAYERS is the number of snakes in a duel. A board may have up to SNAKE_MAX_SNAKES. */
enum { SNAKE_MAX_PLAYERS = 2, SNAKE_NOBODY = -1 };

typedef struct SnakeBoard SnakeBoard;

/* A lone snake ends DEAD or WON. A round of two or more ends OVER. */
typedef enum { SNAKE_PLAYING, SNAKE_DEAD, SNAKE_WON, SNAKE_OVER } SnakeStatus;

typedef enum {
    SNAKE_CAUSE_NONE,
    SNAKE_CAUSE_WALL,
    SNAKE_CAUSE_SELF,
    SNAKE_CAUSE_RIVAL,
    SNAKE_CAUSE_HEAD_ON,
} SnakeCause;

typedef enum { SNAKE_TWIST_ROCKS, SNAKE_TWIST_POISON, SNAKE_TWIST_MICE, SNAKE_TWISTS } SnakeTwist;

int snake_board_width(const SnakeBoard *board);
int snake_board_height(const SnakeBoard *board);
bool snake_board_wraps(const SnakeBoard *board);
int snake_board_players(const SnakeBoard *board);
SnakeStatus snake_board_status(const SnakeBoard *board);
uint64_t snake_board_ticks(const SnakeBoard *board);

/* Whether the game's rules have that twist. */
bool snake_board_has_twist(const SnakeBoard *board, SnakeTwist twist);

/* The player who won a round, or SNAKE_NOBODY. */
int snake_board_winner(const SnakeBoard *board);

/* Moves `point` to the next cell, which may lie beyond a portal or across an edge that wraps.
 * Returns false if the step leaves the board. `point` is then just outside it. */
bool snake_board_step(const SnakeBoard *board, SnakePoint *point, SnakeDirection direction);

/* True for a wall or a rock, and for any point off the board. A portal is not a wall. */
bool snake_board_is_wall(const SnakeBoard *board, SnakePoint point);

/* True for a wall that fell as a rock. */
bool snake_board_is_rock(const SnakeBoard *board, SnakePoint point);

/* How many rocks have fallen. The walls change only when this does. */
int snake_board_rocks(const SnakeBoard *board);

/* How many pairs of portals there are. */
int snake_board_portals(const SnakeBoard *board);

/* Where a portal is. `pair` is below snake_board_portals and `end` is 0 or 1, both in the order in
 * which the portals were added. */
SnakePoint snake_board_portal(const SnakeBoard *board, int pair, int end);

/* The pair that has a portal on `point`, or -1. */
int snake_board_portal_at(const SnakeBoard *board, SnakePoint point);

/* The player whose snake lies on `point`, or SNAKE_NOBODY. */
int snake_board_owner(const SnakeBoard *board, SnakePoint point);

/* Whether `point` and the next cell in `direction` are consecutive segments of one snake. */
bool snake_board_joined(const SnakeBoard *board, SnakePoint point, SnakeDirection direction);

/* Stores where the food is, or the oldest of several. Returns false if there is none. */
bool snake_board_food(const SnakeBoard *board, SnakePoint *food);

/* How many foods are on the board now. */
int snake_board_foods(const SnakeBoard *board);

/* Where a food is. `index` is below snake_board_foods, and 0 is the oldest. */
SnakePoint snake_board_food_at(const SnakeBoard *board, int index);

/* The ticks on which that food can still be eaten before it wilts, or 0 if it never does. */
int snake_board_food_life(const SnakeBoard *board, int index);

/* Stores where the bonus is and returns what it is worth now, or 0 if there is none. */
int snake_board_bonus(const SnakeBoard *board, SnakePoint *bonus);

/* Stores where the poison is. Returns false if there is none. */
bool snake_board_poison(const SnakeBoard *board, SnakePoint *poison);

/* The snake's length. It is 0 if the snake has vanished: it crashed, and two or more others played
 * on. */
int snake_board_length(const SnakeBoard *board, int player);

/* The cell `index` places behind the head, for an index below the length. */
SnakePoint snake_board_segment(const SnakeBoard *board, int player, int index);

SnakeDirection snake_board_heading(const SnakeBoard *board, int player);

/* The cells that the snake will still grow without food, as it does at the start of a level. */
int snake_board_growth(const SnakeBoard *board, int player);

/* The food eaten. It is the score, but for any bonuses and poison. */
int snake_board_eaten(const SnakeBoard *board, int player);

int snake_board_score(const SnakeBoard *board, int player);
SnakeCause snake_board_cause(const SnakeBoard *board, int player);

#ifdef __cplusplus
}
#endif

#endif

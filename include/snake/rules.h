/* What kind of game to make. A new rule adds a function here and changes none. */
#ifndef SNAKE_RULES_H
#define SNAKE_RULES_H

#include "snake/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A round of two or more snakes that lasts this long goes to the longest. */
enum { SNAKE_DUEL_TICKS = 1000 };

/* The points for a bonus that is taken at once. */
enum { SNAKE_BONUS_WORTH = 9 };

typedef struct SnakeRules SnakeRules;

/* What a cell is to the snake. The first three are floor. */
typedef enum {
    SNAKE_GROUND_FERTILE,  /* food may grow here */
    SNAKE_GROUND_DEAD_END, /* within reach of the start, but no food grows here */
    SNAKE_GROUND_SEALED,   /* out of reach */
    SNAKE_GROUND_WALL,
    SNAKE_GROUND_PORTAL,
} SnakeGround;

/* The classic rules on an open board. NULL if a side is out of range or memory is short. */
SnakeRules *snake_rules_new(int width, int height);

/* Frees the rules; NULL is allowed. Games that were made from them stay valid. */
void snake_rules_free(SnakeRules *rules);

/* A snake that leaves the board comes in at the opposite edge. */
void snake_rules_set_wrap(SnakeRules *rules, bool on);

/* If on, two snakes share the board. If off, there is one. */
void snake_rules_set_duel(SnakeRules *rules, bool on);

/* Sets the number of snakes. Returns false unless it is from 1 to SNAKE_MAX_SNAKES. */
bool snake_rules_set_snakes(SnakeRules *rules, int count);

/* Keeps that many foods on the board while there is room. Returns false unless the count is from 1
 * to SNAKE_MAX_FOODS. */
bool snake_rules_set_foods(SnakeRules *rules, int count);

/* Food that lies uneaten for 2 * (width + height) ticks makes way for new food. */
void snake_rules_set_wilt(SnakeRules *rules, bool on);

/* Every fifth food brings a bonus that loses worth as it waits. */
void snake_rules_set_bonus(SnakeRules *rules, bool on);

/* A move that would crash waits one tick for a saving turn. */
void snake_rules_set_grace(SnakeRules *rules, bool on);

/* Every second food brings down a rock, which is a wall from then on. This and the next two are
 * the twists, which are for a lone snake. */
void snake_rules_set_rocks(SnakeRules *rules, bool on);

/* Poison grows beside the newest food. Eating it costs three points and three cells of the tail. */
void snake_rules_set_poison(SnakeRules *rules, bool on);

/* On every third tick, each food that is near the head takes a step away from it. */
void snake_rules_set_mice(SnakeRules *rules, bool on);

/* Makes the board a level, on which a snake starts as one cell at `start`, and any others as far
 * from it and each other as can be. Returns false if that point is off the board. */
bool snake_rules_set_start(SnakeRules *rules, SnakePoint start);

/* Adds a wall to a level. Returns false if it is off the board or on a portal. */
bool snake_rules_add_wall(SnakeRules *rules, SnakePoint wall);

/* Adds twin portals to a level: a step into one goes on to the cell beyond the other. Returns false
 * unless `a` and `b` are different cells of floor and there is room for another pair. */
bool snake_rules_add_portal(SnakeRules *rules, SnakePoint a, SnakePoint b);

/* A portal needs floor on all four sides. This stores the first portal in reading order that lacks
 * it, or returns false if there is no such portal. */
bool snake_rules_blocked_portal(const SnakeRules *rules, SnakePoint *portal);

/* Counts the floor cells that the snake can reach, its start included. */
int snake_rules_reach(const SnakeRules *rules);

/* Fills `map` with width * height cells, row by row. The rules need not pass the check. */
void snake_rules_map(const SnakeRules *rules, SnakeGround *map);

/* NULL if a game can be made from the rules, or else a phrase that says why not. */
const char *snake_rules_check(const SnakeRules *rules);

#ifdef __cplusplus
}
#endif

#endif

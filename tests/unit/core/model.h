/* A second Snake, written from docs/rules.md with no thought for speed. It shares no code with the
 * core, so a test can hold one against the other. */
#ifndef UNIT_CORE_MODEL_H
#define UNIT_CORE_MODEL_H

#include "snake/snake.h"

enum { MODEL_SIDE = 12, MODEL_CELLS = MODEL_SIDE * MODEL_SIDE };

typedef struct {
    int width, height, snakes, foods;
    bool wrap, wilt, bonus, grace, rocks, poison, mice, is_level;
    SnakePoint start;
    char drawing[MODEL_SIDE]
                [MODEL_SIDE]; /* by row: 0 for floor, # for a wall, % for a rock, or a portal */
} ModelRules;

typedef struct {
    SnakePoint body[MODEL_CELLS + 1]; /* from the head */
    SnakeDirection heading, last_move, queue[3];
    int length, queued, growth, eaten, score;
    SnakeCause cause;
} ModelSnake;

typedef struct {
    SnakePoint at;
    int placed; /* the tick */
} ModelFood;

typedef struct {
    ModelRules rules;
    SnakeGround ground[MODEL_SIDE][MODEL_SIDE];
    ModelSnake snakes[SNAKE_MAX_SNAKES];
    ModelFood foods[SNAKE_MAX_FOODS];
    SnakePoint bonus, poison;
    int food_count, bonus_moves, ticks, winner;
    bool waited, has_poison;
    SnakeStatus status;
    uint64_t food_state, bonus_state, twist_state;
} Model;

/* Starts a game. False if the rules allow none, and then only `ground` is of use. */
bool model_init(Model *model, const ModelRules *rules, uint64_t seed);

/* Each of these does what the library's function of that name does. */
bool model_turn(Model *model, int player, SnakeDirection direction);
SnakeEvents model_tick(Model *model);

/* The next cell, which may be a wall or off the board. */
SnakePoint model_next(const Model *model, SnakePoint point, SnakeDirection direction);

/* What the bonus is worth, or 0. */
int model_bonus_worth(const Model *model);

#endif

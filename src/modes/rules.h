/* The rules and the pace of one game. With a seed, they make the game. */
#ifndef MODES_RULES_H
#define MODES_RULES_H

#include "modes/level.h"
#include "util/span.h"

enum {
    DEFAULT_SIDE = 20,
    MIN_SPEED = 1,
    DEFAULT_SPEED = 5,
    MAX_SPEED = 9,
    MIN_TICK_MS = 10,
    MAX_TICK_MS = 2000,
};

typedef struct {
    int width, height;
    bool wrap, bonus, grace, duel;
    int tick_ms;
    bool speed_up;
    bool on_level;
    Level level; /* its size is the rules's, but the rules has the last word on wrap */
} Rules;

/* The classic game: 20x20, closed edges, speed 5. */
Rules rules_standard(void);

/* Moves the game to a level, and takes its size and its wrap. */
void rules_use_level(Rules *rules, const Level *level);

/* Reads a size such as `30x20`, `30X20` or `30`. */
bool rules_parse_size(Rules *rules, Span text);

/* NULL if the rules can be played, or else a phrase that says why not. */
const char *rules_check(const Rules *rules);

/* A new game, for a rules that checks. */
SnakeGame *rules_new_game(const Rules *rules, uint64_t seed);

/* The length of a tick in microseconds, once this much food has been eaten. */
int rules_tick_us(const Rules *rules, int eaten);

int speed_to_tick(int speed);

/* The speed whose tick is nearest to this one. */
int speed_of_tick(int tick_ms);

#endif

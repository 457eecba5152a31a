/* The rules and the pace of one game. With a seed, they make the game. */
#ifndef MODES_SETUP_H
#define MODES_SETUP_H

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
    Level level; /* its size is the setup's, but the setup has the last word on wrap */
} Setup;

/* The classic game: 20x20, closed edges, speed 5. */
Setup setup_classic(void);

/* Moves the game to a level, and takes its size and its wrap. */
void setup_use_level(Setup *setup, const Level *level);

/* Reads a size such as `30x20`, `30X20` or `30`. */
bool setup_parse_size(Setup *setup, Span text);

/* NULL if the setup can be played, or else a phrase that says why not. */
const char *setup_check(const Setup *setup);

/* A new game, for a setup that checks. */
SnakeGame *setup_new_game(const Setup *setup, uint64_t seed);

/* The length of a tick in microseconds, once this much food has been eaten. */
int setup_tick_us(const Setup *setup, int eaten);

int speed_to_tick(int speed);

/* The speed whose tick is nearest to this one. */
int speed_of_tick(int tick_ms);

#endif

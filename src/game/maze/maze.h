/* Levels that are made from a seed. A seed and a size give the same maze on every platform, and
 * replays depend on that, so nothing in this folder may change what is drawn. */
#ifndef GAME_MAZE_MAZE_H
#define GAME_MAZE_MAZE_H

#include "game/rules.h"

enum { MAZE_MIN_SIDE = 12, MAZE_TIGHTEST = 4 };

/* The size of a maze unless the player gives another. */
#define MAZE_SIZE ((Size){30, 18})

/* The maze of `--maze`. Each side must be from MAZE_MIN_SIDE to SNAKE_MAX_SIDE. */
Level maze_make(Size size, uint64_t seed);

/* A maze of a chosen tightness, from 0, which is nearly open and has no portals, to
 * MAZE_TIGHTEST. */
Level maze_make_tight(Size size, uint64_t seed, int tightness);

#endif

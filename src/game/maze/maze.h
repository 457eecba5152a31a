/* Levels that are made from a seed. A seed and a size give the same maze on every platform, and
 * replays depend on that, so nothing in this folder may change what is drawn.
 *
 * Food can grow on all of a maze's floor, and each cell of floor is part of a 2x2 square of floor.
 * Five cells are clear ahead of the start, and three beyond each way out of a portal. There is room
 * for six snakes to start. */
#ifndef GAME_MAZE_MAZE_H
#define GAME_MAZE_MAZE_H

#include "game/rules.h"

enum { MAZE_MIN_SIDE = 12, MAZE_TIGHTEST = 4 };

/* The size of a maze unless the player gives another, and of every maze of Endless. */
#define MAZE_SIZE ((Size){30, 18})

/* The maze of `--maze`. A side below MAZE_MIN_SIDE, as a small window may give, is raised to it. */
Level maze_make(Size size, uint64_t seed);

/* A maze of a chosen tightness, from 0, which is nearly open and has no portals, to
 * MAZE_TIGHTEST. */
Level maze_make_tight(Size size, uint64_t seed, int tightness);

/* Whether the level is the one that maze_make gives for this seed at its size, name and all. */
bool maze_is_of_seed(const Level *level, uint64_t seed);

/* Makes a maze the drawing of a new file. The file keeps its own name, or its lack of one. */
void maze_fill_file(LevelFile *file, const Level *maze);

#endif

/* The kinds of maze. Each draws walls that are nearly always fit to play. finish.c checks them. */
#ifndef GAME_MAZE_FAMILIES_H
#define GAME_MAZE_FAMILIES_H

#include "game/maze/builder.h"
#include "game/maze/maze.h"

typedef struct {
    const char *idea; /* the line that describes its levels */
    void (*draw)(Builder *builder);
    int odds[MAZE_TIGHTEST + 1]; /* its share of the mazes of each tightness */
} Family;

enum { FAMILY_COUNT = 7 };
extern const Family families[FAMILY_COUNT];

#endif

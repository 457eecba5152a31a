/* Things to tell the player that do not stop the game, held until there is a place to say them. */
#ifndef UTIL_NOTICES_H
#define UTIL_NOTICES_H

#include "util/problem.h"

enum { MAX_NOTICES = 16 };

typedef struct {
    char text[MAX_NOTICES][PROBLEM_CAPACITY];
    int count;
    int seen; /* how many of them, from the first, the player has had on screen */
} Notices;

/* Adds a notice, unless the same has been said. When full, the last says that there are more. */
PRINTF_LIKE(2) void notices_add(Notices *notices, const char *format, ...);

#endif

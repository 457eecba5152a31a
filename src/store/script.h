/* Move scripts such as `..U+L.`, for `snake sim`. See docs/sim.md. */
#ifndef STORE_SCRIPT_H
#define STORE_SCRIPT_H

#include "snake/snake.h"
#include "util/problem.h"
#include "util/span.h"

#include <stdio.h>

typedef struct {
    Span text;    /* the part not yet read */
    FILE *stream; /* or where the script is still arriving */
    int line;
    bool holds_symbol; /* one was read to see that it is no `+` */
    int held;
} Script;

typedef enum { SCRIPT_TICK, SCRIPT_END, SCRIPT_FAULT } ScriptStep;

Script script_from_text(Span text);

/* It never reads past the end of a line before that line's moves have been played. */
Script script_from_stream(FILE *stream);

/* Queues the turns for one tick. With a NULL game it only reads them. */
ScriptStep script_queue_turns(Script *script, SnakeGame *game, int player, Problem *problem);

/* Reads a whole script for faults. */
bool script_check(Span text, Problem *problem);

#endif

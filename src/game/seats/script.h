/* Move scripts such as `..U+L.`, which may still be arriving. See docs/sim.md. */
#ifndef GAME_SEATS_SCRIPT_H
#define GAME_SEATS_SCRIPT_H

#include "snake/snake.h"
#include "util/buffer.h"
#include "util/problem.h"

/* What comes of asking for a tick's turns. */
typedef enum { ANSWER_TURNS, ANSWER_NOT_YET, ANSWER_GONE } Answer;

/* It starts as {0}, which is an empty script. */
typedef struct {
    Buffer text;
    size_t read;  /* bytes of the text */
    bool is_open; /* more may be added, so the end of a line ends a tick */
    enum { BETWEEN_TICKS, AFTER_TURN, AFTER_PLUS } place;
    int lines_read;
    bool failed; /* it is gone because of `problem` */
    Problem problem;
} Script;

void script_add(Script *script, Span text);
void script_free(Script *script);

/* Queues the turns for one tick. With a NULL game it only reads them. */
Answer script_queue_turns(Script *script, SnakeGame *game, int player);

/* Reads a whole script for faults. */
bool script_check(Span text, Problem *problem);

#endif

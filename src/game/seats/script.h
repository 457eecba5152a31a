/* Move scripts such as `..U+L.`, which may still be arriving. See docs/sim.md. */
#ifndef GAME_SEATS_SCRIPT_H
#define GAME_SEATS_SCRIPT_H

#include "snake/snake.h"
#include "util/buffer.h"
#include "util/problem.h"

/* What a script, or any other seat, answers when it is asked for a tick's turns. */
typedef enum {
    ANSWER_TURNS,   /* the tick's turns, if there are any, have been queued */
    ANSWER_NOT_YET, /* ask again when more input has come */
    ANSWER_GONE,    /* there will be no more turns */
} Answer;

/* A zeroed script is empty. */
typedef struct {
    Buffer text;
    size_t read;  /* how many bytes of the text have been read */
    bool is_open; /* more may be added, so the end of a line ends a tick */
    enum { BETWEEN_TICKS, AFTER_TURN, AFTER_PLUS } place; /* what was read last */
    int lines_read;
    bool failed; /* it has a mistake, which `problem` describes */
    Problem problem;
} Script;

/* Adds text at the end of the script. */
void script_add(Script *script, Span text);
void script_free(Script *script);

/* Queues the turns for one tick. With a NULL game it only reads them. */
Answer script_queue_turns(Script *script, SnakeGame *game, int player);

/* Checks a whole script. Returns false, and describes the mistake, if it has one. */
bool script_check(Span text, Problem *problem);

#endif

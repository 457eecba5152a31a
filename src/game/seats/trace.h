/* A game as a line of JSON, for programs. Its keys are a public interface: see docs/sim.md. */
#ifndef GAME_SEATS_TRACE_H
#define GAME_SEATS_TRACE_H

#include "game/record.h"

typedef struct {
    bool shows_moves;
    int you;            /* the number of the reader's snake, from 1; or 0 */
    const int *players; /* for each snake, the number of who steers it; or NULL */
} TraceExtras;

/* Adds one line, for the game that has come to `board`. */
void trace_format(const GameRecord *game, const SnakeBoard *board, TraceExtras extras,
                  Buffer *line);

#endif

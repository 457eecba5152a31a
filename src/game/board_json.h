/* The board as a line of JSON, for `sim` and for bots that are other programs. The keys are a
 * public interface: see docs/sim.md. */
#ifndef GAME_BOARD_JSON_H
#define GAME_BOARD_JSON_H

#include "game/record.h"

/* The keys that only some readers get. */
typedef struct {
    bool shows_moves;   /* "moves": each snake's heading on every tick */
    int you;            /* "you": the number of the reader's snake, from 1; 0 leaves it out */
    int deadline_ms;    /* "deadline_ms": how long the reader has to answer; goes with "you" */
    const int *players; /* "players": who steers each snake; NULL leaves it out */
} JsonExtras;

/* Adds the JSON and a newline to `line`. `game` is the record that goes with `board`. */
void board_json_add(const GameRecord *game, const SnakeBoard *board, JsonExtras extras,
                    Buffer *line);

#endif

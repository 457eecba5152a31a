/* A game for programs to read. Its keys are a public interface: see docs/sim.md. */
#ifndef CLI_GAME_JSON_H
#define CLI_GAME_JSON_H

#include "modes/record.h"

/* Prints one line, for the game that has come to `board`. */
void game_json_print(const GameRecord *game, const SnakeBoard *board, bool show_moves);

/* Prints a snake's heading on every tick, as a move script. */
void moves_print(const MoveLog *log);

/* The word for a cause of a crash, or NULL for none. */
const char *cause_name(SnakeCause cause);

#endif

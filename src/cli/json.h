/* Lines for programs to read. Their keys are a public interface: see docs/sim.md. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "modes/scores.h"

/* Prints one line, for the game that has come to `board`. */
void json_print_game(const GameRecord *game, const SnakeBoard *board, bool show_moves);

void json_print_score(const ScoreEntry *entry, int rank, const char *replay_path);

#endif

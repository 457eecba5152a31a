/* What the commands print: errors, and games as pictures or as JSON. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "game/board_json.h"
#include "game/run.h"
#include "game/scores.h"

/* The program's exit status. */
typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

/* Prints `snake: TEXT` on standard error. */
void report_line(const char *text);

/* Prints the notices that have not been on screen, and any about a lost game. The first
 * `from_settings` of them are faults in the settings file. Those are printed even if they have been
 * on screen, because the player needs them while mending the file. */
void report_notices(const Notices *notices, int from_settings);

/* Prints the problem and returns `status`. */
Status report_problem(const Problem *problem, Status status);

/* Prints the board in ASCII, and a summary below it. */
void picture_print_game(const GameRecord *game, const SnakeBoard *board, bool show_moves);

/* Each of these prints one line. The keys are a public interface: see docs/sim.md. */
void json_print_game(const GameRecord *game, const SnakeBoard *board, JsonExtras extras);
void json_print_score(const ScoreEntry *entry, int rank, const char *replay_path);

#endif

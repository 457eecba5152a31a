/* The parts of `snake sim`. */
#ifndef CLI_SIM_H
#define CLI_SIM_H

#include "cli/options.h"
#include "game/run.h"

/* For each snake, which of the players on the command line steers it, from 1. */
typedef struct {
    int players[SNAKE_MAX_SNAKES];
} Seating;

/* The summary of --games. It starts as {0}, and counts by player. */
typedef struct {
    int games, draws, unfinished;
    int wins[SNAKE_MAX_SNAKES];
    int64_t points[SNAKE_MAX_SNAKES];
    int crashes[SNAKE_MAX_SNAKES][COUNT_OF(cause_names)];
    uint64_t fewest_moves, most_moves;
    double mean;
    double squares; /* of the distances from the mean, summed by Welford's method */
} Tally;

/* sim_game.c: plays the next game of the series, prints it, records it and adds it to the tally. */
bool sim_play_game(const Options *options, const Rules *rules, Tally *tally, Problem *problem);

/* sim_tally.c */
void tally_add(Tally *tally, const SnakeBoard *board, const Seating *seating);

/* Prints the series as the first player saw it. */
void tally_print(const Tally *tally, int snakes);

void tally_print_player(const Tally *tally, int index, Player player);

/* Draws the bar on standard error, and wipes it once all games are done. */
void tally_show_progress(const Tally *tally, int total);

#endif

/* The statistics of a series of games, for `snake sim --games`. */
#ifndef CLI_TALLY_H
#define CLI_TALLY_H

#include "game/run.h"

/* A zeroed Tally is empty. Its arrays are indexed by player, because players change seats. */
typedef struct {
    int games, draws, unfinished;
    int wins[SNAKE_MAX_SNAKES];
    int64_t points[SNAKE_MAX_SNAKES];
    int crashes[SNAKE_MAX_SNAKES][COUNT_OF(cause_names)];
    uint64_t fewest_moves, most_moves;
    double mean_moves;
    double squared_distances; /* from the mean, summed by Welford's method */
} Tally;

/* Adds the game that stopped on this board. `seating` gives the number of each snake's player,
 * counting from 1. */
void tally_add(Tally *tally, const SnakeBoard *board, const int seating[]);

/* Prints a summary of the series. Its wins and losses are those of the first player. */
void tally_print(const Tally *tally, int snakes);

/* Prints a line about one player. `index` counts from 0. */
void tally_print_player(const Tally *tally, int index, Player player);

/* Draws a progress bar on standard error, and erases it once all games are done. */
void tally_show_progress(const Tally *tally, int total);

#endif

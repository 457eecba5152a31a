/* The statistics of a series of games, for `snake sim --games`. */
#ifndef CLI_TALLY_H
#define CLI_TALLY_H

#include "game/run.h"

/* What sets one game of a series apart from the others. */
typedef struct {
    uint64_t seed;
    int seating[SNAKE_MAX_SNAKES]; /* for each snake, the number of its player, from 1 */
} GameSetup;

/* A zeroed Tally is empty. Its arrays are indexed by player, because players change seats. */
typedef struct {
    int games, draws, unfinished;
    GameSetup first_loss; /* of the first player, if there is one */
    int wins[SNAKE_MAX_SNAKES];
    int64_t points[SNAKE_MAX_SNAKES];
    int crashes[SNAKE_MAX_SNAKES][COUNT_OF(cause_names)];
    uint64_t fewest_moves, most_moves;
    double mean_moves;
    double squared_distances; /* from the mean, summed by Welford's method */
} Tally;

/* Adds the game that stopped on this board. */
void tally_add(Tally *tally, const SnakeBoard *board, const GameSetup *setup);

/* How many games the first player has lost. */
int tally_losses(const Tally *tally);

/* Prints a summary of the series. Its wins and losses are those of the first player. */
void tally_print(const Tally *tally, int snakes);

/* Prints a line about one player. `index` counts from 0. */
void tally_print_player(const Tally *tally, int index, Player player);

/* Draws a progress bar on standard error. */
void tally_show_progress(const Tally *tally, int total);
void tally_erase_progress(void);

#endif

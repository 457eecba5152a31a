/* The summary of `snake sim --games`, and its progress bar. */
#ifndef CLI_SIM_TALLY_H
#define CLI_SIM_TALLY_H

#include "snake/board.h"

/* It starts as {0}. Wins and losses are snake 1's. */
typedef struct {
    int games, wins, losses, draws;
    uint64_t fewest_moves, most_moves;
    double mean;
    double squares; /* of the distances from the mean, summed by Welford's method */
} Tally;

void tally_add(Tally *tally, const SnakeBoard *board);
void tally_print(const Tally *tally, bool duel);

/* Draws the bar on standard error, and wipes it once all games are done. */
void tally_show_progress(const Tally *tally, int total);

#endif

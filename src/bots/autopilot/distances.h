/* Distances on the one-way graph. They assume that the snake can stand and wait for its body to
 * pass. It cannot, so they are only estimates, but each takes just one sweep of the board. */
#ifndef BOTS_AUTOPILOT_DISTANCES_H
#define BOTS_AUTOPILOT_DISTANCES_H

#include "bots/autopilot/one_way.h"

/* The way from one cell to the nearest food. */
typedef struct {
    int distance; /* INFINITE_MOVES if it cannot be reached by the deadline */
    int earliest; /* the first move on which the body lets the snake eat, going that way */
} FoodDistance;

typedef struct {
    const OneWayGraph *one_way;
    FoodDistance *to_food; /* for each cell */
    int *arrivals;         /* the first move on which the head can be on each cell */
    CellId *queue;
} Distances;

/* The graph must outlive the distances. */
void distances_init(Distances *distances, Pool *pool, const OneWayGraph *one_way);

/* Estimates what the next meal will cost: the mean number of moves to the nearest food, once a new
 * one has grown on any free cell. The mean is multiplied by `scale`, to keep its fraction. */
int distances_mean_arrival(Distances *distances, const Snapshot *snapshot, int scale);

/* Fills in `to_food`, and returns a deadline: `slack` moves after the earliest possible meal. Foods
 * that the head cannot reach by the deadline are left out. */
int distances_to_food(Distances *distances, const Snapshot *snapshot, int slack);

#endif

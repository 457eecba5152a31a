/* A snapshot of the snake and the food, in the form that a search needs. For each cell it says from
 * which move on the cell will be free, provided that the snake eats nothing meanwhile. */
#ifndef BOTS_AUTOPILOT_SNAPSHOT_H
#define BOTS_AUTOPILOT_SNAPSHOT_H

#include "bots/autopilot/graph.h"

/* More moves than any route has. It is small enough that adding to it cannot overflow. */
enum { INFINITE_MOVES = INT32_MAX / 4 };

typedef struct {
    CellId cell;
    int last_move; /* the last move that can eat it; near INFINITE_MOVES if it does not wilt */
} SnapshotFood;

typedef struct {
    const Graph *graph;
    int food_count;
    SnapshotFood foods[SNAKE_MAX_FOODS];
    CellId poison;  /* or WALL if there is none */
    int length;     /* including the growth still to come */
    CellId *body;   /* tail first; each cell of that growth is a WALL before the tail */
    int *free_from; /* the first move, counted from 1, that may enter each cell; 0 if it is empty */
} Snapshot;

/* The graph must outlive the snapshot. */
void snapshot_init(Snapshot *snapshot, Pool *pool, const Graph *graph);

/* Reads the snake, the food and the poison off the board. */
void snapshot_read(Snapshot *snapshot, const SnakeBoard *board);

/* Whether the food and the poison on the board are still where they were read. */
bool snapshot_has_same_food(const Snapshot *snapshot, const SnakeBoard *board);

/* Stores in `after` how things will stand at the end of a route. The route may eat on its last
 * move, but not before. */
void snapshot_predict(const Snapshot *snapshot, const Route *route, Snapshot *after);

/* Changes the snapshot to the worst case, in which new food may grow anywhere and keep the tail
 * from moving up. Then only the tail's cell can be relied on to come free. Returns that cell. */
CellId snapshot_freeze(Snapshot *snapshot);

/* The food on a cell, or NULL. */
static inline const SnapshotFood *snapshot_food_at(const Snapshot *snapshot, CellId cell)
{
    for (int i = 0; i < snapshot->food_count; i++) {
        if (snapshot->foods[i].cell == cell) {
            return &snapshot->foods[i];
        }
    }
    return NULL;
}

static inline CellId snapshot_head(const Snapshot *snapshot)
{
    return snapshot->body[snapshot->length - 1];
}

#endif

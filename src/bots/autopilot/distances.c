#include "bots/autopilot/distances.h"

#include "util/basics.h"

#include <string.h>

void distances_init(Distances *distances, Pool *pool, const OneWayGraph *one_way)
{
    const int slots = one_way->graph->slots;
    *distances = (Distances){
        .one_way = one_way,
        .to_food = pool_array(pool, slots, sizeof *distances->to_food),
        .arrivals = pool_array(pool, slots, sizeof *distances->arrivals),
        .queue = pool_array(pool, slots, sizeof *distances->queue),
    };
}

/* Fills in `arrivals` by a breadth-first search from the head. When the search meets a cell of the
 * body, that cell joins the queue later, on the move when the tail leaves it. */
static void find_arrivals(Distances *distances, const Snapshot *snapshot)
{
    const OneWayCell *cells = distances->one_way->cells;
    int *arrivals = distances->arrivals;
    CellId *queue = distances->queue;
    int done = 0;
    int count = 0;

    memset(arrivals, 0, (size_t)snapshot->graph->slots * sizeof *arrivals);
    queue[count++] = snapshot_head(snapshot);
    /* An arrival of 0 means "not yet seen", so these two keep the search off walls and the head. */
    arrivals[WALL] = INFINITE_MOVES;
    arrivals[queue[0]] = INFINITE_MOVES;
    for (int move = 1; done < count || move < snapshot->length; move++) {
        const int layer_end = count;
        if (move < snapshot->length && arrivals[snapshot->body[move - 1]] == move) {
            queue[count++] = snapshot->body[move - 1];
        }
        for (; done < layer_end; done++) {
            for (ExitKind exit = ACROSS; exit <= ROUND; exit++) {
                const CellId to = cells[queue[done]].exits[exit];
                if (arrivals[to] != 0) {
                    continue;
                }
                arrivals[to] = larger(snapshot->free_from[to], move);
                if (arrivals[to] == move) {
                    queue[count++] = to;
                }
            }
        }
    }
}

/* The first move on which the snake could eat, or INFINITE_MOVES if there is no food. */
static int first_meal(const Distances *distances, const Snapshot *snapshot)
{
    int first = INFINITE_MOVES;
    for (int i = 0; i < snapshot->food_count; i++) {
        first = smaller(first, distances->arrivals[snapshot->foods[i].cell]);
    }
    return first;
}

int distances_mean_arrival(Distances *distances, const Snapshot *snapshot, int scale)
{
    find_arrivals(distances, snapshot);
    const int to_old_food = first_meal(distances, snapshot);
    int64_t total = 0;
    int free_cells = 0;
    for (CellId cell = FIRST_CELL; cell < snapshot->graph->slots; cell++) {
        if (snapshot->free_from[cell] == 0) {
            total += smaller(distances->arrivals[cell], to_old_food);
            free_cells++;
        }
    }
    return free_cells == 0 ? 0 : (int)(total * scale / free_cells);
}

int distances_to_food(Distances *distances, const Snapshot *snapshot, int slack)
{
    find_arrivals(distances, snapshot);
    FoodDistance *to_food = distances->to_food;
    for (CellId cell = WALL; cell < snapshot->graph->slots; cell++) {
        to_food[cell].distance = INFINITE_MOVES;
    }
    const int deadline = first_meal(distances, snapshot) + slack;
    int count = 0;
    for (int i = 0; i < snapshot->food_count; i++) {
        const CellId food = snapshot->foods[i].cell;
        const int earliest = distances->arrivals[food];
        if (earliest <= deadline) {
            distances->queue[count++] = food;
            to_food[food] = (FoodDistance){.distance = 0, .earliest = earliest};
        }
    }
    /* A breadth-first search from the foods, against the direction of the graph. */
    for (int done = 0; done < count; done++) {
        const CellId cell = distances->queue[done];
        const FoodDistance onward = to_food[cell];
        for (int i = 0; i < EXITS; i++) {
            const CellId from = distances->one_way->cells[cell].entries[i];
            const int distance = onward.distance + 1;
            const int arrival = snapshot->free_from[from] + distance;
            if (to_food[from].distance == INFINITE_MOVES && arrival <= deadline) {
                to_food[from].distance = distance;
                to_food[from].earliest = larger(arrival, onward.earliest);
                distances->queue[count++] = from;
            }
        }
    }
    return deadline;
}

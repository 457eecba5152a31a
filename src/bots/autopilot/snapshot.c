#include "bots/autopilot/snapshot.h"

#include <string.h>

void snapshot_init(Snapshot *snapshot, Pool *pool, const Graph *graph)
{
    *snapshot = (Snapshot){
        .graph = graph,
        .body = pool_array(pool, graph->slots, sizeof *snapshot->body),
        .free_from = pool_array(pool, graph->slots, sizeof *snapshot->free_from),
    };
}

/* The tail leaves its cell on move 1, the next segment on move 2, and so on. */
static void fill_free_from(Snapshot *snapshot)
{
    int *free_from = snapshot->free_from;
    const int length = snapshot->length;
    memset(free_from, 0, (size_t)snapshot->graph->slots * sizeof *free_from);
    for (int i = 0; i < length; i++) {
        free_from[snapshot->body[i]] = i + 1;
    }
    free_from[WALL] = INFINITE_MOVES;
}

static CellId poison_cell(const Graph *graph, const SnakeBoard *board)
{
    SnakePoint poison;
    return snake_board_poison(board, &poison) ? graph_cell(graph, poison) : WALL;
}

void snapshot_read(Snapshot *snapshot, const SnakeBoard *board)
{
    snapshot->food_count = snake_board_foods(board);
    for (int i = 0; i < snapshot->food_count; i++) {
        const int life = snake_board_food_life(board, i);
        snapshot->foods[i].cell = graph_cell(snapshot->graph, snake_board_food_at(board, i));
        snapshot->foods[i].last_move = life > 0 ? life : INFINITE_MOVES;
    }
    snapshot->poison = poison_cell(snapshot->graph, board);

    const int segments = snake_board_length(board, 0);
    snapshot->length = segments + snake_board_growth(board, 0);
    for (int i = 0; i < snapshot->length; i++) {
        snapshot->body[snapshot->length - 1 - i] =
            i < segments ? graph_cell(snapshot->graph, snake_board_segment(board, 0, i)) : WALL;
    }
    fill_free_from(snapshot);
}

bool snapshot_has_same_food(const Snapshot *snapshot, const SnakeBoard *board)
{
    if (snapshot->food_count != snake_board_foods(board) ||
        snapshot->poison != poison_cell(snapshot->graph, board)) {
        return false;
    }
    for (int i = 0; i < snapshot->food_count; i++) {
        if (snapshot->foods[i].cell != graph_cell(snapshot->graph, snake_board_food_at(board, i))) {
            return false;
        }
    }
    return true;
}

void snapshot_predict(const Snapshot *snapshot, const Route *route, Snapshot *after)
{
    after->length = snapshot->length;
    after->food_count = 0;
    for (int i = 0; i < snapshot->food_count; i++) {
        if (snapshot->foods[i].cell == route->steps[route->length - 1]) {
            after->length++;
        } else {
            after->foods[after->food_count] = snapshot->foods[i];
            after->foods[after->food_count].last_move -= route->length;
            after->food_count++;
        }
    }

    /* Lay the route after the old body: the new body is the last `after->length` cells of that. */
    const int left_behind = snapshot->length + route->length - after->length;
    for (int i = 0; i < after->length; i++) {
        const int index = left_behind + i;
        after->body[i] = index < snapshot->length ? snapshot->body[index]
                                                  : route->steps[index - snapshot->length];
    }
    fill_free_from(after);
}

CellId snapshot_freeze(Snapshot *snapshot)
{
    int tail = 0;
    while (snapshot->body[tail] == WALL) {
        tail++;
    }
    for (int i = tail + 1; i < snapshot->length; i++) {
        snapshot->free_from[snapshot->body[i]] = INFINITE_MOVES;
    }
    snapshot->food_count = 0;
    return snapshot->body[tail];
}

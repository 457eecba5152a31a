#include "bots/autopilot/graph.h"

static CellId neighbour(const Graph *graph, const SnakeBoard *board, SnakePoint point,
                        SnakeDirection direction)
{
    const bool is_floor =
        snake_board_step(board, &point, direction) && !snake_board_is_wall(board, point);
    return is_floor ? graph_cell(graph, point) : WALL;
}

static void read_neighbours(Graph *graph, const SnakeBoard *board)
{
    graph->rocks = snake_board_rocks(board);
    for (CellId cell = FIRST_CELL; cell < graph->slots; cell++) {
        const SnakePoint point = graph_point(graph, cell);
        if (snake_board_is_wall(board, point)) {
            graph->is_open = false;
        }
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            graph->neighbours[cell].to[direction] = neighbour(graph, board, point, direction);
        }
    }
}

void graph_init(Graph *graph, Pool *pool, const SnakeBoard *board)
{
    *graph = (Graph){.width = snake_board_width(board), .height = snake_board_height(board)};
    graph->is_open = snake_board_portals(board) == 0;
    for (SnakeTwist twist = 0; twist < SNAKE_TWISTS; twist++) {
        if (snake_board_has_twist(board, twist)) {
            graph->is_open = false;
        }
    }
    graph->slots = FIRST_CELL + graph->width * graph->height;
    graph->neighbours = pool_array(pool, graph->slots, sizeof *graph->neighbours);
    read_neighbours(graph, board);
}

void graph_update(Graph *graph, const SnakeBoard *board)
{
    if (graph->rocks != snake_board_rocks(board)) {
        read_neighbours(graph, board);
    }
}

SnakeDirection graph_direction(const Graph *graph, CellId from, CellId to)
{
    for (SnakeDirection direction = SNAKE_UP; direction < SNAKE_LEFT; direction++) {
        if (graph->neighbours[from].to[direction] == to) {
            return direction;
        }
    }
    return SNAKE_LEFT; /* no other direction remains */
}

#include "bots/autopilot/timetable.h"

#include <string.h>

/* The body needs no more slots than the floor has: growth ends long before the board is full. */
void timetable_init(Timetable *table, Pool *pool, const Floor *floor)
{
    *table = (Timetable){
        .floor = floor,
        .body = pool_array(pool, floor->slots, sizeof *table->body),
        .opens = pool_array(pool, floor->slots, sizeof *table->opens),
    };
}

static void schedule_body(Timetable *table)
{
    int *opens = table->opens;
    const int length = table->length;
    memset(opens, 0, (size_t)table->floor->slots * sizeof *opens);
    for (int i = 0; i < length; i++) {
        opens[table->body[i]] = i + 1;
    }
    opens[WALL] = NEVER;
}

void timetable_read(Timetable *table, const SnakeBoard *board)
{
    SnakePoint food;
    table->food = snake_board_food(board, &food) ? floor_cell(table->floor, food) : WALL;

    const int segments = snake_board_length(board, 0);
    table->length = segments + snake_board_growth(board, 0);
    for (int i = 0; i < table->length; i++) {
        table->body[table->length - 1 - i] =
            i < segments ? floor_cell(table->floor, snake_board_segment(board, 0, i)) : WALL;
    }
    schedule_body(table);
}

void timetable_foresee(const Timetable *table, const Route *route, Timetable *after)
{
    const bool eats = route->steps[route->length - 1] == table->food;
    after->food = eats ? WALL : table->food;
    after->length = eats ? table->length + 1 : table->length;

    /* The new body is the far end of the old body and the route, laid one after the other. */
    const int left_behind = table->length + route->length - after->length;
    for (int i = 0; i < after->length; i++) {
        const int index = left_behind + i;
        after->body[i] =
            index < table->length ? table->body[index] : route->steps[index - table->length];
    }
    schedule_body(after);
}

CellId timetable_freeze(Timetable *table)
{
    int tail = 0;
    while (table->body[tail] == WALL) {
        tail++;
    }
    for (int i = tail + 1; i < table->length; i++) {
        table->opens[table->body[i]] = NEVER;
    }
    table->food = WALL;
    return table->body[tail];
}

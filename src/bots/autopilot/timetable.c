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
    table->meal_count = snake_board_foods(board);
    for (int i = 0; i < table->meal_count; i++) {
        const int life = snake_board_food_life(board, i);
        table->meals[i].cell = floor_cell(table->floor, snake_board_food_at(board, i));
        table->meals[i].last_move = life > 0 ? life : NEVER;
    }

    const int segments = snake_board_length(board, 0);
    table->length = segments + snake_board_growth(board, 0);
    for (int i = 0; i < table->length; i++) {
        table->body[table->length - 1 - i] =
            i < segments ? floor_cell(table->floor, snake_board_segment(board, 0, i)) : WALL;
    }
    schedule_body(table);
}

bool timetable_has_same_food(const Timetable *table, const SnakeBoard *board)
{
    bool is_same = table->meal_count == snake_board_foods(board);
    for (int i = 0; is_same && i < table->meal_count; i++) {
        is_same = table->meals[i].cell == floor_cell(table->floor, snake_board_food_at(board, i));
    }
    return is_same;
}

void timetable_foresee(const Timetable *table, const Route *route, Timetable *after)
{
    after->length = table->length;
    after->meal_count = 0;
    for (int i = 0; i < table->meal_count; i++) {
        if (table->meals[i].cell == route->steps[route->length - 1]) {
            after->length++;
        } else {
            after->meals[after->meal_count] = table->meals[i];
            after->meals[after->meal_count++].last_move -= route->length;
        }
    }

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
    table->meal_count = 0;
    return table->body[tail];
}

#include "bots/autopilot/timetable.h"

#include <stdlib.h>
#include <string.h>

bool timetable_init(Timetable *table, const Floor *floor)
{
    *table = (Timetable){.opens = calloc((size_t)floor->spots, sizeof *table->opens)};
    return table->opens != NULL;
}

void timetable_release(Timetable *table)
{
    free(table->opens);
}

void timetable_read(Timetable *table, const Floor *floor, const SnakeBoard *board)
{
    SnakePoint food;
    table->food = snake_board_food(board, &food) ? floor_spot(floor, food) : WALL;
    table->head = floor_spot(floor, snake_board_segment(board, 0, 0));
    table->length = snake_board_length(board, 0) + snake_board_growth(board, 0);

    memset(table->opens, 0, (size_t)floor->spots * sizeof *table->opens);
    table->opens[WALL] = NEVER;
    for (int i = snake_board_length(board, 0) - 1; i >= 0; i--) {
        table->opens[floor_spot(floor, snake_board_segment(board, 0, i))] = table->length - i;
    }
}

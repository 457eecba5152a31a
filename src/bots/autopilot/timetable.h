/* When each cell is free of the snake. */
#ifndef BOTS_AUTOPILOT_TIMETABLE_H
#define BOTS_AUTOPILOT_TIMETABLE_H

#include "bots/autopilot/floor.h"

enum { NEVER = INT32_MAX / 2 };

typedef struct {
    int length; /* with the growth still to come */
    Spot head, food;
    int32_t *opens; /* the first move, counted from 1, that may enter each cell; 0 if it is free */
} Timetable;

/* False if memory is short. */
bool timetable_init(Timetable *table, const Floor *floor);
void timetable_release(Timetable *table);

/* Reads the snake and the food off the board. */
void timetable_read(Timetable *table, const Floor *floor, const SnakeBoard *board);

#endif

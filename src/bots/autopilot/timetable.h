/* The snake as a search sees it: when each cell will be free, if it eats nothing meanwhile. */
#ifndef BOTS_AUTOPILOT_TIMETABLE_H
#define BOTS_AUTOPILOT_TIMETABLE_H

#include "bots/autopilot/floor.h"

/* More moves than any route has, yet small enough to add to. */
enum { NEVER = INT32_MAX / 4 };

typedef struct {
    const Floor *floor;
    CellId food;  /* WALL if it is not known */
    int length;   /* with the growth still to come */
    CellId *body; /* from the tail, with WALL behind it for each cell of growth */
    int *opens;   /* the first move, counted from 1, that may enter each cell; 0 if it is free */
} Timetable;

/* The floor must outlive the table. */
void timetable_init(Timetable *table, Pool *pool, const Floor *floor);

/* Reads the snake and the food off the board. */
void timetable_read(Timetable *table, const SnakeBoard *board);

/* Makes `after` the table as it will be at the end of a route. */
void timetable_foresee(const Timetable *table, const Route *route, Timetable *after);

/* Supposes the worst, that food may be anywhere and hold the snake back, so that the tail is the
 * only part of it that ever makes way. Returns the tail. */
CellId timetable_freeze(Timetable *table);

static inline CellId timetable_head(const Timetable *table)
{
    return table->body[table->length - 1];
}

#endif

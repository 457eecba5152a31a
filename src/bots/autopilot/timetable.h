/* The snake as a search sees it: when each cell will be free, if it eats nothing meanwhile. */
#ifndef BOTS_AUTOPILOT_TIMETABLE_H
#define BOTS_AUTOPILOT_TIMETABLE_H

#include "bots/autopilot/floor.h"

/* More moves than any route has, yet small enough to add to. */
enum { NEVER = INT32_MAX / 4 };

/* A food that the snake could go for. */
typedef struct {
    CellId cell;
    int last_move; /* that can eat it before it wilts; past any route if it keeps */
} Meal;

typedef struct {
    const Floor *floor;
    int meal_count;
    Meal meals[SNAKE_MAX_FOODS];
    int length;   /* with the growth still to come */
    CellId *body; /* from the tail, with WALL behind it for each cell of growth */
    int *opens;   /* the first move, counted from 1, that may enter each cell; 0 if it is free */
} Timetable;

/* The floor must outlive the table. */
void timetable_init(Timetable *table, Pool *pool, const Floor *floor);

/* Reads the snake and the food off the board. */
void timetable_read(Timetable *table, const SnakeBoard *board);

/* Whether the food on the board is still where it was read. */
bool timetable_has_same_food(const Timetable *table, const SnakeBoard *board);

/* Makes `after` the table as it will be at the end of a route, which eats there or not at all. */
void timetable_foresee(const Timetable *table, const Route *route, Timetable *after);

/* Supposes the worst, that food may be anywhere and hold the snake back, so that the tail is the
 * only part of it that ever makes way. Returns the tail. */
CellId timetable_freeze(Timetable *table);

/* The food on a cell, or NULL. */
static inline const Meal *timetable_meal(const Timetable *table, CellId cell)
{
    for (int i = 0; i < table->meal_count; i++) {
        if (table->meals[i].cell == cell) {
            return &table->meals[i];
        }
    }
    return NULL;
}

static inline CellId timetable_head(const Timetable *table)
{
    return table->body[table->length - 1];
}

#endif

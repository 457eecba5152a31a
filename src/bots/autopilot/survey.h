/* Distances along the streets. They suppose that the snake can stand and wait for its body to
 * pass. It cannot, so they are estimates, but each takes just one sweep of the board. */
#ifndef BOTS_AUTOPILOT_SURVEY_H
#define BOTS_AUTOPILOT_SURVEY_H

#include "bots/autopilot/streets.h"

/* How the food lies from one cell. */
typedef struct {
    int distance; /* NEVER if it cannot be reached by the deadline */
    int earliest; /* the first move on which the body lets the snake eat, going that way */
} Bearing;

typedef struct {
    const Streets *streets;
    Bearing *bearings;
    int *arrivals;
    CellId *queue;
} Survey;

/* The streets must outlive the survey. */
void survey_init(Survey *survey, Pool *pool, const Streets *streets);

/* The first move on which the head could be on the food. */
int survey_food_arrival(Survey *survey, const Timetable *table);

/* The mean number of moves to a free cell, times `scale`: what a food yet to come will cost. */
int survey_mean_arrival(Survey *survey, const Timetable *table, int scale);

/* Fills in `bearings`, for a snake that cannot eat before `earliest` and must by `deadline`. */
void survey_bearings(Survey *survey, const Timetable *table, int earliest, int deadline);

#endif

/* Distances along the streets. They suppose that the snake can stand and wait for its body to
 * pass. It cannot, so they are estimates, but each takes just one sweep of the board. */
#ifndef BOTS_AUTOPILOT_SURVEY_H
#define BOTS_AUTOPILOT_SURVEY_H

#include "bots/autopilot/streets.h"

/* How the nearest food lies from one cell. */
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

/* The mean number of moves to the nearest food, times `scale`, once a new one has grown on a free
 * cell: what the next meal will cost. */
int survey_mean_arrival(Survey *survey, const Timetable *table, int scale);

/* Fills in `bearings`, to the foods that the head could be on within `slack` moves of the first.
 * Returns that deadline. */
int survey_bearings(Survey *survey, const Timetable *table, int slack);

#endif

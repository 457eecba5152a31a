#include "bots/autopilot/survey.h"

#include "util/basics.h"

#include <string.h>

void survey_init(Survey *survey, Pool *pool, const Streets *streets)
{
    const int slots = streets->floor->slots;
    *survey = (Survey){
        .streets = streets,
        .bearings = pool_array(pool, slots, sizeof *survey->bearings),
        .arrivals = pool_array(pool, slots, sizeof *survey->arrivals),
        .queue = pool_array(pool, slots, sizeof *survey->queue),
    };
}

/* Breadth first from the head. A cell of the body that the search has come to joins the queue
 * on the move when the tail leaves it. */
static void find_arrivals(Survey *survey, const Timetable *table)
{
    const Street *streets = survey->streets->at;
    int *arrivals = survey->arrivals;
    CellId *queue = survey->queue;
    int done = 0;
    int count = 0;

    memset(arrivals, 0, (size_t)table->floor->slots * sizeof *arrivals);
    queue[count++] = timetable_head(table);
    arrivals[WALL] = NEVER;
    arrivals[queue[0]] = NEVER;
    for (int move = 1; done < count || move < table->length; move++) {
        const int layer_end = count;
        if (move < table->length && arrivals[table->body[move - 1]] == move) {
            queue[count++] = table->body[move - 1];
        }
        for (; done < layer_end; done++) {
            for (Exit exit = ACROSS; exit <= ROUND; exit++) {
                const CellId to = streets[queue[done]].exits[exit];
                if (arrivals[to] != 0) {
                    continue;
                }
                arrivals[to] = larger(table->opens[to], move);
                if (arrivals[to] == move) {
                    queue[count++] = to;
                }
            }
        }
    }
}

/* The first move on which the snake could eat, or NEVER if there is no food. */
static int first_meal(const Survey *survey, const Timetable *table)
{
    int first = NEVER;
    for (const Meal *meal = table->meals; meal < table->meals + table->meal_count; meal++) {
        first = smaller(first, survey->arrivals[meal->cell]);
    }
    return first;
}

int survey_mean_arrival(Survey *survey, const Timetable *table, int scale)
{
    find_arrivals(survey, table);
    const int known = first_meal(survey, table);
    int64_t total = 0;
    int free_cells = 0;
    for (CellId cell = FIRST_CELL; cell < table->floor->slots; cell++) {
        const int is_free = table->opens[cell] == 0;
        total += is_free ? smaller(survey->arrivals[cell], known) : 0;
        free_cells += is_free;
    }
    return free_cells == 0 ? 0 : (int)(total * scale / free_cells);
}

int survey_bearings(Survey *survey, const Timetable *table, int slack)
{
    find_arrivals(survey, table);
    Bearing *bearings = survey->bearings;
    for (CellId cell = WALL; cell < table->floor->slots; cell++) {
        bearings[cell].distance = NEVER;
    }
    const int deadline = first_meal(survey, table) + slack;
    int count = 0;
    for (const Meal *meal = table->meals; meal < table->meals + table->meal_count; meal++) {
        const int earliest = survey->arrivals[meal->cell];
        if (earliest <= deadline) {
            survey->queue[count++] = meal->cell;
            bearings[meal->cell] = (Bearing){.distance = 0, .earliest = earliest};
        }
    }
    for (int done = 0; done < count; done++) {
        const CellId cell = survey->queue[done];
        const Bearing onward = bearings[cell];
        for (int i = 0; i < EXITS; i++) {
            const CellId from = survey->streets->at[cell].entries[i];
            const int distance = onward.distance + 1;
            const int arrival = table->opens[from] + distance;
            if (bearings[from].distance == NEVER && arrival <= deadline) {
                bearings[from].distance = distance;
                bearings[from].earliest = larger(arrival, onward.earliest);
                survey->queue[count++] = from;
            }
        }
    }
    return deadline;
}

/* A route in the making, and what each further step adds to its cost. */
#ifndef BOTS_AUTOPILOT_DRAFT_H
#define BOTS_AUTOPILOT_DRAFT_H

#include "bots/autopilot/streets.h"

enum { MOVE_COST = 100 };

/* Drafts share their beginnings: each holds its last step, and points to the draft before. */
typedef struct Draft {
    const struct Draft *before;
    uint64_t *marks; /* a bit for each cell that it has entered, and for each loop */
    Spot spot;
    int moves;
    int cost;
    int promise; /* the cost, with an estimate for the rest of the way */
} Draft;

/* What drafts are drawn on: the streets, and the snake as it is now. */
typedef struct {
    const Streets *streets;
    const Timetable *table;
    int *loop_opens; /* the move on which the tail leaves each loop for good; 0 if it has */
    int mark_words;  /* the size of a draft's marks */
} Sheet;

/* False if memory is short. The streets must outlive the sheet. */
bool sheet_init(Sheet *sheet, Pool *pool, const Streets *streets);

/* Puts a snake on the sheet, and returns the draft with no steps, which uses `marks`. */
Draft draft_begin(Sheet *sheet, const Timetable *table, uint64_t *marks);

/* Whether a draft can go on by an exit, without meeting the body or itself. */
bool draft_can_extend(const Sheet *sheet, const Draft *draft, Exit exit);

/* The draft one step longer, if it is to eat on move `arrival`. It has no marks yet. */
Draft draft_extend(const Sheet *sheet, const Draft *draft, Exit exit, int arrival);

/* Gives a draft its marks, while those of the draft before it are still intact. */
void draft_mark(const Sheet *sheet, Draft *draft, uint64_t *marks);

/* Writes out the steps of a draft. */
void draft_trace(const Draft *draft, Route *route);

#endif

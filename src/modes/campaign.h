/* The campaign: its levels in order, and what each asks of the player. Stages count from 1. */
#ifndef MODES_CAMPAIGN_H
#define MODES_CAMPAIGN_H

#include "modes/record.h"

enum { MAX_STAGES = 99 };

/* Levels are files, so they are handed in. */
typedef struct {
    int stages;
    void (*load)(int stage, Level *level);
} Campaign;

/* The food that clears a stage. */
int campaign_quota(int stage);

/* Gives a game its stage, level, quota and pace. `previous` is NULL for the first of a run. */
void campaign_plan_stage(const Record *record, const GameRecord *previous, const Campaign *campaign,
                         GameRecord *game);

#endif

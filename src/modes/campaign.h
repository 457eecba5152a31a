/* The campaign: its levels in order, and what each asks of the player. Stages count from 1. */
#ifndef MODES_CAMPAIGN_H
#define MODES_CAMPAIGN_H

#include "modes/level.h"

enum { MAX_STAGES = 99 };

/* Levels are files, so they are handed in. */
typedef struct {
    int stages;
    void (*load)(int stage, Level *level);
} Campaign;

/* The food that clears a stage. */
int campaign_quota(int stage);

/* The tick of a stage, given that of the first. */
int campaign_tick_ms(int first_tick_ms, int stage);

#endif

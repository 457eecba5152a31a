/* The campaign: its levels in order, and what each asks of the player. Stages count from 1. */
#ifndef GAME_CAMPAIGN_H
#define GAME_CAMPAIGN_H

#include "game/record.h"

enum { MAX_STAGES = 99, FIRST_CHAPTER_STAGES = 12, MAX_STARS = 3 };

/* Levels are files, so they are handed in. */
typedef struct {
    int stages;
    void (*load)(int stage, Level *level);
} Campaign;

/* How far a player has come. All zero is no progress. */
typedef struct {
    int reached;           /* the furthest stage that is open */
    int stars[MAX_STAGES]; /* the most that each stage has earned, or 0 */
} Progress;

/* The best of both. */
Progress progress_join(const Progress *a, const Progress *b);

int progress_stars(const Progress *progress);

/* Such as `Chapter 2: Portals` for a stage that begins a chapter, or else NULL. */
const char *campaign_chapter(int stage);

/* The food that clears a stage. */
int campaign_quota(int stage);

/* Gives a game its stage, level, quota and pace. `previous` is NULL for the first of a run. */
void campaign_plan_stage(const Record *record, const GameRecord *previous, const Campaign *campaign,
                         GameRecord *game);

#endif

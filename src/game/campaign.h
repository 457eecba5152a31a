/* The campaign: its levels in order, and what each asks of the player. A stage is a level's
 * place in that order, counted from 1. */
#ifndef GAME_CAMPAIGN_H
#define GAME_CAMPAIGN_H

#include "game/record.h"

enum { MAX_STAGES = 99, FIRST_CHAPTER_STAGES = 12, MAX_STARS = 3 };

/* This layer reads no files, so the caller supplies the function that loads a level. */
typedef struct {
    int stages;
    void (*load)(int stage, Level *level);
} Campaign;

/* How far a player has come. All zero is no progress. */
typedef struct {
    int reached;           /* the furthest stage that is open */
    int stars[MAX_STAGES]; /* the most that each stage has earned, or 0 */
} Progress;

/* Merges two records of progress, keeping the better value of each. */
Progress progress_merge(const Progress *a, const Progress *b);

/* The stars of all stages together. */
int progress_stars(const Progress *progress);

/* The first of so many stages that lacks a star, or 0 if none does. */
int progress_first_lacking(const Progress *progress, int stages);

/* The title of the chapter that a stage begins, such as `Chapter 2: Portals`, or else NULL. */
const char *campaign_chapter(int stage);

/* How much food must be eaten to clear a stage. */
int campaign_quota(int stage);

/* Gives a game its stage, level, quota and pace. `previous` is the game that cleared the stage
 * before, or NULL for the first game of a run. If `campaign` is NULL, no level is loaded. */
void campaign_plan_stage(const Record *record, const GameRecord *previous, const Campaign *campaign,
                         GameRecord *game);

#endif

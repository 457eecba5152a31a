/* A run in play: one classic game, a campaign's levels and lives, or the rounds of a match. */
#ifndef MODES_RUN_H
#define MODES_RUN_H

#include "bots/bot.h"
#include "modes/campaign.h"
#include "modes/record.h"

/* All that it takes to start a run. */
typedef struct {
    Mode mode;
    Rules rules; /* a mode overrides the parts that it fixes */
    uint64_t seed;
    Date date;
    int stage;   /* in a campaign */
    Rival rival; /* in a duel */
} RunPlan;

typedef struct {
    Record record; /* up to date after every tick */
    SnakeGame *game;
    const Campaign *campaign;
    Bot bot;
    bool bot_has_chosen;
    SnakeDirection bot_choice;
} Run;

void run_start(Run *run, const RunPlan *plan, const Campaign *campaign);

/* Goes on from the end of an unfinished record that checks, and takes it over. */
void run_resume(Run *run, Record *record, const Campaign *campaign);

/* Frees the run. One that is all zero holds nothing. */
void run_free(Run *run);

/* The plan for another run like this one. A campaign goes on from the level it has come to. */
RunPlan run_plan_again(const Run *run);

/* Lets a computer rival choose its move now, so that the next tick need not wait for it. */
void run_think(Run *run);

SnakeEvents run_tick(Run *run);

bool run_game_has_ended(const Run *run);

/* Sets up the next level, life or round, after a game has ended and the run has not. */
void run_next_game(Run *run);

#endif

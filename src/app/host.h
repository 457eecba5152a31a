/* All that the app needs of the world outside. The program hands in one that uses the disk, and
 * tests one that lives in memory. Nothing here fails: trouble goes to the notices. */
#ifndef APP_HOST_H
#define APP_HOST_H

#include "modes/campaign.h"
#include "modes/scores.h"
#include "util/notices.h"

typedef struct {
    void *self; /* the first argument of every function */
    Notices *notices;
    Campaign campaign;

    uint64_t (*fresh_seed)(void *self);
    Date (*today)(void *self);

    /* Play is about to begin: the player should hear now if nothing can be saved. */
    void (*prepare)(void *self);
    /* The run has paused: keep it, in case the process never wakes. */
    void (*checkpoint)(void *self, const Record *record);
    /* The player has left the run unfinished. */
    void (*leave)(void *self, const Record *record);
    /* The run is over. Returns its rank, or 0. */
    int (*finish)(void *self, const Record *record);

    /* Loads the newest save, and with `claim` makes it the run in play. False if there is none. */
    bool (*load_save)(void *self, bool claim, Record *record);
    void (*load_scores)(void *self, ScoreBook *book);
    bool (*load_replay)(void *self, const ScoreEntry *entry, Record *record);
    void (*list_levels)(void *self, LevelList *list);

    int (*stage_reached)(void *self);
    void (*reach_stage)(void *self, int stage);

    /* Keeps a choice made in the menu, under the name of its option. */
    void (*remember)(void *self, const char *option, const char *value);
} Host;

#endif

/* All that the app needs of the world outside. The program hands in one that uses the disk, and
 * tests one that lives in memory. It decides nothing, and trouble goes to the notices. */
#ifndef APP_HOST_H
#define APP_HOST_H

#include "modes/campaign.h"
#include "modes/scores.h"
#include "util/problem.h"

typedef struct {
    void *self; /* the first argument of every function */
    Notices *notices;
    bool *left_a_save; /* the last run that was played can be resumed */
    Campaign campaign;

    uint64_t (*fresh_seed)(void *self);
    Date (*today)(void *self);

    /* Play is about to begin: the player should hear now if nothing can be saved. */
    void (*prepare)(void *self);
    /* The save of the run in play: write it, remove it, or let go and keep only so many. */
    bool (*write_save)(void *self, const Record *record);
    void (*remove_save)(void *self);
    void (*release_save)(void *self, int most);
    bool (*add_score)(void *self, const Record *record);
    void (*write_replay)(void *self, const Record *record); /* of the last game */

    /* Loads the newest save, and with `claim` makes it the run in play. False if there is none. */
    bool (*load_save)(void *self, bool claim, Record *record);
    void (*load_scores)(void *self, ScoreBook *book);
    bool (*load_replay)(void *self, const ScoreEntry *entry, Record *record);
    void (*list_levels)(void *self, LevelList *list);

    /* Notes a stage of the campaign as reached, and returns the furthest. */
    int (*reach_stage)(void *self, int stage);

    /* Keeps a choice made in the menu, under the name of its option. */
    void (*remember)(void *self, const char *option, const char *value);
} Host;

#endif

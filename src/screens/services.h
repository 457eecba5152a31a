/* All that the app needs of the world outside. The program hands in one that uses the disk, and
 * tests one that lives in memory. It decides nothing. Trouble goes to the notices,
 * unless a function takes a Problem. */
#ifndef SCREENS_SERVICES_H
#define SCREENS_SERVICES_H

#include "game/campaign.h"
#include "game/daily.h"
#include "game/level_file.h"
#include "game/save.h"
#include "game/scores.h"
#include "util/link.h"

/* What the keeper remembers from one run to the next, and for the words on exit. */
typedef struct {
    bool left_a_save;     /* the last run that was played can be resumed */
    bool run_was_kept;    /* the one in play comes from a save that was not given up */
    DailyLine daily_line; /* empty until a daily game has ended with a score */
    Problem last_words;   /* why the app ended, if the player did not end it; or empty */
    bool has_failed;
} ExitReport;

typedef struct {
    void *self; /* the first argument of every function */
    Notices *notices;
    ExitReport *exit_report;
    Campaign campaign;
    Transport transport; /* what comes back goes to app_receive */

    uint64_t (*fresh_seed)(void *self);
    bool (*secret_bits)(void *self, uint64_t *bits); /* which nobody can guess */
    Date (*today)(void *self);

    /* Play is about to begin: the player should hear now if nothing can be saved. */
    void (*prepare)(void *self);

    /* The save of the run in play. Writing makes it the newest, and returns its number or 0. */
    int (*write_save)(void *self, const Record *record, bool given_up, Problem *problem);
    void (*release_save)(void *self, bool remove);

    /* The other saves. To claim one makes it that of the run in play, and releases the last. */
    SaveList (*list_saves)(void *self);
    bool (*claim_save)(void *self, const Save *save, Problem *problem);
    bool (*remove_save)(void *self, const Save *save, Problem *problem);

    void (*load_scores)(void *self, ScoreBook *book);
    bool (*add_score)(void *self, const Record *record, Problem *problem);
    void (*remove_scores)(void *self, const ScoreEntry entries[], int count);
    bool (*load_replay)(void *self, const ScoreEntry *entry, Record *record);
    void (*write_replay)(void *self, const Record *record); /* of the last game */

    void (*list_levels)(void *self, LevelList *list);

    /* For the editor: see store/level_files.h. */
    bool (*open_level)(void *self, const LevelEntry *entry, LevelFile *file, Problem *problem);
    bool (*save_level)(void *self, LevelFile *file, const Level *level, bool overwrite,
                       Problem *problem);
    bool (*load_draft)(void *self, LevelFile *file, Level *level);
    bool (*keep_draft)(void *self, LevelFile *file, const Level *level, Problem *problem);

    /* Adds to the progress in the campaign, and returns the sum. A gain of all zero only reads. */
    Progress (*add_progress)(void *self, const Progress *gain);

    /* Keeps a choice made in the menu, under the name of its option. */
    void (*remember)(void *self, const char *option, const char *value);
} Services;

#endif

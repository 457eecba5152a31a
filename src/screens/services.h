/* All that the app needs of the world outside: files, dates, random seeds and links.
 *
 * The program hands in services that use the disk, and tests hand in ones that live in memory.
 * Services only read and write, and leave every decision to the screens. A function that takes a
 * Problem reports trouble there, and any other adds a notice. */
#ifndef SCREENS_SERVICES_H
#define SCREENS_SERVICES_H

#include "game/campaign.h"
#include "game/level.h"
#include "game/save.h"
#include "game/scores.h"
#include "ui/keymap.h"
#include "util/link.h"

/* What the program has to say once the app has ended and the terminal is restored. */
typedef struct {
    bool left_a_save;     /* the last run that was played can be resumed */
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
    bool (*secret_bits)(void *self, uint64_t *bits); /* for a code that nobody can guess */
    Date (*today)(void *self);

    /* Play is about to begin: the player should hear now if nothing can be saved. */
    void (*prepare)(void *self);

    /* The run in play has one save, which is locked against other terminals until it is released.
     * Writing makes it the newest save, and returns its number, or 0 on failure. */
    int (*write_save)(void *self, const Record *record, bool given_up, Problem *problem);
    void (*release_save)(void *self, bool remove);

    /* The other saves. Claiming one makes it the save of the run in play, in place of the last. */
    SaveList (*list_saves)(void *self);
    bool (*claim_save)(void *self, const Save *save, Problem *problem);
    bool (*remove_save)(void *self, const Save *save, Problem *problem);

    void (*load_scores)(void *self, ScoreBook *book);
    bool (*add_score)(void *self, const Record *record, Problem *problem);
    void (*remove_scores)(void *self, const ScoreEntry entries[], int count);
    bool (*load_replay)(void *self, const ScoreEntry *entry, Record *record);
    void (*write_replay)(void *self, const Record *record); /* of the last game */

    void (*list_levels)(void *self, LevelList *list);

    /* For the editor: see level_files.h and drafts.h in store/levels. */
    bool (*open_level)(void *self, const LevelEntry *entry, LevelFile *file, Problem *problem);
    bool (*save_level)(void *self, LevelFile *file, const Level *level, bool overwrite,
                       Problem *problem);
    bool (*load_draft)(void *self, LevelFile *file, Level *level);
    bool (*keep_draft)(void *self, LevelFile *file, const Level *level, Problem *problem);

    /* Adds to the progress in the campaign, and returns the total. Adding {0} only reads it. */
    Progress (*add_progress)(void *self, const Progress *gain);

    /* Keeps a choice made in the menu, under the name of its option. */
    void (*remember)(void *self, const char *option, const char *value);

    /* Keeps a change of keys, in one write, beside any that another game has bound meanwhile. */
    void (*remember_keys)(void *self, const Keymap *before, const Keymap *after);
} Services;

#endif

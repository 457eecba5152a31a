/* The play screen's state. Only this folder, and the tests' rig, include it. */
#ifndef SCREENS_PLAY_STATE_H
#define SCREENS_PLAY_STATE_H

#include "draw/roster.h"
#include "draw/sidebar.h"
#include "game/par.h"
#include "game/playback.h"
#include "screens/menus/owner.h"
#include "screens/screen.h"

typedef struct {
    App *app;
    Play play;
    Roster roster;
    MenuOwner menu_owner;

    bool fills_window;     /* the run's size was chosen as `fit` */
    bool settings_changed; /* since the run began, so the next one has other rules */
    bool was_kept;         /* the run comes from a save that the player had not given up */

    /* The scores that the run is measured against. */
    Placing placing;
    HighScores high_scores; /* its table, without the run itself */
    int streak;             /* of days, in the daily game */

    Record ghost_record; /* empty if there is no ghost */
    Playback ghost;      /* it has no game once the ghost has finished */

    /* The newest save of the same mode, which is offered until the run begins. */
    bool has_save;
    int save_score;

    int64_t seconds_played; /* once the run is over */

    /* In the campaign. */
    Rating rating;     /* of the stage on show, as of its latest meal */
    Progress progress; /* as of the stage last cleared */
} PlayScreen;

extern const ScreenOps play_screen_ops;

/* The score to beat, or 0. */
static inline int play_screen_best(const PlayScreen *screen)
{
    return screen->high_scores.scores[0];
}

/* The stars that a level of the campaign is on course for, or has earned. 0 in other modes. */
static inline int play_screen_stars(const PlayScreen *screen)
{
    const Record *record = &screen->play.run.record;
    return mode_of(record)->has_stars ? par_stars(&screen->rating, record_last_game(record)) : 0;
}

#endif

/* The screen on which a run is played. It is the bottom of the stack.
 *
 *     READY ──► PLAYING ◄──► PAUSED ──► COUNTDOWN ──► PLAYING
 *                  ├──► BETWEEN ──► READY        (the next level, life or round)
 *                  └──► OVER ──► READY           (a new run)
 */
#ifndef SCREENS_PLAY_PLAY_H
#define SCREENS_PLAY_PLAY_H

#include "draw/captions.h"
#include "draw/overlay.h"
#include "draw/roster.h"
#include "draw/scene.h"
#include "draw/sidebar.h"
#include "game/par.h"
#include "game/play.h"
#include "game/playback.h"
#include "screens/opening.h"

typedef struct {
    Run run;
    Roster roster;
    Phase phase;
    Time next_step; /* the next tick, or the next number of the countdown */
    Time ticked_at;
    bool skips; /* to the end of the round */
    int countdown;
    Time ended_at;

    TableName table;
    Ladder ladder; /* that table, without this run */
    int best;      /* the top of the ladder */
    int streak;    /* of days, in the daily game */
    int rank;      /* once it is over, as is the next */
    int64_t seconds_played;
    Rating rating; /* of the stage just cleared */
    int all_stars; /* that the player has, with that */
    bool has_save; /* to offer */
    int save_score;
    bool settings_changed;
    bool fills_window; /* its size was chosen as `fit` */

    Record ghost_record; /* empty if there is no ghost */
    Playback ghost;      /* without a game once the ghost has finished */
} PlayScreen;

/* play.c: the phases. */
void play_open(App *app, Opening *opening);
Layout play_layout(const App *app);

/* Rings the bell for what a tick did, if the player wants that. */
void play_ring(App *app, SnakeEvents events);

/* play_runs.c: starting and leaving runs. Each takes over its records, and leaves the run before.
 */
void local_start(App *app, Record *plan);
void play_start_race(App *app, Record *plan, Record *ghost);
void play_start_again(App *app);
void local_resume(App *app, Record *record); /* whose save has been claimed */
void play_checkpoint(App *app);
void play_finish(App *app);
void play_leave(void *self);

/* Resumes a listed save, and takes over its record. If it cannot, it says why and plays on. */
bool play_take_up(App *app, Save *save);

/* Resumes the newest save of the mode in play, if there is one. */
void play_continue(App *app);

/* Takes the ladder and the best from the book. */
void play_read_table(PlayScreen *play, const ScoreBook *book);

/* Looks for such a save to offer. */
void play_find_save(App *app);

/* Whether the run has begun and not ended. */
bool local_is_under_way(const PlayScreen *play);

/* Has the next run follow the settings. One that has not begun follows them at once. */
void play_follow_settings(App *app);

/* play_steering.c: queues the turn. False for the reverse key, which leads nowhere. */
bool play_steer(PlayScreen *play, Binding input);
static inline bool action_steers(Action action)
{
    return action >= ACTION_UP && action <= ACTION_TURN_RIGHT;
}

/* Brings a lone snake's next tick forward, to no sooner than a third of a tick after the last. */
void local_boost(PlayScreen *play, Time now);

/* Whether a round is running in which no person is left. */
bool local_can_skip(const PlayScreen *play);
/* Gives a run that fills the window its new size, if it has not begun. */
void play_follow_window(void *self);

/* The run to offer in a window that is too small for this one: the same with the size `fit`, or a
 * classic game if this has no size to choose. False if one is under way or none would fit. */
bool play_plan_to_fit(const App *app, Record *plan);

/* play_view.c */
Scene play_scene(const PlayScreen *play);
void play_paint(void *self);

/* What a screen says of its own keys, round the board and on it, when it shares this picture. */
typedef struct {
    void (*add_captions)(Captions *captions, const App *app, const Layout *layout);
    Panel (*panel)(const App *app);
} PlayWords;

void play_paint_with(App *app, PlayWords words);

/* play_campaign.c: rates the stage just cleared, and notes the progress. */
void play_rate_stage(App *app);

/* Each adds the first lines of a panel: before a stage, after it, and after the last. */
void play_describe_stage(Panel *panel, const App *app);
void play_describe_cleared(Panel *panel, const App *app);
void play_describe_finale(Panel *panel, const App *app);

/* play_panels.c: what there is to say in any phase but play itself. */
Panel play_panel(const App *app);

#endif

/* A run as it is played in real time: its phase, and when its next tick is due.
 *
 *     READY ──► COUNTDOWN ──► PLAYING ──► OVER
 *       ▲           ▲           │ │
 *       │           └─ PAUSED ◄─┘ │
 *       └───────────── BETWEEN ◄──┘       (the next level, life or round)
 *
 * A lone snake needs no countdown when a steering key starts it, so it can also go straight from
 * READY or PAUSED to PLAYING.
 *
 * The same phases serve play at one keyboard and the host of a match. A guest has a Play too, and
 * changes its phase as the host says. A Play is told the time, and does no input or output. */
#ifndef GAME_PLAY_H
#define GAME_PLAY_H

#include "game/run.h"

enum { COUNTDOWN_FROM = 3 };

typedef enum {
    PHASE_NONE, /* there is no run, as in a lobby */
    PHASE_READY,
    PHASE_COUNTDOWN,
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_BETWEEN,
    PHASE_OVER,
    PHASE_COUNT,
} Phase;

/* It starts as {0}. */
typedef struct {
    Run run;
    Phase phase;
    int countdown;      /* the number on show */
    Time next_step;     /* the next tick, or the next number of the countdown */
    Time ticked_at;     /* the last tick, or the moment when PLAYING began if that is later */
    Time boosted_until; /* see play_is_boosted */
    bool is_skipping;   /* the rest of the round is played as fast as it can be */
    SnakeEvents events; /* of the ticks since play_take_events was last called */
} Play;

/* These two take over the record, as run_start and run_resume do, and free any run before it. A new
 * run is READY, and a resumed one PAUSED. */
void play_start(Play *play, Record *plan, const Campaign *campaign);
void play_resume(Play *play, Record *record, const Campaign *campaign);

void play_free(Play *play);

/* In any other phase the game is said to be at rest. */
static inline bool play_is_running(const Play *play)
{
    return play->phase == PHASE_COUNTDOWN || play->phase == PHASE_PLAYING;
}

/* Whether the run has had its first tick, and is not over. */
bool play_is_under_way(const Play *play);

/* A key that was meant for the game that has just ended must not start the next. This says whether
 * enough time has passed since the end. */
bool play_end_delay_is_over(const Play *play, Time now);

/* What Space does in READY, PAUSED or BETWEEN: it moves on to the next phase in the picture. */
void play_go_on(Play *play, Time now);

/* Goes to COUNTDOWN, with this number on show. */
void play_show_count(Play *play, int number, Time now);

/* Goes to PLAYING, with the first tick due at once. */
void play_begin_ticks(Play *play, Time now);

/* Goes to PAUSED, and forgets any queued turns. */
void play_pause(Play *play);

/* Goes from BETWEEN to READY. */
void play_next_game(Play *play);

/* When play_count_down or play_tick is next due, as the phase says; or NEVER. */
Time play_deadline(const Play *play);

/* Shows the countdown's next number. After 1 it goes to PLAYING. */
void play_count_down(Play *play, Time now);

/* Ticks once, and goes to BETWEEN or OVER if that ends the game. */
void play_tick(Play *play, Time now);

/* Brings a lone snake's next tick forward, to no sooner than a third of a tick after the last. */
void play_boost(Play *play, Time now);

/* A boost shows for a moment after each press, so that taps do not make it flash. */
bool play_is_boosted(const Play *play, Time now);

/* Whether a round is being played in which all of the snakes that `people` steer have crashed. */
bool play_can_skip(const Play *play, Set people);

/* Returns the events of the ticks since the last call. */
SnakeEvents play_take_events(Play *play);

#endif

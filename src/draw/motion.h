/* What has lately happened on a board, and when: all that an animation needs besides the board.
 *
 * It learns this by comparing each scene with the one before, so a screen has nothing to report. */
#ifndef DRAW_MOTION_H
#define DRAW_MOTION_H

#include "draw/scene.h"
#include "util/time.h"

/* How far an animation has come runs from 0 to DONE. */
enum { DONE = 1000, MAX_MEALS = 64 };

/* The ghost has the track after the players'. */
enum { GHOST_TRACK = SNAKE_MAX_SNAKES };

typedef struct {
    SnakePoint head, tail;
    SnakePoint old_head, old_tail; /* before the last tick */
    unsigned moves;
    int score;
    bool crashed;
    Time crashed_at;
} Track;

typedef struct {
    int player;
    unsigned move; /* the snake's count of moves when it ate */
    SnakePoint place;
    int points;
    Time time;
} Meal;

/* It starts as {0}. */
struct Motion {
    const SnakeBoard *board;
    uint64_t ticks;
    Time now;
    Time ticked_at, next_tick; /* the second is NEVER once the game has come to rest */
    Time settled_at;           /* what happened up to this time is no longer animated */
    bool smooth;
    Track tracks[GHOST_TRACK + 1];
    Meal meals[MAX_MEALS]; /* the newest first */
    int meal_count;
    Cheer cheer;
    Time cheered_at;
};

/* Takes note of the scene as it is at `now`. Snakes glide if `smooth`, to arrive by `next_tick`. */
void motion_follow(Motion *motion, const Scene *scene, Time now, Time next_tick, bool smooth);

/* Ends every animation. */
void motion_settle(Motion *motion);

/* When the picture will next change, if no tick comes first; or NEVER. */
Time motion_deadline(const Motion *motion);

/* The rest take NULL for a still picture, in which everything is DONE. */

/* How far the snakes are into the cells that the last tick took them to. */
int motion_glide(const Motion *motion);

int motion_crash(const Motion *motion, int player);
int motion_meal(const Motion *motion, const Meal *meal);
int motion_cheer(const Motion *motion);

/* Whether the board has been ticking since its last rest. */
bool motion_is_running(const Motion *motion);

#endif

/* What has lately happened on a board, and when. Animations need only this and the board.
 *
 * A Motion finds out by comparing each scene with the one before, so screens report no events. */
#ifndef DRAW_MOTION_H
#define DRAW_MOTION_H

#include "draw/scene.h"
#include "util/time.h"

/* The progress of an animation runs from 0 to DONE. */
enum { DONE = 1000 };

enum { MAX_MEALS = 64 };

/* What one snake has done up to the last tick. A Motion holds one of these for each snake. */
typedef struct {
    SnakePoint head, tail;
    SnakePoint old_head, old_tail; /* before the last tick */
    unsigned moves;
    int length, score;
    bool crashed;
    Time crashed_at;
} Movement;

typedef struct {
    int player;
    unsigned move; /* the snake's count of moves when it ate */
    SnakePoint place;
    int points; /* below 0 for poison */
    Time time;
} MealEvent;

/* How much may move besides the game itself. */
typedef struct {
    int glide_steps; /* the most steps that a snake takes from one cell to the next */
    bool has_effects;
} MotionStyle;

/* A Motion starts as {0}. */
struct Motion {
    const SnakeBoard *board;
    uint64_t ticks;
    Time now;
    Time ticked_at;
    Time next_tick;  /* NEVER while the game is at rest */
    Time settled_at; /* what happened up to this time is no longer animated */
    MotionStyle style;
    Movement snakes[SNAKE_MAX_SNAKES];
    Movement ghost;
    MealEvent meals[MAX_MEALS]; /* the newest first */
    int meal_count;
    Celebration celebration;
    Time celebrated_at;
};

/* Takes note of the scene as it is at `now`. Snakes glide to arrive by `next_tick`. */
void motion_follow(Motion *motion, const Scene *scene, Time now, Time next_tick, MotionStyle style);

/* Ends every animation. */
void motion_settle(Motion *motion);

/* When the picture will next change if no tick comes first, or NEVER. */
Time motion_deadline(const Motion *motion);

/* The functions below also take NULL, for a still picture in which everything is DONE. */

/* How far the snakes have come into the cells that the last tick took them to. */
int motion_glide(const Motion *motion);

/* The progress of the effects for a snake's crash, for a meal, and for the scene's celebration. */
int motion_crash(const Motion *motion, int player);
int motion_meal(const Motion *motion, const MealEvent *meal);
int motion_celebration(const Motion *motion);

/* Whether the game has ticked since it was last at rest, and another tick is due. */
bool motion_is_running(const Motion *motion);

#endif

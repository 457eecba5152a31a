#include "draw/motion.h"

#include "util/basics.h"

#include <string.h>

enum { MOST_FRAMES_PER_TICK = 4, MOST_FRAMES_PER_SECOND = 60 };

static const Time effect_frame_time = MILLISECONDS(50);
static const Time meal_duration = MILLISECONDS(600);
static const Time crash_duration = MILLISECONDS(700);
static const Time celebration_duration = MILLISECONDS(1600);

/* If the list is full, the oldest meal is forgotten. */
static void note_meal(Motion *motion, MealEvent meal)
{
    motion->meal_count = smaller(motion->meal_count + 1, MAX_MEALS);
    memmove(motion->meals + 1, motion->meals, (size_t)(motion->meal_count - 1) * sizeof meal);
    motion->meals[0] = meal;
}

/* A snake that has vanished stays where it was last seen. */
static void follow_body(Movement *movement, const SnakeBoard *board, int player)
{
    const int length = snake_board_length(board, player);
    movement->old_head = movement->head;
    movement->old_tail = movement->tail;
    if (length > 0) {
        movement->head = snake_board_segment(board, player, 0);
        movement->tail = snake_board_segment(board, player, length - 1);
    }
    if (length < movement->length) {
        movement->old_tail = movement->tail; /* it has lost cells, so its tail has jumped */
    }
    movement->length = length;
    if (!snake_point_equal(movement->head, movement->old_head)) {
        movement->moves++;
    }
}

static void follow_tick(Motion *motion, const Scene *scene)
{
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        Movement *movement = &motion->snakes[player];
        follow_body(movement, scene->board, player);
        const int points = snake_board_score(scene->board, player) - movement->score;
        if (points != 0) {
            note_meal(motion, (MealEvent){.player = player,
                                          .move = movement->moves,
                                          .place = movement->head,
                                          .points = points,
                                          .time = motion->now});
        }
        movement->score += points;
        if (!movement->crashed && snake_board_cause(scene->board, player) != SNAKE_CAUSE_NONE) {
            movement->crashed = true;
            movement->crashed_at = motion->now;
        }
    }
    if (scene->ghost) {
        follow_body(&motion->ghost, scene->ghost, 0);
    }
}

/* For another game, or a jump within this one. What led up to the scene is not known, so nothing is
 * animated. */
static void start_afresh(Motion *motion, const Scene *scene)
{
    *motion =
        (Motion){.board = scene->board, .now = motion->now, .celebration = scene->celebration};
    follow_tick(motion, scene);
    const unsigned moves = (unsigned)snake_board_ticks(scene->board);
    for (int i = 0; i < SNAKE_MAX_SNAKES; i++) {
        motion->snakes[i].moves = moves;
    }
    motion->ghost.moves = moves;
    motion->meal_count = 0;
    motion_settle(motion);
}

/* Lets what happens now be animated, even if a key ended all animations at this same instant. */
static void unsettle(Motion *motion)
{
    motion->settled_at = earlier(motion->settled_at, motion->now - 1);
}

void motion_follow(Motion *motion, const Scene *scene, Time now, Time next_tick, MotionStyle style)
{
    const uint64_t ticks = snake_board_ticks(scene->board);
    motion->now = now;
    const bool has_jumped = ticks < motion->ticks || ticks > motion->ticks + 1;
    if (scene->board != motion->board || ticks == 0 || has_jumped) {
        start_afresh(motion, scene);
    } else if (ticks != motion->ticks) {
        follow_tick(motion, scene);
        motion->ticked_at = now;
        motion->next_tick = next_tick;
        unsettle(motion);
    } else if (next_tick == NEVER && motion_is_running(motion)) {
        motion_settle(motion); /* the game has been paused */
    } else if (motion_is_running(motion)) {
        /* The next tick may have been brought forward. */
        motion->next_tick = earlier(motion->next_tick, next_tick);
    }
    if (next_tick == NEVER || snake_board_status(scene->board) != SNAKE_PLAYING) {
        motion->next_tick = NEVER;
    }
    if (scene->celebration != motion->celebration) {
        motion->celebration = scene->celebration;
        motion->celebrated_at = now;
        unsettle(motion);
    }
    motion->ticks = ticks;
    motion->style = style;
}

void motion_settle(Motion *motion)
{
    motion->settled_at = motion->now;
    motion->next_tick = NEVER;
}

bool motion_is_running(const Motion *motion)
{
    return motion && motion->next_tick != NEVER;
}

static int frames_per_tick(const Motion *motion)
{
    if (!motion_is_running(motion)) {
        return 1;
    }
    const Time tick_length = motion->next_tick - motion->ticked_at;
    const int frames = (int)(tick_length * MOST_FRAMES_PER_SECOND / MILLISECONDS(1000));
    return clamp(frames, 1, smaller(motion->style.glide_steps, MOST_FRAMES_PER_TICK));
}

static Time glide_frame_time(const Motion *motion)
{
    return (motion->next_tick - motion->ticked_at) / frames_per_tick(motion);
}

/* How many of this tick's frames are due by now. The first comes with the tick itself, and the last
 * has the snakes in place. */
static int frames_shown(const Motion *motion)
{
    const int frames = frames_per_tick(motion);
    if (frames == 1) {
        return 1;
    }
    const int64_t due = 1 + (motion->now - motion->ticked_at) / glide_frame_time(motion);
    return due < frames ? (int)due : frames;
}

int motion_glide(const Motion *motion)
{
    return frames_shown(motion) * DONE / frames_per_tick(motion);
}

static int progress(const Motion *motion, Time start, Time duration)
{
    if (!motion->style.has_effects || start <= motion->settled_at) {
        return DONE;
    }
    return (int)(earlier(motion->now - start, duration) * DONE / duration);
}

int motion_crash(const Motion *motion, int player)
{
    const bool crashed = motion && motion->snakes[player].crashed;
    return crashed ? progress(motion, motion->snakes[player].crashed_at, crash_duration) : DONE;
}

int motion_meal(const Motion *motion, const MealEvent *meal)
{
    return motion ? progress(motion, meal->time, meal_duration) : DONE;
}

int motion_celebration(const Motion *motion)
{
    const bool celebrates = motion && motion->celebration != CELEBRATE_NONE;
    return celebrates ? progress(motion, motion->celebrated_at, celebration_duration) : DONE;
}

static bool has_effect(const Motion *motion)
{
    for (int player = 0; player < SNAKE_MAX_SNAKES; player++) {
        if (motion_crash(motion, player) < DONE) {
            return true;
        }
    }
    const bool shows_meal = motion->meal_count > 0 && motion_meal(motion, &motion->meals[0]) < DONE;
    return shows_meal || motion_celebration(motion) < DONE;
}

Time motion_deadline(const Motion *motion)
{
    Time deadline = NEVER;
    if (frames_shown(motion) < frames_per_tick(motion)) {
        deadline = motion->ticked_at + frames_shown(motion) * glide_frame_time(motion);
    }
    /* While ticks come often, effects are drawn in the ticks' frames and need none of their own. */
    const bool ticks_often =
        motion_is_running(motion) && motion->next_tick - motion->ticked_at < meal_duration / 2;
    if (!ticks_often && has_effect(motion)) {
        deadline = earlier(deadline, motion->now + effect_frame_time);
    }
    return deadline;
}

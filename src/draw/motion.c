#include "draw/motion.h"

#include "util/basics.h"

#include <string.h>

enum { MOST_FRAMES_A_TICK = 4, MOST_FRAMES_A_SECOND = 60 };

static const Time effect_frame = MILLISECONDS(50);
static const Time meal_length = MILLISECONDS(600);
static const Time crash_length = MILLISECONDS(700);
static const Time cheer_length = MILLISECONDS(1600);

static void note_meal(Motion *motion, Meal meal)
{
    motion->meal_count = smaller(motion->meal_count + 1, MAX_MEALS);
    memmove(motion->meals + 1, motion->meals, (size_t)(motion->meal_count - 1) * sizeof meal);
    motion->meals[0] = meal;
}

/* A snake that has vanished stays where it was last seen. */
static void follow_body(Track *track, const SnakeBoard *board, int player)
{
    const int length = snake_board_length(board, player);
    track->old_head = track->head;
    track->old_tail = track->tail;
    if (length > 0) {
        track->head = snake_board_segment(board, player, 0);
        track->tail = snake_board_segment(board, player, length - 1);
    }
    track->moves += !snake_point_equal(track->head, track->old_head);
}

static void follow_tick(Motion *motion, const Scene *scene)
{
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        Track *track = &motion->tracks[player];
        follow_body(track, scene->board, player);
        const int points = snake_board_score(scene->board, player) - track->score;
        if (points > 0) {
            note_meal(motion, (Meal){player, track->moves, track->head, points, motion->now});
        }
        track->score += points;
        if (!track->crashed && snake_board_cause(scene->board, player) != SNAKE_CAUSE_NONE) {
            track->crashed = true;
            track->crashed_at = motion->now;
        }
    }
    if (scene->ghost) {
        follow_body(&motion->tracks[GHOST_TRACK], scene->ghost, 0);
    }
}

/* Another game, or a jump in this one: what led up to it is not known, so it stands still. */
static void start_afresh(Motion *motion, const Scene *scene)
{
    *motion = (Motion){.board = scene->board, .now = motion->now, .cheer = scene->cheer};
    follow_tick(motion, scene);
    for (int i = 0; i < COUNT_OF(motion->tracks); i++) {
        motion->tracks[i].moves = (unsigned)snake_board_ticks(scene->board);
    }
    motion->meal_count = 0;
    motion_settle(motion);
}

void motion_follow(Motion *motion, const Scene *scene, Time now, Time next_tick, bool smooth)
{
    const uint64_t ticks = snake_board_ticks(scene->board);
    motion->now = now;
    if (scene->board != motion->board || ticks == 0 || ticks - motion->ticks > 1) {
        start_afresh(motion, scene);
    } else if (ticks != motion->ticks) {
        follow_tick(motion, scene);
        motion->ticked_at = now;
        motion->next_tick = next_tick;
        motion->settled_at = earlier(motion->settled_at, now - 1);
    } else if (next_tick == NEVER && motion_is_running(motion)) {
        motion_settle(motion); /* it has been paused */
    } else if (motion_is_running(motion)) {
        motion->next_tick = earlier(motion->next_tick, next_tick); /* it may have been hurried */
    }
    if (next_tick == NEVER || snake_board_status(scene->board) != SNAKE_PLAYING) {
        motion->next_tick = NEVER;
    }
    if (scene->cheer != motion->cheer) {
        motion->cheer = scene->cheer;
        motion->cheered_at = now;
        motion->settled_at = earlier(motion->settled_at, now - 1);
    }
    motion->ticks = ticks;
    motion->smooth = smooth;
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

static int frames_a_tick(const Motion *motion)
{
    if (!motion_is_running(motion) || !motion->smooth) {
        return 1;
    }
    const Time most =
        (motion->next_tick - motion->ticked_at) * MOST_FRAMES_A_SECOND / MILLISECONDS(1000);
    return larger((int)earlier(most, MOST_FRAMES_A_TICK), 1);
}

static Time glide_frame(const Motion *motion)
{
    return (motion->next_tick - motion->ticked_at) / frames_a_tick(motion);
}

/* The first frame comes with the tick, and the last has the snakes in place. */
static int frames_shown(const Motion *motion)
{
    const int frames = frames_a_tick(motion);
    if (frames == 1) {
        return 1;
    }
    return (int)earlier((motion->now - motion->ticked_at) / glide_frame(motion) + 1, frames);
}

int motion_glide(const Motion *motion)
{
    return frames_shown(motion) * DONE / frames_a_tick(motion);
}

static int progress(const Motion *motion, Time start, Time length)
{
    if (start <= motion->settled_at) {
        return DONE;
    }
    return (int)(earlier(motion->now - start, length) * DONE / length);
}

int motion_crash(const Motion *motion, int player)
{
    const bool crashed = motion && motion->tracks[player].crashed;
    return crashed ? progress(motion, motion->tracks[player].crashed_at, crash_length) : DONE;
}

int motion_meal(const Motion *motion, const Meal *meal)
{
    return motion ? progress(motion, meal->time, meal_length) : DONE;
}

int motion_cheer(const Motion *motion)
{
    const bool cheers = motion && motion->cheer != CHEER_NONE;
    return cheers ? progress(motion, motion->cheered_at, cheer_length) : DONE;
}

static bool has_effect(const Motion *motion)
{
    bool found = motion_cheer(motion) < DONE ||
                 (motion->meal_count > 0 && motion_meal(motion, &motion->meals[0]) < DONE);
    for (int player = 0; player < SNAKE_MAX_SNAKES; player++) {
        found |= motion_crash(motion, player) < DONE;
    }
    return found;
}

Time motion_deadline(const Motion *motion)
{
    Time deadline = NEVER;
    if (frames_shown(motion) < frames_a_tick(motion)) {
        deadline = motion->ticked_at + frames_shown(motion) * glide_frame(motion);
    }
    /* While ticks come often enough, effects make do with their frames. */
    const bool ticks_often =
        motion_is_running(motion) && motion->next_tick - motion->ticked_at < meal_length / 2;
    if (!ticks_often && has_effect(motion)) {
        deadline = earlier(deadline, motion->now + effect_frame);
    }
    return deadline;
}

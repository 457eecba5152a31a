#include "draw/figure.h"

#include "util/basics.h"

#include <stdlib.h>

enum { CELLS_A_BAND = 2, HUNGRY_WITHIN = 2 };

static Figure figure_of(const Scene *scene, const SnakeBoard *board, int player, int track)
{
    const SnakeDirection heading = snake_board_heading(board, player);
    return (Figure){
        .scene = scene,
        .board = board,
        .player = player,
        .length = snake_board_length(board, player),
        .skin = track == GHOST_TRACK ? SKIN_GHOST : (Skin)player,
        .track = scene->motion ? scene->motion->tracks[track]
                               : (Track){.moves = (unsigned)snake_board_ticks(board)},
        .heading = heading,
        .gaze = heading,
    };
}

static SnakePoint cell_at(const Figure *figure, int index)
{
    return snake_board_segment(figure->board, figure->player, index);
}

static bool has_treat(const SnakeBoard *board, SnakePoint cell)
{
    SnakePoint bonus;
    bool found = snake_board_bonus(board, &bonus) > 0 && snake_point_equal(cell, bonus);
    for (int i = 0; i < snake_board_foods(board); i++) {
        found |= snake_point_equal(cell, snake_board_food_at(board, i));
    }
    return found;
}

static bool sees_food(const Figure *figure)
{
    SnakePoint ahead = cell_at(figure, 0);
    for (int step = 0;
         step < HUNGRY_WITHIN && snake_board_step(figure->board, &ahead, figure->gaze); step++) {
        if (has_treat(figure->board, ahead)) {
            return true;
        }
    }
    return false;
}

static Mood mood_of(const Figure *figure)
{
    if (snake_board_cause(figure->board, figure->player) != SNAKE_CAUSE_NONE) {
        return MOOD_DEAD;
    }
    const Cheer cheer = figure->scene->cheer;
    if (cheer == CHEER_CLEARED || cheer == CHEER_WIN) {
        return MOOD_HAPPY;
    }
    return sees_food(figure) ? MOOD_HUNGRY : MOOD_CALM;
}

Figure figure_of_player(const Scene *scene, int player)
{
    Figure figure = figure_of(scene, scene->board, player, player);
    if (scene->game && snake_game_queued(scene->game, player) > 0) {
        figure.gaze = snake_game_queued_turn(scene->game, player, 0);
    }
    /* New food may grow where the tail has just been, and must show at once. */
    if (has_treat(figure.board, figure.track.old_tail)) {
        figure.track.old_tail = figure.track.tail;
    }
    figure.mood = mood_of(&figure);
    return figure;
}

Figure figure_of_ghost(const Scene *scene)
{
    Figure figure = figure_of(scene, scene->ghost, 0, GHOST_TRACK);
    figure.mood = MOOD_GHOSTLY;
    return figure;
}

/* Each effect runs down the snake from its head. */
static Skin skin_at(const Figure *figure, int index)
{
    const Motion *motion = figure->scene->motion;
    if (figure->mood == MOOD_DEAD) {
        const bool reached = index * DONE <= motion_crash(motion, figure->player) * figure->length;
        return reached ? SKIN_DEAD : figure->skin;
    }
    if (figure->mood != MOOD_HAPPY || motion_cheer(motion) == DONE) {
        return figure->skin;
    }
    /* A wave takes half the time to reach the tail, and the other half to leave it. */
    const int behind_front = 2 * motion_cheer(motion) - index * DONE / figure->length;
    if (behind_front < 0 || behind_front >= DONE) {
        return figure->skin;
    }
    return motion->cheer == CHEER_WIN ? (Skin)((index / CELLS_A_BAND + 1) % SNAKE_MAX_SNAKES)
                                      : SKIN_GOLD;
}

static unsigned move_at(const Figure *figure, int index)
{
    /* The cells that a snake starts with come before its first move. */
    return figure->track.moves + SNAKE_MAX_SIDE * SNAKE_MAX_SIDE - (unsigned)index;
}

Role figure_role(const Figure *figure, int index)
{
    const Skin skin = skin_at(figure, index);
    return index == 0 ? role_of_head(skin)
                      : role_of_band(skin, move_at(figure, index) / CELLS_A_BAND);
}

SnakeDirection figure_way(const Figure *figure, SnakePoint from, SnakePoint to)
{
    if (abs(to.x - from.x) + abs(to.y - from.y) == 1) {
        const SnakeDirection across = to.x > from.x ? SNAKE_RIGHT : SNAKE_LEFT;
        const SnakeDirection down = to.y > from.y ? SNAKE_DOWN : SNAKE_UP;
        return to.y == from.y ? across : down;
    }
    for (SnakeDirection way = SNAKE_UP; way < SNAKE_LEFT; way++) {
        SnakePoint next = from;
        if (snake_board_step(figure->board, &next, way) && snake_point_equal(next, to)) {
            return way;
        }
    }
    return SNAKE_LEFT;
}

Segment figure_segment(const Figure *figure, int index)
{
    Segment segment = {
        .index = index,
        .cell = cell_at(figure, index),
        .way = figure->heading,
        .move = move_at(figure, index),
        .band = move_at(figure, index) / CELLS_A_BAND,
        .skin = skin_at(figure, index),
        .role = figure_role(figure, index),
    };
    if (index > 0) {
        segment.way = figure_way(figure, segment.cell, cell_at(figure, index - 1));
        segment.links = side_of(segment.way);
    }
    if (index + 1 < figure->length) {
        segment.links |= side_of(figure_way(figure, segment.cell, cell_at(figure, index + 1)));
    }
    return segment;
}

#include "draw/sprite.h"

enum { CELLS_PER_BAND = 2 };

static Sprite calm_sprite(const Scene *scene, const SnakeBoard *board, int player)
{
    const SnakeDirection heading = snake_board_heading(board, player);
    return (Sprite){
        .board = board,
        .motion = scene->motion,
        .movement = {.moves = (unsigned)snake_board_ticks(board)},
        .player = player,
        .length = snake_board_length(board, player),
        .head = snake_board_segment(board, player, 0),
        .skin = (Skin)player,
        .heading = heading,
        .gaze = heading,
        .mood = MOOD_CALM,
    };
}

static bool has_item(const SnakeBoard *board, SnakePoint cell)
{
    for (int i = 0; i < snake_board_foods(board); i++) {
        if (snake_point_equal(cell, snake_board_food_at(board, i))) {
            return true;
        }
    }
    SnakePoint place;
    return snake_board_is_rock(board, cell) ||
           (snake_board_bonus(board, &place) > 0 && snake_point_equal(cell, place)) ||
           (snake_board_poison(board, &place) && snake_point_equal(cell, place));
}

static Mood mood_of(const Sprite *sprite, Celebration celebration)
{
    if (snake_board_cause(sprite->board, sprite->player) != SNAKE_CAUSE_NONE) {
        return MOOD_DEAD;
    }
    if (celebration == CELEBRATE_CLEARED || celebration == CELEBRATE_WIN) {
        return MOOD_HAPPY;
    }
    return MOOD_CALM;
}

Sprite sprite_of_player(const Scene *scene, int player)
{
    Sprite sprite = calm_sprite(scene, scene->board, player);
    if (scene->motion) {
        sprite.movement = scene->motion->snakes[player];
    }
    /* Food or a hazard may appear on the cell that the tail has just left. It must show at once, so
     * the tail does not glide then. */
    if (has_item(scene->board, sprite.movement.old_tail)) {
        sprite.movement.old_tail = sprite.movement.tail;
    }
    if (scene->game && snake_game_queued(scene->game, player) > 0) {
        sprite.gaze = snake_game_queued_turn(scene->game, player, 0);
    }
    sprite.mood = mood_of(&sprite, scene->celebration);
    sprite.is_boosted = scene->is_boosted;
    return sprite;
}

Sprite sprite_of_ghost(const Scene *scene)
{
    Sprite sprite = calm_sprite(scene, scene->ghost, 0);
    if (scene->motion) {
        sprite.movement = scene->motion->ghost;
    }
    sprite.skin = SKIN_GHOST;
    sprite.mood = MOOD_GHOSTLY;
    return sprite;
}

/* A crashed snake turns grey from its head to its tail. */
static Skin skin_after_crash(const Sprite *sprite, int index)
{
    const int progress = motion_crash(sprite->motion, sprite->player);
    return index * DONE <= progress * sprite->length ? SKIN_DEAD : sprite->skin;
}

/* A wave of gold runs down a happy snake, or a rainbow if it has won. The wave takes half of the
 * time to reach the tail, and the other half to leave it. */
static Skin skin_in_wave(const Sprite *sprite, int index)
{
    const int progress = motion_celebration(sprite->motion);
    const int behind_front = 2 * progress - index * DONE / sprite->length;
    if (progress == DONE || behind_front < 0 || behind_front >= DONE) {
        return sprite->skin;
    }
    if (sprite->motion->celebration == CELEBRATE_WIN) {
        return (Skin)((index / CELLS_PER_BAND + 1) % SNAKE_MAX_SNAKES);
    }
    return SKIN_GOLD;
}

Skin sprite_skin(const Sprite *sprite, int index)
{
    if (sprite->mood == MOOD_DEAD) {
        return skin_after_crash(sprite, index);
    }
    if (sprite->mood == MOOD_HAPPY) {
        return skin_in_wave(sprite, index);
    }
    return sprite_shows_boost(sprite, index) ? SKIN_GOLD : sprite->skin;
}

/* The number of the move on which the head entered a part's cell. Bands and marks go by this and
 * not by the index. So they stay on their cells while the snake moves, and the terminal has to
 * redraw only its two ends. The offset keeps the number from going below zero for the cells that a
 * snake starts with. */
static unsigned move_at(const Sprite *sprite, int index)
{
    enum { OFFSET = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE };
    return sprite->movement.moves + OFFSET - (unsigned)index;
}

Role sprite_role(const Sprite *sprite, int index)
{
    const Skin skin = sprite_skin(sprite, index);
    if (index == 0) {
        return role_of_head(skin);
    }
    return role_of_band(skin, move_at(sprite, index) / CELLS_PER_BAND);
}

SnakeDirection direction_of_jump(const SnakeBoard *board, SnakePoint from, SnakePoint to)
{
    for (SnakeDirection direction = SNAKE_UP; direction < SNAKE_LEFT; direction++) {
        SnakePoint next = from;
        if (snake_board_step(board, &next, direction) && snake_point_equal(next, to)) {
            return direction;
        }
    }
    return SNAKE_LEFT; /* no other direction remains */
}

/* Fills in all but the link to the part behind. */
static BodyPart part_at(const Sprite *sprite, int index, SnakePoint cell)
{
    BodyPart part = {
        .index = index,
        .cell = cell,
        .forward = sprite->heading,
        .move = move_at(sprite, index),
        .role = sprite_role(sprite, index),
    };
    if (index > 0) {
        part.ahead = snake_board_segment(sprite->board, sprite->player, index - 1);
        part.forward = direction_between(sprite->board, cell, part.ahead);
        part.links = side_bit(part.forward);
    }
    return part;
}

BodyPart sprite_part(const Sprite *sprite, int index)
{
    const SnakeBoard *board = sprite->board;
    BodyPart part = part_at(sprite, index, snake_board_segment(board, sprite->player, index));
    if (index + 1 < sprite->length) {
        const SnakePoint behind = snake_board_segment(board, sprite->player, index + 1);
        part.links |= side_bit(direction_between(board, part.cell, behind));
    }
    return part;
}

void sprite_next_part(const Sprite *sprite, BodyPart *part)
{
    const SnakeDirection back = snake_direction_opposite(part->forward);
    *part = part_at(sprite, part->index - 1, part->ahead);
    part->links |= side_bit(back);
}

/* A sprite is how one snake, or the ghost, looks at this moment: its colours, its mood, and which
 * way each part of it runs. letters.c and snake_shapes.c are the two ways to paint one. */
#ifndef DRAW_SPRITE_H
#define DRAW_SPRITE_H

#include "draw/motion.h"
#include "ui/shape.h"

#include <stdlib.h>

typedef enum { MOOD_CALM, MOOD_HAPPY, MOOD_DEAD, MOOD_GHOSTLY, MOOD_COUNT } Mood;

typedef struct {
    const SnakeBoard *board;
    const Motion *motion; /* NULL in a still picture */
    Movement movement;
    int player;
    int length;
    SnakePoint head;
    Skin skin;
    SnakeDirection heading;
    SnakeDirection gaze; /* where the eyes look, which is where the snake will go next */
    Mood mood;
    bool is_boosted;
} Sprite;

Sprite sprite_of_player(const Scene *scene, int player);
Sprite sprite_of_ghost(const Scene *scene);

/* One cell of a sprite. */
typedef struct {
    int index; /* how many places behind the head */
    SnakePoint cell;
    SnakePoint ahead;       /* the next cell towards the head */
    SnakeDirection forward; /* towards the head, or for the head itself its heading */
    Sides links;            /* the sides on which the part joins its neighbours */
    unsigned move;          /* the number of the move on which the head entered this cell */
    Role role;
} BodyPart;

BodyPart sprite_part(const Sprite *sprite, int index);

/* Moves on to the next part towards the head. This is quicker than looking it up afresh. */
void sprite_next_part(const Sprite *sprite, BodyPart *part);

/* In a boost, the front of a snake is gold and has arrows on it. */
static inline bool sprite_shows_boost(const Sprite *sprite, int index)
{
    enum { BOOSTED_CELLS = 5 };
    return sprite->is_boosted && index < BOOSTED_CELLS;
}

/* The skin of a part. This is the sprite's own, except where an effect recolours the snake. */
Skin sprite_skin(const Sprite *sprite, int index);

/* The colour of a part. An index equal to the length means the cell that the tail has just left. */
Role sprite_role(const Sprite *sprite, int index);

/* The direction that leads from one cell to another, over an edge or through a portal. */
SnakeDirection direction_of_jump(const SnakeBoard *board, SnakePoint from, SnakePoint to);

/* The direction from a cell of a snake to the next. The two are nearly always side by side. */
static inline SnakeDirection direction_between(const SnakeBoard *board, SnakePoint from,
                                               SnakePoint to)
{
    if (to.y == from.y && abs(to.x - from.x) == 1) {
        return to.x > from.x ? SNAKE_RIGHT : SNAKE_LEFT;
    }
    if (to.x == from.x && abs(to.y - from.y) == 1) {
        return to.y > from.y ? SNAKE_DOWN : SNAKE_UP;
    }
    return direction_of_jump(board, from, to);
}

#endif

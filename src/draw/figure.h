/* One snake of a scene, or its ghost, as it looks at this moment, whatever it is drawn with. */
#ifndef DRAW_FIGURE_H
#define DRAW_FIGURE_H

#include "draw/motion.h"
#include "ui/shape.h"

typedef enum { MOOD_CALM, MOOD_HUNGRY, MOOD_HAPPY, MOOD_DEAD, MOOD_GHOSTLY, MOOD_COUNT } Mood;

typedef struct {
    const Scene *scene;
    const SnakeBoard *board;
    Track track;
    int player;
    int length;
    Skin skin;
    SnakeDirection heading;
    SnakeDirection gaze; /* where it will go next */
    Mood mood;
} Figure;

Figure figure_of_player(const Scene *scene, int player);
Figure figure_of_ghost(const Scene *scene);

/* One cell of a figure. */
typedef struct {
    int index; /* how many places behind the head */
    SnakePoint cell;
    SnakeDirection way; /* in which the snake goes on from it */
    Sides links;        /* the sides on which it joins other segments */
    unsigned move;      /* the number of the move that laid it, which stays with the cell */
    unsigned band;
    Skin skin; /* the figure's own, or that of an effect */
    Role role;
} Segment;

Segment figure_segment(const Figure *figure, int index);

/* The colour of a segment. The index may also be that of the cell which the tail has just left. */
Role figure_role(const Figure *figure, int index);

/* The way from one cell to the next, which may be over an edge or through a portal. */
SnakeDirection figure_way(const Figure *figure, SnakePoint from, SnakePoint to);

#endif

/* One snake of a scene, or its ghost, as it looks at this moment, whatever it is drawn with. */
#ifndef APP_VIEW_FIGURE_H
#define APP_VIEW_FIGURE_H

#include "app/view/motion.h"
#include "app/view/shape.h"

typedef enum { MOOD_CALM, MOOD_HUNGRY, MOOD_HAPPY, MOOD_DEAD, MOOD_COUNT } Mood;

typedef struct {
    const Scene *scene;
    const SnakeBoard *board;
    int player;
    int length;
    Skin skin; /* its own, which an effect may cover */
    Track track;
    SnakeDirection heading;
    SnakeDirection gaze; /* where it will go next */
    Mood mood;
} Figure;

Figure figure_of_player(const Scene *scene, int player);
Figure figure_of_ghost(const Scene *scene);

/* The cell `index` places behind the head. */
SnakePoint figure_cell(const Figure *figure, int index);

/* The skin that shows on that cell, and the cell's colour. */
Skin figure_skin(const Figure *figure, int index);
Role figure_role(const Figure *figure, int index);

/* The number of the move that laid the cell down, which stays with it as the snake goes on. */
unsigned figure_move(const Figure *figure, int index);

/* The way from one cell to the next, which may be over an edge or through a portal. */
SnakeDirection figure_way(const Figure *figure, SnakePoint from, SnakePoint to);

/* The sides of a cell on which the snake goes on. */
Sides figure_links(const Figure *figure, int index);

#endif

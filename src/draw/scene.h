/* A scene is a board and all else that is shown on it. The picture depends on nothing more. */
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "snake/game.h"

/* What there is to celebrate. The effect plays once, when this value changes. */
typedef enum {
    CELEBRATE_NONE,
    CELEBRATE_PASSED,  /* the score has passed the best, and the game goes on */
    CELEBRATE_CLEARED, /* a level is cleared, or a round is won */
    CELEBRATE_BEST,    /* the game has ended on a new best score */
    CELEBRATE_WIN,     /* the whole run is won */
} Celebration;

typedef struct Motion Motion;

/* Only `board` has to be set. */
typedef struct {
    const SnakeBoard *board;
    const SnakeGame *game;   /* the board's game, so that eyes can look where a queued turn leads */
    const SnakeBoard *ghost; /* a board of the same size, whose snake is shown faintly */
    const SnakePoint *path;  /* where the autopilot means to go */
    int path_length;
    int tint;        /* the level of the campaign whose colour the walls take, or 0 */
    bool is_cleared; /* that level is done, so the food that has just grown is not shown */
    Celebration celebration;
    bool is_boosted;      /* the player has just pressed the boost key */
    bool emoji;           /* food is painted as emoji */
    const Motion *motion; /* NULL for a still picture */
} Scene;

#endif

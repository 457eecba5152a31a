/* A board, and all that is shown on it besides. A picture is a function of this alone. */
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "snake/game.h"

/* What there is to celebrate. It is celebrated once, when it changes. */
typedef enum {
    CHEER_NONE,
    CHEER_PASSED, /* the score has passed the best, and the game goes on */
    CHEER_CLEARED,
    CHEER_BEST,
    CHEER_WIN,
} Cheer;

typedef struct Motion Motion;

/* Only the board is needed. */
typedef struct {
    const SnakeBoard *board;
    const SnakeGame *game;   /* the board's, so that eyes can look where a queued turn leads */
    const SnakeBoard *ghost; /* of the same size */
    const SnakePoint *path;  /* where the autopilot means to go */
    int path_length;
    int tint; /* a level of the campaign, whose colours the walls take */
    Cheer cheer;
    bool emoji;
    const Motion *motion; /* without it, the picture is still */
} Scene;

#endif

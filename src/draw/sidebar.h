/* Figures beside the board, where a wide window has room to spare. */
#ifndef DRAW_SIDEBAR_H
#define DRAW_SIDEBAR_H

#include "draw/layout.h"
#include "game/scores.h"

/* The scores of a table, best first. */
typedef struct {
    int scores[TABLE_SIZE];
    int count;
} Ladder;

/* A lone snake's game on the left, and on the right where its `score` stands on the ladder. */
void sidebars_paint(Canvas *canvas, const Layout *layout, const SnakeBoard *board,
                    const Rules *rules, const Ladder *ladder, int score);

#endif

/* Two columns of facts beside the board, in a window that has room to spare. */
#ifndef DRAW_SIDEBAR_H
#define DRAW_SIDEBAR_H

#include "draw/layout.h"
#include "game/scores.h"

/* The scores of a table, best first. */
typedef struct {
    int scores[TABLE_SIZE];
    int count;
} HighScores;

/* Paints the rules of a one-snake game on the left, and the high scores with `score` among them on
 * the right. It paints nothing if there is no room. */
void sidebars_paint(Canvas *canvas, const Layout *layout, const SnakeBoard *board,
                    const Rules *rules, const HighScores *high_scores, int score);

#endif

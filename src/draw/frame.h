/* A board in its frame, with its captions: the picture that play, replays and the demo share. */
#ifndef DRAW_FRAME_H
#define DRAW_FRAME_H

#include "draw/board_view.h"
#include "draw/captions.h"

void frame_paint(Canvas *canvas, const Layout *layout, const Scene *scene,
                 const Captions *captions);

/* Call this instead if the layout does not fit. It says what size of window is needed, and offers
 * `keys`. */
void frame_paint_too_small(Canvas *canvas, const Layout *layout, const Label *keys);

#endif

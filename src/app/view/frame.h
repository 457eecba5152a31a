/* A board in its frame, with its captions: the picture that play, replays and the demo share. */
#ifndef APP_VIEW_FRAME_H
#define APP_VIEW_FRAME_H

#include "app/view/board_view.h"
#include "app/view/captions.h"

void frame_paint(Canvas *canvas, const Layout *layout, const Scene *scene,
                 const Captions *captions);

#endif

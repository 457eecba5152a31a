/* A board in its frame, with its captions: the picture that play, replays and the demo share. */
#ifndef APP_VIEW_FRAME_H
#define APP_VIEW_FRAME_H

#include "app/view/board_view.h"
#include "app/view/captions.h"

/* What is on the canvas now. */
typedef struct {
    BoardView board;
    Captions captions;
} FrameView;

/* With `whole`, paints everything on a clear canvas. Otherwise paints what changed. */
void frame_paint(FrameView *view, Canvas *canvas, const Layout *layout, const Scene *scene,
                 const Captions *captions, bool whole);

#endif

/* The play screen's picture: the board, the text round it, and a panel while it is at rest. */
#ifndef SCREENS_PLAY_VIEW_H
#define SCREENS_PLAY_VIEW_H

#include "screens/play/state.h"

Scene play_view_scene(const PlayScreen *screen);

void play_view_paint(const PlayScreen *screen, const Label *hint);

#endif

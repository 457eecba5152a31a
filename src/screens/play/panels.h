/* What the play screen says while the snakes are at rest. */
#ifndef SCREENS_PLAY_PANELS_H
#define SCREENS_PLAY_PANELS_H

#include "screens/play/state.h"

/* The panel for any phase but PLAYING. A small window drops its last lines first. */
Panel play_panel(const PlayScreen *screen);

#endif

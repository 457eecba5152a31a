/* The editor's page for a level's name, size and wrap. Its changes are one step to undo. */
#ifndef SCREENS_EDITOR_DETAILS_H
#define SCREENS_EDITOR_DETAILS_H

#include "screens/editor/state.h"

/* With a `save` function the page is "Save as", and Enter calls it if the level then has a name. */
void details_open(Editor *editor, void (*save)(Editor *editor));

#endif

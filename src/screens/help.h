/* The page that lists a screen's keys. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "screens/app.h"
#include "ui/keys.h"

/* With two players at the keyboard, the keys of the four directions are listed for each. */
void help_show(App *app, KeyTable table, int players);

#endif

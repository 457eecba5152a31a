/* The page on which the level of a duel, a party or a hosted match is chosen. */
#ifndef SCREENS_MENUS_MATCH_LEVEL_PAGE_H
#define SCREENS_MENUS_MATCH_LEVEL_PAGE_H

#include "screens/menus/owner.h"

/* The choice goes into the app's settings. Then `chosen` is called, unless it is NULL. */
void match_level_page_open(App *app, void (*chosen)(void *context), void *context);

/* Starts a duel or a party on the chosen level. If that has no room for the snakes, a notice says
 * so and the menus stay open. */
void match_level_start(const MenuOwner *owner, Mode mode);

#endif

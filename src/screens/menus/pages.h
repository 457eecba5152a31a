/* The main menu and the pages that it leads to, each in the file of its name. The owner must last
 * until the page closes. */
#ifndef SCREENS_MENUS_PAGES_H
#define SCREENS_MENUS_PAGES_H

#include "screens/menus/owner.h"

void menu_open(const MenuOwner *owner);
void campaign_page_open(const MenuOwner *owner);
void levels_page_open(const MenuOwner *owner);
void rival_page_open(const MenuOwner *owner);
void party_page_open(const MenuOwner *owner);
void scores_page_open(const MenuOwner *owner);
void settings_page_open(const MenuOwner *owner);
void controls_page_open(const MenuOwner *owner);

#endif

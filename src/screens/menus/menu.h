/* The main menu. */
#ifndef SCREENS_MENUS_MENU_H
#define SCREENS_MENUS_MENU_H

#include "screens/menus/owner.h"

/* The owner must last until the menu closes. */
void menu_open(const MenuOwner *owner);

#endif

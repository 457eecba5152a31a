/* The page on which a guest who came by the menu types or pastes what the host has sent. */
#ifndef SCREENS_ONLINE_JOIN_FORM_H
#define SCREENS_ONLINE_JOIN_FORM_H

#include "screens/app.h"

/* It opens as it was last left. */
void join_form_open(App *app);

#endif

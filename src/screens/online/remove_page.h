/* The page on which a host chooses a guest to send away. */
#ifndef SCREENS_ONLINE_REMOVE_PAGE_H
#define SCREENS_ONLINE_REMOVE_PAGE_H

#include "net/host/host.h"
#include "screens/app.h"

void remove_page_open(App *app, Host *host);

#endif

/* What each line from the host means to a guest. Nothing here sends: what is to be said in return
 * is noted in the Guest, for guest.c. */
#ifndef NET_GUEST_LINES_H
#define NET_GUEST_LINES_H

#include "net/guest/guest.h"

/* Does what the line says. False if the guest must stop, with the cause in `guest->reason`. That is
 * left empty if the line makes no sense, or is out of place. */
bool guest_lines_read(Guest *guest, Span line);

#endif

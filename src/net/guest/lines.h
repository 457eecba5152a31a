/* What each line from the host means to a guest. Nothing here sends: answers and new calls are
 * noted in the Guest, for guest.c to make. */
#ifndef NET_GUEST_LINES_H
#define NET_GUEST_LINES_H

#include "net/guest/guest.h"

/* Does what each whole line in the text says. False if the guest must stop, with the cause in
 * `guest->reason`. If the host asks to be called again, this closes the connection. */
bool guest_lines_read(Guest *guest, Span text);

#endif

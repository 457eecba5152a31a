/* The lines of the protocol in which the host describes its match. guest/lines.c reads them. */
#ifndef NET_HOST_LINES_H
#define NET_HOST_LINES_H

#include "net/match.h"

/* The members, as told to the one whose number is `own`, which may be SNAKE_NOBODY. */
void host_lines_add_members(Buffer *lines, const Match *match, int own, int version);

/* The rules, the level, the seed and every move so far, of a match that has a board. */
void host_lines_add_history(Buffer *lines, const Match *match);

/* The line that announces the phase. There is none for BETWEEN and OVER, as a guest sees for
 * itself that a tick has ended the round. */
void host_lines_add_phase(Buffer *lines, const Match *match);

#endif

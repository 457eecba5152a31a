/* The lines in which a host tells of its match. guest.c reads them. */
#ifndef NET_HOST_LINES_H
#define NET_HOST_LINES_H

#include "net/match.h"

/* The members, as told to the one whose number is `own`. */
void host_lines_add_members(Buffer *lines, const Match *match, int own);

/* The rules, the seed and every move so far, of a match that has a board. */
void host_lines_add_history(Buffer *lines, const Match *match);

/* The line for the phase, if it is not one that follows from a tick. */
void host_lines_add_phase(Buffer *lines, const Match *match);

#endif

/* One-way streets for an open board, on which a snake cannot be trapped. */
#ifndef BOTS_AUTOPILOT_STREETS_H
#define BOTS_AUTOPILOT_STREETS_H

#include "bots/autopilot/floor.h"

typedef struct {
    Ways *ways;
    Spot twins[2]; /* on an odd by odd board, two cells that count as one; otherwise WALL */
} Streets;

/* Lays the streets so that a snake heading right along `row` obeys them. False without memory. */
bool streets_init(Streets *streets, const Floor *floor, int row);
void streets_release(Streets *streets);

#endif

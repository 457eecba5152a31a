/* What stands on each cell of a board, ready to be drawn at any scale. */
#ifndef APP_VIEW_TILE_H
#define APP_VIEW_TILE_H

#include "app/view/theme.h"
#include "snake/board.h"

/* A board, and what is shown on it besides. */
typedef struct {
    const SnakeBoard *board;
    const SnakeBoard *ghost; /* of the same size, or NULL */
    bool gulping;
    const SnakePoint *path; /* where the autopilot means to go */
    int path_length;
} Scene;

typedef enum {
    PART_FLOOR,
    PART_WALL,
    PART_BODY,
    PART_HEAD,
    PART_RIVAL_BODY,
    PART_RIVAL_HEAD,
    PART_FOOD,
    PART_BONUS,
    PART_GHOST,
    PART_PATH,
    PART_COUNT,
} Part;

typedef struct {
    Part part;
    Role role;
    Role link_role;
    unsigned links;         /* a bit for each direction in which it joins the next cell */
    bool filled;            /* a wall with walls to the right, below and between those */
    bool hit;               /* a snake crashed into it */
    SnakeDirection heading; /* of a head */
} Tile;

static inline bool tile_links(const Tile *tile, SnakeDirection direction)
{
    return (tile->links >> direction) & 1U;
}

/* A part that joins nothing. */
Tile tile_of(Part part);

/* The tile on a cell. The path is not among them: it is drawn on top. */
Tile tile_at(const Scene *scene, SnakePoint point);

/* Stores where a crashed snake was heading, which may be off the board. False if it is alive. */
bool crash_site(const SnakeBoard *board, int player, SnakePoint *site);

#endif

/* The rules of a round again, in a form made for searching: a tick is cheap and can be taken back.
 *
 * Food that is eaten or wilts is not replaced, as a player cannot know where the next will grow.
 */
#ifndef BOTS_DUEL_ARENA_H
#define BOTS_DUEL_ARENA_H

#include "bots/duel/window.h"
#include "snake/rules.h"
#include "util/basics.h"

#include <limits.h>
#include <stdlib.h>

/* The bot that searches is always snake ME, whichever seat it has. Its foes are those from FOE up.
 * The two also name the sides, where all the foes count as one. */
typedef enum { ME, FOE } Side;

enum {
    SIDES = 2,
    ARENA_MAX_TURNS = 32, /* ticks played and not taken back */
    /* A snake starts with three cells and gains at most one a tick. */
    TRAIL_CAPACITY = 3 + SNAKE_DUEL_TICKS + ARENA_MAX_TURNS,
};

/* The round is decided for ME once I crash, even if the others play on. */
typedef enum { ARENA_GOES_ON, ARENA_WON, ARENA_LOST, ARENA_DRAWN } ArenaOutcome;

typedef struct {
    SnakePoint point;
    CellBit bit;
    uint64_t key; /* its share of the position's hash */
} Segment;

/* The cells that a snake has been on, oldest first. Its body is those from `tail` to `head`. */
typedef struct {
    Segment *tail, *head;
    Segment segments[TRAIL_CAPACITY];
} Trail;

typedef struct {
    SnakePoint point;
    CellBit bit;
    int last_tick; /* on which it can be eaten */
} Morsel;

/* What a tick changes beside the bodies. One is kept for each tick, to take it back. The sets have
 * a bit for each snake or food. */
typedef struct {
    ArenaOutcome outcome;
    int ticks;
    unsigned living, moved, grew; /* nothing moves on the tick of a deciding crash */
    unsigned foods;               /* still there */
    int meals[SIDES];             /* since the board was loaded */
    int fed_ticks[SIDES];         /* the ticks since each of those meals, added up */
    uint64_t key;
} TickState;

typedef struct {
    int width, height;
    bool wrap;
    int snakes, foods; /* that were on the board when it was loaded */
    int turns;         /* played since then */
    TickState states[ARENA_MAX_TURNS + 1];
    Morsel morsels[SNAKE_MAX_FOODS];
    Window window;
    WindowSet open;                                 /* the window's cells with no snake on them */
    uint8_t owners[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE]; /* the snake on each cell plus one, or 0 */
    Trail trails[SNAKE_MAX_SNAKES];
} Arena;

/* Copies a round in play, with the living `player` as ME, and the other living snakes in the order
 * of the seats that follow. Before its first use the arena must be zeroed. */
void arena_load(Arena *arena, const SnakeBoard *board, int player);

/* Plays one tick of an undecided round, with a move for each living snake. */
ArenaOutcome arena_play(Arena *arena, const SnakeDirection moves[]);

/* Takes back the latest tick. */
void arena_undo(Arena *arena);

/* Stores the moves that are not a certain crash, and returns how many. */
int arena_moves(const Arena *arena, int snake, SnakeDirection moves[SNAKE_DIRECTIONS]);

/* The cell that a move leads to, which is across the board if it crashes into the edge. */
SnakePoint arena_target(const Arena *arena, int snake, SnakeDirection move);

/* How much longer I am than the longest living foe. */
int arena_overall_lead(const Arena *arena);

static inline const TickState *arena_now(const Arena *arena)
{
    return &arena->states[arena->turns];
}

static inline bool arena_lives(const Arena *arena, int snake)
{
    return arena_now(arena)->living >> snake & 1;
}

static inline bool arena_has_food(const Arena *arena, int food)
{
    return arena_now(arena)->foods >> food & 1;
}

static inline const Segment *arena_head(const Arena *arena, int snake)
{
    return arena->trails[snake].head;
}

static inline const Segment *arena_tail(const Arena *arena, int snake)
{
    return arena->trails[snake].tail;
}

/* A snake that has crashed keeps the length that it had. */
static inline int arena_length(const Arena *arena, int snake)
{
    return (int)(arena_head(arena, snake) - arena_tail(arena, snake)) + 1;
}

/* How much longer I am than that foe. */
static inline int arena_lead(const Arena *arena, int foe)
{
    return arena_length(arena, ME) - arena_length(arena, foe);
}

/* The steps between two cells if nothing were in the way. */
static inline int arena_distance(const Arena *arena, SnakePoint from, SnakePoint to)
{
    const int across = abs(from.x - to.x);
    const int down = abs(from.y - to.y);
    return arena->wrap
               ? smaller(across, arena->width - across) + smaller(down, arena->height - down)
               : across + down;
}

/* The living foe whose head is nearest to a cell. */
static inline int arena_nearest_foe(const Arena *arena, SnakePoint point)
{
    int nearest = FOE;
    int least = INT_MAX;
    for (int foe = FOE; arena->snakes > SIDES && foe < arena->snakes; foe++) {
        const int steps = arena_distance(arena, point, arena_head(arena, foe)->point);
        if (arena_lives(arena, foe) && steps < least) {
            nearest = foe;
            least = steps;
        }
    }
    return nearest;
}

#endif

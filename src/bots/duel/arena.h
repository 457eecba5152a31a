/* The rules of a duel again, in a form made for searching: a tick is cheap and can be taken back.
 *
 * Food that is eaten is not replaced, because a player cannot know where the next will grow.
 */
#ifndef BOTS_DUEL_ARENA_H
#define BOTS_DUEL_ARENA_H

#include "bots/duel/window.h"
#include "snake/rules.h"

/* The bot that searches is always ME, whichever seat it has. */
typedef enum { ME, FOE } Side;

enum {
    SIDES = 2,
    ARENA_MAX_TURNS = 32, /* ticks played and not taken back */
    /* A snake starts with three cells and gains at most one a tick. */
    TRAIL_CAPACITY = 3 + SNAKE_DUEL_TICKS + ARENA_MAX_TURNS,
};

/* The end of a round is also its sign for ME. */
typedef enum { ARENA_FOE_WINS = -1, ARENA_DRAW, ARENA_I_WIN, ARENA_GOES_ON } ArenaOutcome;

typedef struct {
    SnakePoint point;
    CellBit bit;
    uint64_t key; /* its share of the position's hash */
} Segment;

/* The cells that a snake has been on, oldest first. Its body is those from `tail` to `head`. */
typedef struct {
    int tail, head;
    Segment segments[TRAIL_CAPACITY];
} Trail;

/* What a tick changes beside the bodies. One is kept for each tick, to take it back. */
typedef struct {
    ArenaOutcome outcome;
    int ticks;
    bool crashed; /* so nothing moved */
    bool has_food;
    Side eater; /* these two count once the food is gone */
    int eaten_at;
    uint64_t key;
} TickState;

typedef struct {
    int width, height;
    bool wrap;
    SnakePoint food;
    int turns; /* played since the board was loaded */
    TickState states[ARENA_MAX_TURNS + 1];
    Trail trails[SIDES];
    Window window;
    WindowSet open; /* the window's cells with no snake on them */
    bool taken[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE];
} Arena;

/* Copies a duel in play, with `player` as ME. Before its first use the arena must be zeroed. */
void arena_load(Arena *arena, const SnakeBoard *board, int player);

/* Plays one tick of an unfinished round. */
ArenaOutcome arena_play(Arena *arena, SnakeDirection mine, SnakeDirection foes);

/* Takes back the latest tick. */
void arena_undo(Arena *arena);

/* Stores the moves that are not a certain crash, and returns how many. */
int arena_moves(const Arena *arena, Side side, SnakeDirection moves[SNAKE_DIRECTIONS]);

/* The steps between two cells if nothing were in the way. */
int arena_distance(const Arena *arena, SnakePoint from, SnakePoint to);

static inline const TickState *arena_now(const Arena *arena)
{
    return &arena->states[arena->turns];
}

static inline const Segment *arena_head(const Arena *arena, Side side)
{
    return &arena->trails[side].segments[arena->trails[side].head];
}

static inline const Segment *arena_tail(const Arena *arena, Side side)
{
    return &arena->trails[side].segments[arena->trails[side].tail];
}

static inline int arena_length(const Arena *arena, Side side)
{
    return arena->trails[side].head - arena->trails[side].tail + 1;
}

/* How much longer I am than the foe. */
static inline int arena_lead(const Arena *arena)
{
    return arena_length(arena, ME) - arena_length(arena, FOE);
}

#endif

/* The rival's model of a round. It has the core's rules again, in a form made for searching: a tick
 * is cheap and can be taken back. tests/unit/bots/rival_model_test.c checks it against the core.
 *
 * Food that is eaten or wilts is not replaced, as a player cannot know where the next will grow.
 */
#ifndef BOTS_RIVAL_MODEL_H
#define BOTS_RIVAL_MODEL_H

#include "bots/rival/bitboard.h"
#include "snake/rules.h"
#include "util/basics.h"

#include <limits.h>
#include <stdlib.h>

/* The model numbers the snakes from the point of view of the bot that searches, which comments call
 * "I". It is always snake ME, whichever seat it has, and its foes are the snakes from FOE up. The
 * same two values name the sides, for which all the foes count as one. */
typedef enum { ME, FOE } Side;

static inline Side side_of_snake(int snake)
{
    return snake == ME ? ME : FOE;
}

enum {
    SIDES = 2,
    MODEL_MAX_DEPTH = 32, /* ticks played and not taken back */
    /* A snake starts with three cells and gains at most one a tick. */
    BODY_CAPACITY = 3 + SNAKE_DUEL_TICKS + MODEL_MAX_DEPTH,
};

/* How the round stands for me. It is decided once I crash, even if the others play on. */
typedef enum { MODEL_GOES_ON, MODEL_WON, MODEL_LOST, MODEL_DRAWN } ModelOutcome;

typedef struct {
    SnakePoint point;
    CellBit bit;
    uint64_t key; /* its share of the position's hash */
} ModelSegment;

/* The cells that a snake has been on, oldest first. Its body is those from `tail` to `head`. */
typedef struct {
    ModelSegment *tail, *head;
    ModelSegment segments[BODY_CAPACITY];
} ModelBody;

typedef struct {
    SnakePoint point;
    CellBit bit;
    int last_tick;          /* on which it can be eaten */
    const StepTable *table; /* NULL on an open board */
} ModelFood;

/* A set of snakes, foods or directions, with one bit for each. */
typedef unsigned IndexSet;

static inline IndexSet index_bit(int index)
{
    return 1U << index;
}

static inline bool index_is_in(IndexSet set, int index)
{
    return (set >> index) & 1U;
}

/* All that a tick changes, apart from the bodies. The model keeps one for each tick that it has
 * played, so that it can take the tick back. */
typedef struct {
    ModelOutcome outcome;
    int ticks;
    IndexSet living;
    IndexSet moved; /* on this tick; empty if a crash decided the round */
    IndexSet ate;
    IndexSet grew;                    /* by eating, or by using up some of its `growth` */
    uint8_t growth[SNAKE_MAX_SNAKES]; /* the cells that each is still due to grow without food */
    IndexSet foods_left;
    int meals[SIDES];     /* since the board was loaded */
    int fed_ticks[SIDES]; /* the ticks since each of those meals, added up */
    uint64_t key;         /* the hash of the position */
} TickState;

typedef struct {
    BoardMap map;
    int snakes, food_count; /* as they were when the board was loaded */
    int depth;              /* the ticks played since then */
    TickState states[MODEL_MAX_DEPTH + 1];
    ModelFood foods[SNAKE_MAX_FOODS];
    BitboardLayout layout;
    Bitboard open;                                  /* the floor with no snake on it */
    uint8_t owners[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE]; /* the snake on each cell plus one, or 0 */
    ModelBody bodies[SNAKE_MAX_SNAKES];
} Model;

/* Copies a round in play, with the living `player` as ME, and the other living snakes in the order
 * of the seats that follow. The model starts as all zero, and then board_map_read fills its
 * map once for the round. */
void model_load(Model *model, const SnakeBoard *board, int player);

/* Plays one tick of an undecided round, with a move for each living snake. */
ModelOutcome model_play(Model *model, const SnakeDirection moves[]);

/* Takes back the latest tick. */
void model_undo(Model *model);

/* Stores the moves that are not a certain crash, and returns how many. */
int model_moves(const Model *model, int snake, SnakeDirection moves[SNAKE_DIRECTIONS]);

/* The cell that a move leads to. For a crash, it is the wall, or the cell at the far edge. */
SnakePoint model_target(const Model *model, int snake, SnakeDirection move);

/* How much longer I am than the longest living foe. */
int model_overall_lead(const Model *model);

static inline const TickState *model_now(const Model *model)
{
    return &model->states[model->depth];
}

static inline bool model_lives(const Model *model, int snake)
{
    return index_is_in(model_now(model)->living, snake);
}

static inline bool model_has_food(const Model *model, int food)
{
    return index_is_in(model_now(model)->foods_left, food);
}

static inline const ModelSegment *model_head(const Model *model, int snake)
{
    return model->bodies[snake].head;
}

static inline const ModelSegment *model_tail(const Model *model, int snake)
{
    return model->bodies[snake].tail;
}

/* A snake that has crashed keeps the length that it had. */
static inline int model_length(const Model *model, int snake)
{
    return (int)(model_head(model, snake) - model_tail(model, snake)) + 1;
}

static inline int model_growth(const Model *model, int snake)
{
    return model_now(model)->growth[snake];
}

/* How much longer I am than that foe. */
static inline int model_lead(const Model *model, int foe)
{
    return model_length(model, ME) - model_length(model, foe);
}

/* The steps between two cells if nothing were in the way. */
static inline int model_distance(const Model *model, SnakePoint from, SnakePoint to)
{
    const int across = abs(from.x - to.x);
    const int down = abs(from.y - to.y);
    if (!model->map.wrap) {
        return across + down;
    }
    return smaller(across, model->map.width - across) + smaller(down, model->map.height - down);
}

/* The steps from a cell to a food, round walls and through portals, if no snake were in the way. */
static inline int model_steps_to_food(const Model *model, SnakePoint from, int food)
{
    const ModelFood *goal = &model->foods[food];
    return goal->table ? goal->table->steps[board_map_index(&model->map, from)]
                       : model_distance(model, from, goal->point);
}

/* The living foe whose head is nearest to mine, whatever is in the way. */
static inline int model_nearest_foe(const Model *model)
{
    if (model->snakes == SIDES) {
        return FOE;
    }
    const SnakePoint point = model_head(model, ME)->point;
    int nearest = FOE;
    int least = INT_MAX;
    for (int foe = FOE; foe < model->snakes; foe++) {
        const int steps = model_distance(model, point, model_head(model, foe)->point);
        if (model_lives(model, foe) && steps < least) {
            nearest = foe;
            least = steps;
        }
    }
    return nearest;
}

#endif

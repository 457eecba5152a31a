/* The state of a game: the structs behind the opaque types of the public headers. They hold no
 * pointers, so a game is one allocation.
 *
 * The heart of the game is in four files:
 *
 *     body.h    the snake deque
 *     turns.c   the turn queue and its reverse guard
 *     food.c    the placement of food on a free cell
 *     tick.c    the tick, and collision with the tail-vacate rule
 *
 * The functions that the core's files share begin with `snake_`, although they are private. They
 * are linked into other people's programs, where a shorter name could clash.
 */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/body.h"
#include "core/random.h"
#include "core/terrain.h"
#include "snake/snake.h"

struct SnakeRules {
    bool wilt, bonus, grace;
    bool rocks, poison, mice; /* the twists */
    bool is_level;            /* a start has been set, so the board may have walls and portals */
    int snakes, foods;
    Cell start;
    Terrain terrain;
};

static inline bool rules_have_twists(const SnakeRules *rules)
{
    return rules->rocks || rules->poison || rules->mice;
}

enum { TURN_QUEUE_CAPACITY = 3 };

/* The turns that a snake has been given and has not yet taken, oldest first. */
typedef struct {
    SnakeDirection turns[TURN_QUEUE_CAPACITY];
    int count;
} TurnQueue;

/* Takes the oldest turn out of a queue, which must not be empty. */
static inline SnakeDirection turn_queue_pop(TurnQueue *queue)
{
    const SnakeDirection turn = queue->turns[0];
    queue->turns[0] = queue->turns[1];
    queue->turns[1] = queue->turns[2];
    queue->count--;
    return turn;
}

/* What lies on a cell. The cells of player number `n` hold FIRST_SNAKE + n. A ROCK is also a
 * wall of the terrain, and that is what a snake crashes into. */
typedef enum { NOTHING, FOOD, ROCK, FIRST_SNAKE } Occupant;

typedef struct {
    TurnQueue queue;
    SnakeDirection heading;
    SnakeDirection last_move; /* differs from the heading only after a grace wait */
    SnakeCause cause;         /* of its crash, or SNAKE_CAUSE_NONE */
    Cell target;              /* the cell it enters on this tick, or its own head at a wall */
    uint8_t occupant;         /* the value that its cells have in `occupants` */
    bool waited;              /* the last tick was a grace wait */
    int growth;               /* the cells that it will still grow without food */
    int eaten;
    int score;
    Body body;
} Snake;

typedef struct {
    Cell cell;
    uint64_t wilt_tick; /* it wilts at the end of this tick; UINT64_MAX if it never does */
} Food;

struct SnakeBoard {
    SnakeStatus status;
    uint64_t ticks;
    int players;
    int winner;
    int food_count;
    Food foods[SNAKE_MAX_FOODS]; /* oldest first */
    Cell bonus;
    int bonus_ticks; /* ticks on which the bonus can still be taken; 0 if there is none */
    Cell poison;
    bool has_poison;
    int rock_count;
    SnakeRules rules; /* a copy, whose terrain has been classified, and has the rocks as walls */
    uint8_t occupants[MAX_CELLS];   /* the Occupant of each cell */
    uint8_t exits[MAX_CELLS];       /* the direction in which a head last left each cell */
    Snake snakes[SNAKE_MAX_SNAKES]; /* last, so that a sanitizer sees any read beyond them */
};

struct SnakeGame {
    Random food_random;
    Random bonus_random;
    Random twist_random;
    SnakeBoard board;
};

/* These two keep the grid of occupants in step with the deque. */
static inline void board_push_head(SnakeBoard *board, Snake *snake, Cell cell)
{
    body_push_head(&snake->body, cell);
    board->occupants[cell] = snake->occupant;
}

static inline void board_pop_tail(SnakeBoard *board, Snake *snake)
{
    const Cell tail = body_pop_tail(&snake->body);
    /* Another snake's head may have moved onto the cell already, and must not be erased. */
    if (board->occupants[tail] == snake->occupant) {
        board->occupants[tail] = NOTHING;
    }
}

/* Adds food until there is as much as the rules ask for, or no cell is free. */
void snake_food_top_up(SnakeGame *game);

/* Replaces the food that was eaten or has wilted, and places or moves the bonus if that is due.
 * `events` are those of the tick so far. They are returned, with any wilting added. */
SnakeEvents snake_food_renew(SnakeGame *game, SnakeEvents events);

/* The points for taking the bonus on the next tick, or 0 if there is none. */
int snake_bonus_worth(const SnakeBoard *board);

/* Takes away any poison, and places it anew if the rules ask for it. */
void snake_twists_place_poison(SnakeGame *game);

/* The twists' part of a tick. It returns `events`, with its own added. */
SnakeEvents snake_twists_act(SnakeGame *game, SnakeEvents events);

#endif

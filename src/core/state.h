/* What the opaque types hold. There are no pointers, so a game is one allocation. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/body.h"
#include "core/random.h"
#include "core/terrain.h"
#include "snake/snake.h"

struct SnakeRules {
    bool wilt, bonus, grace;
    bool is_level;
    int snakes, foods;
    Cell start;
    Terrain terrain;
};

enum { TURN_QUEUE_CAPACITY = 3 };

/* The turns that a snake has been given and has not yet taken, oldest first. */
typedef struct {
    SnakeDirection turns[TURN_QUEUE_CAPACITY];
    int count;
} TurnQueue;

/* Takes the oldest turn. There must be one. */
static inline SnakeDirection turn_queue_pop(TurnQueue *queue)
{
    const SnakeDirection turn = queue->turns[0];
    queue->turns[0] = queue->turns[1];
    queue->turns[1] = queue->turns[2];
    queue->count--;
    return turn;
}

/* What lies on a cell. The other snakes follow the first. */
typedef enum { NOTHING, FOOD, FIRST_SNAKE } Occupant;

typedef struct {
    TurnQueue queue;
    SnakeDirection heading;
    SnakeDirection last_move; /* away from the neck; the heading too, except in a grace wait */
    SnakeCause cause;
    Cell target;      /* where it moves on this tick; its own head if it hits a wall */
    uint8_t occupant; /* what marks its cells */
    bool waited;      /* the last tick was a grace wait */
    int growth;
    int eaten;
    int score;
    Body body;
} Snake;

typedef struct {
    Cell cell;
    uint64_t wilts; /* the tick at whose end it does */
} Food;

struct SnakeBoard {
    SnakeStatus status;
    uint64_t ticks;
    int players;
    int winner;
    int food_count;
    Food foods[SNAKE_MAX_FOODS]; /* oldest first */
    Cell bonus;
    int bonus_ticks;  /* ticks on which the bonus can still be taken; 0 if there is none */
    SnakeRules rules; /* with the terrain surveyed */
    uint8_t occupants[MAX_CELLS];   /* an Occupant */
    uint8_t exits[MAX_CELLS];       /* the direction in which a head last left each cell */
    Snake snakes[SNAKE_MAX_SNAKES]; /* last, so that a sanitizer sees any read beyond them */
};

struct SnakeGame {
    Random food_random;
    Random bonus_random;
    SnakeBoard board;
};

static inline void board_push_head(SnakeBoard *board, Snake *snake, Cell cell)
{
    body_push_head(&snake->body, cell);
    board->occupants[cell] = snake->occupant;
}

/* Another snake's head may have moved onto the tail's cell already. */
static inline void board_pop_tail(SnakeBoard *board, Snake *snake)
{
    const Cell tail = body_pop_tail(&snake->body);
    if (board->occupants[tail] == snake->occupant) {
        board->occupants[tail] = NOTHING;
    }
}

/* Adds food until there is as much as the rules ask for, or no cell is free. */
void snake_food_top_up(SnakeGame *game);

/* Drops what was eaten or has wilted from the list, tops it up, and brings or moves the bonus.
 * It takes the events of the tick so far, and returns them with its own. */
SnakeEvents snake_food_renew(SnakeGame *game, SnakeEvents events);

/* The points for taking the bonus on the next tick, or 0 if there is none. */
int snake_bonus_worth(const SnakeBoard *board);

#endif

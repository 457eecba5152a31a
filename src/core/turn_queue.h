/* The turns that a snake has been given and has not yet taken, oldest first. */
#ifndef CORE_TURN_QUEUE_H
#define CORE_TURN_QUEUE_H

#include "snake/grid.h"

enum { TURN_QUEUE_CAPACITY = 3 };

typedef struct {
    SnakeDirection turns[TURN_QUEUE_CAPACITY];
    int count;
} TurnQueue;

/* False if the queue is full. */
static inline bool turn_queue_push(TurnQueue *queue, SnakeDirection turn)
{
    if (queue->count == TURN_QUEUE_CAPACITY) {
        return false;
    }
    queue->turns[queue->count++] = turn;
    return true;
}

/* Takes the oldest turn. There must be one. */
static inline SnakeDirection turn_queue_pop(TurnQueue *queue)
{
    const SnakeDirection turn = queue->turns[0];
    queue->turns[0] = queue->turns[1];
    queue->turns[1] = queue->turns[2];
    queue->count--;
    return turn;
}

#endif

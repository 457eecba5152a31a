/* Allocations that are all freed together, so that no table needs a destructor of its own. */
#ifndef BOTS_AUTOPILOT_POOL_H
#define BOTS_AUTOPILOT_POOL_H

#include <stddef.h>

/* A zeroed pool is empty. */
typedef struct {
    struct PoolBlock *newest;
} Pool;

/* A zeroed array that lives as long as the pool. NULL if memory is short. */
void *pool_array(Pool *pool, int count, size_t size);

/* Frees every array and leaves the pool empty. */
void pool_release(Pool *pool);

#endif

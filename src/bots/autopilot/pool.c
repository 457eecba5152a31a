#include "bots/autopilot/pool.h"

#include <stdlib.h>

typedef struct PoolBlock {
    struct PoolBlock *older;
    max_align_t items[];
} PoolBlock;

void *pool_array(Pool *pool, int count, size_t size)
{
    PoolBlock *block = calloc(1, sizeof *block + (size_t)count * size);
    if (!block) {
        return NULL;
    }
    block->older = pool->newest;
    pool->newest = block;
    return block->items;
}

void pool_release(Pool *pool)
{
    while (pool->newest) {
        PoolBlock *block = pool->newest;
        pool->newest = block->older;
        free(block);
    }
}

#include "util/memory.h"

#include <stdbool.h>
#include <stdlib.h>

static void (*on_failure)(void) = abort;

void memory_on_failure(void (*end_program)(void))
{
    on_failure = end_program;
}

_Noreturn void memory_fail(void)
{
    on_failure();
    abort();
}

void *memory_require(void *allocated)
{
    if (!allocated) {
        memory_fail();
    }
    return allocated;
}

/* The array doubles whenever its count reaches a power of two, so no capacity has to be stored. */
void *memory_extend(void *items, int count, size_t item_size)
{
    const bool is_zero_or_power_of_two = (count & (count - 1)) == 0;
    if (!is_zero_or_power_of_two) {
        return items;
    }
    const size_t capacity = count == 0 ? 1 : (size_t)count * 2;
    return memory_require(realloc(items, capacity * item_size));
}

typedef struct PoolBlock {
    struct PoolBlock *older;
    max_align_t items[];
} PoolBlock;

void *pool_array(Pool *pool, int count, size_t size)
{
    PoolBlock *block = memory_require(calloc(1, sizeof *block + (size_t)count * size));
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

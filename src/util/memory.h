/* Allocation for the program, which cannot go on without memory: a failure aborts. */
#ifndef UTIL_MEMORY_H
#define UTIL_MEMORY_H

#include <stddef.h>

/* Returns the result of an allocation, unless it is NULL. */
void *memory_require(void *allocated);

/* Makes room for one more item in an array of `count`, which only this function has grown. */
void *memory_extend(void *items, int count, size_t item_size);

/* Arrays that are freed together, so that none needs a destructor. A zeroed pool is empty. */
typedef struct {
    struct PoolBlock *newest;
} Pool;

/* A zeroed array that lives as long as the pool. */
void *pool_array(Pool *pool, int count, size_t size);

/* Frees every array and leaves the pool empty. */
void pool_release(Pool *pool);

#endif

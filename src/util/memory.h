/* Allocation for the program. It cannot go on without memory, so a failure ends it. */
#ifndef UTIL_MEMORY_H
#define UTIL_MEMORY_H

#include <stddef.h>

/* Sets the function that reports a failure and ends the program. Until then a failure aborts. */
void memory_on_failure(void (*end_program)(void));

/* Ends the program for lack of memory. */
_Noreturn void memory_fail(void);

/* Returns the result of an allocation, and ends the program if that is NULL. */
void *memory_require(void *allocated);

/* Makes room for one more item in an array of `count` items, and returns the array. The array must
 * start as NULL and be grown by this function only. */
void *memory_extend(void *items, int count, size_t item_size);

/* A set of arrays that are freed together. A zeroed pool is empty. */
typedef struct {
    struct PoolBlock *newest;
} Pool;

/* Returns a zeroed array that lives until the pool is released. */
void *pool_array(Pool *pool, int count, size_t size);

/* Frees every array and leaves the pool empty. */
void pool_release(Pool *pool);

#endif

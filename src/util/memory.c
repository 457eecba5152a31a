#include "util/memory.h"

#include <stdbool.h>
#include <stdlib.h>

void *memory_require(void *allocated)
{
    if (!allocated) {
        abort();
    }
    return allocated;
}

/* The capacity is the next power of two, so it need not be stored. */
void *memory_extend(void *items, int count, size_t item_size)
{
    const bool full = (count & (count - 1)) == 0;
    const size_t capacity = count == 0 ? 1 : (size_t)count * 2;
    return full ? memory_require(realloc(items, capacity * item_size)) : items;
}

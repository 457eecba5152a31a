/* The transposition table: what earlier searches found out about a position. */
#ifndef BOTS_SEARCH_TABLE_H
#define BOTS_SEARCH_TABLE_H

#include "bots/search/search.h"

#include <stddef.h>

/* Pruning often leaves only a bound on a score. An exact score is a bound on both sides. */
typedef enum {
    BOUND_NONE = 0,
    BOUND_LOWER = 1 << 0,
    BOUND_UPPER = 1 << 1,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
} Bound;

typedef struct {
    uint64_t key;
    int32_t score;
    int8_t depth;
    uint8_t bound; /* a Bound, which is BOUND_NONE while the entry is empty */
    SearchMove move;
} Entry;

typedef struct {
    Entry *entries;
    size_t mask; /* the number of entries less one */
} Table;

/* The entry for `key`, or NULL. */
static inline const Entry *table_find(const Table *table, uint64_t key)
{
    const Entry *entry = &table->entries[key & table->mask];
    return entry->key == key && entry->bound != BOUND_NONE ? entry : NULL;
}

/* The newest entry always wins its slot, so the table never needs clearing. */
static inline void table_store(Table *table, Entry entry)
{
    table->entries[entry.key & table->mask] = entry;
}

#endif

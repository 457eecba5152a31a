/* ASan maps fresh pages for each large block, such as a game, and faulting them in took half of a
 * fuzzer's time. The linker's --wrap sends calloc and free here, to use such blocks again. A block
 * keeps its red zones, and is poisoned while it waits, so ASan still sees any misuse. */
#include <sanitizer/allocator_interface.h>
#include <sanitizer/asan_interface.h>

#include <stdlib.h>
#include <string.h>

enum { LARGE = 128 * 1024, LEAST_WAITING = 4, MOST_WAITING = 16 };

void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void real_free(void *start) __asm__("__real_free");
void *reusing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void reusing_free(void *start) __asm__("__wrap_free");

typedef struct {
    void *start;
    size_t size;
} Block;

static Block waiting[MOST_WAITING]; /* the oldest first */
static int waiting_count;

static void *take_block(int index)
{
    const Block block = waiting[index];
    waiting_count--;
    memmove(&waiting[index], &waiting[index + 1], (size_t)(waiting_count - index) * sizeof block);
    __asan_unpoison_memory_region(block.start, block.size);
    return block.start;
}

/* Most of a game is never written to, and to read it is quicker than to clear it. */
static void *clear(char *start, size_t size)
{
    enum { PAGE = 4096 };
    const size_t whole = size - size % PAGE;
    for (char *page = start; page < start + whole; page += PAGE) {
        unsigned char bits = 0;
        for (size_t i = 0; i < PAGE; i++) {
            bits |= (unsigned char)page[i];
        }
        if (bits != 0) {
            memset(page, 0, PAGE);
        }
    }
    memset(start + whole, 0, size - whole);
    return start;
}

/* The newest are left, so that a stale pointer has time to be used. */
void *reusing_calloc(size_t count, size_t size)
{
    for (int i = 0; i < waiting_count - LEAST_WAITING; i++) {
        if (count == 1 && waiting[i].size == size) {
            return clear(take_block(i), size);
        }
    }
    return real_calloc(count, size);
}

void reusing_free(void *start)
{
    const size_t size =
        __sanitizer_get_ownership(start) ? __sanitizer_get_allocated_size(start) : 0;
    if (size < LARGE) {
        real_free(start);
        return;
    }
    if (__asan_address_is_poisoned(start)) {
        abort(); /* it is freed twice */
    }
    if (waiting_count == MOST_WAITING) {
        real_free(take_block(0));
    }
    __asan_poison_memory_region(start, size);
    waiting[waiting_count++] = (Block){start, size};
}

/* One input frees far less than this, and a small quarantine stays in the cache. */
const char *__asan_default_options(void)
{
    return "quarantine_size_mb=8";
}

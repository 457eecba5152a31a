/* Text that grows as it is written. It starts as {0}. */
#ifndef UTIL_BUFFER_H
#define UTIL_BUFFER_H

#include "util/basics.h"
#include "util/span.h"

typedef struct {
    char *text; /* ends in a NUL once anything has been added */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, Span text);
PRINTF_LIKE(2) void buffer_format(Buffer *buffer, const char *format, ...);

/* Removes the first `count` bytes, which must exist. */
void buffer_drop(Buffer *buffer, size_t count);

/* The text so far, which also ends in a NUL. It is valid until the buffer changes. */
Span buffer_span(const Buffer *buffer);

/* Frees the text and leaves the buffer empty. */
void buffer_free(Buffer *buffer);

/* Adds to the string in a fixed array, as much as fits. */
PRINTF_LIKE(3) void text_append(char *text, size_t capacity, const char *format, ...);
#define APPEND(array, ...) text_append((array), sizeof(array), __VA_ARGS__)

#endif

/* A string that grows as text is added to it. A zeroed Buffer is empty. */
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

/* Returns the text so far, which is followed by a NUL. The span is valid until the buffer
 * changes. */
Span buffer_span(const Buffer *buffer);

/* Frees the text and leaves the buffer empty. */
void buffer_free(Buffer *buffer);

/* Appends to the string in a fixed array, and cuts off what does not fit. */
PRINTF_LIKE(3) void text_append(char *text, size_t capacity, const char *format, ...);
#define APPEND(array, ...) text_append((array), sizeof(array), __VA_ARGS__)

#endif

#include "util/buffer.h"

#include "util/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text by `length` bytes for the caller to fill, and returns where they start. */
static char *lengthen(Buffer *buffer, size_t length)
{
    if (buffer->length + length >= buffer->capacity) {
        buffer->capacity = (buffer->length + length + 1) * 2;
        buffer->text = memory_require(realloc(buffer->text, buffer->capacity));
    }
    char *added = buffer->text + buffer->length;
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
    return added;
}

void buffer_add(Buffer *buffer, Span text)
{
    memcpy(lengthen(buffer, text.length), text.start, text.length);
}

/* The length is known only after formatting. Most texts fit a small array on the stack, and only a
 * longer one has to be formatted a second time. */
void buffer_format(Buffer *buffer, const char *format, ...)
{
    char first_try[128];
    va_list arguments;
    va_start(arguments, format);
    const size_t length =
        (size_t)larger(vsnprintf(first_try, sizeof first_try, format, arguments), 0);
    va_end(arguments);
    if (length < sizeof first_try) {
        buffer_add(buffer, (Span){first_try, length});
        return;
    }
    va_start(arguments, format);
    vsnprintf(lengthen(buffer, length), length + 1, format, arguments);
    va_end(arguments);
}

void buffer_drop(Buffer *buffer, size_t count)
{
    if (count > 0) {
        buffer->length -= count;
        memmove(buffer->text, buffer->text + count, buffer->length + 1);
    }
}

Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer->text ? buffer->text : "", buffer->length};
}

void buffer_free(Buffer *buffer)
{
    free(buffer->text);
    *buffer = (Buffer){0};
}

void text_append(char *text, size_t capacity, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, capacity - used, format, arguments);
    va_end(arguments);
}

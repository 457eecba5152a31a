/* UTF-8, whatever the locale. */
#ifndef UTIL_UTF8_H
#define UTIL_UTF8_H

#include "util/span.h"

enum { UTF8_MAX_BYTES = 4 };

/* How many bytes the character that starts with this byte should have. */
size_t utf8_length(unsigned char first);

/* Removes and returns the first character of a span that is not empty.
 * A byte that is not valid UTF-8 counts as Latin-1, as an older editor would have meant it. */
uint32_t utf8_take(Span *span);

/* Writes a character and a NUL, and returns the number of bytes before the NUL. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES + 1]);

/* True for a character that would steer the terminal, not show on it. */
bool utf8_is_control(uint32_t code);

/* The columns that a character takes on screen: 0, 1 or 2. */
int utf8_char_width(uint32_t code);

/* The columns that a string takes on screen. */
int utf8_width(const char *text);

/* Copies what fits as valid UTF-8, with a `?` for each control code. */
void utf8_copy_printable(Span span, char *copy, size_t capacity);

/* The same with plain spaces, and none at either end, so that it survives a file or a mail. */
void utf8_copy_name(Span span, char *copy, size_t capacity);

#endif

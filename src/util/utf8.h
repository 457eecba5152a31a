/* Reads, writes and measures UTF-8, in the same way in every locale. */
#ifndef UTIL_UTF8_H
#define UTIL_UTF8_H

#include "util/span.h"

enum { UTF8_MAX_BYTES = 4, UTF8_NO_BREAK_SPACE = 0xA0 };

/* How many bytes the character that starts with this byte should have. */
size_t utf8_length(unsigned char first);

/* Removes and returns the first character of a span, which must not be empty. A byte that is not
 * valid UTF-8 is read as Latin-1, which is what older editors write. */
uint32_t utf8_take(Span *span);

/* Writes a character and a NUL, and returns the number of bytes before the NUL. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES + 1]);

/* Whether a terminal would take the character as a command instead of showing it. */
bool utf8_is_control(uint32_t code);

/* The columns that a character takes on screen: 0, 1 or 2. */
int utf8_char_width(uint32_t code);

/* The columns that a string takes on screen. */
int utf8_width(const char *text);

/* Copies what fits as valid UTF-8, with a `?` for each control code. */
void utf8_copy_printable(Span span, char *copy, size_t capacity);

/* Copies as utf8_copy_printable does, but also makes no-break spaces plain and trims both ends. The
 * copy then reads back the same after it has been written to a file or sent by mail. */
void utf8_copy_name(Span span, char *copy, size_t capacity);

#endif

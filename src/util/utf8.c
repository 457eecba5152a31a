#include "util/utf8.h"

#include "util/basics.h"

#include <string.h>

typedef struct {
    uint32_t first, last;
} Range;

static bool in_ranges(uint32_t code, const Range *ranges, int count)
{
    for (int i = 0; i < count && code >= ranges[i].first; i++) {
        if (code <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

size_t utf8_length(unsigned char first)
{
    if (first < 0xC2 || first > 0xF4) {
        return 1;
    }
    return 2U + (first >= 0xE0) + (first >= 0xF0);
}

/* The character in the first `length` bytes, or 0 if they do not spell one. */
static uint32_t decode(const unsigned char *bytes, size_t length)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : code;
}

uint32_t utf8_take(Span *span)
{
    const unsigned char *bytes = (const unsigned char *)span->start;
    const size_t length = utf8_length(bytes[0]);
    const uint32_t code = length > 1 && length <= span->length ? decode(bytes, length) : 0;
    const size_t taken = code ? length : 1;
    *span = (Span){span->start + taken, span->length - taken};
    return code ? code : bytes[0];
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES + 1])
{
    static const uint32_t marks[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    bytes[0] = (char)(marks[length] | code);
    bytes[length] = '\0';
    return length;
}

bool utf8_is_control(uint32_t code)
{
    /* C0, C1, and the marks that break a line or turn the direction of writing. */
    static const Range controls[] = {
        {0x00, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
    return in_ranges(code, controls, COUNT_OF(controls));
}

/* The common blocks only. The screen checks each character against the locale as well. */
int utf8_char_width(uint32_t code)
{
    static const Range marks[] = {{0x0300, 0x036F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}};
    static const Range wide[] = {{0x1100, 0x115F},  {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},
                                 {0xF900, 0xFAFF},  {0xFF00, 0xFF60}, {0x1F300, 0x1FAFF},
                                 {0x20000, 0x3FFFD}};
    if (code < marks[0].first) {
        return 1;
    }
    if (in_ranges(code, marks, COUNT_OF(marks))) {
        return 0;
    }
    return in_ranges(code, wide, COUNT_OF(wide)) ? 2 : 1;
}

int utf8_width(const char *text)
{
    int width = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        width += utf8_char_width(utf8_take(&rest));
    }
    return width;
}

static void copy_printable(Span span, char *copy, size_t capacity, bool plain_spaces)
{
    enum { NO_BREAK_SPACE = 0xA0 };
    size_t used = 0;
    while (span.length > 0) {
        uint32_t code = utf8_take(&span);
        code = plain_spaces && code == NO_BREAK_SPACE ? ' ' : code;
        char bytes[UTF8_MAX_BYTES + 1];
        const size_t length = utf8_encode(utf8_is_control(code) ? '?' : code, bytes);
        if (used + length >= capacity) {
            break;
        }
        memcpy(copy + used, bytes, length);
        used += length;
    }
    copy[used] = '\0';
}

void utf8_copy_printable(Span span, char *copy, size_t capacity)
{
    copy_printable(span, copy, capacity, false);
}

void utf8_copy_name(Span span, char *copy, size_t capacity)
{
    copy_printable(span_trim(span), copy, capacity, true);
    const Span name = span_trim(span_of(copy));
    memmove(copy, name.start, name.length);
    copy[name.length] = '\0';
}

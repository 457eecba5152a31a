#include "util/utf8.h"

#include "util/basics.h"

#include <string.h>

/* The lowest character that takes each number of bytes. */
static const uint32_t lowest_code[UTF8_MAX_BYTES + 1] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

typedef struct {
    uint32_t first, last;
} CodeRange;

/* The ranges must be in ascending order. */
static bool in_ranges(uint32_t code, const CodeRange *ranges, int count)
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
    if (first < 0xE0) {
        return 2;
    }
    return first < 0xF0 ? 3 : 4;
}

/* Returns the character of 2 to 4 bytes, or 0 if the bytes are not valid UTF-8. */
static uint32_t decode(const unsigned char *bytes, size_t length)
{
    /* The first byte starts with as many ones as there are bytes, and each other byte with `10`.
     * The remaining bits make the character. */
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < lowest_code[length] || code > 0x10FFFF || surrogate ? 0 : code;
}

uint32_t utf8_take(Span *span)
{
    const unsigned char *bytes = (const unsigned char *)span->start;
    const size_t length = utf8_length(bytes[0]);
    const uint32_t code = length > 1 && length <= span->length ? decode(bytes, length) : 0;
    if (code == 0) { /* ASCII, or Latin-1 */
        *span = span_skip(*span, 1);
        return bytes[0];
    }
    *span = span_skip(*span, length);
    return code;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES + 1])
{
    static const uint32_t leading_bits[UTF8_MAX_BYTES + 1] = {[2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    size_t length = 1;
    while (length < UTF8_MAX_BYTES && code >= lowest_code[length + 1]) {
        length++;
    }
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    bytes[0] = (char)(leading_bits[length] | code);
    bytes[length] = '\0';
    return length;
}

bool utf8_is_control(uint32_t code)
{
    /* C0, C1, and the marks that break a line or turn the direction of writing. */
    static const CodeRange controls[] = {
        {0x00, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
    return in_ranges(code, controls, COUNT_OF(controls));
}

/* This knows only the common blocks of Unicode. The terminal layer also checks each character
 * against the locale. */
int utf8_char_width(uint32_t code)
{
    static const CodeRange zero_width[] = {{0x0300, 0x036F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}};
    static const CodeRange wide[] = {{0x1100, 0x115F},  {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},
                                     {0xF900, 0xFAFF},  {0xFF00, 0xFF60}, {0x1F300, 0x1FAFF},
                                     {0x20000, 0x3FFFD}};
    if (code < zero_width[0].first) {
        return 1; /* nearly every character, so the tables are not searched */
    }
    if (in_ranges(code, zero_width, COUNT_OF(zero_width))) {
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

/* Each no-break space is copied as the character `no_break_space`. */
static void copy_printable(Span span, char *copy, size_t capacity, uint32_t no_break_space)
{
    size_t used = 0;
    while (span.length > 0) {
        uint32_t code = utf8_take(&span);
        if (code == UTF8_NO_BREAK_SPACE) {
            code = no_break_space;
        } else if (utf8_is_control(code)) {
            code = '?';
        }
        char bytes[UTF8_MAX_BYTES + 1];
        const size_t length = utf8_encode(code, bytes);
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
    copy_printable(span, copy, capacity, UTF8_NO_BREAK_SPACE);
}

void utf8_copy_name(Span span, char *copy, size_t capacity)
{
    copy_printable(span_trim(span), copy, capacity, ' ');
    const Span name = span_trim(span_of(copy));
    memmove(copy, name.start, name.length);
    copy[name.length] = '\0';
}

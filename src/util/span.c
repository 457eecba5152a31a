#include "util/span.h"

#include "util/basics.h"

#include <string.h>

static const char no_break_space[] = "\xC2\xA0";

/* <ctype.h> follows the locale, and a file must read the same in all of them. */
static int lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

Span span_skip(Span span, size_t count)
{
    return (Span){span.start + count, span.length - count};
}

bool span_is(Span span, const char *word)
{
    return span_take_prefix(&span, word) && span.length == 0;
}

int span_find(Span span, const char *const words[], int count)
{
    for (int i = 0; i < count; i++) {
        if (span_is(span, words[i])) {
            return i;
        }
    }
    return -1;
}

bool span_take_prefix(Span *span, const char *prefix)
{
    size_t i = 0;
    for (; prefix[i]; i++) {
        if (i == span->length || lower_case(span->start[i]) != lower_case(prefix[i])) {
            return false;
        }
    }
    *span = span_skip(*span, i);
    return true;
}

bool span_take_suffix(Span *span, const char *suffix)
{
    const size_t length = strlen(suffix);
    if (length > span->length || !span_is(span_skip(*span, span->length - length), suffix)) {
        return false;
    }
    span->length -= length;
    return true;
}

static bool take_space(Span *span)
{
    if (span->length > 0 && is_space(span->start[0])) {
        *span = span_skip(*span, 1);
        return true;
    }
    return span_take_prefix(span, no_break_space);
}

Span span_take_word(Span *span)
{
    *span = span_trim(*span);
    Span word = {span->start, 0};
    while (span->length > 0 && !take_space(span)) {
        *span = span_skip(*span, 1);
        word.length++;
    }
    return word;
}

bool span_split(Span span, const char *separators, Span *before, Span *after)
{
    for (size_t i = 0; i < span.length; i++) {
        if (span.start[i] != '\0' && strchr(separators, span.start[i])) {
            *before = span_trim((Span){span.start, i});
            *after = span_trim(span_skip(span, i + 1));
            return true;
        }
    }
    return false;
}

Span span_trim(Span span)
{
    while (take_space(&span)) {
        /* The condition does the work. */
    }
    return span_trim_end(span);
}

Span span_trim_end(Span span)
{
    do {
        while (span.length > 0 && is_space(span.start[span.length - 1])) {
            span.length--;
        }
    } while (span_take_suffix(&span, no_break_space));
    return span;
}

bool span_to_u64(Span span, uint64_t *value)
{
    if (span.length == 0) {
        return false;
    }
    uint64_t number = 0;
    for (size_t i = 0; i < span.length; i++) {
        const unsigned digit = (unsigned)(span.start[i] - '0');
        if (digit > 9 || number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        number = number * 10 + digit;
    }
    *value = number;
    return true;
}

bool span_to_int(Span span, int low, int high, int *value)
{
    uint64_t number = 0;
    if (!span_to_u64(span, &number) || number < (uint64_t)low || number > (uint64_t)high) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool span_to_bool(Span span, bool *value)
{
    static const char *const yes[] = {"yes", "true", "on", "1", "y"};
    static const char *const no[] = {"no", "false", "off", "0", "n"};
    const bool is_yes = span_find(span, yes, COUNT_OF(yes)) >= 0;
    const bool is_no = span_find(span, no, COUNT_OF(no)) >= 0;
    if (!is_yes && !is_no) {
        return false;
    }
    *value = is_yes;
    return true;
}

/* A Span points into text that it does not own. The text need not end in a NUL. */
#ifndef UTIL_SPAN_H
#define UTIL_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

/* The two arguments for a "%.*s" that quotes a span in a message. A long text is cut to 40
 * bytes. */
#define SPAN_QUOTE(span) (int)((span).length < 40 ? (span).length : 40), (span).start

Span span_of(const char *text);

/* Returns what follows the first `count` bytes, which must exist. */
Span span_skip(Span span, size_t count);

/* Whether the span equals an ASCII word, in any letter case. */
bool span_is(Span span, const char *word);

/* Returns the index of the word that the span equals, in any letter case, or -1. */
int span_find(Span span, const char *const words[], int count);

/* Removes `prefix`, in any letter case, if the span starts with it. */
bool span_take_prefix(Span *span, const char *prefix);

/* Removes `suffix`, in any letter case, if the span ends with it. */
bool span_take_suffix(Span *span, const char *suffix);

/* Removes and returns the next word. The word is empty if none is left. */
Span span_take_word(Span *span);

/* Splits at the first of any of `separators`, and trims both parts. False if there is none. */
bool span_split(Span span, const char *separators, Span *before, Span *after);

/* These remove white space, which includes the no-break space that mail and web pages put in. */
Span span_trim(Span span);
Span span_trim_end(Span span);

/* Each of these reads the whole span, and stores nothing unless it is valid and in range. A number
 * has no sign, so `low` must not be negative. */
bool span_to_u64(Span span, uint64_t *value);
bool span_to_int(Span span, int low, int high, int *value);
bool span_to_bool(Span span, bool *value);

#endif

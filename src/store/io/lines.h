/* Reads lines and `key = value` pairs, for every file format. It accepts any kind of line end, a
 * byte order mark, and a last line with no line end. */
#ifndef STORE_IO_LINES_H
#define STORE_IO_LINES_H

#include "util/problem.h"
#include "util/span.h"

/* A position in a text that is read line by line. */
typedef struct {
    Span rest;
    int number; /* of the line last read, from 1 */
} Lines;

typedef struct {
    Span key; /* the whole line, if it has no `=` */
    Span value;
    bool has_value;
} Pair;

/* Refuses UTF-16 and binary files. */
bool text_check(Span text, Problem *problem);

/* Whether the last line of a text has its line end. */
bool text_ends_a_line(Span text);

Lines lines_of(Span text);

/* Stores the next line, without its end. False when there is none. */
bool lines_next(Lines *lines, Span *line);

/* Stores the next pair, and skips blank lines and comments. False when there is none. */
bool lines_next_pair(Lines *lines, Pair *pair);

/* Reads a first pair such as `format = snake replay 1`, and refuses a later version. */
bool lines_expect_format(Lines *lines, const char *kind, int version, Problem *problem);

/* Whether a character is one that comments start with. */
bool starts_comment(char c);

/* Splits a line. False if it is blank or a comment. */
bool pair_from_line(Span line, Pair *pair);

/* Compares a key as people type it: `speed-up`, `Speed_Up` and `--speedup` all match `speed-up`. */
bool key_is(Span key, const char *name);

/* The value without a comment after it. */
Span value_without_comment(Span value);

/* The value without quotes round it. */
Span value_without_quotes(Span value);

#endif

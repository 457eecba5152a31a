#include "store/io/lines.h"

#include <string.h>

/* Straight quotes, and the curly ones that word processors make of them. */
static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

static bool looks_like_utf16(Span text)
{
    const char *bytes = text.start;
    if (span_take_prefix(&text, "\xFF\xFE") || span_take_prefix(&text, "\xFE\xFF")) {
        return true;
    }
    if (text.length < 4) {
        return false;
    }
    /* With no byte order mark, Latin text in UTF-16 shows by a zero in every other byte. */
    const bool is_little_endian = bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0;
    const bool is_big_endian = bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0;
    return is_little_endian || is_big_endian;
}

/* Text may have a few stray control codes, but it has no NUL. */
static bool looks_binary(Span text)
{
    enum { MOST_STRAY_CONTROLS = 12, BYTES_PER_STRAY_CONTROL = 16 };
    size_t controls = 0;
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char byte = (unsigned char)text.start[i];
        if (byte == 0) {
            return true;
        }
        if (byte < '\t' || (byte > '\r' && byte < ' ')) {
            controls++;
        }
    }
    return controls > MOST_STRAY_CONTROLS && controls > text.length / BYTES_PER_STRAY_CONTROL;
}

bool text_check(Span text, Problem *problem)
{
    if (looks_like_utf16(text)) {
        problem_set(problem, "the file is UTF-16; save it as UTF-8");
    } else if (looks_binary(text)) {
        problem_set(problem, "this is not a text file");
    } else {
        return true;
    }
    return problem_on_line(problem, 1);
}

bool text_ends_a_line(Span text)
{
    return span_take_suffix(&text, "\n") || span_take_suffix(&text, "\r");
}

Lines lines_of(Span text)
{
    while (span_take_prefix(&text, "\xEF\xBB\xBF")) {
        /* Some editors add a byte order mark to a file that has one already. */
    }
    span_take_suffix(&text, "\x1A"); /* how DOS ends a file */
    return (Lines){.rest = text};
}

bool lines_next(Lines *lines, Span *line)
{
    const Span rest = lines->rest;
    if (rest.length == 0) {
        return false;
    }
    size_t length = 0;
    while (length < rest.length && rest.start[length] != '\n' && rest.start[length] != '\r') {
        length++;
    }
    *line = (Span){rest.start, length};
    lines->rest = span_skip(rest, length);
    /* CR CR LF comes of converting a file to CR LF twice. */
    if (!span_take_prefix(&lines->rest, "\r\r\n")) {
        span_take_prefix(&lines->rest, "\r");
        span_take_prefix(&lines->rest, "\n");
    }
    lines->number++;
    return true;
}

bool lines_next_pair(Lines *lines, Pair *pair)
{
    Span line;
    while (lines_next(lines, &line)) {
        if (pair_from_line(line, pair)) {
            return true;
        }
    }
    return false;
}

bool lines_expect_format(Lines *lines, const char *kind, int version, Problem *problem)
{
    Pair pair;
    uint64_t found = 0;
    if (!lines_next_pair(lines, &pair) || !key_is(pair.key, "format") ||
        !span_is(span_take_word(&pair.value), "snake") ||
        !span_is(span_take_word(&pair.value), kind) ||
        !span_to_u64(span_take_word(&pair.value), &found) || found == 0) {
        problem_set(problem, "not a %s file: it should begin `format = snake %s %d`", kind, kind,
                    version);
        return problem_on_line(problem, larger(lines->number, 1));
    }
    if (found > (uint64_t)version) {
        problem_set(problem, "a newer version of snake wrote this %s file", kind);
        problem->kind = PROBLEM_NEWER;
        return problem_on_line(problem, lines->number);
    }
    return true;
}

bool starts_comment(char c)
{
    return c == '#' || c == ';';
}

bool pair_from_line(Span line, Pair *pair)
{
    line = span_trim(line);
    *pair = (Pair){.key = line, .value = span_of("")};
    if (line.length == 0 || starts_comment(line.start[0])) {
        return false;
    }
    pair->has_value = span_split(line, "=", &pair->key, &pair->value);
    return true;
}

static Span skip_separators(Span key)
{
    while (key.length > 0 && key.start[0] != '\0' && strchr("-_. ", key.start[0])) {
        key = span_skip(key, 1);
    }
    return key;
}

/* Each letter of the name is taken off the key in turn, and separators count in neither. */
bool key_is(Span key, const char *name)
{
    for (; *name; name++) {
        key = skip_separators(key);
        const char letter[] = {*name, '\0'};
        if (*name != '-' && !span_take_prefix(&key, letter)) {
            return false;
        }
    }
    return skip_separators(key).length == 0;
}

/* The length of the quoted text that the value starts with, or 0 if it starts with none. */
static size_t quoted_length(Span value)
{
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        Span rest = value;
        if (!span_take_prefix(&rest, quotes[i].open)) {
            continue;
        }
        for (; rest.length > 0; rest = span_skip(rest, 1)) {
            if (span_take_prefix(&rest, quotes[i].close)) {
                return value.length - rest.length;
            }
        }
    }
    return 0;
}

/* A comment needs a space or a quote before it, so that `;` and `#` can be values themselves. */
Span value_without_comment(Span value)
{
    const size_t quoted = quoted_length(value);
    for (size_t i = quoted > 0 ? quoted : 1; i < value.length; i++) {
        if (!starts_comment(value.start[i])) {
            continue;
        }
        const Span before = span_trim_end((Span){value.start, i});
        const bool follows_space = before.length < i;
        const bool follows_quote = i == quoted;
        if (follows_space || follows_quote) {
            return before;
        }
    }
    return value;
}

Span value_without_quotes(Span value)
{
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        Span inside = value;
        if (span_take_prefix(&inside, quotes[i].open) &&
            span_take_suffix(&inside, quotes[i].close)) {
            return span_trim(inside);
        }
    }
    return value;
}

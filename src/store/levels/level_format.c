#include "store/levels/level_format.h"

#include "store/io/lines.h"
#include "store/levels/drawing_intent.h"
#include "util/utf8.h"

#include <string.h>

typedef struct {
    Lines lines;
    Drawing drawing;
    Wrap wrap;
    Level *level;
    Problem *problem;
} Reader;

bool level_has_start_line(Span text)
{
    Lines lines = lines_of(text);
    Span line;
    while (lines_next(&lines, &line)) {
        if (span_is(span_trim(line), "start")) {
            return true;
        }
    }
    return false;
}

/* `=` is floor like any other character, so a setting is told by the word in front of it. */
static bool looks_like_setting(Span line)
{
    Pair pair;
    if (!pair_from_line(line, &pair) || !pair.has_value || pair.key.length == 0) {
        return false;
    }
    for (size_t i = 0; i < pair.key.length; i++) {
        const char c = pair.key.start[i];
        const bool letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        if (!letter && (i == 0 || !strchr("0123456789_- ", c))) {
            return false;
        }
    }
    return true;
}

static bool read_bare_drawing(Reader *reader)
{
    Span line;
    while (lines_next(&reader->lines, &line)) {
        if (looks_like_setting(line) || span_is(span_trim(line), "end")) {
            return problem_set(reader->problem, "`%.*s` needs a `start` line above the drawing",
                               SPAN_QUOTE(span_trim(line)));
        }
        if (!drawing_add_row(&reader->drawing, line, reader->lines.number, reader->problem)) {
            return false;
        }
    }
    drawing_infer(&reader->drawing);
    return true;
}

static bool read_drawing_to_end(Reader *reader)
{
    const int start_line = reader->lines.number;
    if (reader->drawing.height > 0) {
        return problem_set(reader->problem, "a second `start`: a file holds one level");
    }
    Span line;
    while (lines_next(&reader->lines, &line)) {
        if (span_is(span_trim(line), "end")) {
            return true;
        }
        if (!drawing_add_row(&reader->drawing, line, reader->lines.number, reader->problem)) {
            return false;
        }
    }
    problem_set(reader->problem, "this `start` has no `end` line below the drawing");
    return problem_on_line(reader->problem, start_line);
}

/* Reads the characters that a line such as `wall = X` gives a meaning. */
static bool read_marks(Reader *reader, Pair pair, Span *marks)
{
    enum { MAX_MARKS = 32 };
    *marks = value_without_quotes(value_without_comment(pair.value));
    if (row_width(*marks) > MAX_MARKS) {
        return problem_set(reader->problem, "`%.*s` names too many characters",
                           SPAN_QUOTE(pair.key));
    }
    return !marks_include(*marks, '@') ||
           problem_set(reader->problem, "`@` is the start, and cannot be anything else");
}

static bool read_setting(Reader *reader, Pair pair)
{
    if (!pair.has_value) {
        return problem_set(reader->problem, "`%.*s` is not a `key = value` line or a comment",
                           SPAN_QUOTE(pair.key));
    }
    if (key_is(pair.key, "name") && pair.value.length > 0) {
        utf8_copy_name(value_without_quotes(pair.value), reader->level->name, LEVEL_NAME_CAPACITY);
    } else if (key_is(pair.key, "idea") ||
               (key_is(pair.key, "comment") && !reader->level->idea[0])) {
        utf8_copy_name(value_without_quotes(pair.value), reader->level->idea, LEVEL_IDEA_CAPACITY);
    } else if (key_is(pair.key, "portals")) {
        reader->drawing.legend.portals_line = reader->lines.number;
        return read_marks(reader, pair, &reader->drawing.legend.portals);
    } else if (key_is(pair.key, "wall")) {
        return read_marks(reader, pair, &reader->drawing.legend.walls);
    } else if (key_is(pair.key, "wrap")) {
        bool wrap = false;
        if (!span_to_bool(value_without_quotes(value_without_comment(pair.value)), &wrap)) {
            return problem_set(reader->problem, "wrap must be yes or no, not `%.*s`",
                               SPAN_QUOTE(pair.value));
        }
        reader->wrap = wrap ? WRAP_ON : WRAP_OFF;
    }
    return true;
}

static bool read_settings_and_drawing(Reader *reader)
{
    Pair pair;
    while (lines_next_pair(&reader->lines, &pair)) {
        const bool starts = !pair.has_value && span_is(span_trim(pair.key), "start");
        if (!(starts ? read_drawing_to_end(reader) : read_setting(reader, pair))) {
            return false;
        }
    }
    return true;
}

static bool check_playable(const Reader *reader)
{
    SnakeRules *rules = level_rules(reader->level);
    const char *reason = snake_rules_check(rules);
    SnakePoint at_fault = reader->level->start;
    SnakePoint portal;
    if (snake_rules_blocked_portal(rules, &portal)) {
        at_fault = portal;
    }
    snake_rules_free(rules);
    if (reason) {
        problem_set(reader->problem, "%s", reason);
        problem_on_line(reader->problem,
                        drawing_line_of(&reader->drawing, reader->level, at_fault));
    }
    return !reason;
}

static bool read_level(Reader *reader, Span text, const char *name, Wrap wrap)
{
    Level *level = reader->level;
    Problem *problem = reader->problem;
    *level = (Level){0};
    utf8_copy_name(span_of(name), level->name, LEVEL_NAME_CAPACITY);
    if (!text_check(text, problem)) {
        return false;
    }
    const bool marked = level_has_start_line(text);
    reader->lines = lines_of(text);
    reader->drawing.ring = marked ? RING_IS_FRAME : RING_IS_FRAME_IF_SOLID;
    if (!(marked ? read_settings_and_drawing(reader) : read_bare_drawing(reader)) ||
        !drawing_to_level(&reader->drawing, level, problem)) {
        return problem_on_line(problem,
                               problem->line ? problem->line : larger(reader->lines.number, 1));
    }
    wrap = wrap == WRAP_UNSAID ? reader->wrap : wrap;
    level->wrap = wrap == WRAP_UNSAID ? level_gains_from_wrap(level) : wrap == WRAP_ON;
    drawing_doubt(&reader->drawing, problem);
    return true;
}

bool level_parse(Span text, const char *name, Wrap wrap, Level *level, Problem *problem)
{
    Reader reader = {.level = level, .problem = problem};
    return read_level(&reader, text, name, wrap) && check_playable(&reader);
}

bool level_parse_sketch(Span text, const char *name, Level *level, Problem *problem)
{
    Reader reader = {.drawing.is_sketch = true, .level = level, .problem = problem};
    return read_level(&reader, text, name, WRAP_UNSAID);
}

#include "store/levels/level_format.h"

#include "store/io/lines.h"
#include "store/levels/drawing_guess.h"
#include "store/levels/drawing_text.h"
#include "store/levels/drawing_warn.h"
#include "util/field.h"
#include "util/utf8.h"

#include <string.h>

typedef struct {
    Lines lines;
    Drawing drawing;
    bool has_wrap; /* the file has a `wrap` line */
    Level *level;
    Problem *problem;
} LevelReader;

static bool line_is(Span line, const char *word)
{
    return span_is(span_trim(line), word);
}

/* A file with no `start` line is all drawing. */
static bool has_start_line(Span text)
{
    Lines lines = lines_of(text);
    Span line;
    while (lines_next(&lines, &line)) {
        if (line_is(line, "start")) {
            return true;
        }
    }
    return false;
}

/* In a drawing, `=` is floor like any other character. A line is taken for a setting only if a word
 * stands before the `=`. */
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

static bool read_bare_drawing(LevelReader *reader)
{
    Span line;
    while (lines_next(&reader->lines, &line)) {
        if (looks_like_setting(line) || line_is(line, "end")) {
            return problem_set(reader->problem, "`%.*s` needs a `start` line above the drawing",
                               SPAN_QUOTE(span_trim(line)));
        }
        if (!drawing_add_row(&reader->drawing, line, reader->lines.number, reader->problem)) {
            return false;
        }
    }
    drawing_guess_frame(&reader->drawing);
    return true;
}

static bool read_drawing_to_end(LevelReader *reader)
{
    const int start_line = reader->lines.number;
    if (reader->drawing.height > 0) {
        return problem_set(reader->problem, "a second `start`: a file holds one level");
    }
    Span line;
    while (lines_next(&reader->lines, &line)) {
        if (line_is(line, "end")) {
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
static bool read_marks(LevelReader *reader, Pair pair, Span *marks)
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

/* A key that is not known is skipped. nSnake's files have several, such as `author`. */
static bool read_setting(LevelReader *reader, Pair pair)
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
        const Span value = value_without_quotes(value_without_comment(pair.value));
        if (!span_to_bool(value, &reader->level->wrap)) {
            return problem_set(reader->problem, "wrap must be yes or no, not `%.*s`",
                               SPAN_QUOTE(pair.value));
        }
        reader->has_wrap = true;
    }
    return true;
}

static bool read_settings_and_drawing(LevelReader *reader)
{
    Pair pair;
    while (lines_next_pair(&reader->lines, &pair)) {
        const bool starts = !pair.has_value && line_is(pair.key, "start");
        const bool is_valid = starts ? read_drawing_to_end(reader) : read_setting(reader, pair);
        if (!is_valid) {
            return false;
        }
    }
    return true;
}

static bool check_playable(const LevelReader *reader)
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
        return false;
    }
    return true;
}

static bool read_level(LevelReader *reader, Span text, const char *name)
{
    Level *level = reader->level;
    Problem *problem = reader->problem;
    *level = (Level){0};
    utf8_copy_name(span_of(name), level->name, LEVEL_NAME_CAPACITY);
    if (!text_check(text, problem)) {
        return false;
    }
    const bool has_keys = has_start_line(text);
    reader->lines = lines_of(text);
    reader->drawing.ring = has_keys ? RING_IS_FRAME : RING_IS_FRAME_IF_SOLID;
    const bool is_read = has_keys ? read_settings_and_drawing(reader) : read_bare_drawing(reader);
    if (!is_read || !drawing_to_level(&reader->drawing, level, problem)) {
        if (problem->line == 0) {
            problem_on_line(problem, larger(reader->lines.number, 1));
        }
        return false;
    }
    if (!reader->has_wrap) {
        level->wrap = level_gains_from_wrap(level);
    }
    drawing_warn(&reader->drawing, problem);
    return true;
}

bool level_parse(Span text, const char *name, Wrap wrap, Level *level, Problem *problem)
{
    LevelReader reader = {.level = level, .problem = problem};
    if (!read_level(&reader, text, name)) {
        return false;
    }
    if (wrap != WRAP_UNSAID) {
        level->wrap = wrap == WRAP_ON;
    }
    return check_playable(&reader);
}

bool level_parse_sketch(Span text, const char *name, Level *level, Problem *problem)
{
    LevelReader reader = {.drawing.is_sketch = true, .level = level, .problem = problem};
    return read_level(&reader, text, name);
}

bool level_is_named(Span text, const char *name, const char *wanted)
{
    Level level = {0};
    Problem ignored;
    LevelReader reader = {.lines = lines_of(text), .level = &level, .problem = &ignored};
    utf8_copy_name(span_of(name), level.name, LEVEL_NAME_CAPACITY);
    return (!has_start_line(text) || read_settings_and_drawing(&reader)) &&
           span_is(span_of(level.name), wanted);
}

/* The keys that level_rewrite replaces. It drops `wall`, because it draws every wall as `#`. */
typedef enum { KEY_NAME, KEY_WRAP, KEY_PORTALS, KEY_WALL, KEY_COUNT } LevelKey;

static const char *const key_names[KEY_COUNT] = {"name", "wrap", "portals", "wall"};

typedef struct {
    const Level *level;
    const char *line_end;
    Set keys_written;
    Buffer *text;
} LevelWriter;

static Phrase value_of(const Level *level, LevelKey key)
{
    Phrase value = {""};
    const Span name = span_of(level->name);
    const Span marks = level_portal_marks(level);
    if (key == KEY_NAME) {
        const bool looks_quoted = value_without_quotes(name).length < name.length;
        APPEND(value.text, looks_quoted ? "\"%s\"" : "%s", level->name);
    } else if (key == KEY_WRAP) {
        APPEND(value.text, level->wrap ? "yes" : "no");
    } else if (key == KEY_PORTALS) {
        APPEND(value.text, "%.*s", (int)marks.length, marks.start);
    }
    return value;
}

static void write_line(const LevelWriter *writer, Span line)
{
    buffer_add(writer->text, line);
    buffer_add(writer->text, span_of(writer->line_end));
}

/* A key is written once, and only if it has a value. The comment that followed it stays. */
static void write_key(LevelWriter *writer, LevelKey key, Span comment)
{
    const Phrase value = value_of(writer->level, key);
    if (value.text[0] && !(writer->keys_written & ONLY(key))) {
        buffer_format(writer->text, "%s = %s%s", key_names[key], value.text,
                      comment.length ? " " : "");
        write_line(writer, comment);
    } else if (comment.length > 0) {
        write_line(writer, comment);
    }
    writer->keys_written |= ONLY(key);
}

static void write_drawing(LevelWriter *writer)
{
    const Level *level = writer->level;
    for (LevelKey key = 0; key < KEY_COUNT; key++) {
        write_key(writer, key, span_of(""));
    }
    write_line(writer, span_of("start"));
    /* The frame lies one cell outside the board. */
    for (int y = -1; y <= level->height; y++) {
        for (int x = -1; x <= level->width; x++) {
            const SnakePoint point = {x, y};
            char mark = '#';
            if (level_contains(level, point)) {
                mark = level_mark_at(level, point, ' ');
            }
            buffer_add(writer->text, (Span){&mark, 1});
        }
        write_line(writer, span_of(""));
    }
    write_line(writer, span_of("end"));
}

/* Returns KEY_COUNT for any other key. */
static LevelKey find_key(Span name)
{
    LevelKey key = 0;
    while (key < KEY_COUNT && !key_is(name, key_names[key])) {
        key++;
    }
    return key;
}

static void rewrite_line(LevelWriter *writer, Span line)
{
    Pair pair;
    const LevelKey key = pair_from_line(line, &pair) ? find_key(pair.key) : KEY_COUNT;
    if (key == KEY_COUNT) {
        write_line(writer, line);
        return;
    }
    /* A name runs to the end of its line. */
    const Span value = key == KEY_NAME ? pair.value : value_without_comment(pair.value);
    write_key(writer, key, span_trim(span_skip(pair.value, value.length)));
}

static void write_comment(const LevelWriter *writer, Span line)
{
    if (span_trim(line).start[0] != ';') {
        buffer_add(writer->text, span_of("; "));
    }
    write_line(writer, span_trim_end(line));
}

static bool line_has_text(const Drawing *drawing, Span line, int number)
{
    for (int y = 0; y < drawing->height; y++) {
        if (drawing->lines[y] == number) {
            const bool note_was_cut = span_trim(drawing->rows[y]).length < span_trim(line).length;
            return note_was_cut || drawing_row_has_text(drawing, y);
        }
    }
    return false;
}

/* Text in or round the old drawing cannot stay there, as it would count as floor, so its line
 * becomes a comment. A row with a note is kept whole, to show what the note was about. */
static void keep_text(const LevelWriter *writer, const Drawing *drawing, Span line, int number)
{
    const Span trimmed = span_trim(line);
    if (number >= drawing->lines[0] && number <= drawing->lines[drawing->height - 1]) {
        if (line_has_text(drawing, line, number)) {
            write_comment(writer, line);
        }
    } else if (trimmed.length > 0 && !starts_comment(trimmed.start[0])) {
        write_comment(writer, line);
    } else if (drawing->ring != RING_IS_FRAME) {
        write_line(writer, line); /* a comment or a blank line round a bare drawing */
    }
}

void level_rewrite(Span old_text, const Level *level, Buffer *text)
{
    const bool has_crlf = memchr(old_text.start, '\r', old_text.length) != NULL;
    LevelWriter writer = {.level = level, .line_end = has_crlf ? "\r\n" : "\n", .text = text};
    Level old_level;
    Problem ignored;
    LevelReader old = {.drawing.is_sketch = true, .level = &old_level, .problem = &ignored};
    if (!read_level(&old, old_text, "")) {
        write_drawing(&writer); /* the old text is empty */
        return;
    }
    /* The new drawing takes the place of the row with the `@`, so that text above and below the old
     * one stays on its side. */
    const int drawing_line = drawing_line_of(&old.drawing, &old_level, old_level.start);
    bool in_drawing = !has_start_line(old_text);
    Lines lines = lines_of(old_text);
    Span line;
    while (lines_next(&lines, &line)) {
        if (line_is(line, in_drawing ? "end" : "start")) {
            in_drawing = !in_drawing;
        } else if (in_drawing) {
            keep_text(&writer, &old.drawing, line, lines.number);
        } else {
            rewrite_line(&writer, line);
        }
        if (lines.number == drawing_line) {
            write_drawing(&writer);
        }
    }
}

/* Writing a level into the text of its file, of which all else stays as it was. */
#include "store/levels/level_format.h"

#include "store/io/lines.h"
#include "util/field.h"

#include <string.h>

/* `wall` is only ever dropped, as walls are written as `#`. */
typedef enum { KEY_NAME, KEY_WRAP, KEY_PORTALS, KEY_WALL, KEY_COUNT } LevelKey;

static const char *const key_names[KEY_COUNT] = {"name", "wrap", "portals", "wall"};

typedef struct {
    const Level *level;
    const char *line_end;
    Set keys_written;
    Buffer *text;
} Writer;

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

static void write_line(const Writer *writer, Span line)
{
    buffer_add(writer->text, line);
    buffer_add(writer->text, span_of(writer->line_end));
}

/* A key is written once, and only if it has a value. The comment that followed it stays. */
static void write_key(Writer *writer, LevelKey key, Span comment)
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

static void write_drawing(Writer *writer)
{
    const Level *level = writer->level;
    for (LevelKey key = 0; key < KEY_COUNT; key++) {
        write_key(writer, key, span_of(""));
    }
    write_line(writer, span_of("start"));
    for (SnakePoint point = {0, -1}; point.y <= level->height; point.y++) {
        for (point.x = -1; point.x <= level->width; point.x++) {
            const int mark = level_contains(level, point) ? level_mark_at(level, point, ' ') : '#';
            buffer_add(writer->text, (Span){&(char){(char)mark}, 1});
        }
        write_line(writer, span_of(""));
    }
    write_line(writer, span_of("end"));
}

static void rewrite_line(Writer *writer, Span line)
{
    Pair pair;
    LevelKey key = pair_from_line(line, &pair) ? 0 : KEY_COUNT;
    while (key < KEY_COUNT && !key_is(pair.key, key_names[key])) {
        key++;
    }
    if (key == KEY_COUNT) {
        write_line(writer, line);
        return;
    }
    /* A name runs to the end of its line. */
    const Span value = key == KEY_NAME ? pair.value : value_without_comment(pair.value);
    write_key(writer, key, span_trim(span_skip(pair.value, value.length)));
}

void level_rewrite(Span old_text, const Level *level, Buffer *text)
{
    const bool has_crlf = memchr(old_text.start, '\r', old_text.length) != NULL;
    Writer writer = {level, has_crlf ? "\r\n" : "\n", .text = text};
    Lines lines = lines_of(level_has_start_line(old_text) ? old_text : span_of("start\nend\n"));
    bool in_drawing = false;
    for (Span line; lines_next(&lines, &line);) {
        if (in_drawing) {
            in_drawing = !span_is(span_trim(line), "end");
        } else if (span_is(span_trim(line), "start")) {
            write_drawing(&writer);
            in_drawing = true;
        } else {
            rewrite_line(&writer, line);
        }
    }
}

#include "store/config_edit.h"

#include "store/io/files.h"
#include "store/io/lines.h"

#include <string.h>

static const char *end_of(Span span)
{
    return span.start + span.length;
}

static void add_between(Buffer *buffer, const char *start, const char *end)
{
    buffer_add(buffer, (Span){start, (size_t)(end - start)});
}

/* The new line gets the kind of line end that the file has. */
static void append_setting(Span text, const ConfigChange *change, Buffer *edited)
{
    const char *line_end = memchr(text.start, '\r', text.length) ? "\r\n" : "\n";
    const bool is_empty = lines_of(text).rest.length == 0; /* a byte order mark does not count */
    if (!is_empty && !text_ends_a_line(text)) {
        buffer_add(edited, span_of(line_end));
    }
    buffer_format(edited, "%s = %s%s", change->key, change->value, line_end);
}

/* `rest` is the text that follows the old value. */
static void write_setting(const ConfigChange *change, Span rest, Buffer *edited)
{
    buffer_format(edited, "%s = %s", change->key, change->value);
    /* A comment can touch the closing quote of the old value, but the new one has no quotes. */
    if (rest.length > 0 && starts_comment(rest.start[0])) {
        buffer_add(edited, span_of(" "));
    }
}

void config_edit(Span text, const ConfigChange *change, Buffer *edited)
{
    const char *copied_to = text.start;
    bool changed = false;
    Lines lines = lines_of(text);
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        const Span key = pair.has_value ? pair.key : value_without_comment(pair.key);
        if (key_is(key, change->key) || key_is(key, change->replaces)) {
            add_between(edited, copied_to, key.start);
            const char *end = end_of(pair.has_value ? value_without_comment(pair.value) : key);
            Span rest = {end, (size_t)(end_of(text) - end)};
            if (change->value[0]) {
                write_setting(change, rest, edited);
            } else {
                /* The line's end goes with the setting, unless a comment comes first. */
                span_take_prefix(&rest, "\r");
                span_take_prefix(&rest, "\n");
            }
            copied_to = rest.start;
            changed = true;
        }
    }
    /* The lines end before the mark that DOS puts at the end of a file, so that is left out. */
    add_between(edited, copied_to, end_of(lines.rest));
    if (!changed && change->value[0]) {
        append_setting(text, change, edited);
    }
}

static void edit_in_place(Buffer *text, const ConfigChange *change)
{
    Buffer edited = {0};
    config_edit(buffer_span(text), change, &edited);
    buffer_free(text);
    *text = edited;
}

bool config_edit_file(const char *path, const ConfigChange changes[], int count, Problem *problem)
{
    Buffer text = {0};
    const bool read_or_missing = file_read_stored(path, MAX_CONFIG_BYTES, &text, problem) ||
                                 problem->kind == PROBLEM_MISSING;
    bool done = read_or_missing && text_check(buffer_span(&text), problem);
    if (done) {
        for (int i = 0; i < count; i++) {
            edit_in_place(&text, &changes[i]);
        }
        done = folder_make(path_folder(path).text, problem) &&
               file_write(path, buffer_span(&text), problem);
    }
    buffer_free(&text);
    return done || problem_in_file(problem, path);
}

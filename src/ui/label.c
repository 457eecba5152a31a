#include "ui/label.h"

#include "util/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert(ROLE_COUNT < UINT8_MAX, "an accent is a byte");

static const char separator[] = " · ";

void label_set(Label *label, Role role, const char *format, ...)
{
    *label = (Label){.role = role};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

void label_add(Label *label, Role role, const char *format, ...)
{
    const size_t start = strlen(label->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text + start, sizeof label->text - start, format, arguments);
    va_end(arguments);
    memset(label->accents + start, (int)role + 1, strlen(label->text + start));
}

void label_append(Label *label, const Label *more)
{
    const size_t start = strlen(label->text);
    label_add(label, more->role, "%s", more->text);
    for (size_t i = 0; label->text[start + i]; i++) {
        label->accents[start + i] = more->accents[i] ? more->accents[i] : label->accents[start + i];
    }
}

void label_next_item(Label *label)
{
    if (label->text[0]) {
        label_add(label, ROLE_DIM, "%s", separator);
    }
}

void label_add_key(Label *label, const char *key, const char *does)
{
    label_next_item(label);
    label_add(label, ROLE_KEY, "%s", key);
    label_add(label, ROLE_DIM, " %s", does);
}

void label_add_bar(Label *label, Role role, int filled, int width)
{
    for (int i = 0; i < width; i++) {
        label_add(label, i < filled ? role : ROLE_FRAME, i < filled ? "━" : "─");
    }
}

void label_add_clock(Label *label, Role role, int64_t seconds)
{
    const int64_t hours = seconds / 3600;
    const int minutes = (int)(seconds / 60 % 60);
    if (hours > 0) {
        label_add(label, role, "%" PRId64 ":%02d:%02d", hours, minutes, (int)(seconds % 60));
    } else {
        label_add(label, role, "%d:%02d", minutes, (int)(seconds % 60));
    }
}

void label_recolor(Label *label, Role role)
{
    label->role = role;
    memset(label->accents, 0, sizeof label->accents);
}

int label_width(const Label *label)
{
    return utf8_width(label->text);
}

int label_widest_word(const Label *label)
{
    int widest = 0;
    int width = 0;
    for (Span rest = span_of(label->text); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        width = code == ' ' ? 0 : width + utf8_char_width(code);
        widest = larger(widest, width);
    }
    return widest;
}

/* The label with only that part of its own text. */
static Label part_of(const Label *label, Span part)
{
    Label copy = {.role = label->role};
    memcpy(copy.text, part.start, part.length);
    memcpy(copy.accents, label->accents + (part.start - label->text), part.length);
    return copy;
}

/* The length of the longest run of whole items that fits. */
static size_t items_within(Span text, int width)
{
    size_t length = 0;
    int used = 0;
    for (Span rest = text; used <= width; used += utf8_char_width(utf8_take(&rest))) {
        if (rest.length == 0) {
            return text.length;
        }
        if (span_take_prefix(&(Span){rest.start, rest.length}, separator)) {
            length = text.length - rest.length;
        }
    }
    return length;
}

/* The same for words, or for characters if not even one word fits. */
static size_t words_within(Span text, int width)
{
    size_t length = 0;
    size_t last_space = 0;
    int used = 0;
    for (Span rest = text; rest.length > 0; length = text.length - rest.length) {
        const uint32_t code = utf8_take(&rest);
        last_space = code == ' ' ? length : last_space;
        used += utf8_char_width(code);
        if (used > width && length > 0) {
            return last_space > 0 ? last_space : length;
        }
    }
    return length;
}

Label label_shed(const Label *label, int width)
{
    return part_of(label, (Span){label->text, items_within(span_of(label->text), width)});
}

Span text_take_row(Span *text, int width)
{
    const size_t items = items_within(*text, width);
    const Span row = {text->start, items > 0 ? items : words_within(*text, width)};
    *text = span_skip(*text, row.length);
    span_take_prefix(text, separator);
    *text = span_trim(*text);
    return row;
}

Label label_take_row(Label *label, int width)
{
    Span rest = span_of(label->text);
    const Label row = part_of(label, text_take_row(&rest, width));
    *label = part_of(label, rest);
    return row;
}

void label_paint(const Label *label, Canvas *canvas, int x, int y, int room)
{
    for (size_t start = 0, end = 0; label->text[start]; start = end) {
        const uint8_t accent = label->accents[start];
        char run[LABEL_CAPACITY];
        for (; label->text[end] && label->accents[end] == accent; end++) {
            run[end - start] = label->text[end];
        }
        run[end - start] = '\0';
        const int used = canvas_text(canvas, x, y, room, run, accent ? accent - 1U : label->role);
        x += used;
        room -= used;
    }
}

int label_paint_centred(const Label *label, Canvas *canvas, Rect area)
{
    int rows = 0;
    for (Label rest = *label; rest.text[0]; rows++) {
        const Label row = label_take_row(&rest, area.width);
        if (rows < area.height) {
            const int margin = (area.width - label_width(&row)) / 2;
            label_paint(&row, canvas, area.x + margin, area.y + rows, area.width);
        }
    }
    return rows;
}

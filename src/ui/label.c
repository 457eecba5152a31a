#include "ui/label.h"

#include "util/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Static_assert(ROLE_COUNT < UINT8_MAX, "an Accent holds its role in a byte");

static const char separator[] = " · ";

void label_set(Label *label, Role role, const char *format, ...)
{
    *label = (Label){.role = role};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

static void accent_from(Label *label, size_t start, Role role)
{
    for (size_t i = start; label->text[i]; i++) {
        label->accents[i] = (Accent){.is_set = true, .role = (uint8_t)role};
    }
}

void label_add(Label *label, Role role, const char *format, ...)
{
    const size_t start = strlen(label->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text + start, sizeof label->text - start, format, arguments);
    va_end(arguments);
    accent_from(label, start, role);
}

/* The same as label_add with "%s", but without the cost of printf. */
static void add_text(Label *label, Role role, const char *text)
{
    const size_t start = strlen(label->text);
    const size_t length = (size_t)smaller((int)strlen(text), LABEL_CAPACITY - 1 - (int)start);
    memcpy(label->text + start, text, length);
    label->text[start + length] = '\0';
    accent_from(label, start, role);
}

void label_append(Label *label, const Label *more)
{
    const size_t start = strlen(label->text);
    add_text(label, more->role, more->text);
    for (size_t i = 0; label->text[start + i]; i++) {
        if (more->accents[i].is_set) {
            label->accents[start + i] = more->accents[i];
        }
    }
}

void label_next_item(Label *label)
{
    if (label->text[0]) {
        add_text(label, ROLE_DIM, separator);
    }
}

void label_add_key(Label *label, const char *key, const char *does)
{
    label_next_item(label);
    add_text(label, ROLE_KEY, key);
    add_text(label, ROLE_DIM, " ");
    add_text(label, ROLE_DIM, does);
}

void label_add_bar(Label *label, Role role, int filled, int width)
{
    for (int i = 0; i < width; i++) {
        if (i < filled) {
            add_text(label, role, "━");
        } else {
            add_text(label, ROLE_FRAME, "─");
        }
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

/* A copy of a part of the label. `part` must point into the label's own text. */
static Label part_of(const Label *label, Span part)
{
    Label copy = {.role = label->role};
    memcpy(copy.text, part.start, part.length);
    memcpy(copy.accents, &label->accents[part.start - label->text], part.length * sizeof(Accent));
    return copy;
}

static bool starts_with_separator(Span text)
{
    return text.length >= strlen(separator) &&
           memcmp(text.start, separator, strlen(separator)) == 0;
}

/* The length in bytes of the longest run of whole items that fits in `width`. */
static size_t items_within(Span text, int width)
{
    size_t length = 0;
    int used = 0;
    Span rest = text;
    while (used <= width) {
        if (rest.length == 0) {
            return text.length;
        }
        if (starts_with_separator(rest)) {
            length = text.length - rest.length;
        }
        used += utf8_char_width(utf8_take(&rest));
    }
    return length;
}

/* The same for whole words. If not even one word fits, it is cut after at least one character. */
static size_t words_within(Span text, int width)
{
    size_t last_space = 0;
    int used = 0;
    for (Span rest = text; rest.length > 0;) {
        const size_t offset = text.length - rest.length;
        const uint32_t code = utf8_take(&rest);
        if (code == ' ') {
            last_space = offset;
        }
        used += utf8_char_width(code);
        if (used > width && offset > 0) {
            return last_space > 0 ? last_space : offset;
        }
    }
    return text.length;
}

Label label_items_that_fit(const Label *label, int width)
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

static Role role_at(const Label *label, size_t index)
{
    return label->accents[index].is_set ? (Role)label->accents[index].role : label->role;
}

/* Each run of bytes that have one role is painted as one piece of text. */
void label_paint(const Label *label, Canvas *canvas, int x, int y, int room)
{
    size_t start = 0;
    while (label->text[start]) {
        const Role role = role_at(label, start);
        char run[LABEL_CAPACITY];
        size_t length = 0;
        while (label->text[start + length] && role_at(label, start + length) == role) {
            run[length] = label->text[start + length];
            length++;
        }
        run[length] = '\0';
        const int used = canvas_text(canvas, x, y, room, run, role);
        x += used;
        room -= used;
        start += length;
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

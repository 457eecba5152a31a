#include "terminal/harness/emulator.h"

#include "util/basics.h"
#include "util/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1B, TAB_WIDTH = 8, MAX_NUMBERS = 16 };

/* The parameters of a control sequence. One that is left out is 0. */
typedef struct {
    int values[MAX_NUMBERS];
    int count;
} Numbers;

static void move_to(Emulator *emulator, int x, int y)
{
    emulator->cursor =
        (Position){clamp(x, 0, emulator->width - 1), clamp(y, 0, emulator->height - 1)};
}

static void erase(Emulator *emulator, int y, int first, int end)
{
    for (int x = first; x < smaller(end, emulator->width); x++) {
        emulator->grid.rows[y][x] = (Spot){.pen.paper = emulator->pen.paper};
    }
}

void emulator_resize(Emulator *emulator, int width, int height)
{
    emulator->width = smaller(width, GRID_WIDTH);
    emulator->height = smaller(height, GRID_HEIGHT);
    emulator->top = 0;
    emulator->bottom = emulator->height - 1;
    move_to(emulator, emulator->cursor.x, emulator->cursor.y);
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = y < height ? width : 0; x < GRID_WIDTH; x++) {
            emulator->grid.rows[y][x] = (Spot){0};
        }
    }
}

/* Moves the rows from `top` on up by `count`, or down if it is negative. */
static void scroll(Emulator *emulator, int top, int count)
{
    Spot(*rows)[GRID_WIDTH] = emulator->grid.rows;
    const size_t size = (size_t)larger(emulator->bottom - top, 0) * sizeof rows[0];
    for (int i = 0; i < abs(count) && top <= emulator->bottom; i++) {
        memmove(rows + top + (count < 0), rows + top + (count > 0), size);
        erase(emulator, count > 0 ? emulator->bottom : top, 0, emulator->width);
    }
}

/* Moves the rest of the cursor's row left by `count`, or right if it is negative. */
static void shift(Emulator *emulator, int count)
{
    const Position at = emulator->cursor;
    Spot *rest = emulator->grid.rows[at.y] + at.x;
    const int gap = smaller(abs(count), emulator->width - at.x);
    const int kept = emulator->width - at.x - gap;
    memmove(count > 0 ? rest : rest + gap, count > 0 ? rest + gap : rest,
            (size_t)kept * sizeof *rest);
    const int first = count > 0 ? at.x + kept : at.x;
    erase(emulator, at.y, first, first + gap);
}

/* Goes one row down, or up with -1, and scrolls at the edge. */
static void feed_line(Emulator *emulator, int step)
{
    if (emulator->cursor.y == (step > 0 ? emulator->bottom : emulator->top)) {
        scroll(emulator, emulator->top, step);
    } else {
        move_to(emulator, emulator->cursor.x, emulator->cursor.y + step);
    }
}

/* After the last column the cursor rests beyond it, and wraps only if more is written. */
static void put(Emulator *emulator, uint32_t glyph)
{
    for (int column = 0; column < utf8_char_width(glyph); column++) {
        if (emulator->cursor.x == emulator->width && emulator->never_wraps) {
            emulator->cursor.x--;
        } else if (emulator->cursor.x == emulator->width) {
            emulator->cursor.x = 0;
            feed_line(emulator, 1);
        }
        emulator->grid.rows[emulator->cursor.y][emulator->cursor.x++] =
            (Spot){column == 0 ? glyph : ' ', emulator->pen};
    }
    emulator->last_glyph = glyph;
}

/* 0 is from the cursor on, 1 up to the cursor, and 2 everything. */
static void erase_in_row(Emulator *emulator, int part)
{
    const Position at = emulator->cursor;
    erase(emulator, at.y, part == 0 ? at.x : 0, part == 1 ? at.x + 1 : emulator->width);
}

static void erase_in_screen(Emulator *emulator, int part)
{
    const Position at = emulator->cursor;
    emulator->clears += part == 2 || (part == 0 && at.x == 0 && at.y == 0);
    erase_in_row(emulator, part);
    for (int y = 0; y < emulator->height; y++) {
        if ((y < at.y && part != 0) || (y > at.y && part != 1)) {
            erase(emulator, y, 0, emulator->width);
        }
    }
}

/* Reads `5;index` or `2::red:green:blue`, and returns how many numbers that took. */
static int read_tint(const int *values, Tint *tint)
{
    if (values[0] == 5) {
        *tint = (Tint){TINT_INDEXED, values[1]};
        return 2;
    }
    *tint = (Tint){TINT_RGB, values[2] << 16 | values[3] << 8 | values[4]};
    return 5;
}

static bool set_pen(Pen *pen, const Numbers *numbers)
{
    enum { RESET = 0, BOLD = 1, REVERSE = 7, FIRST_FONT = 10, NO_REVERSE = 27 };
    enum { INK = 30, PAPER = 40, EXTENDED = 8, OWN = 9 };
    for (int i = 0; i < numbers->count; i++) {
        const int code = numbers->values[i];
        const int color = code % 10;
        Tint *tint = code < PAPER ? &pen->ink : &pen->paper;
        if (code == RESET) {
            *pen = (Pen){0};
        } else if (code == BOLD) {
            pen->bold = true;
        } else if (code == REVERSE || code == NO_REVERSE) {
            pen->reverse = code == REVERSE;
        } else if (code >= INK && code <= PAPER + OWN && color == EXTENDED) {
            i += read_tint(&numbers->values[i + 1], tint);
        } else if (code >= INK && code <= PAPER + OWN) {
            *tint = color == OWN ? (Tint){0} : (Tint){TINT_BASIC, color};
        } else if (code != FIRST_FONT) {
            return false;
        }
    }
    return true;
}

static void switch_screen(Emulator *emulator, bool alternate)
{
    if (alternate && !emulator->on_alternate) {
        emulator->saved_cursor = emulator->cursor;
        emulator->hidden = emulator->grid;
        memset(&emulator->grid, 0, sizeof emulator->grid);
    } else if (!alternate && emulator->on_alternate) {
        move_to(emulator, emulator->saved_cursor.x, emulator->saved_cursor.y);
        emulator->grid = emulator->hidden;
    }
    emulator->on_alternate = alternate;
}

static bool set_mode(Emulator *emulator, int mode, bool on)
{
    enum { ARROWS = 1, INSERT = 4, WRAP = 7, BLINK = 12, CURSOR = 25, THIN = 34, ALTERNATE = 1049 };
    if (mode == WRAP) {
        emulator->never_wraps = !on;
    } else if (mode == CURSOR) {
        emulator->hides_cursor = !on;
    } else if (mode == ALTERNATE) {
        switch_screen(emulator, on);
    } else {
        return mode == THIN || (!on && (mode == ARROWS || mode == INSERT || mode == BLINK));
    }
    return true;
}

static bool move_cursor(Emulator *emulator, char command, int first, int second)
{
    const int x = smaller(emulator->cursor.x, emulator->width - 1);
    const int y = emulator->cursor.y;
    const char commands[] = "ABCDGdH";
    const Position targets[] = {{x, y - first},         {x, y + first}, {x + first, y},
                                {x - first, y},         {first - 1, y}, {x, first - 1},
                                {second - 1, first - 1}};
    const char *found = strchr(commands, command);
    if (found) {
        move_to(emulator, targets[found - commands].x, targets[found - commands].y);
    }
    return found != NULL;
}

static bool run_command(Emulator *emulator, char command, const Numbers *numbers)
{
    const int first = numbers->values[0];
    const int second = numbers->values[1];
    const int count = larger(first, 1);
    switch (command) {
    case 'J':
        erase_in_screen(emulator, first);
        return true;
    case 'K':
        erase_in_row(emulator, first);
        return true;
    case 'X':
        erase(emulator, emulator->cursor.y, emulator->cursor.x, emulator->cursor.x + count);
        return true;
    case 'P':
    case '@':
        shift(emulator, command == 'P' ? count : -count);
        return true;
    case 'M':
    case 'L':
        scroll(emulator, emulator->cursor.y, command == 'M' ? count : -count);
        return true;
    case 'S':
    case 'T':
        scroll(emulator, emulator->top, command == 'S' ? count : -count);
        return true;
    case 'r':
        emulator->top = smaller(count, emulator->height) - 1;
        emulator->bottom = (second ? smaller(second, emulator->height) : emulator->height) - 1;
        move_to(emulator, 0, 0);
        return true;
    case 'b':
        for (int i = 0; i < count; i++) {
            put(emulator, emulator->last_glyph);
        }
        return true;
    case 'm':
        return set_pen(&emulator->pen, numbers);
    case 'h':
    case 'l':
        return set_mode(emulator, first, command == 'h');
    case 't': /* xterm's stack of titles */
    case 'c': /* the shape of the Linux console's cursor */
        return true;
    default:
        return move_cursor(emulator, command, count, larger(second, 1));
    }
}

static Numbers read_numbers(const char *text)
{
    enum { LONGEST_TINT = 5 };
    Numbers numbers = {.count = 1};
    for (; *text; text++) {
        int *value = &numbers.values[numbers.count - 1];
        if (*text >= '0' && *text <= '9') {
            *value = *value * 10 + (*text - '0');
        } else if ((*text == ';' || *text == ':') && numbers.count < MAX_NUMBERS - LONGEST_TINT) {
            numbers.count++;
        }
    }
    return numbers;
}

/* `code` is what follows the Esc. */
static bool run_escape(Emulator *emulator, const char *code)
{
    if (code[0] == '[') {
        const Numbers numbers = read_numbers(code);
        return run_command(emulator, code[strlen(code) - 1], &numbers);
    }
    if (code[0] == 'M') {
        feed_line(emulator, -1);
    } else if (code[0] == '7') {
        emulator->saved_cursor = emulator->cursor;
    } else if (code[0] == '8') {
        move_to(emulator, emulator->saved_cursor.x, emulator->saved_cursor.y);
    } else {
        /* These choose the plain character set and keypad, or ready a second set. */
        return strcmp(code, "(B") == 0 || strcmp(code, ">") == 0 || strcmp(code, ")0") == 0;
    }
    return true;
}

static void run_character(Emulator *emulator, uint32_t code)
{
    const Position at = emulator->cursor;
    if (code == '\r') {
        move_to(emulator, 0, at.y);
    } else if (code == '\n') {
        feed_line(emulator, 1);
    } else if (code == '\b') {
        move_cursor(emulator, 'D', 1, 0);
    } else if (code == '\t') {
        move_to(emulator, (at.x / TAB_WIDTH + 1) * TAB_WIDTH, at.y);
    } else if (code >= ' ') {
        put(emulator, code);
    }
}

static bool is_whole(const char *code, size_t length)
{
    if (code[0] != ESCAPE) {
        return length >= utf8_length((unsigned char)code[0]);
    }
    if (length > 1 && code[1] == '[') {
        return length > 2 && code[length - 1] >= '@';
    }
    return length > 1 && code[length - 1] >= '0';
}

void emulator_feed(Emulator *emulator, Span bytes)
{
    char *code = emulator->code;
    for (size_t i = 0; i < bytes.length; i++) {
        code[emulator->code_length++] = bytes.start[i];
        const size_t length = emulator->code_length;
        if (!is_whole(code, length) && length < CODE_CAPACITY - 1) {
            continue;
        }
        code[length] = '\0';
        emulator->code_length = 0;
        if (code[0] != ESCAPE) {
            run_character(emulator, utf8_take(&(Span){code, length}));
        } else if (!run_escape(emulator, code + 1)) {
            memcpy(emulator->unknown, code + 1, length);
        }
    }
}

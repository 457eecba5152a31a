#include "terminal/harness/emulator.h"

#include "util/buffer.h"
#include "util/memory.h"

#include <string.h>
#include <vterm.h>

enum { BASIC_COLORS = 8, NAMED_COLORS = 16, WHEEL_ARROWS = 1007 };

/* A control sequence, such as `ESC [ ? 25 l`. A number that is left out is 0. */
typedef struct {
    char leader, command;
    int numbers[16];
    int count;
} Sequence;

static void pass_on(Emulator *emulator, Span bytes)
{
    vterm_input_write(emulator->display, bytes.start, bytes.length);
}

static Position find_cursor(const Emulator *emulator)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->display), &at);
    return (Position){at.col, at.row};
}

static void put_cursor(Emulator *emulator, Position at)
{
    char code[CODE_CAPACITY] = "";
    APPEND(code, "\033[%d;%dH", at.y + 1, at.x + 1);
    pass_on(emulator, span_of(code));
}

/* xterm saves a cursor for each screen. libvterm has one for both, so we keep them ourselves. */
static Position *saved_cursor(Emulator *emulator)
{
    return &emulator->saved_cursors[emulator->is_on[SWITCH_ALTERNATE_SCREEN]];
}

static void switch_screen(Emulator *emulator, bool alternate)
{
    if (alternate && !emulator->is_on[SWITCH_ALTERNATE_SCREEN]) {
        emulator->saved_cursors[0] = find_cursor(emulator);
        pass_on(emulator, span_of("\033[?1047h"));
    } else if (!alternate && emulator->is_on[SWITCH_ALTERNATE_SCREEN]) {
        pass_on(emulator, span_of("\033[?1047l"));
        put_cursor(emulator, emulator->saved_cursors[0]);
    }
}

static bool set_private_mode(Emulator *emulator, int mode, bool set)
{
    enum { WRAP = 7, BLINK = 12, CURSOR = 25, ALTERNATE = 1049 };
    static const int modes[SWITCH_COUNT] = {
        [SWITCH_HIDDEN_CURSOR] = CURSOR, [SWITCH_ALTERNATE_SCREEN] = ALTERNATE,
        [SWITCH_NO_WRAP] = WRAP,         [SWITCH_APPLICATION_ARROWS] = 1,
        [SWITCH_MOUSE_CLICKS] = 1000,    [SWITCH_MOUSE_DRAGS] = 1002,
        [SWITCH_MOUSE_MOVES] = 1003,     [SWITCH_MOUSE_SGR] = 1006,
        [SWITCH_FOCUS_REPORTS] = 1004,   [SWITCH_BRACKETED_PASTE] = 2004,
        [SWITCH_HELD_FRAME] = 2026,      [SWITCH_STILL_WHEEL] = WHEEL_ARROWS,
    };
    if (mode == ALTERNATE) {
        switch_screen(emulator, set);
    } else if (mode == WRAP) {
        pass_on(emulator, span_of(set ? "\033[?7h" : "\033[?7l"));
    }
    for (int i = 0; i < SWITCH_COUNT; i++) {
        if (mode != 0 && modes[i] == mode) {
            emulator->is_on[i] =
                mode == CURSOR || mode == WRAP || mode == WHEEL_ARROWS ? !set : set;
            return true;
        }
    }
    return mode == BLINK && !set;
}

static bool set_modes(Emulator *emulator, const Sequence *sequence)
{
    enum { INSERT = 4, THIN_CURSOR = 34 };
    const bool set = sequence->command == 'h';
    bool known = true;
    for (int i = 0; i < sequence->count; i++) {
        const int mode = sequence->numbers[i];
        known &= sequence->leader == '?' ? set_private_mode(emulator, mode, set)
                                         : mode == THIN_CURSOR || (mode == INSERT && !set);
    }
    return known;
}

/* Passes on the change of pen at the start of `numbers`. Returns its length, or 0 if unknown. */
static int change_pen(Emulator *emulator, const int *numbers, int count)
{
    enum { RESET = 0, BOLD = 1, REVERSE = 7, FIRST_FONT = 10, NO_BOLD = 22, NO_REVERSE = 27 };
    enum { EXTENDED = 8, BY_INDEX = 5, BY_RGB = 2 };
    const int first = numbers[0];
    const bool is_color = (first >= 30 && first <= 49) || (first >= 90 && first <= 107);
    char code[CODE_CAPACITY] = "";
    int length = 0;
    if (!is_color || first % 10 != EXTENDED) {
        APPEND(code, "\033[%dm", first);
        length = is_color || first == RESET || first == BOLD || first == REVERSE ||
                 first == FIRST_FONT || first == NO_BOLD || first == NO_REVERSE;
    } else if (count >= 3 && numbers[1] == BY_INDEX && numbers[2] >= NAMED_COLORS) {
        /* A lower index would look the same to us as a basic colour, but not to a terminal. */
        APPEND(code, "\033[%d;5;%dm", first, numbers[2]);
        length = 3;
    } else if (count >= 6 && numbers[1] == BY_RGB) {
        /* terminfo sends `2::red:green:blue`, and libvterm would take the gap for red. */
        APPEND(code, "\033[%d;2;%d;%d;%dm", first, numbers[3], numbers[4], numbers[5]);
        length = 6;
    }
    pass_on(emulator, span_of(code));
    return length;
}

static bool set_pen(Emulator *emulator, const Sequence *sequence)
{
    int length = 1;
    for (int i = 0; i < sequence->count && length > 0; i += length) {
        length = change_pen(emulator, &sequence->numbers[i], sequence->count - i);
    }
    return length > 0;
}

static void sequence_write(const Sequence *sequence, char code[CODE_CAPACITY])
{
    text_append(code, CODE_CAPACITY, "[%.1s", &sequence->leader);
    for (int i = 0; i < sequence->count; i++) {
        /* A precision of 0 writes nothing for 0, which leaves the number out again. */
        text_append(code, CODE_CAPACITY, "%s%.0d", i > 0 ? ";" : "", sequence->numbers[i]);
    }
    text_append(code, CODE_CAPACITY, "%c", sequence->command);
}

static void move_or_edit(Emulator *emulator, const Sequence *sequence)
{
    const int first = sequence->numbers[0];
    const int second = sequence->numbers[1];
    if (sequence->command == 'J') {
        const Position at = find_cursor(emulator);
        emulator->clears += first == 2 || (first == 0 && at.x == 0 && at.y == 0);
    } else if (sequence->command == 'r') {
        emulator->is_on[SWITCH_SCROLL_REGION] = first > 1 || (second && second < emulator->height);
    }
    char code[CODE_CAPACITY] = "\033";
    sequence_write(sequence, code);
    pass_on(emulator, span_of(code));
    if (sequence->command == 'r') {
        put_cursor(emulator, (Position){0, 0}); /* as xterm does, and older libvterms do not */
    }
}

static bool run_sequence(Emulator *emulator, const Sequence *sequence)
{
    const char command = sequence->command;
    if (command == 'h' || command == 'l') {
        return set_modes(emulator, sequence);
    }
    if (sequence->leader == '?' && sequence->numbers[0] == WHEEL_ARROWS && strchr("sr", command)) {
        bool *is_still = &emulator->is_on[SWITCH_STILL_WHEEL];
        emulator->saved_still_wheel = command == 's' ? *is_still : emulator->saved_still_wheel;
        *is_still = emulator->saved_still_wheel;
        return true;
    }
    if (!sequence->leader && command == 'n' && sequence->numbers[0] == 5) {
        emulator->questions++;
        return true;
    }
    if (sequence->leader) {
        return sequence->leader == '?' && command == 'c'; /* the Linux console's cursor shape */
    }
    if (strchr("ABCDGdHJKXP@MLSTbr", command)) {
        move_or_edit(emulator, sequence);
        return true;
    }
    return command == 'm' ? set_pen(emulator, sequence) : command == 't'; /* xterm's titles */
}

static int on_sequence(const char *leader, const long numbers[], int count,
                       const char *intermediate, char command, void *context)
{
    Emulator *emulator = context;
    Sequence sequence = {.leader = *(leader ? leader : ""), .command = command};
    for (; sequence.count < smaller(count, COUNT_OF(sequence.numbers)); sequence.count++) {
        sequence.numbers[sequence.count] =
            (int)CSI_ARG_OR((unsigned long)numbers[sequence.count], 0);
    }
    if (intermediate || !run_sequence(emulator, &sequence)) {
        emulator->unknown[0] = '\0';
        sequence_write(&sequence, emulator->unknown);
    }
    return 1;
}

static int on_escape(const char *bytes, size_t length, void *context)
{
    Emulator *emulator = context;
    char code[CODE_CAPACITY] = "";
    APPEND(code, "%.*s", (int)length, bytes);
    if (code[0] == 'M') {
        pass_on(emulator, span_of("\033M"));
    } else if (code[0] == '7') {
        *saved_cursor(emulator) = find_cursor(emulator);
    } else if (code[0] == '8') {
        put_cursor(emulator, *saved_cursor(emulator));
    } else if (code[0] == '=' || code[0] == '>') {
        emulator->is_on[SWITCH_APPLICATION_KEYPAD] = code[0] == '=';
    } else if (strcmp(code, "(B") != 0 && strcmp(code, ")0") != 0) {
        /* Those two choose the plain character set, and ready a second. */
        memcpy(emulator->unknown, code, sizeof code);
    }
    return 1;
}

static int on_control(unsigned char control, void *context)
{
    Emulator *emulator = context;
    enum { FIRST_C1 = 0x80 };
    if (control >= FIRST_C1) {
        /* The parser reports Esc and a capital in their one-byte form. */
        return on_escape(&(char){(char)(control - FIRST_C1 + '@')}, 1, context);
    }
    emulator->bells += control == '\a';
    pass_on(emulator, (Span){(const char *)&control, 1});
    return 1;
}

static int on_text(const char *bytes, size_t length, void *context)
{
    pass_on(context, (Span){bytes, length});
    return (int)length;
}

static Tint tint_of(VTermColor color)
{
    if (color.type & VTERM_COLOR_DEFAULT_MASK) {
        return (Tint){TINT_OWN, 0};
    }
    if (VTERM_COLOR_IS_RGB(&color)) {
        return (Tint){TINT_RGB, color.rgb.red << 16 | color.rgb.green << 8 | color.rgb.blue};
    }
    return (Tint){color.indexed.idx < BASIC_COLORS ? TINT_BASIC : TINT_INDEXED, color.indexed.idx};
}

static Spot read_spot(const VTermScreen *screen, Position at)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(screen, (VTermPos){at.y, at.x}, &cell);
    if (cell.chars[0] == 0) {
        return (Spot){.pen.paper = tint_of(cell.bg)};
    }
    const bool ends_wide_glyph = cell.chars[0] == UINT32_MAX;
    return (Spot){ends_wide_glyph ? ' ' : cell.chars[0],
                  {tint_of(cell.fg), tint_of(cell.bg), cell.attrs.bold, cell.attrs.reverse}};
}

static VTermValue read_pen(const Emulator *emulator, VTermAttr attribute)
{
    VTermValue value = {0};
    vterm_state_get_penattr(vterm_obtain_state(emulator->display), attribute, &value);
    return value;
}

static void read_display(Emulator *emulator)
{
    const VTermScreen *screen = vterm_obtain_screen(emulator->display);
    for (Position at = {0, 0}; at.y < emulator->height; at.y++) {
        for (at.x = 0; at.x < emulator->width; at.x++) {
            emulator->grid.rows[at.y][at.x] = read_spot(screen, at);
        }
    }
    emulator->cursor = find_cursor(emulator);
    emulator->pen = (SpotPen){tint_of(read_pen(emulator, VTERM_ATTR_FOREGROUND).color),
                              tint_of(read_pen(emulator, VTERM_ATTR_BACKGROUND).color),
                              read_pen(emulator, VTERM_ATTR_BOLD).boolean,
                              read_pen(emulator, VTERM_ATTR_REVERSE).boolean};
}

void emulator_open(Emulator *emulator, int width, int height)
{
    static const VTermParserCallbacks callbacks = {
        .text = on_text, .control = on_control, .escape = on_escape, .csi = on_sequence};
    *emulator = (Emulator){.parser = memory_require(vterm_new(1, 1)),
                           .display = memory_require(vterm_new(GRID_HEIGHT, GRID_WIDTH))};
    vterm_set_utf8(emulator->parser, true);
    vterm_parser_set_callbacks(emulator->parser, &callbacks, emulator);
    vterm_set_utf8(emulator->display, true);
    VTermScreen *screen = vterm_obtain_screen(emulator->display);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
    emulator_resize(emulator, width, height);
}

void emulator_close(Emulator *emulator)
{
    vterm_free(emulator->parser);
    vterm_free(emulator->display);
}

void emulator_resize(Emulator *emulator, int width, int height)
{
    emulator->width = clamp(width, 1, GRID_WIDTH);
    emulator->height = clamp(height, 1, GRID_HEIGHT);
    emulator->is_on[SWITCH_SCROLL_REGION] = false;
    pass_on(emulator, span_of("\033[r\033[H"));
    vterm_set_size(emulator->display, emulator->height, emulator->width);
    put_cursor(emulator, emulator->cursor);
    memset(&emulator->grid, 0, sizeof emulator->grid);
    read_display(emulator);
}

/* Byte by byte, as libvterm garbles a character that is cut in two after other text. */
void emulator_feed(Emulator *emulator, Span bytes)
{
    for (size_t i = 0; i < bytes.length; i++) {
        const char byte = bytes.start[i];
        const bool opens_string = emulator->last_byte == '\033' && byte && strchr("]PX^_", byte);
        if (opens_string) {
            on_escape(&byte, 1, emulator);
        }
        emulator->last_byte = byte;
        vterm_input_write(emulator->parser, &byte, 1);
    }
    if (bytes.length > 0) {
        read_display(emulator);
    }
}

bool emulator_is_plain(const Emulator *emulator)
{
    return !memchr(emulator->is_on, true, sizeof emulator->is_on) &&
           pen_equal(emulator->pen, (SpotPen){0});
}

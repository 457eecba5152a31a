#include "term/keyboard.h"

#include "term/output.h"
#include "util/basics.h"
#include "util/memory.h"

#include <stdarg.h>

/* A flood of input is read in shares, so that ticks go on between them. */
enum { MAX_READS_AT_ONCE = 4096 };

/* A paste that falls silent for this long has lost its end. */
static const Time paste_wait = MILLISECONDS(5000);

/* In its application mode, the number pad sends Esc O and a letter from `j` to `y` for these. */
static const char number_pad[] = "*+,-./0123456789";
enum { NUMBER_PAD_KEYS = sizeof number_pad - 1 };

/* Our own key codes for ncurses. They start well above KEY_MAX, as ncurses gives the codes just
 * above that to the extra keys that a terminal's type may list. */
enum {
    CODE_PASTE_START = 2000,
    CODE_PASTE_END,
    CODE_FOCUS_GAINED,
    CODE_FOCUS_LOST,
    CODE_STATUS_ANSWER,
    CODE_NUMBER_PAD, /* the first of NUMBER_PAD_KEYS codes */
};

/* ---- Teaching ncurses the keys ---- */

/* Terminals tell of Shift, Alt and Ctrl with a number in this range. The game ignores all three. */
enum { FIRST_MODIFIER = 2, LAST_MODIFIER = 16 };

/* Has ncurses return `code` for the sequence that the format makes. */
PRINTF_LIKE(2) static void define_form(int code, const char *format, ...)
{
    char sequence[SEQUENCE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sequence, sizeof sequence, format, arguments);
    va_end(arguments);
    define_key(sequence, code);
}

/* Defines a key that is known by a letter, as Up is by the A of `Esc [ A`. */
static void define_by_letter(char letter, int code)
{
    define_form(code, "\033[%c", letter);
    define_form(code, "\033O%c", letter);
    for (int modifier = FIRST_MODIFIER; modifier <= LAST_MODIFIER; modifier++) {
        define_form(code, "\033[1;%d%c", modifier, letter);
        define_form(code, "\033O%d%c", modifier, letter);
    }
}

/* Defines a key that is known by a number, as Delete is by the 3 of `Esc [ 3 ~`. */
static void define_by_number(int number, int code)
{
    /* rxvt ends with one of the other three when Shift or Ctrl is held. */
    for (const char *end = "~$^@"; *end; end++) {
        define_form(code, "\033[%d%c", number, *end);
    }
    for (int modifier = FIRST_MODIFIER; modifier <= LAST_MODIFIER; modifier++) {
        define_form(code, "\033[%d;%d~", number, modifier);
    }
}

static void define_function_keys(void)
{
    static const int numbers[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        define_form(KEY_F(1 + i), "\033[%d~", numbers[i]);
    }
    /* xterm has letters for the first four, and the Linux console others for the first five. */
    for (int i = 0; i < 4; i++) {
        define_form(KEY_F(1 + i), "\033O%c", 'P' + i);
    }
    for (int i = 0; i < 5; i++) {
        define_form(KEY_F(1 + i), "\033[[%c", 'A' + i);
    }
}

/* terminfo lists one form of each key, but which form a terminal sends depends on its mode, and
 * TERM is often only roughly right. So ncurses is taught all the common forms. */
static void define_keys(void)
{
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        define_by_letter((char)('A' + i), arrows[i]);
        define_form(arrows[i], "\033[%c", 'a' + i); /* rxvt, with Shift */
        define_form(arrows[i], "\033O%c", 'a' + i); /* rxvt, with Ctrl */
    }
    define_by_letter('H', KEY_HOME);
    define_by_letter('F', KEY_END);
    define_by_number(1, KEY_HOME); /* the Linux console and screen */
    define_by_number(4, KEY_END);
    define_by_number(7, KEY_HOME); /* rxvt */
    define_by_number(8, KEY_END);
    define_by_number(3, KEY_DC);
    define_by_number(5, KEY_PPAGE);
    define_by_number(6, KEY_NPAGE);
    define_function_keys();

    define_key("\033\t", KEY_BTAB); /* Shift-Tab on the Linux console, which is not the Esc key */
    define_key("\033OM", KEY_ENTER);
    for (int i = 0; i < NUMBER_PAD_KEYS; i++) {
        define_form(CODE_NUMBER_PAD + i, "\033O%c", 'j' + i);
    }

    define_key("\033[200~", CODE_PASTE_START);
    define_key("\033[201~", CODE_PASTE_END);
    define_key("\033[I", CODE_FOCUS_GAINED);
    define_key("\033[O", CODE_FOCUS_LOST);
    define_key(STATUS_ANSWER, CODE_STATUS_ANSWER);

    /* The decoder reads the mouse, as ncurses would block on half a report. Backspace is one
     * byte, which such a report can hold, so that is left to the decoder too. */
    define_key(NULL, KEY_MOUSE);
    define_key(NULL, KEY_BACKSPACE);
}

void keyboard_open(Keyboard *keyboard, InputHandler *handler, void *context)
{
    /* Reading from an ordinary window would refresh it, and reading from a pad does not. */
    WINDOW *pad = memory_require(newpad(1, 1));
    *keyboard = (Keyboard){.handler = handler, .context = context, .pad = pad};
    keypad(pad, TRUE);
    nodelay(pad, TRUE);
    set_escdelay(0); /* The loop must not stand still while ncurses waits for the rest of a key. */
    define_keys();
}

void keyboard_close(Keyboard *keyboard)
{
    delwin(keyboard->pad);
}

void keyboard_reset(Keyboard *keyboard)
{
    keyboard->decoder = (Decoder){0};
    keyboard->is_pasting = false;
}

/* ---- Reading them ---- */

static Key key_of_code(int code)
{
    if (code >= CODE_NUMBER_PAD) {
        return (Key)number_pad[code - CODE_NUMBER_PAD];
    }
    if (code >= KEY_F(1) && code <= KEY_F(12)) {
        return PRESS_F1 + (Key)(code - KEY_F(1));
    }
    switch (code) {
    case KEY_UP:
        return PRESS_UP;
    case KEY_DOWN:
        return PRESS_DOWN;
    case KEY_LEFT:
        return PRESS_LEFT;
    case KEY_RIGHT:
        return PRESS_RIGHT;
    case KEY_HOME:
        return PRESS_HOME;
    case KEY_END:
        return PRESS_END;
    case KEY_DC:
        return PRESS_DELETE;
    case KEY_PPAGE:
        return PRESS_PAGE_UP;
    case KEY_NPAGE:
        return PRESS_PAGE_DOWN;
    case KEY_ENTER:
        return PRESS_ENTER;
    default:
        return PRESS_OTHER;
    }
}

static void send_input(const Keyboard *keyboard, Input input, Time now)
{
    keyboard->handler(keyboard->context, input, now);
}

/* Within a paste a character is text, and any other key is dropped. */
static void send_key(const Keyboard *keyboard, Key key, Time now)
{
    if (!keyboard->is_pasting) {
        send_input(keyboard, (Input){.kind = INPUT_KEY, .key = key}, now);
    } else if (key < PRESS_UP) { /* All keys that are not characters come from PRESS_UP on. */
        send_input(keyboard, (Input){.kind = INPUT_TEXT, .key = key}, now);
    }
}

/* Acts on a code that is news from the terminal. Returns false if the code is that of a key. */
static bool handle_report(Keyboard *keyboard, int code, Time now)
{
    switch (code) {
    case CODE_PASTE_START:
    case CODE_PASTE_END:
        keyboard->is_pasting = code == CODE_PASTE_START;
        return true;
    case CODE_FOCUS_GAINED:
        send_input(keyboard, (Input){.kind = INPUT_FOCUS_GAINED}, now);
        return true;
    case CODE_FOCUS_LOST:
        send_input(keyboard, (Input){.kind = INPUT_FOCUS_LOST}, now);
        return true;
    case CODE_STATUS_ANSWER: /* It arrived in pieces. keyboard_read takes one that is whole. */
        output_note_answer(now);
        return true;
    default:
        return false;
    }
}

/* Handles a sequence that ncurses has recognised. */
static void handle_code(Keyboard *keyboard, int code, Time now)
{
    if (decoder_interrupt(&keyboard->decoder)) {
        send_key(keyboard, PRESS_ESCAPE, now);
    }
    if (!handle_report(keyboard, code, now)) {
        send_key(keyboard, key_of_code(code), now);
    }
}

/* Handles a sequence that ncurses gave us byte by byte. It may be one that ncurses does know, but
 * that arrived in pieces. Any other is dropped whole, as its letters could steer. */
static void handle_sequence(Keyboard *keyboard, const Decoded *sequence, Time now)
{
    const int code = key_defined(sequence->text);
    if (code > 0 && !handle_report(keyboard, code, now) && !sequence->is_late) {
        send_key(keyboard, key_of_code(code), now);
    }
}

static void handle_byte(Keyboard *keyboard, unsigned char byte, Time now)
{
    const Decoded decoded = decoder_feed(&keyboard->decoder, byte, now);
    if (decoded.follows_escape_key) {
        send_key(keyboard, PRESS_ESCAPE, now);
    }
    switch (decoded.kind) {
    case DECODED_CHARACTER:
        send_key(keyboard, decoded.character, now);
        break;
    case DECODED_SEQUENCE:
        handle_sequence(keyboard, &decoded, now);
        break;
    case DECODED_MOUSE:
        send_input(keyboard, (Input){.kind = INPUT_MOUSE, .mouse = decoded.mouse}, now);
        break;
    case DECODED_NOTHING:
        break;
    }
}

/* When an Esc with nothing after it counts as the Esc key. Within a paste it never does. */
static Time escape_deadline(const Keyboard *keyboard)
{
    return keyboard->is_pasting ? NEVER : decoder_escape_deadline(&keyboard->decoder);
}

int keyboard_read(Keyboard *keyboard, Time now)
{
    if (now - keyboard->last_read_at > paste_wait) {
        keyboard->is_pasting = false;
    }
    int count = 0;
    for (; count < MAX_READS_AT_ONCE; count++) {
        const int code = wgetch(keyboard->pad);
        if (code == ERR) {
            break;
        }
        if (code == CODE_STATUS_ANSWER) {
            /* Under tmux this can land in the middle of a key, so it interrupts nothing. */
            output_note_answer(now);
            continue;
        }
        keyboard->last_read_at = now;
        if (code >= KEY_MIN) {
            handle_code(keyboard, code, now);
        } else {
            handle_byte(keyboard, (unsigned char)code, now);
        }
    }
    keyboard->has_more = count == MAX_READS_AT_ONCE;

    if (now >= escape_deadline(keyboard)) {
        decoder_take_escape(&keyboard->decoder);
        send_key(keyboard, PRESS_ESCAPE, now);
    }
    return count;
}

Time keyboard_deadline(const Keyboard *keyboard)
{
    return keyboard->has_more ? 0 : escape_deadline(keyboard);
}

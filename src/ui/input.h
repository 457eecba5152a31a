/* Whatever the player does at a terminal: a key, pasted text, the mouse, or a change of focus. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A Unicode character, or one of the keys below. */
typedef uint32_t Key;

/* What the terminal sends for Ctrl and a capital letter. */
#define CONTROL_KEY(letter) ((letter) - '@')

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_REDRAW = CONTROL_KEY('L'), /* which the terminal layer keeps for itself */
    PRESS_ESCAPE = 0x1B,
    PRESS_BACKSPACE = 0x7F,
    PRESS_UP = 0x110000, /* past the last character, and in the order of SnakeDirection */
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_HOME,
    PRESS_END,
    PRESS_DELETE,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_F1, /* and the other function keys after it, in order */
    PRESS_F12 = PRESS_F1 + 11,
    PRESS_OTHER, /* a key that has no name here */
};

/* What a screen needs of the mouse. Reports are on as a rule, since without them many terminals
 * turn the wheel into arrows, which would steer. */
typedef enum {
    REPORT_CLICKS, /* and the wheel */
    REPORT_DRAGS,  /* and all of those */
    REPORT_NOTHING /* the terminal keeps the mouse, for the player to copy or paste with */
} MouseReports;

typedef enum {
    MOUSE_PRESS,
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP, /* one notch */
    MOUSE_WHEEL_DOWN,
} MouseMove;

typedef struct {
    MouseMove move;
    bool is_right; /* the right button, and not the left */
    int x, y;      /* as on the canvas, though a drag can leave it */
} Mouse;

typedef enum {
    INPUT_KEY,
    INPUT_TEXT, /* one character of a paste, which is never a command */
    INPUT_MOUSE,
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
} InputKind;

typedef struct {
    InputKind kind;
    Key key; /* of a key or of text: as it was typed, and perhaps a control character */
    Mouse mouse;
} Input;

/* The alphabet of the last letter typed tells us which keyboard layout the player has. */
typedef enum {
    ALPHABET_UNKNOWN,
    ALPHABET_LATIN,
    ALPHABET_CYRILLIC,
    ALPHABET_GREEK,
    ALPHABET_COUNT
} Alphabet;

static inline bool key_is_arrow(Key key)
{
    return key >= PRESS_UP && key <= PRESS_LEFT;
}

/* Whether the key is a character that can be shown, and not an arrow or a control character. */
bool key_is_printable(Key key);

/* Works on Latin, Greek and Cyrillic letters, so that the keys still steer with Caps Lock on. */
Key key_lower_case(Key key);

/* A key's place is the small letter or sign that it has on a QWERTY keyboard, so that the game can
 * be steered on a Russian, Ukrainian or Greek one. Any other key is returned in lower case.
 *
 * A sign such as `;` has a different place on each layout. So every letter updates `alphabet`, and
 * a sign goes by that. */
Key key_place(Key key, Alphabet *alphabet);

/* Types at the end of a string: a character is added if it fits, and Backspace removes the last.
 * False for any other key. */
bool text_type(char *text, size_t capacity, Key key);

#endif

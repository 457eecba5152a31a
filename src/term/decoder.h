/* Turns the bytes from a terminal into input.
 *
 * curses could do it, but it blocks on a lone Esc, hides keys in a queue of its own, and knows only
 * the forms in terminfo. The others leak an `A` or a `D`, and those letters steer. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "screens/watch/pace.h"
#include "util/utf8.h"

typedef enum {
    DECODE_PLAIN,
    DECODE_UTF8,
    DECODE_ESCAPE,       /* after Esc: a key, or the start of a sequence */
    DECODE_AFTER_ESCAPE, /* it was taken for a key, but the rest may only be late */
    DECODE_SEQUENCE,     /* after Esc [ or Esc O */
    DECODE_OLD_MOUSE,    /* after Esc [ M, which raw bytes follow */
    DECODE_STRING,       /* after Esc ] or the like: a reply, such as a colour or a title */
    DECODE_STRING_END,   /* after an Esc within it, which is no key */
} DecodeState;

/* As much of one character, sequence or string as has arrived. */
typedef struct {
    DecodeState state;
    Time since;           /* its last byte */
    unsigned char opener; /* the byte after Esc */
    unsigned char marker; /* a byte that no key has there, such as the `?` of a report; or 0 */
    bool is_late;         /* its Esc has been taken for a key already */
    bool is_eight_bit;    /* one byte stood for Esc and the opener */
    int numbers[3];
    char bytes[UTF8_MAX_BYTES];
    int count; /* of its bytes; in a sequence, of its semicolons */
} Partial;

/* One byte can show that an Esc was a key, and be a key itself. */
enum { MAX_INPUTS_A_BYTE = 2 };

typedef struct {
    Input inputs[MAX_INPUTS_A_BYTE];
    int count;
    bool is_answer; /* the terminal has said that it is well, which is Esc [ 0 n */
} Decoded;

/* It starts as {0}. */
typedef struct {
    Partial partial;
    Partial
        interrupted; /* by the last Esc: under tmux, an answer can land in the middle of a key */
    bool is_pasting;
    bool right_is_down; /* an old mouse report does not say which button was released */
    Decoded decoded;
} Decoder;

/* Takes one byte, and returns what it completes. */
Decoded decoder_feed(Decoder *decoder, unsigned char byte, Time now);

/* When an Esc with nothing after it is to count as a key, or NEVER. */
Time decoder_deadline(const Decoder *decoder);

/* True, once, when that time has come: the Esc key was pressed. */
bool decoder_take_escape(Decoder *decoder, Time now);

#endif

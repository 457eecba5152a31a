/* Turns the bytes from a terminal into keys.
 *
 * curses could do it, but it blocks on a lone Esc, hides keys in a queue of its own, and knows only
 * the forms in terminfo. The others leak an `A` or a `D`, and those letters steer. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "app/pace.h"
#include "util/utf8.h"

typedef enum {
    DECODE_PLAIN,
    DECODE_ESCAPE,       /* after Esc: a key, or the start of a sequence */
    DECODE_AFTER_ESCAPE, /* it was taken for a key, but the rest may only be late */
    DECODE_SEQUENCE,     /* after Esc [ or Esc O */
    DECODE_UTF8,
} DecodeState;

/* It starts as {0}. */
typedef struct {
    DecodeState state;
    Time since;
    bool discards; /* the sequence is no key of ours, or its Esc has already been taken for one */
    char bytes[UTF8_MAX_BYTES];
    size_t count;
} Decoder;

enum { MAX_KEYS_A_BYTE = 2 };

/* Takes one byte, stores the keys that it completes, and returns how many. */
int decoder_feed(Decoder *decoder, unsigned char byte, Time now, Key keys[MAX_KEYS_A_BYTE]);

/* When an Esc with nothing after it is to count as a key, or NEVER. */
Time decoder_deadline(const Decoder *decoder);

/* True, once, when that time has come: the Esc key was pressed. */
bool decoder_take_escape(Decoder *decoder, Time now);

#endif

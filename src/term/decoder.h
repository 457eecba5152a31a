/* Puts together the bytes that ncurses has no key for.
 *
 * ncurses knows a fixed list of sequences, and hands over any other as loose bytes, among which an
 * `A` or a `D` would steer. It can also wait for the rest of a key, a character or a mouse report
 * only by blocking. So this finds where each of those ends, however slowly its bytes arrive. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "ui/input.h"
#include "util/time.h"

typedef enum {
    DECODER_IDLE,
    DECODER_IN_CHARACTER,  /* after the first byte of a character of UTF-8 */
    DECODER_AFTER_ESCAPE,  /* after Esc, which is a key or the start of a sequence */
    DECODER_ESCAPE_TAKEN,  /* the Esc was taken for a key, but the rest may only be late */
    DECODER_IN_SEQUENCE,   /* after Esc [ or Esc O */
    DECODER_IN_OLD_MOUSE,  /* after Esc [ M, which raw bytes follow */
    DECODER_IN_STRING,     /* after Esc ] or the like: a reply, such as a colour or a title */
    DECODER_ENDING_STRING, /* after an Esc within a string, which is no key */
} DecoderState;

enum { SEQUENCE_CAPACITY = 32 };

/* As much of one character, sequence or string as has arrived. */
typedef struct {
    DecoderState state;
    char text[SEQUENCE_CAPACITY]; /* its bytes, as many as fit, and a NUL */
    size_t length;
    bool is_late;      /* its Esc has already been taken for a key */
    bool is_eight_bit; /* it began with one byte that stands for Esc and a capital */
} PartialInput;

/* It starts as {0}. */
typedef struct {
    PartialInput partial;
    Time last_byte_at;
    unsigned char last_byte;
    bool is_right_button; /* an old mouse report does not say which button was released */
} Decoder;

typedef enum { DECODED_NOTHING, DECODED_CHARACTER, DECODED_SEQUENCE, DECODED_MOUSE } DecodedKind;

/* What a byte has completed. */
typedef struct {
    bool follows_escape_key; /* the byte also shows that the Esc before it was the Esc key */
    DecodedKind kind;
    Key character;
    Mouse mouse;
    char text[SEQUENCE_CAPACITY]; /* of a sequence */
    bool is_late;                 /* the sequence's Esc has already been taken for a key */
} Decoded;

Decoded decoder_feed(Decoder *decoder, unsigned char byte, Time now);

/* Drops whatever has partly arrived, as a whole key has come after it. Returns true if that was a
 * lone Esc, which must then have been the Esc key. */
bool decoder_interrupt(Decoder *decoder);

/* When an Esc with nothing after it is to count as the Esc key, or NEVER. */
Time decoder_escape_deadline(const Decoder *decoder);

/* Notes that this time has come, and that the Esc has been taken for a key. */
void decoder_take_escape(Decoder *decoder);

#endif

#include "term/decoder.h"

#include "util/basics.h"
#include "util/utf8.h"

#include <string.h>

/* This is too short for a player to notice, and long enough for the bytes of one key to arrive. */
static const Time escape_wait = MILLISECONDS(30);

/* A slow link may pull the bytes of one key this far apart. */
static const Time next_byte_wait = MILLISECONDS(1500);

/* A byte from 0x80 to 0x9F stands for Esc and the character that is this much lower. */
enum { EIGHT_BIT_OFFSET = 0x40 };

/* A mouse report's first number has the button in these bits, and a flag for a move. */
enum { BUTTON_BITS = 0xC3, BUTTON_LEFT = 0, BUTTON_RIGHT = 2, MOUSE_MOVED = 0x20 };
enum { BUTTON_WHEEL_UP = 0x40, BUTTON_WHEEL_DOWN = 0x41 };

static const Decoded nothing = {.kind = DECODED_NOTHING};

static bool is_among(unsigned char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

static bool is_utf8_continuation(unsigned char byte)
{
    return (byte & 0xC0) == 0x80;
}

static void set_state(Decoder *decoder, DecoderState state)
{
    decoder->partial = (PartialInput){.state = state};
}

static void keep(PartialInput *partial, unsigned char byte)
{
    if (partial->length + 1 < sizeof partial->text) {
        partial->text[partial->length] = (char)byte;
        partial->length++;
    }
}

/* Starts the sequence or string that this byte opens after Esc. False if it opens neither. */
static bool start_after_escape(Decoder *decoder, unsigned char byte)
{
    /* After a pause, a `P` or an `X` is far more likely to have been typed by the player. */
    const bool is_late = decoder->partial.state == DECODER_ESCAPE_TAKEN;
    if (is_among(byte, is_late ? "]^_" : "]^_PX")) {
        set_state(decoder, DECODER_IN_STRING);
        return true;
    }
    if (is_among(byte, "[O")) {
        set_state(decoder, DECODER_IN_SEQUENCE);
        decoder->partial.is_late = is_late;
        keep(&decoder->partial, PRESS_ESCAPE);
        keep(&decoder->partial, byte);
        return true;
    }
    return false;
}

/* Drops whatever has partly arrived, and takes the byte as the first of something new. */
static Decoded feed_first(Decoder *decoder, unsigned char byte)
{
    set_state(decoder, DECODER_IDLE);
    if (byte == PRESS_ESCAPE) {
        set_state(decoder, DECODER_AFTER_ESCAPE);
        return nothing;
    }
    if (utf8_length(byte) > 1) {
        set_state(decoder, DECODER_IN_CHARACTER);
        keep(&decoder->partial, byte);
        return nothing;
    }
    /* Outside a character such a byte is an eight-bit control: 0x9B, for one, means Esc [. */
    if (is_utf8_continuation(byte) && start_after_escape(decoder, byte - EIGHT_BIT_OFFSET)) {
        decoder->partial.is_eight_bit = true;
        return nothing;
    }
    /* ncurses has already turned a carriage return into PRESS_ENTER. */
    return (Decoded){.kind = DECODED_CHARACTER, .character = byte == '\b' ? PRESS_BACKSPACE : byte};
}

static Decoded feed_character(Decoder *decoder, unsigned char byte)
{
    PartialInput *partial = &decoder->partial;
    const unsigned char first = (unsigned char)partial->text[0];
    /* A terminal that uses UTF-8 sends an eight-bit control as 0xC2 and then the control. */
    const bool is_control = first == 0xC2 && byte < 0xA0;
    if (!is_utf8_continuation(byte) || is_control) {
        return feed_first(decoder, byte);
    }
    keep(partial, byte);
    if (partial->length < utf8_length(first)) {
        return nothing;
    }
    Span bytes = {partial->text, partial->length};
    const Key character = utf8_take(&bytes);
    set_state(decoder, DECODER_IDLE);
    return (Decoded){.kind = DECODED_CHARACTER, .character = character};
}

static Decoded feed_after_escape(Decoder *decoder, unsigned char byte)
{
    if (byte == '\\') { /* Esc \ ends a string, even one whose start we missed. */
        set_state(decoder, DECODER_IDLE);
        return nothing;
    }
    if (start_after_escape(decoder, byte)) {
        return nothing;
    }
    const bool was_escape_key = decoder_interrupt(decoder);
    Decoded decoded = feed_first(decoder, byte);
    decoded.follows_escape_key = was_escape_key;
    return decoded;
}

/* A report counts columns and rows from 1. The middle button does nothing here. */
static Decoded decode_mouse(Decoder *decoder, int code, int column, int row, bool is_release)
{
    const int button = code & BUTTON_BITS;
    Mouse mouse = {
        .move = MOUSE_PRESS, .is_right = button == BUTTON_RIGHT, .x = column - 1, .y = row - 1};
    if ((button == BUTTON_WHEEL_UP || button == BUTTON_WHEEL_DOWN) && !is_release) {
        mouse.move = button == BUTTON_WHEEL_UP ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
        return (Decoded){.kind = DECODED_MOUSE, .mouse = mouse};
    }
    if (button != BUTTON_LEFT && button != BUTTON_RIGHT) {
        return nothing;
    }
    decoder->is_right_button = mouse.is_right;
    if (is_release) {
        mouse.move = MOUSE_RELEASE;
    } else if (code & MOUSE_MOVED) {
        mouse.move = MOUSE_DRAG;
    }
    return (Decoded){.kind = DECODED_MOUSE, .mouse = mouse};
}

/* Decodes the `0;12;5` of a report such as `Esc [ < 0;12;5 M`. */
static Decoded decode_decimal_mouse(Decoder *decoder, Span numbers, bool is_release)
{
    enum { LARGEST = 99999 };
    Span code_text;
    Span place;
    Span column_text;
    Span row_text;
    int code = 0;
    int column = 0;
    int row = 0;
    if (span_split(numbers, ";", &code_text, &place) &&
        span_split(place, ";", &column_text, &row_text) &&
        span_to_int(code_text, 0, LARGEST, &code) &&
        span_to_int(column_text, 0, LARGEST, &column) && span_to_int(row_text, 0, LARGEST, &row)) {
        return decode_mouse(decoder, code, column, row, is_release);
    }
    return nothing;
}

/* A sequence ends with a character from `@` on, with two exceptions. */
static bool ends_sequence(const PartialInput *sequence, unsigned char byte)
{
    if (byte == '$') { /* rxvt ends a key with it, straight after the key's number. */
        const char *parameters = sequence->text + strlen("\033[");
        return parameters[strspn(parameters, "0123456789")] == '\0';
    }
    return byte >= '@' && byte != '['; /* The Linux console's F1 is Esc [ [ A. */
}

static Decoded feed_sequence(Decoder *decoder, unsigned char byte)
{
    if (byte < ' ' || byte > '~') {
        return feed_first(decoder, byte);
    }
    PartialInput sequence = decoder->partial;
    if (!ends_sequence(&sequence, byte)) {
        keep(&decoder->partial, byte);
        return nothing;
    }
    /* Esc [ M, Esc [ t and Esc [ T are old mouse reports, which go on with raw bytes. */
    if (strcmp(sequence.text, "\033[") == 0 && is_among(byte, "MtT")) {
        set_state(decoder, DECODER_IN_OLD_MOUSE);
        keep(&decoder->partial, byte);
        return nothing;
    }
    set_state(decoder, DECODER_IDLE);
    Span numbers = span_of(sequence.text);
    if (span_take_prefix(&numbers, "\033[<") && is_among(byte, "Mm")) {
        return decode_decimal_mouse(decoder, numbers, byte == 'm');
    }
    keep(&sequence, byte);
    Decoded decoded = {.kind = DECODED_SEQUENCE, .is_late = sequence.is_late};
    memcpy(decoded.text, sequence.text, sizeof decoded.text);
    return decoded;
}

/* A terminal that cannot report the mouse in decimal sends `M`, and then the button, the column
 * and the row as one byte each, plus 32. */
static Decoded decode_old_mouse(Decoder *decoder, const char *report)
{
    enum { OFFSET = 32, NO_BUTTON = 3 };
    int code = (unsigned char)report[1] - OFFSET;
    const int column = (unsigned char)report[2] - OFFSET;
    const int row = (unsigned char)report[3] - OFFSET;
    const bool is_release = (code & NO_BUTTON) == NO_BUTTON && code < MOUSE_MOVED;
    if (is_release) {
        code = decoder->is_right_button ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return decode_mouse(decoder, code, column, row, is_release);
}

/* The reports that start with `t` and `T` tell of selected text, and are only swallowed. */
static Decoded feed_old_mouse(Decoder *decoder, unsigned char byte)
{
    if (byte == PRESS_ESCAPE) {
        return feed_first(decoder, byte);
    }
    /* Some terminals send a far column as a character of UTF-8, which counts as one byte. */
    if (utf8_length(decoder->last_byte) > 1 && is_utf8_continuation(byte)) {
        return nothing;
    }
    keep(&decoder->partial, byte);
    const PartialInput report = decoder->partial;
    const char kind = report.text[0];
    const size_t values = report.length - 1;
    if (kind == 'M' && values == 3) {
        set_state(decoder, DECODER_IDLE);
        return decode_old_mouse(decoder, report.text);
    }
    if ((kind == 't' && values == 2) || (kind == 'T' && values == 6)) {
        set_state(decoder, DECODER_IDLE);
    }
    return nothing;
}

/* A string ends with Esc \ or with the bell. */
static Decoded feed_string(Decoder *decoder, unsigned char byte, Time silence)
{
    PartialInput *string = &decoder->partial;
    /* Alt with `]` or `P` looks like the start of a string. But a pause follows it, and then a
     * letter or a space. */
    if (string->length == 0 && silence > escape_wait && (byte == ' ' || byte >= 'A')) {
        return feed_first(decoder, byte);
    }
    keep(string, byte);
    if (byte == '\a' || (string->is_eight_bit && byte == '\\' + EIGHT_BIT_OFFSET)) {
        set_state(decoder, DECODER_IDLE);
    } else if (byte == PRESS_ESCAPE) {
        set_state(decoder, DECODER_ENDING_STRING);
    }
    return nothing;
}

Decoded decoder_feed(Decoder *decoder, unsigned char byte, Time now)
{
    /* After a long silence, whatever had partly arrived is dropped. A lone Esc is kept: the loop
     * would have taken it for a key by now, unless the process itself was held up. */
    const Time silence = now - decoder->last_byte_at;
    if (silence > next_byte_wait && decoder->partial.state != DECODER_AFTER_ESCAPE) {
        set_state(decoder, DECODER_IDLE);
    }
    Decoded decoded = nothing;
    switch (decoder->partial.state) {
    case DECODER_IDLE:
        decoded = feed_first(decoder, byte);
        break;
    case DECODER_IN_CHARACTER:
        decoded = feed_character(decoder, byte);
        break;
    case DECODER_AFTER_ESCAPE:
    case DECODER_ESCAPE_TAKEN:
    case DECODER_ENDING_STRING:
        decoded = feed_after_escape(decoder, byte);
        break;
    case DECODER_IN_SEQUENCE:
        decoded = feed_sequence(decoder, byte);
        break;
    case DECODER_IN_OLD_MOUSE:
        decoded = feed_old_mouse(decoder, byte);
        break;
    case DECODER_IN_STRING:
        decoded = feed_string(decoder, byte, silence);
        break;
    }
    decoder->last_byte = byte;
    decoder->last_byte_at = now;
    return decoded;
}

bool decoder_interrupt(Decoder *decoder)
{
    const bool was_escape_key = decoder->partial.state == DECODER_AFTER_ESCAPE;
    set_state(decoder, DECODER_IDLE);
    return was_escape_key;
}

Time decoder_escape_deadline(const Decoder *decoder)
{
    const bool is_waiting = decoder->partial.state == DECODER_AFTER_ESCAPE;
    return is_waiting ? decoder->last_byte_at + escape_wait : NEVER;
}

void decoder_take_escape(Decoder *decoder)
{
    set_state(decoder, DECODER_ESCAPE_TAKEN);
}

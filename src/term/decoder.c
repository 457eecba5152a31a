#include "term/decoder.h"

#include "util/basics.h"

#include <string.h>

/* Too short for a player to notice, and long enough for the bytes of one key to arrive. */
static const Time escape_wait = MILLISECONDS(30);

/* How far a slow link may pull the bytes of one key apart. */
static const Time straggler_wait = MILLISECONDS(1500);

/* A paste that falls silent for this long has lost its end. */
static const Time paste_wait = MILLISECONDS(5000);

enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, LARGEST_NUMBER = 99999 };

/* A byte from 0x80 to 0x9F can stand for Esc and a capital. */
enum { EIGHT_BIT_OFFSET = 0x40 };

static bool is_among(unsigned char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

static bool is_continuation(unsigned char byte)
{
    return (byte & 0xC0) == 0x80;
}

static void enter(Decoder *decoder, DecodeState state)
{
    decoder->partial = (Partial){.state = state};
}

static void emit(Decoder *decoder, Input input)
{
    decoder->decoded.inputs[decoder->decoded.count++] = input;
}

static void emit_key(Decoder *decoder, Key key)
{
    if (!decoder->is_pasting) {
        emit(decoder, (Input){.kind = INPUT_KEY, .key = key});
    } else if (key < PRESS_UP) {
        emit(decoder, (Input){.kind = INPUT_TEXT, .key = key});
    }
}

/* The code's low bits are the button. The wheel and the middle button do nothing here. */
static void emit_mouse(Decoder *decoder, int code, int column, int row, bool released)
{
    enum { LEFT = 0, RIGHT = 2, BUTTON_BITS = 0xC3, MOVED = 0x20 };
    const int button = code & BUTTON_BITS;
    if (button == LEFT || button == RIGHT) {
        const MouseMove held = code & MOVED ? MOUSE_DRAG : MOUSE_PRESS;
        decoder->right_is_down = button == RIGHT;
        emit(decoder, (Input){INPUT_MOUSE, .mouse = {released ? MOUSE_RELEASE : held,
                                                     button == RIGHT, column - 1, row - 1}});
    }
}

/* Starts the sequence or string that follows Esc. False if that byte opens neither. */
static bool open_with(Decoder *decoder, unsigned char opener)
{
    /* After a pause, a `P` or an `X` is far more likely to be the player's. */
    const bool is_late = decoder->partial.state == DECODE_AFTER_ESCAPE;
    const bool opens_string = is_among(opener, is_late ? "]^_" : "]^_PX");
    if (!opens_string && !is_among(opener, "[O")) {
        return false;
    }
    decoder->partial = (Partial){.state = opens_string ? DECODE_STRING : DECODE_SEQUENCE,
                                 .opener = opener,
                                 .is_late = is_late};
    return true;
}

static void feed_plain(Decoder *decoder, unsigned char byte)
{
    enter(decoder, DECODE_PLAIN);
    if (byte == PRESS_ESCAPE) {
        enter(decoder, DECODE_ESCAPE);
    } else if (utf8_length(byte) > 1) {
        decoder->partial = (Partial){DECODE_UTF8, .bytes = {(char)byte}, .count = 1};
    } else if (is_continuation(byte) && open_with(decoder, byte - EIGHT_BIT_OFFSET)) {
        decoder->partial.is_eight_bit = true;
    } else if (byte == '\b') {
        emit_key(decoder, PRESS_BACKSPACE);
    } else {
        emit_key(decoder, byte == '\r' ? PRESS_ENTER : byte);
    }
}

static void feed_utf8(Decoder *decoder, unsigned char byte)
{
    Partial *partial = &decoder->partial;
    /* A terminal that sends UTF-8 sends its eight-bit controls so too. */
    const bool is_control = partial->bytes[0] == '\xC2' && byte < 0xA0;
    if (!is_continuation(byte) || is_control) {
        feed_plain(decoder, byte);
        return;
    }
    partial->bytes[partial->count++] = (char)byte;
    Span character = {partial->bytes, (size_t)partial->count};
    if (character.length == utf8_length((unsigned char)partial->bytes[0])) {
        emit_key(decoder, utf8_take(&character));
        enter(decoder, DECODE_PLAIN);
    }
}

static void feed_escape(Decoder *decoder, unsigned char byte)
{
    if (byte == '\\') { /* the end of a string whose start we missed */
        enter(decoder, DECODE_PLAIN);
    } else if (!open_with(decoder, byte)) {
        if (decoder->partial.state == DECODE_ESCAPE) {
            emit_key(decoder, PRESS_ESCAPE);
        }
        feed_plain(decoder, byte);
    }
}

static Key key_of_number(int number)
{
    /* The first pair is the Linux console's and screen's, and the second is rxvt's. */
    static const Key keys[] = {
        [1] = PRESS_HOME, [4] = PRESS_END, [7] = PRESS_HOME, [8] = PRESS_END, [3] = PRESS_DELETE};
    return number < COUNT_OF(keys) && keys[number] ? keys[number] : PRESS_OTHER;
}

/* The key that a sequence stands for, or 0 if it is a report. Shift, Ctrl and Alt count for
 * nothing. rxvt shows them with small letters for arrows, and with `$`, `^` or `@` for `~`. */
static Key key_of_sequence(const Partial *sequence, unsigned char final)
{
    static const Key arrows[] = {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT};
    const int arrow = final - (final >= 'a' && sequence->numbers[0] == 0 ? 'a' : 'A');
    if (arrow >= 0 && arrow < COUNT_OF(arrows)) {
        return arrows[arrow];
    }
    if (is_among(final, "~$^@")) {
        return key_of_number(sequence->numbers[0]);
    }
    if (is_among(final, "HF")) {
        return final == 'H' ? PRESS_HOME : PRESS_END;
    }
    if (sequence->opener == '[') {
        return is_among(final, "EGPQSZu") ? PRESS_OTHER : 0;
    }
    /* In its application mode the number pad sends `j` to `y` for `*` to `9`. */
    if (final >= 'j' && final <= 'y') {
        return (Key)(final - 'j' + '*');
    }
    return final == 'M' ? PRESS_ENTER : PRESS_OTHER;
}

/* Acts on a sequence with no marker that tells of something other than a key. False otherwise. */
static bool take_report(Decoder *decoder, const Partial *sequence, unsigned char final)
{
    const int first = sequence->numbers[0];
    if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS)) {
        decoder->is_pasting = first == PASTE_BEGINS;
    } else if (first == 0 && final == 'n') {
        decoder->decoded.is_answer = true;
    } else if (first == 0 && is_among(final, "IO")) {
        emit(decoder, (Input){.kind = final == 'I' ? INPUT_FOCUS_GAINED : INPUT_FOCUS_LOST});
    } else if (first == 0 && is_among(final, "MtT")) {
        decoder->partial = (Partial){DECODE_OLD_MOUSE, .opener = final};
    } else {
        return false;
    }
    return true;
}

static void end_sequence(Decoder *decoder, unsigned char final)
{
    const Partial sequence = decoder->partial;
    const int *numbers = sequence.numbers;
    enter(decoder, DECODE_PLAIN);
    if (sequence.marker == '<' && is_among(final, "Mm")) {
        emit_mouse(decoder, numbers[0], numbers[1], numbers[2], final == 'm');
    }
    if (sequence.marker || (sequence.opener == '[' && take_report(decoder, &sequence, final))) {
        return;
    }
    const Key key = key_of_sequence(&sequence, final);
    if (key != 0 && !sequence.is_late) {
        emit_key(decoder, key);
    }
}

static void feed_sequence(Decoder *decoder, unsigned char byte)
{
    Partial *sequence = &decoder->partial;
    const bool ends_as_in_rxvt = byte == '$' && !sequence->marker && sequence->count == 0;
    if (byte < ' ' || byte > '~') {
        feed_plain(decoder, byte);
    } else if (byte >= '0' && byte <= '9') {
        if (sequence->count < COUNT_OF(sequence->numbers)) {
            int *number = &sequence->numbers[sequence->count];
            *number = smaller(*number * 10 + byte - '0', LARGEST_NUMBER);
        }
    } else if (byte == ';') {
        sequence->count = smaller(sequence->count + 1, COUNT_OF(sequence->numbers));
    } else if (byte == '[' || (byte < '@' && !ends_as_in_rxvt)) {
        sequence->marker = byte; /* the Linux console's F1 to F5 are Esc [ [ A to E */
    } else {
        end_sequence(decoder, byte);
    }
}

/* `M` has a button, a column and a row, each plus 32. `t` has one place, and `T` three. */
static void feed_old_mouse(Decoder *decoder, unsigned char byte)
{
    enum { OFFSET = 32, RELEASED = 3, FIRST_LEAD_BYTE = 0xC2 };
    Partial *report = &decoder->partial;
    if (byte == PRESS_ESCAPE) {
        feed_plain(decoder, byte);
        return;
    }
    /* Some terminals send a far column as a character of UTF-8. */
    const bool follows_lead = (unsigned char)report->bytes[0] >= FIRST_LEAD_BYTE;
    report->bytes[0] = (char)byte;
    if (follows_lead && is_continuation(byte)) {
        return;
    }
    int *numbers = report->numbers;
    numbers[report->count++ % COUNT_OF(report->numbers)] = byte - OFFSET;
    if (report->opener == 'M' && report->count == 3) {
        const bool released = (numbers[0] & RELEASED) == RELEASED && numbers[0] < OFFSET;
        const int held_button = decoder->right_is_down ? 2 : 0;
        emit_mouse(decoder, released ? held_button : numbers[0], numbers[1], numbers[2], released);
        enter(decoder, DECODE_PLAIN);
    } else if (report->count == (report->opener == 't' ? 2 : 6)) {
        enter(decoder, DECODE_PLAIN);
    }
}

/* A string ends with Esc \ or the bell. Alt with `]` or `P` looks like the start of one, but then
 * a pause follows, and a letter or a space. */
static void feed_string(Decoder *decoder, unsigned char byte, Time silence)
{
    Partial *string = &decoder->partial;
    const bool was_a_key =
        string->count == 0 && silence > escape_wait && (byte == ' ' || byte >= 'A');
    string->count = 1;
    if (byte == '\a' || (string->is_eight_bit && byte == '\\' + EIGHT_BIT_OFFSET)) {
        enter(decoder, DECODE_PLAIN);
    } else if (byte == PRESS_ESCAPE) {
        enter(decoder, DECODE_STRING_END);
    } else if (was_a_key) {
        feed_plain(decoder, byte);
    }
}

static void resume_interrupted(Decoder *decoder)
{
    decoder->partial = decoder->interrupted;
    if (decoder->partial.state == DECODE_ESCAPE) { /* which has been given as a key since */
        decoder->partial.state = DECODE_AFTER_ESCAPE;
    }
}

Decoded decoder_feed(Decoder *decoder, unsigned char byte, Time now)
{
    const Time silence = now - decoder->partial.since;
    if (decoder->partial.state != DECODE_ESCAPE && silence > straggler_wait) {
        enter(decoder, DECODE_PLAIN);
    }
    decoder->is_pasting &= silence <= paste_wait;
    decoder->decoded = (Decoded){0};
    if (byte == PRESS_ESCAPE) {
        decoder->interrupted = decoder->partial;
    }
    switch (decoder->partial.state) {
    case DECODE_PLAIN:
        feed_plain(decoder, byte);
        break;
    case DECODE_UTF8:
        feed_utf8(decoder, byte);
        break;
    case DECODE_ESCAPE:
    case DECODE_AFTER_ESCAPE:
    case DECODE_STRING_END:
        feed_escape(decoder, byte);
        break;
    case DECODE_SEQUENCE:
        feed_sequence(decoder, byte);
        break;
    case DECODE_OLD_MOUSE:
        feed_old_mouse(decoder, byte);
        break;
    case DECODE_STRING:
        feed_string(decoder, byte, silence);
        break;
    }
    decoder->partial.since = now;
    if (decoder->decoded.is_answer) {
        resume_interrupted(decoder);
    }
    return decoder->decoded;
}

Time decoder_deadline(const Decoder *decoder)
{
    const bool may_be_a_key = decoder->partial.state == DECODE_ESCAPE && !decoder->is_pasting;
    return may_be_a_key ? decoder->partial.since + escape_wait : NEVER;
}

bool decoder_take_escape(Decoder *decoder, Time now)
{
    if (now < decoder_deadline(decoder)) {
        return false;
    }
    decoder->partial.state = DECODE_AFTER_ESCAPE;
    return true;
}

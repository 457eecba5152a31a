#include "term/decoder.h"

/* Too short for a player to notice, and long enough for the bytes of one key to arrive. */
static const Time escape_wait = MILLISECONDS(30);

/* How far a slow link may pull the bytes of one key apart. */
static const Time straggler_wait = MILLISECONDS(1500);

static void enter(Decoder *decoder, DecodeState state, Time now)
{
    *decoder = (Decoder){.state = state, .since = now};
}

static int feed_plain(Decoder *decoder, unsigned char byte, Time now, Key *key)
{
    if (byte == PRESS_ESCAPE) {
        enter(decoder, DECODE_ESCAPE, now);
        return 0;
    }
    if (utf8_length(byte) > 1) {
        enter(decoder, DECODE_UTF8, now);
        decoder->bytes[decoder->count++] = (char)byte;
        return 0;
    }
    enter(decoder, DECODE_PLAIN, now);
    *key = byte == '\r' ? PRESS_ENTER : byte;
    return 1;
}

static int feed_utf8(Decoder *decoder, unsigned char byte, Time now, Key *key)
{
    if ((byte & 0xC0) != 0x80) {
        return feed_plain(decoder, byte, now, key);
    }
    decoder->bytes[decoder->count++] = (char)byte;
    if (decoder->count < utf8_length((unsigned char)decoder->bytes[0])) {
        return 0;
    }
    *key = utf8_take(&(Span){decoder->bytes, decoder->count});
    enter(decoder, DECODE_PLAIN, now);
    return 1;
}

static int feed_escape(Decoder *decoder, unsigned char byte, Time now, Key keys[])
{
    const bool reported = decoder->state == DECODE_AFTER_ESCAPE;
    if (byte == '[' || byte == 'O') {
        enter(decoder, DECODE_SEQUENCE, now);
        decoder->discards = reported;
        return 0;
    }
    int count = 0;
    if (!reported) {
        keys[count++] = PRESS_ESCAPE;
    }
    return count + feed_plain(decoder, byte, now, &keys[count]);
}

/* rxvt sends small letters for arrows with Shift or Ctrl. `M` is the keypad's Enter. */
static Key key_of_final_byte(unsigned char byte)
{
    static const Key arrows[] = {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT};
    const int arrow = byte - (byte >= 'a' ? 'a' : 'A');
    if (arrow >= 0 && arrow < 4) {
        return arrows[arrow];
    }
    return byte == 'M' ? PRESS_ENTER : PRESS_OTHER;
}

/* The numbers in a sequence tell of Shift, Ctrl and Alt, which change nothing here. */
static int feed_sequence(Decoder *decoder, unsigned char byte, Time now, Key *key)
{
    if (byte < ' ' || byte > '~') {
        return feed_plain(decoder, byte, now, key);
    }
    /* The Linux console's F1 to F5 are Esc [ [ A to E. `<` to `?` mark a report, not a key. */
    if (byte == '[' || (byte >= '<' && byte <= '?')) {
        decoder->discards = true;
        return 0;
    }
    if (byte < '@' && byte != '$') { /* rxvt ends some sequences with a `$` */
        return 0;
    }
    const bool discards = decoder->discards;
    enter(decoder, DECODE_PLAIN, now);
    *key = key_of_final_byte(byte);
    return discards ? 0 : 1;
}

int decoder_feed(Decoder *decoder, unsigned char byte, Time now, Key keys[MAX_KEYS_A_BYTE])
{
    if (decoder->state != DECODE_ESCAPE && now - decoder->since > straggler_wait) {
        decoder->state = DECODE_PLAIN;
    }
    switch (decoder->state) {
    case DECODE_ESCAPE:
    case DECODE_AFTER_ESCAPE:
        return feed_escape(decoder, byte, now, keys);
    case DECODE_SEQUENCE:
        return feed_sequence(decoder, byte, now, keys);
    case DECODE_UTF8:
        return feed_utf8(decoder, byte, now, keys);
    default:
        return feed_plain(decoder, byte, now, keys);
    }
}

Time decoder_deadline(const Decoder *decoder)
{
    return decoder->state == DECODE_ESCAPE ? decoder->since + escape_wait : NEVER;
}

bool decoder_take_escape(Decoder *decoder, Time now)
{
    if (now < decoder_deadline(decoder)) {
        return false;
    }
    enter(decoder, DECODE_AFTER_ESCAPE, now);
    return true;
}

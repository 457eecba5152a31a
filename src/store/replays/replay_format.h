/* Converts a Record to the text of a replay, and back. See docs/files.md. */
#ifndef STORE_REPLAYS_REPLAY_FORMAT_H
#define STORE_REPLAYS_REPLAY_FORMAT_H

#include "game/mode.h"
#include "util/buffer.h"

/* The size limit leaves room for a turn on every tick that a record may have. */
enum { REPLAY_VERSION = 3, MAX_REPLAY_BYTES = 256 << 20 };

/* Writes the oldest format that can hold the record, so that earlier releases can play it. */
void replay_format(const Record *record, Buffer *text);

/* False if a text that begins with `start` is no replay, whatever follows. */
bool replay_check_start(Span start, Problem *problem);

/* Reads a record without playing it. The caller frees the record even after a failure: it then
 * holds the games and moves that came before the fault. */
bool replay_parse(Span text, Record *record, Problem *problem);

#endif

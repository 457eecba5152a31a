/* A record as text. See docs/files.md. */
#ifndef STORE_REPLAY_FORMAT_H
#define STORE_REPLAY_FORMAT_H

#include "modes/record.h"
#include "util/buffer.h"

/* The size limit leaves room for a turn on every tick that a record may have. */
enum { REPLAY_VERSION = 1, MAX_REPLAY_BYTES = 256 << 20 };

void replay_format(const Record *record, Buffer *text);

/* Reads a record without playing it. Even on failure the record is the caller's to free:
 * it then holds the games and moves that came before the fault. */
bool replay_parse(Span text, Record *record, Problem *problem);

#endif

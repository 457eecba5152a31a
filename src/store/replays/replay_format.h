/* A record as text. See docs/files.md. */
#ifndef STORE_REPLAYS_REPLAY_FORMAT_H
#define STORE_REPLAYS_REPLAY_FORMAT_H

#include "game/mode.h"
#include "util/buffer.h"

/* The size limit leaves room for a turn on every tick that a record may have. */
enum { REPLAY_VERSION = 2, MAX_REPLAY_BYTES = 256 << 20 };

/* The rules that every game states, in their order. */
static const Rule format_1_rules[] = {RULE_SIZE,  RULE_WRAP, RULE_BONUS,
                                      RULE_GRACE, RULE_TICK, RULE_SPEED_UP};

/* The rules from this one on are stated only where they are not the standard. */
static const Rule first_later_rule = RULE_GRACE + 1;

/* A snake's own form of a key, such as `score`, `rival-score` and `score-3`. */
Phrase replay_key(const char *key, int snake);

/* Writes format 1 if that can hold the record, so that every release can play it. */
void replay_format(const Record *record, Buffer *text);

/* Reads a record without playing it. Even on failure the record is the caller's to free:
 * it then holds the games and moves that came before the fault. */
bool replay_parse(Span text, Record *record, Problem *problem);

#endif

/* The high scores as text. See docs/files.md. */
#ifndef STORE_SCORES_FORMAT_H
#define STORE_SCORES_FORMAT_H

#include "modes/scores.h"
#include "util/buffer.h"

enum { SCORES_VERSION = 1, MAX_SCORES_BYTES = 16 << 20 };

void scores_format(const ScoreBook *book, Buffer *text);

/* Adds every entry that can be read to the book, and sorts it. Reports the first fault. */
bool scores_parse(Span text, ScoreBook *book, Problem *problem);

/* Whether a name is a plain `NAME.replay`. No other is used, as dropped replays are deleted. */
bool scores_is_replay_name(Span name);

#endif

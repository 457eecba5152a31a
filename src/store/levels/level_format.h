/* Converts a Level to the text of a level file, and back. nSnake's files are in this format too.
 * See docs/levels.md. */
#ifndef STORE_LEVELS_LEVEL_FORMAT_H
#define STORE_LEVELS_LEVEL_FORMAT_H

#include "game/level.h"
#include "util/buffer.h"

enum { MAX_LEVEL_BYTES = 1 << 20 };

typedef enum { WRAP_UNSAID, WRAP_OFF, WRAP_ON } Wrap;

/* Reads a playable level. `name` is used if the file gives none, and `wrap` overrules the file.
 * After a success, `problem` holds a warning if the board may not be what the author meant.
 * Otherwise its text is empty. */
bool level_parse(Span text, const char *name, Wrap wrap, Level *level, Problem *problem);

/* Reads a level for the editor, which need not be playable yet. */
bool level_parse_sketch(Span text, const char *name, Level *level, Problem *problem);

/* Whether level_parse would give the level the name `wanted`, in any letter case. This is quick, as
 * it does not look at the board, and so does not say whether the level loads. */
bool level_is_named(Span text, const char *name, const char *wanted);

/* Writes a copy of `old_text` with its level replaced. Comments, other keys and the kind of line
 * end stay, and titles and notes become comments. `old_text` must be empty or parse. */
void level_rewrite(Span old_text, const Level *level, Buffer *text);

#endif

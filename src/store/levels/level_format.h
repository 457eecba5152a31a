/* Level files, which include nSnake's. See docs/levels.md. */
#ifndef STORE_LEVELS_LEVEL_FORMAT_H
#define STORE_LEVELS_LEVEL_FORMAT_H

#include "game/level.h"
#include "util/buffer.h"

enum { MAX_LEVEL_BYTES = 1 << 20 };

typedef enum { WRAP_UNSAID, WRAP_OFF, WRAP_ON } Wrap;

/* Reads a playable level. `name` serves if the file gives none, and `wrap` overrules the file.
 * On success `problem` is a warning that the board may not be what was meant, or its text is empty.
 */
bool level_parse(Span text, const char *name, Wrap wrap, Level *level, Problem *problem);

/* The same for a level that need not be playable, as modes/sketch.h has it. */
bool level_parse_sketch(Span text, const char *name, Level *level, Problem *problem);

/* If it has none, the text is all drawing. */
bool level_has_start_line(Span text);

/* Writes a level in the place of the one in `old_text`, which may be empty or must parse.
 * Comments, other keys and the kind of line end stay. */
void level_rewrite(Span old_text, const Level *level, Buffer *text);

#endif

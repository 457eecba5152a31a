/* Level files, which include nSnake's. See docs/levels.md. */
#ifndef STORE_LEVEL_FORMAT_H
#define STORE_LEVEL_FORMAT_H

#include "modes/level.h"
#include "util/span.h"

enum { MAX_LEVEL_BYTES = 1 << 20 };

typedef enum { WRAP_UNSAID, WRAP_OFF, WRAP_ON } Wrap;

/* Reads a playable level. `name` serves if the file gives none, and `wrap` overrules the file.
 * On success `problem` is a warning that the board may not be what was meant, or its text is empty.
 */
bool level_parse(Span text, const char *name, Wrap wrap, Level *level, Problem *problem);

#endif

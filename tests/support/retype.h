/* A file's text as other editors, mail and people would leave it. */
#ifndef SUPPORT_RETYPE_H
#define SUPPORT_RETYPE_H

#include "util/buffer.h"

typedef enum {
    WITH_CRLF,
    WITH_CR,
    WITH_BOM,
    WITH_TRAILING_SPACES,
    WITH_INDENTATION,
    WITH_NO_FINAL_NEWLINE,
    WITH_BLANK_LINES_AROUND,
    WITH_BLANK_LINES_BETWEEN, /* last, so that tests of drawings can stop before it */
    RETYPINGS,
} Retyping;

/* The text, whose lines each end in a newline, retyped. The caller frees it. */
Buffer retype(const char *text, Retyping how);

/* The text with the first `old` replaced. It must be there. The caller frees the result. */
Buffer replaced(const char *text, const char *old, const char *with);

#endif

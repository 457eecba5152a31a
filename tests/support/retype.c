#include "support/retype.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Buffer retype(const char *text, Retyping how)
{
    static const struct {
        const char *file_start, *line_start, *line_end, *file_end;
    } styles[RETYPINGS] = {
        [WITH_CRLF] = {"", "", "\r\n", "\r\n"},
        [WITH_CR] = {"", "", "\r", "\r"},
        [WITH_BOM] = {"\xEF\xBB\xBF", "", "\n", "\n"},
        [WITH_TRAILING_SPACES] = {"", "", " \t\xC2\xA0 \n", " \n"},
        [WITH_INDENTATION] = {"", "\t  ", "\n", "\n"},
        [WITH_NO_FINAL_NEWLINE] = {"", "", "\n", ""},
        [WITH_BLANK_LINES_AROUND] = {"\n \n", "", "\n", "\n\n \n"},
        [WITH_BLANK_LINES_BETWEEN] = {"", "", "\n\n", "\n"},
    };
    Buffer result = {0};
    buffer_add(&result, span_of(styles[how].file_start));
    for (const char *end = strchr(text, '\n'); end; text = end + 1, end = strchr(text, '\n')) {
        buffer_format(&result, "%s%.*s%s", styles[how].line_start, (int)(end - text), text,
                      end[1] ? styles[how].line_end : styles[how].file_end);
    }
    return result;
}

Buffer replaced(const char *text, const char *old, const char *with)
{
    const char *found = strstr(text, old);
    if (!found) {
        fprintf(stderr, "no \"%s\" in\n%s", old, text);
        abort();
    }
    Buffer result = {0};
    buffer_format(&result, "%.*s%s%s", (int)(found - text), text, with, found + strlen(old));
    return result;
}

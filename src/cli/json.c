#include "cli/json.h"

#include "util/utf8.h"

#include <stdio.h>

void json_print_string(const char *text)
{
    putchar('"');
    for (Span rest = span_of(text); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        char bytes[UTF8_MAX_BYTES + 1];
        utf8_encode(code, bytes);
        if (utf8_is_control(code)) {
            printf("\\u%04x", (unsigned)code);
        } else {
            printf("%s%s", code == '"' || code == '\\' ? "\\" : "", bytes);
        }
    }
    putchar('"');
}

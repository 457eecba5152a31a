#include "util/notices.h"

#include "util/span.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void notices_add(Notices *notices, const char *format, ...)
{
    if (notices->count == MAX_NOTICES) {
        return;
    }
    char raw[PROBLEM_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    const bool last = notices->count == MAX_NOTICES - 1;
    char *text = notices->text[notices->count];
    span_copy_printable(span_of(last ? "there are more problems" : raw), text, PROBLEM_CAPACITY);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->text[i], text) == 0) {
            return;
        }
    }
    notices->count++;
}

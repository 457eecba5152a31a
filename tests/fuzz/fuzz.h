/* What the fuzz targets share. A target aborts when a promise is broken. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "util/problem.h"
#include "util/utf8.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) fuzz_require((condition), #condition)

static inline void fuzz_require(bool holds, const char *source)
{
    if (!holds) {
        fprintf(stderr, "%s is false\n", source);
        abort();
    }
}

/* Text from a file stays text. */
static inline bool is_printable(const char *text)
{
    for (Span rest = span_of(text); rest.length > 0;) {
        if (utf8_is_control(utf8_take(&rest))) {
            return false;
        }
    }
    return true;
}

/* Bad input gets one clear line. */
static inline bool is_one_line(const Problem *problem)
{
    return problem->text[0] && is_printable(problem->text);
}

#endif

#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long checks_made, checks_failed;
static int tests_passed, tests_failed;

/* Counts a check, and starts the report of one that failed. */
static bool count(Place place, bool holds)
{
    checks_made++;
    if (!holds) {
        checks_failed++;
        printf("%s:%d: ", place.file, place.line);
    }
    return holds;
}

bool check_true(Place place, bool holds, const char *source)
{
    if (!count(place, holds)) {
        printf("%s is false\n", source);
    }
    return holds;
}

bool check_int(Place place, int64_t actual, int64_t expected, const char *source)
{
    if (!count(place, actual == expected)) {
        printf("%s is %" PRId64 ", expected %" PRId64 "\n", source, actual, expected);
    }
    return actual == expected;
}

bool check_text(Place place, const char *actual, const char *expected)
{
    const bool holds = actual && strcmp(actual, expected) == 0;
    if (!count(place, holds)) {
        printf("got\n%s\nexpected\n%s\n", actual ? actual : "(null)", expected);
    }
    return holds;
}

bool check_has(Place place, const char *text, const char *part, bool wanted)
{
    const bool holds = text && (strstr(text, part) != NULL) == wanted;
    if (!count(place, holds)) {
        printf("expected %s\"%s\" in\n%s\n", wanted ? "" : "no ", part, text ? text : "(null)");
    }
    return holds;
}

void check_run(void (*test)(void), const char *name)
{
    checks_made = 0;
    checks_failed = 0;
    test();
    if (checks_made > 0 && checks_failed == 0) {
        tests_passed++;
    } else {
        tests_failed++;
        printf("FAILED: %s%s\n", name, checks_made == 0 ? " checks nothing" : "");
    }
    fflush(stdout);
}

int check_report(void)
{
    printf("%d passed, %d failed\n", tests_passed, tests_failed);
    return tests_failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

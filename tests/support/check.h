/* The whole test framework. A failed check is reported, and the test goes on. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *file;
    int line;
} Place;

#define HERE ((Place){__FILE__, __LINE__})

/* Each of these returns whether it held, so that a long loop can stop at its first failure. */
#define CHECK(condition) check_true(HERE, (condition), #condition)
#define CHECK_INT(actual, expected) check_int(HERE, (int64_t)(actual), (int64_t)(expected), #actual)
#define CHECK_TEXT(actual, expected) check_text(HERE, (actual), (expected))
#define CHECK_HAS(text, part) check_has(HERE, (text), (part), true)
#define CHECK_LACKS(text, part) check_has(HERE, (text), (part), false)

#define RUN(test) check_run(test, #test)

bool check_true(Place place, bool holds, const char *source);
bool check_int(Place place, int64_t actual, int64_t expected, const char *source);
bool check_text(Place place, const char *actual, const char *expected);
bool check_has(Place place, const char *text, const char *part, bool wanted);

/* Runs one test. A test that checks nothing fails. */
void check_run(void (*test)(void), const char *name);

/* Prints the totals and returns the program's exit status. */
int check_report(void);

#endif

#include "util/problem.h"

#include "util/span.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(Problem *problem, const char *format, ...)
{
    char raw[PROBLEM_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    problem->kind = PROBLEM_INVALID;
    problem->line = 0;
    span_copy_printable(span_of(raw), problem->text, sizeof problem->text);
    return false;
}

bool problem_on_line(Problem *problem, int line)
{
    problem->line = line;
    return false;
}

bool problem_in_file(Problem *problem, const char *path)
{
    const ProblemKind kind = problem->kind;
    if (problem->line > 0) {
        problem_set(problem, "%.400s:%d: %s", path, problem->line, problem->text);
    } else {
        problem_set(problem, "%.400s: %s", path, problem->text);
    }
    problem->kind = kind;
    return false;
}

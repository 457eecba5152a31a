#include "util/problem.h"

#include "util/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_set(Problem *problem, const char *format, ...)
{
    char raw[PROBLEM_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    *problem = (Problem){.kind = PROBLEM_INVALID};
    utf8_copy_printable(span_of(raw), problem->text, sizeof problem->text);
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

    const bool is_last = notices->count == MAX_NOTICES - 1;
    char *text = notices->text[notices->count];
    utf8_copy_printable(span_of(is_last ? "there are more problems" : raw), text, PROBLEM_CAPACITY);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->text[i], text) == 0) {
            return;
        }
    }
    notices->count++;
}

void notices_add_again(Notices *notices, const char *text)
{
    notices->count = smaller(notices->count, MAX_NOTICES - 1);
    notices->seen = smaller(notices->seen, notices->count);
    notices->is_loss[notices->count] = false;
    utf8_copy_printable(span_of(text), notices->text[notices->count], PROBLEM_CAPACITY);
    notices->count++;
}

void notices_add_loss(Notices *notices, const char *text)
{
    notices_add_again(notices, text);
    notices->is_loss[notices->count - 1] = true;
}

#include "cli/report.h"

#include <stdio.h>

void report_line(const char *text)
{
    fflush(stdout); /* so that the two streams come out in order */
    fprintf(stderr, "snake: %s\n", text);
}

Status report_problem(const Problem *problem, Status status)
{
    report_line(problem->text);
    return status;
}

/* Errors, on standard error. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "util/problem.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

/* Prints `snake: TEXT`. */
void report_line(const char *text);

/* Prints the problem and returns `status`. */
Status report_problem(const Problem *problem, Status status);

#endif

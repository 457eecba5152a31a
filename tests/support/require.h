/* For what a test or benchmark cannot do without. */
#ifndef SUPPORT_REQUIRE_H
#define SUPPORT_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Ends the program, with the system's reason, if the system has refused. */
static inline void require(bool granted, const char *what)
{
    if (!granted) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

#endif

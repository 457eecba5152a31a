/* Pipes, devices and files that the shell opened for us: they are added to, never replaced. */
#ifndef STORE_IO_STREAM_H
#define STORE_IO_STREAM_H

#include "util/problem.h"
#include "util/span.h"

/* What to do about a reader that has stopped reading. */
typedef enum {
    STREAM_PATIENT, /* wait, as any filter does */
    STREAM_HURRIED, /* give up soon, as a player is waiting */
} Patience;

/* Whether the path leads to a stream, by whatever name. */
bool stream_exists(const char *path);

/* Whether it is a terminal or another device, and not a pipe or a file. */
bool stream_is_device(const char *path);

/* Adds text to a stream. A pipe that nobody opens to read is given up on, however patient. */
bool stream_write(const char *path, Span text, Patience patience, Problem *problem);

#endif

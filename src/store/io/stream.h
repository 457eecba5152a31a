/* Writes to a stream: a pipe, a device, or a file that the shell has opened for us, as with `>>`. A
 * stream is appended to and never replaced. */
#ifndef STORE_IO_STREAM_H
#define STORE_IO_STREAM_H

#include "util/problem.h"
#include "util/span.h"

/* What to do about a reader that has stopped reading. */
typedef enum {
    STREAM_PATIENT, /* wait, as any filter does */
    STREAM_HURRIED, /* give up soon, as a player is waiting */
} Patience;

/* Whether the path leads to a stream. The same stream can have several names, such as
 * /dev/stdout. */
bool stream_exists(const char *path);

/* Whether the path leads to a terminal or another character device. */
bool stream_is_device(const char *path);

/* Appends text to a stream. If nobody opens a pipe for reading, this gives up whatever the
 * patience. */
bool stream_write(const char *path, Span text, Patience patience, Problem *problem);

#endif

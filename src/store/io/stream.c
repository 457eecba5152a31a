#include "store/io/stream.h"

#include "store/io/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DESCRIPTOR = 1023, WAIT_MS = 2000, RETRY_MS = 20, WAIT_FOR_EVER = -1 };

/* Returns the descriptor for writing to this file that the process inherited, or NO_FILE. Those
 * that it opened itself have the close-on-exec flag, which tells them apart. */
static int find_inherited(const struct stat *file)
{
    for (int descriptor = 0; descriptor <= MAX_DESCRIPTOR; descriptor++) {
        struct stat status;
        if (fcntl(descriptor, F_GETFD) == 0 && fstat(descriptor, &status) == 0 &&
            status.st_dev == file->st_dev && status.st_ino == file->st_ino &&
            (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) {
            return descriptor;
        }
    }
    return NO_FILE;
}

bool stream_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || find_inherited(&status) != NO_FILE);
}

bool stream_is_device(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISCHR(status.st_mode);
}

/* Opening a pipe fails with ENXIO until it has a reader. The reader may have been started just
 * before us, so this retries for a while. */
static bool open_stream(const char *path, int *stream, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return problem_from_errno(problem);
    }
    const int inherited = find_inherited(&status);
    if (inherited != NO_FILE) {
        *stream = fcntl(inherited, F_DUPFD_CLOEXEC, 0);
        return *stream != NO_FILE || problem_from_errno(problem);
    }
    for (int waited = 0; waited < WAIT_MS; waited += RETRY_MS) {
        *stream = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (*stream != NO_FILE) {
            return true;
        }
        if (errno != ENXIO || !S_ISFIFO(status.st_mode)) {
            return problem_from_errno(problem);
        }
        poll(NULL, 0, RETRY_MS); /* with no descriptors, this only sleeps */
    }
    return problem_set(problem, "nothing reads from this pipe");
}

/* A pipe that poll reports as ready has room for _POSIX_PIPE_BUF bytes, so a write of that size
 * never blocks. */
static bool write_pieces(int stream, Span text, int wait_ms, Problem *problem)
{
    while (text.length > 0) {
        if (poll(&(struct pollfd){.fd = stream, .events = POLLOUT}, 1, wait_ms) <= 0) {
            return problem_set(problem, "its reader has stopped reading");
        }
        const size_t piece = text.length < _POSIX_PIPE_BUF ? text.length : _POSIX_PIPE_BUF;
        const ssize_t count = write(stream, text.start, piece);
        if (count >= 0) {
            text = span_skip(text, (size_t)count);
        } else if (errno != EINTR && errno != EAGAIN) {
            return problem_from_errno(problem);
        }
    }
    return true;
}

bool stream_write(const char *path, Span text, Patience patience, Problem *problem)
{
    int stream = NO_FILE;
    if (!open_stream(path, &stream, problem)) {
        return false;
    }
    lseek(stream, 0, SEEK_END); /* for a file; on a pipe or a terminal this does nothing */
    bool written = false;
    if (patience == STREAM_PATIENT) {
        written = write_pieces(stream, text, WAIT_FOR_EVER, problem);
    } else {
        /* A reader that has exited must not kill the player's game with SIGPIPE. */
        struct sigaction before;
        sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
        written = write_pieces(stream, text, WAIT_MS, problem);
        sigaction(SIGPIPE, &before, NULL);
    }
    close(stream);
    return written;
}

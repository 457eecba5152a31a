#include "store/io/files.h"

#include "util/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SYMLINKS = 32 };

bool problem_from_errno(Problem *problem)
{
    const int error = errno;
    problem_set(problem, "%s", strerror(error));
    if (error == EEXIST) {
        problem->kind = PROBLEM_TAKEN;
    } else if (error == ENOENT || error == ENOTDIR) {
        problem->kind = PROBLEM_MISSING;
    } else {
        problem->kind = PROBLEM_UNREADABLE;
    }
    return false;
}

static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_check_not_pipe(const char *path, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISFIFO(status.st_mode)) {
        return true;
    }
    problem_set(problem, "this is a pipe, not a file");
    problem->kind = PROBLEM_UNREADABLE;
    return false;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Reads to the end, or until the text is longer than `limit`. `check` may be NULL. */
static bool read_chunks(const char *path, size_t limit, StartCheck *check, Buffer *text,
                        Problem *problem)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return problem_from_errno(problem);
    }
    char chunk[4096];
    bool is_wanted = true;
    while (is_wanted && text->length <= limit && !feof(file) && !ferror(file)) {
        const size_t count = fread(chunk, 1, sizeof chunk, file);
        buffer_add(text, (Span){chunk, count});
        const bool is_first_full_chunk = text->length == sizeof chunk;
        if (check && is_first_full_chunk) {
            is_wanted = check(buffer_span(text), problem);
        }
    }
    const bool read = !ferror(file) || problem_from_errno(problem);
    fclose(file);
    return read && is_wanted;
}

bool file_read(const char *path, size_t limit, Buffer *text, Problem *problem)
{
    return file_read_checked(path, limit, NULL, text, problem);
}

bool file_read_checked(const char *path, size_t limit, StartCheck *check, Buffer *text,
                       Problem *problem)
{
    /* A file that is too large is not read at all. The size of a pipe shows only by reading it. */
    struct stat status;
    const bool too_large = stat(path, &status) == 0 && status.st_size > (off_t)limit;
    if (!too_large && !read_chunks(path, limit, check, text, problem)) {
        return false;
    }
    if (too_large || text->length > limit) {
        return problem_set(problem, "the file is too large: the limit is %zu MiB", limit >> 20);
    }
    return true;
}

bool file_read_stored(const char *path, size_t limit, Buffer *text, Problem *problem)
{
    return file_check_not_pipe(path, problem) && file_read(path, limit, text, problem);
}

void file_read_start(const char *path, Buffer *text)
{
    Problem ignored;
    if (is_regular(path)) {
        read_chunks(path, 0, NULL, text, &ignored); /* this stops after the first chunk */
    }
}

/* On macOS, fsync only hands the data to the drive, which may hold it in its cache. */
static bool sync_to_disk(int file)
{
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(file) == 0;
}

/* A new name survives a power cut only once its folder is synced. Some file systems cannot sync a
 * folder, so a failure is ignored. */
static void sync_folder_of(const char *path)
{
    const int folder = open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder != NO_FILE) {
        sync_to_disk(folder);
        close(folder);
    }
}

/* Root may be playing in another user's home, as under `sudo -E`. That user would be locked out of
 * files that belong to root. So a new file goes to the owner of `owned_path`, which is the file
 * that it replaces or the folder that it is in. If that fails, the file is still good to use. */
static bool copy_owner(int file, const char *owned_path)
{
    struct stat status;
    return geteuid() == 0 && stat(owned_path, &status) == 0 &&
           fchown(file, status.st_uid, status.st_gid) == 0;
}

/* Makes and opens a file that does not exist yet. */
static int open_new(const char *path)
{
    const int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file != NO_FILE) {
        copy_owner(file, path_folder(path).text);
    }
    return file;
}

/* A lock over NFS needs a file that is open for writing. A read-only home does not allow that, so
 * the file is then opened for reading. */
int file_open_to_lock(const char *path)
{
    const int file = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    return file != NO_FILE ? file : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

bool file_try_lock(int file)
{
    return file == NO_FILE || flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void file_touch(const char *path)
{
    const int file = open_new(path);
    if (file != NO_FILE) {
        close(file);
    }
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static Path follow_symlinks(const char *start)
{
    Path path = {""};
    APPEND(path.text, "%s", start);
    for (int links = 0; links < MAX_SYMLINKS; links++) {
        Path target = {""};
        if (readlink(path.text, target.text, sizeof target.text - 1) < 0) {
            break;
        }
        const Path folder = path_folder(path.text);
        path = target.text[0] == '/' ? target : path_join(&folder, target.text);
    }
    return path;
}

static bool write_all(int file, Span text)
{
    while (text.length > 0) {
        const ssize_t count = write(file, text.start, text.length);
        if (count >= 0) {
            text = span_skip(text, (size_t)count);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/* Closes a file after writing to it, and reports the first failure. Some file systems report a full
 * disk only when the file is closed. */
static bool finish_writing(int file, bool written, Problem *problem)
{
    if (!written) {
        problem_from_errno(problem);
        close(file);
        return false;
    }
    return close(file) == 0 || problem_from_errno(problem);
}

static bool write_to_device(const char *path, Span text, Problem *problem)
{
    const int device = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (device == NO_FILE) {
        return problem_from_errno(problem);
    }
    const bool written = write_all(device, text);
    return finish_writing(device, written, problem);
}

/* Writes and syncs the next version of a file, under a hidden name beside it. */
static bool write_temporary(const char *path, Span text, Path *temporary, Problem *problem)
{
    char name[32];
    snprintf(name, sizeof name, ".snake-%ld.tmp", (long)getpid());
    const Path folder = path_folder(path);
    *temporary = path_join(&folder, name);

    unlink(temporary->text); /* a killed process with the same id may have left one */
    const int file = open_new(temporary->text);
    if (file == NO_FILE) {
        return problem_from_errno(problem);
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        copy_owner(file, path);
        fchmod(file, old.st_mode & 0777);
    }
    const bool written = write_all(file, text) && sync_to_disk(file);
    return finish_writing(file, written, problem);
}

static bool rename_and_sync(const char *from, const char *to, Problem *problem)
{
    if (rename(from, to) != 0) {
        return problem_from_errno(problem);
    }
    sync_folder_of(to);
    return true;
}

/* Gives a file a second name, which must be free. Unlike rename, link never replaces a file. On a
 * file system without hard links the file is renamed instead, and loses its old name. */
static bool link_or_rename(const char *from, const char *to, Problem *problem)
{
    if (link(from, to) == 0) {
        return true;
    }
    if (errno == EEXIST || file_exists(to)) {
        errno = EEXIST;
        return problem_from_errno(problem);
    }
    return rename_and_sync(from, to, problem);
}

bool file_move(const char *from, const char *to, Problem *problem)
{
    return link_or_rename(from, to, problem) && file_remove(from, problem);
}

bool file_check_writable(const char *path, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode)) {
            errno = EISDIR;
            return problem_from_errno(problem);
        }
        if (access(path, W_OK) != 0) {
            return problem_from_errno(problem);
        }
        if (!S_ISREG(status.st_mode)) {
            return true; /* a device or a pipe is written in place */
        }
    } else if (errno != ENOENT) {
        return problem_from_errno(problem);
    }
    /* The new version is first written to a temporary file in the same folder. */
    const Path folder = path_folder(follow_symlinks(path).text);
    return access(folder.text, W_OK) == 0 || problem_from_errno(problem);
}

bool file_write(const char *path, Span text, Problem *problem)
{
    if (!file_check_not_pipe(path, problem) || !file_check_writable(path, problem)) {
        return false;
    }
    if (file_exists(path) && !is_regular(path)) { /* such as a link to /dev/null */
        return write_to_device(path, text, problem);
    }
    const Path file = follow_symlinks(path);
    Path temporary;
    const bool written = write_temporary(file.text, text, &temporary, problem) &&
                         rename_and_sync(temporary.text, file.text, problem);
    unlink(temporary.text);
    return written;
}

bool file_create(const char *path, Span text, Problem *problem)
{
    Path temporary;
    const bool written = write_temporary(path, text, &temporary, problem) &&
                         file_move(temporary.text, path, problem);
    unlink(temporary.text);
    return written;
}

/* Gives a file the first name NAME.damaged-N that is free. */
static bool link_as_damaged(const char *path, Path *aside, Problem *problem)
{
    for (int number = 1;; number++) {
        *aside = (Path){""};
        APPEND(aside->text, "%s.damaged-%d", path, number);
        if (link_or_rename(path, aside->text, problem)) {
            return true;
        }
        if (problem->kind != PROBLEM_TAKEN) {
            return false;
        }
    }
}

bool file_set_aside(const char *path, Path *aside, Problem *problem)
{
    return link_as_damaged(path, aside, problem) && file_remove(path, problem);
}

bool file_repair(const char *path, Span text, Path *aside, Problem *problem)
{
    const Path file = follow_symlinks(path);
    Path temporary;
    const bool repaired = write_temporary(file.text, text, &temporary, problem) &&
                          link_as_damaged(file.text, aside, problem) &&
                          rename_and_sync(temporary.text, file.text, problem);
    unlink(temporary.text);
    return repaired;
}

bool file_remove(const char *path, Problem *problem)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        return problem_from_errno(problem);
    }
    sync_folder_of(path);
    return true;
}

bool folder_make(const char *path, Problem *problem)
{
    if (file_exists(path)) {
        return true;
    }
    const Path parent = path_folder(path);
    const bool is_topmost = strlen(parent.text) >= strlen(path); /* as `/` and `.` are */
    if (!is_topmost && !folder_make(parent.text, problem)) {
        return false;
    }
    if (mkdir(path, 0700) != 0) {
        return errno == EEXIST || problem_from_errno(problem);
    }
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder != NO_FILE) {
        copy_owner(folder, parent.text);
        close(folder);
    }
    sync_folder_of(path);
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const FileName *)a)->text, ((const FileName *)b)->text);
}

FileList file_list(const char *folder)
{
    FileList list = {0};
    DIR *entries = opendir(folder);
    if (!entries) {
        return list;
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        struct stat status;
        if (entry->d_name[0] != '.' && fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 &&
            S_ISREG(status.st_mode)) {
            list.names = memory_extend(list.names, list.count, sizeof *list.names);
            snprintf(list.names[list.count++].text, sizeof(FileName), "%s", entry->d_name);
        }
    }
    closedir(entries);
    if (list.count > 0) {
        qsort(list.names, (size_t)list.count, sizeof *list.names, compare_names);
    }
    return list;
}

int file_list_find(const FileList *list, const char *name)
{
    if (list->count == 0) {
        return -1;
    }
    FileName wanted = {""};
    APPEND(wanted.text, "%s", name);
    const FileName *found =
        bsearch(&wanted, list->names, (size_t)list->count, sizeof wanted, compare_names);
    return found ? (int)(found - list->names) : -1;
}

void file_list_free(FileList *list)
{
    free(list->names);
    *list = (FileList){0};
}

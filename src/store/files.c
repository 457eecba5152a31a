#include "store/files.h"

#include "util/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 32 };

static bool report_errno(Problem *problem)
{
    const bool missing = errno == ENOENT || errno == ENOTDIR;
    problem_set(problem, "%s", strerror(errno));
    problem->kind = missing ? PROBLEM_MISSING : PROBLEM_UNREADABLE;
    return false;
}

static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Reads to the end, or until the text is longer than `limit`. */
static bool read_past(const char *path, size_t limit, Buffer *text, Problem *problem)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return report_errno(problem);
    }
    char chunk[4096];
    while (text->length <= limit && !feof(file) && !ferror(file)) {
        buffer_add(text, (Span){chunk, fread(chunk, 1, sizeof chunk, file)});
    }
    const bool read = !ferror(file) || report_errno(problem);
    fclose(file);
    return read;
}

bool file_read(const char *path, size_t limit, Buffer *text, Problem *problem)
{
    /* A pipe has no size, so what comes out of it is measured as well. */
    struct stat status;
    const bool too_large = stat(path, &status) == 0 && status.st_size > (off_t)limit;
    if (!too_large && !read_past(path, limit, text, problem)) {
        return false;
    }
    if (too_large || text->length > limit) {
        return problem_set(problem, "the file is too large: the limit is %zu MiB", limit >> 20);
    }
    return true;
}

void file_read_start(const char *path, Buffer *text)
{
    Problem ignored;
    if (is_regular(path)) {
        read_past(path, 0, text, &ignored);
    }
}

/* Writes the text and closes the file, whatever happens. */
static bool write_and_close(int file, Span text, bool sync, Problem *problem)
{
    bool written = true;
    while (written && text.length > 0) {
        const ssize_t count = write(file, text.start, text.length);
        written = count >= 0 || errno == EINTR || report_errno(problem);
        text = span_skip(text, count > 0 ? (size_t)count : 0);
    }
    written = written && (!sync || fsync(file) == 0 || report_errno(problem));
    const bool closed = close(file) == 0;
    return written && (closed || report_errno(problem));
}

/* A new name lasts only once its folder is synced. Some file systems cannot, which is no fault. */
static void sync_folder_of(const char *path)
{
    const int folder = open(path_folder(path).text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static Path follow_links(const char *start)
{
    Path path = {""};
    APPEND(path.text, "%s", start);
    for (int links = 0; links < MAX_LINKS; links++) {
        Path target = {""};
        if (readlink(path.text, target.text, sizeof target.text - 1) < 0) {
            break;
        }
        const Path folder = path_folder(path.text);
        path = target.text[0] == '/' ? target : path_join(&folder, target.text);
    }
    return path;
}

static bool replace_file(const char *path, Span text, Problem *problem)
{
    char name[32];
    snprintf(name, sizeof name, ".snake-%ld.tmp", (long)getpid());
    const Path folder = path_folder(path);
    const Path temporary = path_join(&folder, name);

    unlink(temporary.text); /* left by a killed process that had this id */
    const int file = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return report_errno(problem);
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    if (!write_and_close(file, text, true, problem) ||
        !(rename(temporary.text, path) == 0 || report_errno(problem))) {
        unlink(temporary.text);
        return false;
    }
    sync_folder_of(path);
    return true;
}

/* A pipe, a device or an open descriptor is to be written to, never replaced. */
static bool is_stream(const char *path)
{
    Span name = span_of(path);
    return span_is(name, "/dev/stdout") || span_take_prefix(&name, "/dev/fd/") ||
           (file_exists(path) && !is_regular(path));
}

bool file_check_writable(const char *path, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode)) {
            errno = EISDIR;
            return report_errno(problem);
        }
        if (access(path, W_OK) != 0) {
            return report_errno(problem);
        }
    } else if (errno != ENOENT) {
        return report_errno(problem);
    }
    return is_stream(path) || access(path_folder(follow_links(path).text).text, W_OK) == 0 ||
           report_errno(problem);
}

bool file_write(const char *path, Span text, Problem *problem)
{
    if (!file_check_writable(path, problem)) {
        return false;
    }
    if (is_stream(path)) {
        const int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        return file >= 0 ? write_and_close(file, text, false, problem) : report_errno(problem);
    }
    return replace_file(follow_links(path).text, text, problem);
}

bool file_remove(const char *path, Problem *problem)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        return report_errno(problem);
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
    if (strlen(parent.text) < strlen(path) && !folder_make(parent.text, problem)) {
        return false;
    }
    if (mkdir(path, 0700) != 0 && errno != EEXIST) {
        return report_errno(problem);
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
    FileName wanted = {""};
    APPEND(wanted.text, "%s", name);
    const FileName *found = list->count == 0 ? NULL
                                             : bsearch(&wanted, list->names, (size_t)list->count,
                                                       sizeof wanted, compare_names);
    return found ? (int)(found - list->names) : list->count;
}

void file_list_free(FileList *list)
{
    free(list->names);
    *list = (FileList){0};
}

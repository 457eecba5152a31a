#include "store/io/files.h"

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

bool problem_from_errno(Problem *problem)
{
    const int error = errno;
    problem_set(problem, "%s", strerror(error));
    problem->kind = error == EEXIST ? PROBLEM_TAKEN : PROBLEM_UNREADABLE;
    if (error == ENOENT || error == ENOTDIR) {
        problem->kind = PROBLEM_MISSING;
    }
    return false;
}

static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Opening a pipe waits for its other end, which may never come. */
static bool refuse_pipe(const char *path, Problem *problem)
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

/* Reads to the end, or until the text is longer than `limit`. */
static bool read_past(const char *path, size_t limit, Buffer *text, Problem *problem)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return problem_from_errno(problem);
    }
    char chunk[4096];
    while (text->length <= limit && !feof(file) && !ferror(file)) {
        buffer_add(text, (Span){chunk, fread(chunk, 1, sizeof chunk, file)});
    }
    const bool read = !ferror(file) || problem_from_errno(problem);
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

bool file_read_stored(const char *path, size_t limit, Buffer *text, Problem *problem)
{
    return refuse_pipe(path, problem) && file_read(path, limit, text, problem);
}

void file_read_start(const char *path, Buffer *text)
{
    Problem ignored;
    if (is_regular(path)) {
        read_past(path, 0, text, &ignored);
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

/* A new name lasts only once its folder is synced. Some file systems cannot, which is no fault. */
static void sync_folder_of(const char *path)
{
    const int folder = open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder != NO_FILE) {
        sync_to_disk(folder);
        close(folder);
    }
}

/* Root may be playing in another's home, as under `sudo -E`. What it makes goes to the owner of
 * `model`, the file that it replaces or the folder that it is in, who would else be locked out. */
static bool copy_owner(int file, const char *model)
{
    struct stat status;
    return geteuid() == 0 && stat(model, &status) == 0 &&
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

/* A lock over NFS needs the file open for writing, which a read-only home does not allow. */
int file_open_to_lock(const char *path)
{
    const int file = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    return file != NO_FILE ? file : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

void file_touch(const char *path)
{
    const int file = open_new(path);
    if (file != NO_FILE) {
        close(file);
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

/* Writes the text and closes the file, whatever happens. */
static bool write_and_close(int file, Span text, bool sync, Problem *problem)
{
    bool written = true;
    while (written && text.length > 0) {
        const ssize_t count = write(file, text.start, text.length);
        written = count >= 0 || errno == EINTR;
        text = span_skip(text, count > 0 ? (size_t)count : 0);
    }
    written = (written && (!sync || sync_to_disk(file))) || problem_from_errno(problem);
    const bool closed = close(file) == 0;
    return written && (closed || problem_from_errno(problem));
}

/* Writes and syncs the next version of a file, under a hidden name beside it. */
static bool write_draft(const char *path, Span text, Path *draft, Problem *problem)
{
    char name[32];
    snprintf(name, sizeof name, ".snake-%ld.tmp", (long)getpid());
    const Path folder = path_folder(path);
    *draft = path_join(&folder, name);

    unlink(draft->text); /* left by a killed process that had this id */
    const int file = open_new(draft->text);
    if (file == NO_FILE) {
        return problem_from_errno(problem);
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        copy_owner(file, path);
        fchmod(file, old.st_mode & 0777);
    }
    return write_and_close(file, text, true, problem);
}

static bool replace(const char *from, const char *to, Problem *problem)
{
    if (rename(from, to) != 0) {
        return problem_from_errno(problem);
    }
    sync_folder_of(to);
    return true;
}

/* Gives a file a name that no other has. It keeps its old one too, if the disk knows links. */
static bool add_name(const char *from, const char *to, Problem *problem)
{
    if (link(from, to) == 0) {
        return true;
    }
    if (errno == EEXIST || file_exists(to)) {
        errno = EEXIST;
        return problem_from_errno(problem);
    }
    return replace(from, to, problem);
}

bool file_move(const char *from, const char *to, Problem *problem)
{
    return add_name(from, to, problem) && file_remove(from, problem);
}

bool file_check_writable(const char *path, Problem *problem)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return problem_from_errno(problem);
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return problem_from_errno(problem);
    }
    return (exists && !S_ISREG(status.st_mode)) ||
           access(path_folder(follow_links(path).text).text, W_OK) == 0 ||
           problem_from_errno(problem);
}

bool file_write(const char *path, Span text, Problem *problem)
{
    if (!refuse_pipe(path, problem) || !file_check_writable(path, problem)) {
        return false;
    }
    if (file_exists(path) && !is_regular(path)) { /* such as a link to /dev/null */
        const int device = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        return device != NO_FILE ? write_and_close(device, text, false, problem)
                                 : problem_from_errno(problem);
    }
    const Path file = follow_links(path);
    Path draft;
    const bool written =
        write_draft(file.text, text, &draft, problem) && replace(draft.text, file.text, problem);
    unlink(draft.text);
    return written;
}

bool file_create(const char *path, Span text, Problem *problem)
{
    Path draft;
    const bool written =
        write_draft(path, text, &draft, problem) && file_move(draft.text, path, problem);
    unlink(draft.text);
    return written;
}

/* Gives a file the first name NAME.damaged-N that is free. */
static bool name_as_damaged(const char *path, Path *aside, Problem *problem)
{
    bool named = false;
    int number = 0;
    do {
        *aside = (Path){""};
        APPEND(aside->text, "%s.damaged-%d", path, ++number);
        named = add_name(path, aside->text, problem);
    } while (!named && problem->kind == PROBLEM_TAKEN);
    return named;
}

bool file_set_aside(const char *path, Path *aside, Problem *problem)
{
    return name_as_damaged(path, aside, problem) && file_remove(path, problem);
}

bool file_repair(const char *path, Span text, Path *aside, Problem *problem)
{
    const Path file = follow_links(path);
    Path draft;
    const bool repaired = write_draft(file.text, text, &draft, problem) &&
                          name_as_damaged(file.text, aside, problem) &&
                          replace(draft.text, file.text, problem);
    unlink(draft.text);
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
    if (strlen(parent.text) < strlen(path) && !folder_make(parent.text, problem)) {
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

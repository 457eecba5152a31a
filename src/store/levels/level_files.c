#include "store/levels/level_files.h"

#include "store/levels/level_catalog.h"
#include "util/utf8.h"

#include <string.h>

/* A file is known by its full path, so that its draft is found from any folder. */
static void set_origin(LevelFile *file, const char *path)
{
    file->origin[0] = '\0';
    APPEND(file->origin, "%s", path_resolve(path).text);
}

static void set_level(LevelFile *file, const Level *level)
{
    file->level = *level;
    file->base = level_hash(level);
}

bool level_file_open(const LevelEntry *entry, LevelFile *file, Problem *problem)
{
    Level level = level_blank();
    *file = (LevelFile){0};
    if (!entry) {
        set_level(file, &level);
        return true;
    }
    if (entry->path[0]) {
        set_origin(file, entry->path);
        file->is_own = entry->source == LEVEL_OWN && !strstr(file->origin, "/nsnake/levels/") &&
                       file_check_writable(file->origin, problem);
    } else {
        APPEND(file->origin, "%s", entry->id);
    }
    if (level_catalog_read(entry, &file->text, problem) &&
        level_parse_sketch(buffer_span(&file->text), entry->id, &level, problem)) {
        set_level(file, &level);
        return true;
    }
    buffer_free(&file->text);
    return problem_in_file(problem, entry->path);
}

bool level_file_open_named(const char *wanted, LevelFile *file, Problem *problem)
{
    LevelEntry entry;
    const bool is_found = level_catalog_find(wanted, &entry);
    if (is_found && (!entry.path[0] || file_exists(entry.path))) {
        return level_file_open(&entry, file, problem);
    }
    Level level = level_blank();
    utf8_copy_name(span_of(entry.id), level.name, sizeof level.name);
    *file = (LevelFile){.is_own = is_found};
    set_level(file, &level);
    if (!is_found) {
        APPEND(file->origin, "%s", wanted);
        return true;
    }
    set_origin(file, wanted);
    return file_check_writable(wanted, problem) || problem_in_file(problem, wanted);
}

/* Digits and the letters of any script are kept, and each run of other characters becomes one
 * hyphen. So a level's name can never make a path. */
static Phrase file_name_for(const char *name)
{
    Phrase file_name = {""};
    bool needs_hyphen = false;
    for (const unsigned char *c = (const unsigned char *)name; *c; c++) {
        const int lower = *c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c;
        const bool is_kept =
            (lower >= 'a' && lower <= 'z') || (*c >= '0' && *c <= '9') || *c >= 0x80;
        if (is_kept) {
            APPEND(file_name.text, "%s%c", needs_hyphen ? "-" : "", lower);
        }
        needs_hyphen = !is_kept && file_name.text[0];
    }
    APPEND(file_name.text, "%s.nsnake", file_name.text[0] ? "" : "level");
    return file_name;
}

static Path path_for_name(const Store *store, const char *name)
{
    const Path folder = store_path(store, "levels");
    return path_join(&folder, file_name_for(name).text);
}

Path level_file_locate(const Store *store, const char *origin)
{
    if (!origin[0]) {
        return (Path){""};
    }
    if (strchr(origin, '/')) {
        return path_resolve(origin);
    }
    /* The origin is a name. A file of that name in the current folder does not count, and it is
     * told from a listed one by having no slash in its path. */
    LevelEntry entry;
    const bool is_listed_file = level_catalog_find(origin, &entry) && strchr(entry.path, '/');
    return path_resolve(is_listed_file ? entry.path : path_for_name(store, entry.id).text);
}

static bool file_holds_text(const char *path, Span text)
{
    Buffer found = {0};
    Problem ignored;
    const bool same = file_read_stored(path, MAX_LEVEL_BYTES, &found, &ignored) &&
                      found.length == text.length &&
                      memcmp(buffer_span(&found).start, text.start, text.length) == 0;
    buffer_free(&found);
    return same;
}

bool level_file_save(Store *store, LevelFile *file, const Level *level, bool overwrite,
                     Problem *problem)
{
    Path path = {""};
    if (file->is_own) {
        APPEND(path.text, "%s", file->origin);
    } else if (store_prepare(store, "levels", problem)) {
        path = path_for_name(store, level->name);
    } else {
        return false;
    }
    Buffer text = {0};
    level_rewrite(buffer_span(&file->text), level, &text);
    /* Work from a draft began before the file was opened, and the file may have changed between. */
    const bool began_from_file = file->is_own && file->base == level_hash(&file->level);
    const bool is_unchanged =
        began_from_file && file_holds_text(path.text, buffer_span(&file->text));
    bool written = false;
    if (text.length > MAX_LEVEL_BYTES) {
        problem_set(problem, "with its comments it would be too large to load");
    } else if (overwrite || is_unchanged) {
        written = file_write(path.text, buffer_span(&text), problem);
    } else {
        written = file_create(path.text, buffer_span(&text), problem);
    }
    if (!written) {
        buffer_free(&text);
        return problem_in_file(problem, path.text);
    }
    buffer_free(&file->text);
    file->text = text;
    set_level(file, level);
    file->is_own = true;
    set_origin(file, path.text);
    const Path folder = path_abbreviate(path_folder(file->origin).text);
    utf8_copy_printable(span_of(folder.text), file->folder, sizeof file->folder);
    return true;
}

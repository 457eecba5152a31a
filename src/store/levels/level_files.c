#include "store/levels/level_files.h"

#include "store/io/lines.h"
#include "store/levels/level_catalog.h"
#include "util/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A draft is a level file with one more key, which names the level that it is a draft of. */
static const char draft_key[] = "draft-of";

/* A file is known by its full path, so that its draft is found from any folder. */
static void set_origin(LevelFile *file, const char *path)
{
    char *real = realpath(path, NULL);
    file->origin[0] = '\0';
    APPEND(file->origin, "%s", real ? real : path);
    free(real);
}

bool level_file_open(const LevelEntry *entry, LevelFile *file, Problem *problem)
{
    *file = (LevelFile){.level = level_blank()};
    if (!entry) {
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
        level_parse_sketch(buffer_span(&file->text), entry->id, &file->level, problem)) {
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
    *file = (LevelFile){.level = level_blank(), .is_own = is_found};
    utf8_copy_name(span_of(entry.id), file->level.name, sizeof file->level.name);
    APPEND(file->origin, "%s", wanted);
    if (is_found && !file_check_writable(wanted, problem)) {
        return problem_in_file(problem, wanted);
    }
    return true;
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
        const Path folder = store_path(store, "levels");
        path = path_join(&folder, file_name_for(level->name).text);
    } else {
        return false;
    }
    Buffer text = {0};
    level_rewrite(buffer_span(&file->text), level, &text);
    const bool is_unchanged = file->is_own && file_holds_text(path.text, buffer_span(&file->text));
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
    file->level = *level;
    file->is_own = true;
    set_origin(file, path.text);
    return true;
}

static Path draft_path(const Store *store, int number)
{
    Path path = store_path(store, "drafts");
    APPEND(path.text, "/%d.nsnake", number);
    return path;
}

static Path origin_as_text(const LevelFile *file)
{
    Path origin;
    utf8_copy_name(span_of(file->origin), origin.text, sizeof origin.text);
    return origin;
}

/* False if the file cannot be read, or is not a draft. */
static bool read_draft(const Store *store, int number, Level *level, Path *origin)
{
    Buffer text = {0};
    Problem ignored;
    bool is_draft =
        file_read_stored(draft_path(store, number).text, MAX_LEVEL_BYTES, &text, &ignored) &&
        level_parse_sketch(buffer_span(&text), "", level, &ignored);
    Lines lines = lines_of(buffer_span(&text));
    Pair first;
    is_draft = is_draft && lines_next_pair(&lines, &first) && key_is(first.key, draft_key);
    if (is_draft) {
        utf8_copy_name(first.value, origin->text, sizeof origin->text);
    }
    buffer_free(&text);
    return is_draft;
}

bool draft_load(Store *store, LevelFile *file, Level *level)
{
    FileList files = file_list(store_path(store, "drafts").text);
    file->draft = 0;
    for (int i = 0; i < files.count; i++) {
        Span name = span_of(files.names[i].text);
        int number = 0;
        Level draft;
        Path origin;
        if (!span_take_suffix(&name, ".nsnake") || !span_to_int(name, 1, INT_MAX, &number) ||
            !read_draft(store, number, &draft, &origin)) {
            continue;
        }
        const bool is_of_file = strcmp(origin.text, origin_as_text(file).text) == 0;
        if (is_of_file && (file->draft == 0 || number < file->draft)) {
            file->draft = number;
            *level = file->drafted = draft;
        } else if (!is_of_file && !file->origin[0]) {
            notices_add(store->notices, "there is unsaved work on %s: edit that level to go on",
                        path_name(origin.text));
        }
    }
    file_list_free(&files);
    return file->draft > 0;
}

/* Another terminal may be keeping a draft too, so a new one takes the first number that is free. */
static bool create_draft(const Store *store, LevelFile *file, Span text, Problem *problem)
{
    int number = 1;
    while (!file_create(draft_path(store, number).text, text, problem)) {
        if (problem->kind != PROBLEM_TAKEN) {
            return false;
        }
        number++;
    }
    file->draft = number;
    return true;
}

/* If another terminal has changed the draft since we wrote it, the draft holds that terminal's work
 * and must be left alone. */
static bool draft_is_ours(const Store *store, const LevelFile *file)
{
    Level level;
    Path origin;
    return read_draft(store, file->draft, &level, &origin) && level_equal(&level, &file->drafted) &&
           strcmp(origin.text, origin_as_text(file).text) == 0;
}

bool draft_keep(Store *store, LevelFile *file, const Level *level, Problem *problem)
{
    if (file->draft > 0 && !draft_is_ours(store, file)) {
        file->draft = 0;
    }
    const Path path = draft_path(store, file->draft);
    if (!level) {
        const bool had_draft = file->draft > 0;
        file->draft = 0;
        return !had_draft || file_remove(path.text, problem) || problem_in_file(problem, path.text);
    }
    if (!store_prepare(store, "drafts", problem)) {
        return false;
    }
    Buffer text = {0};
    buffer_format(&text, "%s = %s\n", draft_key, origin_as_text(file).text);
    level_rewrite(span_of(""), level, &text);
    const bool kept = file->draft > 0 ? file_write(path.text, buffer_span(&text), problem)
                                      : create_draft(store, file, buffer_span(&text), problem);
    buffer_free(&text);
    if (kept) {
        file->drafted = *level;
    }
    return kept || problem_in_file(problem, store_path(store, "drafts").text);
}

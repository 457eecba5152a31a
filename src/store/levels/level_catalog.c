#include "store/levels/level_catalog.h"

#include "store/io/files.h"
#include "util/memory.h"
#include "util/utf8.h"

#include <stdlib.h>
#include <string.h>

static void id_from_file_name(const char *path, char *id, size_t capacity)
{
    Span name = span_of(path_name(path));
    if (!span_take_suffix(&name, ".nsnake")) {
        span_take_suffix(&name, ".txt");
    }
    utf8_copy_printable(name, id, capacity);
}

bool level_catalog_read(const LevelEntry *entry, Buffer *text, Problem *problem)
{
    const bool is_built_in = entry->path[0] == '\0';
    for (int i = 0; i < built_in_level_count; i++) {
        if (is_built_in && strcmp(built_in_levels[i].id, entry->id) == 0) {
            buffer_add(text, span_of(built_in_levels[i].text));
            return true;
        }
    }
    return file_read(entry->path, MAX_LEVEL_BYTES, text, problem);
}

static bool load_entry(const LevelEntry *entry, Wrap wrap, Level *level, Problem *problem)
{
    Buffer text = {0};
    const bool loaded = level_catalog_read(entry, &text, problem) &&
                        level_parse(buffer_span(&text), entry->id, wrap, level, problem);
    buffer_free(&text);
    if (problem->text[0]) {
        problem_in_file(problem, entry->path[0] ? entry->path : entry->id);
    }
    return loaded;
}

static void set_path(LevelEntry *entry, const char *path)
{
    APPEND(entry->path, "%s", path);
    id_from_file_name(path, entry->id, sizeof entry->id);
}

static LevelEntry *add_entry(LevelList *list, LevelSource source)
{
    list->entries = memory_extend(list->entries, list->count, sizeof *list->entries);
    LevelEntry *entry = &list->entries[list->count++];
    *entry = (LevelEntry){.source = source};
    return entry;
}

static void list_folder(LevelList *list, LevelSource source, const Path *folder)
{
    FileList files = file_list(folder->text);
    for (int i = 0; i < files.count; i++) {
        Span name = span_of(files.names[i].text);
        /* Editors leave backups beside a level, and nSnake its scores. */
        if (!span_take_suffix(&name, "~") && !span_take_suffix(&name, ".nsnakescores")) {
            set_path(add_entry(list, source), path_join(folder, files.names[i].text).text);
        }
    }
    file_list_free(&files);
}

static void list_own_files(LevelList *list)
{
    Path folder;
    if (path_of_data(&folder)) {
        folder = path_join(&folder, "levels");
        list_folder(list, LEVEL_OWN, &folder);
    }
}

/* Lists the levels without reading them. */
static void list_files(LevelList *list)
{
    *list = (LevelList){0};
    for (int i = 0; i < built_in_level_count; i++) {
        LevelEntry *entry = add_entry(list, LEVEL_BUILT_IN);
        APPEND(entry->id, "%s", built_in_levels[i].id);
    }
    list_own_files(list);
    Path folder;
    if (path_in_home(".local/share/nsnake/levels", &folder)) {
        list_folder(list, LEVEL_NSNAKE, &folder);
    }
    list_folder(list, LEVEL_NSNAKE, &(Path){"/usr/share/games/nsnake/levels"});
}

static void fill_entry(LevelEntry *entry)
{
    entry->loads = load_entry(entry, WRAP_UNSAID, &entry->level, &entry->problem);
}

static void fill_entries(LevelList *list)
{
    for (int i = 0; i < list->count; i++) {
        fill_entry(&list->entries[i]);
    }
}

void level_catalog_list(LevelList *list)
{
    list_files(list);
    fill_entries(list);
}

void level_catalog_list_own(LevelList *list)
{
    *list = (LevelList){0};
    list_own_files(list);
    fill_entries(list);
}

static bool has_file_name(const LevelEntry *entry, const char *wanted)
{
    return span_is(span_of(entry->id), wanted) ||
           (entry->path[0] && span_is(span_of(path_name(entry->path)), wanted));
}

/* A title is the `name` line of a level that loads. Loading is slow, so it is checked last. */
static bool has_title(const LevelEntry *entry, const char *wanted)
{
    Buffer text = {0};
    Level level;
    Problem ignored;
    const bool matches = level_catalog_read(entry, &text, &ignored) &&
                         level_is_named(buffer_span(&text), entry->id, wanted) &&
                         level_parse(buffer_span(&text), entry->id, WRAP_UNSAID, &level, &ignored);
    buffer_free(&text);
    return matches;
}

typedef bool NameTest(const LevelEntry *entry, const char *wanted);

/* Returns the first match among the player's own levels, or else among the others, or NULL. */
static const LevelEntry *find_entry(const LevelList *list, NameTest *matches, const char *wanted)
{
    const LevelEntry *other = NULL;
    for (int i = 0; i < list->count; i++) {
        const LevelEntry *entry = &list->entries[i];
        if (!matches(entry, wanted)) {
            continue;
        }
        if (entry->source == LEVEL_OWN) {
            return entry;
        }
        if (!other) {
            other = entry;
        }
    }
    return other;
}

/* A word with a slash is a file, and so is one with a dot if that file exists. Any other word is
 * the name of a level first, and a file in the current folder only if no level has that name. */
bool level_catalog_find(const char *wanted, LevelEntry *entry)
{
    *entry = (LevelEntry){.source = LEVEL_OWN};
    set_path(entry, wanted);
    if (strchr(wanted, '/') || (strchr(wanted, '.') && file_exists(wanted))) {
        return true;
    }
    LevelList list;
    list_files(&list);
    const LevelEntry *found = find_entry(&list, has_file_name, wanted);
    if (!found) {
        found = find_entry(&list, has_title, wanted);
    }
    const bool is_listed = found != NULL;
    if (is_listed) {
        *entry = *found;
        fill_entry(entry);
    }
    level_list_free(&list);
    return is_listed || file_exists(wanted);
}

bool level_catalog_load(const char *wanted, Wrap wrap, Level *level, Problem *problem)
{
    LevelEntry entry;
    if (!level_catalog_find(wanted, &entry)) {
        return problem_set(problem, "%s: no such level or file; `snake levels` lists the levels",
                           wanted);
    }
    return load_entry(&entry, wrap, level, problem);
}

static void load_stage(int stage, Level *level)
{
    const BuiltInLevel *built_in = &built_in_levels[stage - 1];
    Problem problem;
    if (!level_parse(span_of(built_in->text), built_in->id, WRAP_UNSAID, level, &problem)) {
        abort(); /* this cannot happen, because the tests load every built-in level */
    }
}

Campaign level_catalog_campaign(void)
{
    return (Campaign){.stages = built_in_level_count, .load = load_stage};
}

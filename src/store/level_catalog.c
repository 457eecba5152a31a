#include "store/level_catalog.h"

#include "store/files.h"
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

static bool load_file(const char *path, Wrap wrap, Level *level, Problem *problem)
{
    char name[LEVEL_NAME_CAPACITY];
    id_from_file_name(path, name, sizeof name);
    Buffer text = {0};
    const bool loaded = file_read(path, MAX_LEVEL_BYTES, &text, problem) &&
                        level_parse(buffer_span(&text), name, wrap, level, problem);
    buffer_free(&text);
    if (problem->text[0]) {
        problem_in_file(problem, path);
    }
    return loaded;
}

static bool load_built_in(int index, Wrap wrap, Level *level, Problem *problem)
{
    const BuiltInLevel *built_in = &built_in_levels[index];
    return level_parse(span_of(built_in->text), built_in->id, wrap, level, problem) ||
           problem_in_file(problem, built_in->id);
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
            LevelEntry *entry = add_entry(list, source);
            APPEND(entry->path, "%s", path_join(folder, files.names[i].text).text);
            id_from_file_name(entry->path, entry->id, sizeof entry->id);
            entry->loads = load_file(entry->path, WRAP_UNSAID, &entry->level, &entry->problem);
        }
    }
    file_list_free(&files);
}

void level_catalog_list(LevelList *list)
{
    *list = (LevelList){0};
    for (int i = 0; i < built_in_level_count; i++) {
        LevelEntry *entry = add_entry(list, LEVEL_BUILT_IN);
        APPEND(entry->id, "%s", built_in_levels[i].id);
        entry->loads = load_built_in(i, WRAP_UNSAID, &entry->level, &entry->problem);
    }
    Path folder;
    if (path_of_data(&folder)) {
        folder = path_join(&folder, "levels");
        list_folder(list, LEVEL_OWN, &folder);
    }
    if (path_in_home(".local/share/nsnake/levels", &folder)) {
        list_folder(list, LEVEL_NSNAKE, &folder);
    }
    list_folder(list, LEVEL_NSNAKE, &(Path){"/usr/share/games/nsnake/levels"});
}

/* An id beats a title, and the player's own level beats any other. */
static int match_quality(const LevelEntry *entry, const char *wanted)
{
    const bool by_id = span_is(span_of(entry->id), wanted) ||
                       (entry->path[0] && span_is(span_of(path_name(entry->path)), wanted));
    const bool by_title = entry->loads && span_is(span_of(entry->level.name), wanted);
    return by_id || by_title ? (by_id ? 3 : 1) + (entry->source == LEVEL_OWN) : 0;
}

static int find_entry(const LevelList *list, const char *wanted)
{
    int found = -1;
    int best = 0;
    for (int i = 0; i < list->count; i++) {
        const int quality = match_quality(&list->entries[i], wanted);
        if (quality > best) {
            best = quality;
            found = i;
        }
    }
    return found;
}

bool level_catalog_load(const char *wanted, Wrap wrap, Level *level, Problem *problem)
{
    if (strchr(wanted, '/') || (strchr(wanted, '.') && file_exists(wanted))) {
        return load_file(wanted, wrap, level, problem);
    }
    LevelList list;
    level_catalog_list(&list);
    const int index = find_entry(&list, wanted);
    bool loaded = false;
    if (index >= 0 && index < built_in_level_count) {
        loaded = load_built_in(index, wrap, level, problem);
    } else if (index >= 0 || file_exists(wanted)) {
        loaded = load_file(index >= 0 ? list.entries[index].path : wanted, wrap, level, problem);
    } else {
        problem_set(problem, "%s: no such level or file; `snake levels` lists the levels", wanted);
    }
    level_list_free(&list);
    return loaded;
}

static void load_stage(int stage, Level *level)
{
    if (!load_built_in(stage - 1, WRAP_UNSAID, level, &(Problem){0})) {
        abort(); /* the tests load every one of them */
    }
}

Campaign level_catalog_campaign(void)
{
    return (Campaign){.stages = built_in_level_count, .load = load_stage};
}

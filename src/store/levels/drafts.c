#include "store/levels/drafts.h"

#include "store/io/lines.h"
#include "store/levels/level_catalog.h"
#include "store/levels/level_files.h"
#include "util/hash.h"
#include "util/utf8.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

static const char origin_key[] = "draft-of";
static const char base_key[] = "draft-base";

typedef struct {
    int number;
    uint32_t text_hash;
    Path origin;
    uint32_t base; /* 0 in a draft of version 1.1, which has no such key */
    Level level;
} Draft;

static Path draft_path(const Store *store, int number)
{
    Path path = store_path(store, "drafts");
    APPEND(path.text, "/%d.nsnake", number);
    return path;
}

/* A path as a line of a draft can hold it: with no control codes, and no spaces at its ends. */
static Path as_text(const char *path)
{
    Path text;
    utf8_copy_name(span_of(path), text.text, sizeof text.text);
    return text;
}

static bool parse_draft(Span text, Draft *draft)
{
    Lines lines = lines_of(text);
    Pair pair;
    if (!lines_next_pair(&lines, &pair) || !key_is(pair.key, origin_key)) {
        return false;
    }
    utf8_copy_name(pair.value, draft->origin.text, sizeof draft->origin.text);
    uint64_t base = 0;
    if (lines_next_pair(&lines, &pair) && key_is(pair.key, base_key) &&
        span_to_u64(pair.value, &base)) {
        draft->base = (uint32_t)base;
    }
    draft->text_hash = hash_mix_text(HASH_START, text);
    Problem ignored;
    return level_parse_sketch(text, "", &draft->level, &ignored);
}

/* False if the file cannot be read, or is not a draft. */
static bool read_draft(const Store *store, int number, Draft *draft)
{
    *draft = (Draft){.number = number};
    Buffer text = {0};
    Problem ignored;
    const bool is_draft =
        file_read_stored(draft_path(store, number).text, MAX_LEVEL_BYTES, &text, &ignored) &&
        parse_draft(buffer_span(&text), draft);
    buffer_free(&text);
    return is_draft;
}

static bool read_draft_named(const Store *store, const char *file_name, Draft *draft)
{
    Span name = span_of(file_name);
    int number = 0;
    return span_take_suffix(&name, ".nsnake") && span_to_int(name, 1, INT_MAX, &number) &&
           read_draft(store, number, draft);
}

/* Work that had no name yet counts too, as a level gets its name when it is first saved. */
static bool is_among(const LevelList *list, const Level *work)
{
    for (int i = 0; i < list->count; i++) {
        Level saved = list->entries[i].level;
        if (!work->name[0]) {
            saved.name[0] = '\0';
        }
        if (list->entries[i].loads && level_equal(&saved, work)) {
            return true;
        }
    }
    return false;
}

/* A draft outlives its save if the editor is killed between the two, or if a second editor had the
 * same work open. The work may have been saved in its own file, or under any name. */
static bool has_been_saved(const Draft *draft, const LevelList *own_levels)
{
    Level original;
    Problem ignored;
    const bool has_file = strchr(draft->origin.text, '/') &&
                          level_catalog_load(draft->origin.text, WRAP_UNSAID, &original, &ignored);
    return (has_file && level_equal(&original, &draft->level)) ||
           is_among(own_levels, &draft->level);
}

static bool is_draft_of(const Store *store, const Draft *draft, const Path *location)
{
    const Path original = level_file_locate(store, draft->origin.text);
    return strcmp(as_text(original.text).text, as_text(location->text).text) == 0;
}

bool draft_load(Store *store, LevelFile *file, Level *level)
{
    const Path location = level_file_locate(store, file->origin);
    /* A player who gets a new level may have been looking for their work under the wrong name. */
    const bool tells_of_others = file->text.length == 0;
    file->draft = 0;
    store_lock(store);
    FileList files = file_list(store_path(store, "drafts").text);
    LevelList own_levels = {0};
    if (files.count > 0) {
        level_catalog_list_own(&own_levels);
    }
    for (int i = 0; i < files.count; i++) {
        Draft draft;
        if (!read_draft_named(store, files.names[i].text, &draft)) {
            continue;
        }
        const bool is_of_file = is_draft_of(store, &draft, &location);
        if (has_been_saved(&draft, &own_levels)) {
            Problem ignored; /* if it stays, it is passed over again the next time */
            file_remove(draft_path(store, draft.number).text, &ignored);
        } else if (!is_of_file) {
            if (tells_of_others && draft.origin.text[0]) {
                notices_add(store->notices, "there is unsaved work on %s: edit that level to go on",
                            draft.origin.text);
            }
        } else if (file->draft > 0) {
            notices_add(store->notices, "this level has another draft, which comes back once this "
                                        "one is saved or thrown away");
        } else {
            file->draft = draft.number;
            file->draft_hash = draft.text_hash;
            file->base = draft.base;
            *level = draft.level;
        }
    }
    level_list_free(&own_levels);
    file_list_free(&files);
    store_unlock(store);
    return file->draft > 0;
}

/* If another terminal has changed the draft since we wrote it, the draft holds that terminal's work
 * and must be left alone. */
static bool draft_is_ours(const Store *store, const LevelFile *file)
{
    Draft draft;
    return file->draft > 0 && read_draft(store, file->draft, &draft) &&
           draft.text_hash == file->draft_hash;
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

static bool write_draft(const Store *store, LevelFile *file, const Level *level, Problem *problem)
{
    Buffer text = {0};
    buffer_format(&text, "%s = %s\n", origin_key, as_text(file->origin).text);
    buffer_format(&text, "%s = %" PRIu32 "\n", base_key, file->base);
    level_rewrite(span_of(""), level, &text);
    const bool written =
        draft_is_ours(store, file)
            ? file_write(draft_path(store, file->draft).text, buffer_span(&text), problem)
            : create_draft(store, file, buffer_span(&text), problem);
    if (written) {
        file->draft_hash = hash_mix_text(HASH_START, buffer_span(&text));
    }
    buffer_free(&text);
    return written;
}

static bool remove_draft(const Store *store, LevelFile *file, Problem *problem)
{
    if (draft_is_ours(store, file) && !file_remove(draft_path(store, file->draft).text, problem)) {
        return false;
    }
    file->draft = 0;
    return true;
}

bool draft_keep(Store *store, LevelFile *file, const Level *level, Problem *problem)
{
    if (level && !store_prepare(store, "drafts", problem)) {
        return false;
    }
    store_lock(store);
    const bool is_done =
        level ? write_draft(store, file, level, problem) : remove_draft(store, file, problem);
    store_unlock(store);
    return is_done || problem_in_file(problem, store_path(store, "drafts").text);
}

#include "support/memory_services.h"

#include "game/playback.h"
#include "store/levels/level_catalog.h"
#include "store/replays/replay_format.h"
#include "util/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reject(const Buffer *text, const Problem *problem)
{
    fprintf(stderr, "%s in\n%s", problem->text, text->text);
    abort();
}

static void unpack(const Buffer *text, Record *record)
{
    Problem problem;
    if (!replay_parse(buffer_span(text), record, &problem)) {
        reject(text, &problem);
    }
}

/* A fuzzer hands in the same few runs again and again, and to play one is slow. */
static bool is_new(const Buffer *text)
{
    static uint64_t seen[4096];
    uint64_t hash = UINT64_C(14695981039346656037); /* FNV-1a */
    for (size_t i = 0; i < text->length; i++) {
        hash = (hash ^ (uint8_t)text->text[i]) * UINT64_C(1099511628211);
    }
    uint64_t *slot = &seen[hash % COUNT_OF(seen)];
    const bool was_seen = *slot == hash;
    *slot = hash;
    return !was_seen;
}

static void pack(Buffer *text, const Record *record)
{
    buffer_free(text);
    replay_format(record, text);
    if (is_new(text)) {
        Record copy;
        Problem problem;
        unpack(text, &copy);
        if (!playback_check(&copy, &problem)) {
            reject(text, &problem);
        }
        record_free(&copy);
    }
}

static uint64_t fresh_seed(void *self)
{
    return ((MemoryServices *)self)->next_seed++;
}

static bool secret_bits(void *self, uint64_t *bits)
{
    (void)self;
    *bits = 0;
    return true;
}

static Date today(void *self)
{
    return ((MemoryServices *)self)->today;
}

static void prepare(void *self)
{
    (void)self;
}

static int find_save(const MemoryServices *memory, int number)
{
    int index = 0;
    while (index < memory->save_count && memory->saves[index].number != number) {
        index++;
    }
    return index;
}

static bool erase_save(MemoryServices *memory, int number)
{
    const int index = find_save(memory, number);
    if (index == memory->save_count) {
        return false;
    }
    MemorySave *save = &memory->saves[index];
    buffer_free(&save->text);
    memmove(save, save + 1, (size_t)(--memory->save_count - index) * sizeof *save);
    return true;
}

static bool has_room(const MemoryServices *memory, Problem *problem)
{
    return !memory->is_full || problem_set(problem, "the disk is full");
}

static int write_save(void *self, const Record *record, bool given_up, Problem *problem)
{
    MemoryServices *memory = self;
    if (!has_room(memory, problem)) {
        return 0;
    }
    erase_save(memory, memory->save_in_play);
    memory->save_in_play = ++memory->saves_written;
    memory->saves = memory_extend(memory->saves, memory->save_count, sizeof *memory->saves);
    MemorySave *save = &memory->saves[memory->save_count++];
    *save = (MemorySave){.number = memory->save_in_play, .given_up = given_up};
    pack(&save->text, record);
    return save->number;
}

static void release_save(void *self, bool remove)
{
    MemoryServices *memory = self;
    if (remove) {
        erase_save(memory, memory->save_in_play);
    }
    memory->save_in_play = 0;
}

static SaveList list_saves(void *self)
{
    const MemoryServices *memory = self;
    SaveList list = {0};
    for (int i = memory->save_count - 1; i >= 0; i--) {
        Save save = {.number = memory->saves[i].number, .given_up = memory->saves[i].given_up};
        if (save.number == memory->save_in_play) {
            list.in_play++;
        } else {
            unpack(&memory->saves[i].text, &save.record);
            save_list_add(&list, &save);
        }
    }
    return list;
}

static bool claim_save(void *self, const Save *save, Problem *problem)
{
    MemoryServices *memory = self;
    if (find_save(memory, save->number) == memory->save_count) {
        return problem_set(problem, "that save has gone");
    }
    memory->save_in_play = save->number;
    return true;
}

static bool remove_save(void *self, const Save *save, Problem *problem)
{
    return erase_save(self, save->number) || problem_set(problem, "that save has gone");
}

static bool add_score(void *self, const Record *record, Problem *problem)
{
    MemoryServices *memory = self;
    if (!has_room(memory, problem)) {
        return false;
    }
    ScoreEntry entry = scores_entry(record, "");
    APPEND(entry.replay, "%d", memory->replay_count);
    memory->replays = memory_extend(memory->replays, memory->replay_count, sizeof(Buffer));
    memory->replays[memory->replay_count] = (Buffer){0};
    pack(&memory->replays[memory->replay_count++], record);
    scores_add(&memory->book, &entry);
    scores_sort(&memory->book);
    return true;
}

static void write_replay(void *self, const Record *record)
{
    pack(&((MemoryServices *)self)->last_game, record);
}

static void remove_scores(void *self, const ScoreEntry entries[], int count)
{
    for (int i = 0; i < count; i++) {
        scores_remove(&((MemoryServices *)self)->book, &entries[i]);
    }
}

static void load_scores(void *self, ScoreBook *book)
{
    const MemoryServices *memory = self;
    for (int i = 0; i < memory->book.count; i++) {
        scores_add(book, &memory->book.entries[i]);
    }
}

static bool load_replay(void *self, const ScoreEntry *entry, Record *record)
{
    const MemoryServices *memory = self;
    int index = 0;
    span_to_int(span_of(entry->replay), 0, memory->replay_count - 1, &index);
    unpack(&memory->replays[index], record);
    return true;
}

static void list_levels(void *self, LevelList *list)
{
    const Campaign *campaign = &((MemoryServices *)self)->services.campaign;
    list->count = campaign->stages + 1;
    list->entries = memory_require(calloc((size_t)list->count, sizeof *list->entries));
    for (int i = 0; i < campaign->stages; i++) {
        list->entries[i].loads = true;
        campaign->load(i + 1, &list->entries[i].level);
    }
    LevelEntry *bad = &list->entries[campaign->stages];
    bad->source = LEVEL_OWN;
    APPEND(bad->id, "broken");
    problem_set(&bad->problem, "broken.nsnake:3: the drawing has no `@` to mark the start");
}

static Progress add_progress(void *self, const Progress *gain)
{
    MemoryServices *memory = self;
    memory->progress = progress_merge(&memory->progress, gain);
    return memory->progress;
}

static void remember(void *self, const char *option, const char *value)
{
    buffer_format(&((MemoryServices *)self)->remembered, "%s = %s\n", option, value);
}

/* The tests of stored keys use the real file. */
static void remember_keys(void *self, const Keymap *before, const Keymap *after)
{
    (void)self;
    (void)before;
    (void)after;
}

static bool open_level(void *self, const LevelEntry *entry, LevelFile *file, Problem *problem)
{
    (void)self;
    *file = (LevelFile){.level = entry ? entry->level : level_blank()};
    return !entry || entry->loads || problem_set(problem, "%s", entry->problem.text);
}

static void pack_level(Buffer *text, const Level *level)
{
    Level copy;
    Problem problem;
    buffer_free(text);
    level_rewrite(span_of(""), level, text);
    if (!level_parse_sketch(buffer_span(text), "", &copy, &problem) || !level_equal(&copy, level)) {
        fprintf(stderr, "this is not the level that was drawn:\n%s", text->text);
        abort();
    }
}

static bool save_level(void *self, LevelFile *file, const Level *level, bool overwrite,
                       Problem *problem)
{
    MemoryServices *memory = self;
    if (memory->is_full || (memory->name_is_taken && !overwrite)) {
        problem_set(problem, memory->is_full ? "the disk is full" : "the name is taken");
        problem->kind = memory->is_full ? PROBLEM_UNREADABLE : PROBLEM_TAKEN;
        return false;
    }
    pack_level(&memory->level, level);
    file->level = *level;
    snprintf(file->folder, sizeof file->folder, "memory");
    return true;
}

static bool load_draft(void *self, LevelFile *file, Level *level)
{
    const Buffer *draft = &((MemoryServices *)self)->draft;
    (void)file;
    return draft->length > 0 && level_parse_sketch(buffer_span(draft), "", level, &(Problem){0});
}

static bool keep_draft(void *self, LevelFile *file, const Level *level, Problem *problem)
{
    MemoryServices *memory = self;
    (void)file;
    if (level && memory->is_full) {
        return problem_set(problem, "the disk is full");
    }
    buffer_free(&memory->draft);
    if (level) {
        pack_level(&memory->draft, level);
    }
    return true;
}

void memory_services_init(MemoryServices *memory)
{
    *memory = (MemoryServices){.next_seed = 15, .today = {2026, 1, 2}, .progress.reached = 1};
    memory->services = (Services){
        .self = memory,
        .notices = &memory->notices,
        .exit_report = &memory->exit_report,
        .campaign = level_catalog_campaign(),
        .fresh_seed = fresh_seed,
        .secret_bits = secret_bits,
        .today = today,
        .prepare = prepare,
        .write_save = write_save,
        .release_save = release_save,
        .list_saves = list_saves,
        .claim_save = claim_save,
        .remove_save = remove_save,
        .load_scores = load_scores,
        .add_score = add_score,
        .remove_scores = remove_scores,
        .load_replay = load_replay,
        .write_replay = write_replay,
        .list_levels = list_levels,
        .open_level = open_level,
        .save_level = save_level,
        .load_draft = load_draft,
        .keep_draft = keep_draft,
        .add_progress = add_progress,
        .remember = remember,
        .remember_keys = remember_keys,
    };
}

void memory_services_free(MemoryServices *memory)
{
    for (int i = 0; i < memory->replay_count; i++) {
        buffer_free(&memory->replays[i]);
    }
    free(memory->replays);
    scores_free(&memory->book);
    for (int i = 0; i < memory->save_count; i++) {
        buffer_free(&memory->saves[i].text);
    }
    free(memory->saves);
    buffer_free(&memory->last_game);
    buffer_free(&memory->level);
    buffer_free(&memory->draft);
    buffer_free(&memory->remembered);
}

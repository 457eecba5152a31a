#include "support/memory_host.h"

#include "modes/playback.h"
#include "store/level_catalog.h"
#include "store/replay_format.h"
#include "util/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void unpack(const Buffer *text, Record *record)
{
    Problem problem;
    if (!replay_parse(buffer_span(text), record, &problem) || !playback_check(record, &problem)) {
        fprintf(stderr, "%s in\n%s", problem.text, text->text);
        abort();
    }
}

static void pack(Buffer *text, const Record *record)
{
    Record copy;
    buffer_free(text);
    replay_format(record, text);
    unpack(text, &copy);
    record_free(&copy);
}

static uint64_t fresh_seed(void *self)
{
    return ((MemoryHost *)self)->next_seed++;
}

static Date today(void *self)
{
    return ((MemoryHost *)self)->today;
}

static void prepare(void *self)
{
    (void)self;
}

static bool write_save(void *self, const Record *record)
{
    MemoryHost *memory = self;
    pack(&memory->save, record);
    memory->save_in_play = true;
    return true;
}

static void remove_save(void *self)
{
    MemoryHost *memory = self;
    if (memory->save_in_play) {
        buffer_free(&memory->save);
    }
}

static void release_save(void *self, int most)
{
    (void)most;
    ((MemoryHost *)self)->save_in_play = false;
}

static bool add_score(void *self, const Record *record)
{
    MemoryHost *memory = self;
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
    pack(&((MemoryHost *)self)->last_game, record);
}

static bool load_save(void *self, bool claim, Record *record)
{
    MemoryHost *memory = self;
    if (memory->save.length == 0 || memory->save_in_play) {
        return false;
    }
    unpack(&memory->save, record);
    memory->save_in_play = claim;
    return true;
}

static void load_scores(void *self, ScoreBook *book)
{
    const MemoryHost *memory = self;
    for (int i = 0; i < memory->book.count; i++) {
        scores_add(book, &memory->book.entries[i]);
    }
}

static bool load_replay(void *self, const ScoreEntry *entry, Record *record)
{
    const MemoryHost *memory = self;
    int index = 0;
    span_to_int(span_of(entry->replay), 0, memory->replay_count - 1, &index);
    unpack(&memory->replays[index], record);
    return true;
}

static void list_levels(void *self, LevelList *list)
{
    const Campaign *campaign = &((MemoryHost *)self)->host.campaign;
    list->count = campaign->stages + 1;
    list->entries = memory_require(calloc((size_t)list->count, sizeof *list->entries));
    for (int i = 0; i < campaign->stages; i++) {
        list->entries[i].loads = true;
        campaign->load(i + 1, &list->entries[i].level);
    }
    LevelEntry *bad = &list->entries[campaign->stages];
    APPEND(bad->id, "broken");
    problem_set(&bad->problem, "broken.nsnake:3: the drawing has no `@` to mark the start");
}

static int reach_stage(void *self, int stage)
{
    MemoryHost *memory = self;
    memory->stage_reached = larger(memory->stage_reached, stage);
    return memory->stage_reached;
}

static void remember(void *self, const char *option, const char *value)
{
    buffer_format(&((MemoryHost *)self)->remembered, "%s = %s\n", option, value);
}

void memory_host_init(MemoryHost *memory)
{
    *memory = (MemoryHost){.next_seed = 15, .today = {2026, 1, 2}, .stage_reached = 1};
    memory->host = (Host){memory,
                          &memory->notices,
                          &memory->left_a_save,
                          level_catalog_campaign(),
                          fresh_seed,
                          today,
                          prepare,
                          write_save,
                          remove_save,
                          release_save,
                          add_score,
                          write_replay,
                          load_save,
                          load_scores,
                          load_replay,
                          list_levels,
                          reach_stage,
                          remember};
}

void memory_host_free(MemoryHost *memory)
{
    for (int i = 0; i < memory->replay_count; i++) {
        buffer_free(&memory->replays[i]);
    }
    free(memory->replays);
    scores_free(&memory->book);
    buffer_free(&memory->save);
    buffer_free(&memory->last_game);
    buffer_free(&memory->remembered);
}

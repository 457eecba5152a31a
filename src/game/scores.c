#include "game/scores.h"

#include "game/mode.h"
#include "util/buffer.h"
#include "util/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void describe_board(TableName *name, const Rules *rules)
{
    if (rules->maze) { /* whether it wraps is part of each maze */
        APPEND(name->text, "maze %dx%d", rules->size.width, rules->size.height);
        return;
    }
    if (rules->on_level) {
        APPEND(name->text, "level %s (%08" PRIx32 ")", rules->level.name,
               level_fingerprint(&rules->level));
    } else {
        APPEND(name->text, "classic %dx%d", rules->size.width, rules->size.height);
    }
    if (rules->wrap) {
        APPEND(name->text, ", wrap");
    }
}

TableName scores_table_of_day(Mode mode, Date day)
{
    TableName name = {""};
    APPEND(name.text, "%s %s", mode_specs[mode].name, date_text(day).text);
    return name;
}

TableName scores_table_name(const Record *record)
{
    TableName name = {""};
    const Rules *rules = &record->games[0].rules;
    const int tick_ms = mode_of(record)->has_stars ? record->first_tick_ms : rules->tick_ms;
    if (mode_of(record)->has_day) {
        return scores_table_of_day(record->mode, record->date);
    }
    if (mode_of(record)->has_stages) {
        APPEND(name.text, "%s", mode_of(record)->name);
    } else {
        describe_board(&name, rules);
    }
    if (speed_to_tick(speed_of_tick(tick_ms)) == tick_ms) {
        APPEND(name.text, ", speed %d", speed_of_tick(tick_ms));
    } else {
        APPEND(name.text, ", tick %d", tick_ms);
    }
    /* The speed, the size and wrap are in the name already. */
    for (Rule rule = RULE_SPEED_UP; rule < RULE_COUNT; rule++) {
        const Field *field = &rule_specs[rule].field;
        if ((mode_of(record)->fixed & ONLY(rule)) || rules_is_standard(rules, rule)) {
            continue;
        }
        APPEND(name.text, ", %s", field->name);
        if (field->value) { /* a switch is named without its value */
            APPEND(name.text, " %s", rules_text(rules, rule).text);
        }
    }
    return name;
}

bool scores_is_ranked(const Record *record)
{
    const Standing standing = standing_of(record);
    return mode_of(record)->is_ranked && standing.finished && standing.score > 0;
}

ScoreEntry scores_entry(const Record *record, const char *replay)
{
    ScoreEntry entry = {
        .table = scores_table_name(record),
        .score = standing_of(record).score,
        .maze = mode_of(record)->is_endless ? record_last_game(record)->stage : 0,
        .date = record->date,
    };
    APPEND(entry.replay, "%s", replay);
    return entry;
}

void scores_add(ScoreBook *book, const ScoreEntry *entry)
{
    book->entries = memory_extend(book->entries, book->count, sizeof *book->entries);
    book->entries[book->count] = *entry;
    book->entries[book->count].order = book->count;
    book->count++;
}

static bool is_of_mode(const TableName *name, Mode mode)
{
    Span words = span_of(name->text);
    return span_is(span_take_word(&words), mode_specs[mode].name);
}

static bool are_days_of_one_mode(const TableName *a, const TableName *b)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_specs[mode].has_day && is_of_mode(a, mode) && is_of_mode(b, mode)) {
            return true;
        }
    }
    return false;
}

static int compare_entries(const void *first, const void *second)
{
    const ScoreEntry *a = first;
    const ScoreEntry *b = second;
    const int by_table = strcmp(a->table.text, b->table.text);
    if (by_table != 0) {
        /* Daily tables are in reverse order, so that the newest comes first. */
        return are_days_of_one_mode(&a->table, &b->table) ? -by_table : by_table;
    }
    return a->score != b->score ? b->score - a->score : a->order - b->order;
}

void scores_sort(ScoreBook *book)
{
    if (book->count > 0) { /* an empty book has a NULL array, which qsort may not be given */
        qsort(book->entries, (size_t)book->count, sizeof *book->entries, compare_entries);
    }
    for (int i = 0; i < book->count; i++) {
        book->entries[i].order = i;
    }
}

/* Whether there is an entry at `index`, and it belongs to the table of that name. */
static bool is_in_table(const ScoreBook *book, int index, const TableName *name)
{
    return index >= 0 && index < book->count &&
           strcmp(book->entries[index].table.text, name->text) == 0;
}

bool scores_remove(ScoreBook *book, const ScoreEntry *entry)
{
    for (int i = 0; i < book->count; i++) {
        ScoreEntry *found = &book->entries[i];
        if (is_in_table(book, i, &entry->table) && strcmp(found->replay, entry->replay) == 0) {
            book->count--;
            memmove(found, found + 1, (size_t)(book->count - i) * sizeof *found);
            return true;
        }
    }
    return false;
}

ScoreTable scores_find(const ScoreBook *book, const TableName *name)
{
    for (int i = 0; i < book->count; i++) {
        if (is_in_table(book, i, name)) {
            return scores_table_at(book, i);
        }
    }
    return (ScoreTable){.count = 0};
}

ScoreTable scores_table_at(const ScoreBook *book, int index)
{
    const TableName *name = &book->entries[index].table;
    ScoreTable table = {.first = index};
    while (is_in_table(book, table.first - 1, name)) {
        table.first--;
    }
    while (is_in_table(book, table.first + table.count, name)) {
        table.count++;
    }
    return table;
}

int scores_rank(const ScoreBook *book, const TableName *name, int score)
{
    const ScoreTable table = scores_find(book, name);
    int ahead = 0;
    while (ahead < table.count && book->entries[table.first + ahead].score >= score) {
        ahead++;
    }
    return ahead < TABLE_SIZE ? ahead + 1 : 0;
}

void scores_trim(ScoreBook *book, ScoreBook *dropped)
{
    int kept = 0;
    for (int i = 0; i < book->count; i++) {
        /* The table is full if the entry kept TABLE_SIZE places back belongs to it too. */
        if (is_in_table(book, kept - TABLE_SIZE, &book->entries[i].table)) {
            scores_add(dropped, &book->entries[i]);
        } else {
            book->entries[kept++] = book->entries[i];
        }
    }
    book->count = kept;
}

/* NULL if that day has no score. */
static const ScoreEntry *best_of_day(const ScoreBook *book, Mode mode, Date day)
{
    const TableName name = scores_table_of_day(mode, day);
    const ScoreTable table = scores_find(book, &name);
    return table.count > 0 ? &book->entries[table.first] : NULL;
}

int daily_streak(const ScoreBook *book, Mode mode, Date day)
{
    int streak = best_of_day(book, mode, day) ? 1 : 0;
    for (day = date_day_before(day); best_of_day(book, mode, day); day = date_day_before(day)) {
        streak++;
    }
    return streak;
}

DailyLine daily_line(const ScoreBook *book, Mode mode, const ScoreEntry *latest)
{
    const bool is_endless = mode_specs[mode].is_endless;
    const ScoreEntry *best = best_of_day(book, mode, latest->date);
    if (!best || latest->score > best->score) {
        best = latest;
    }
    DailyLine line = {""};
    APPEND(line.text, "Snake %s %s: %d point%s", is_endless ? "endless" : "daily",
           date_text(latest->date).text, best->score, best->score == 1 ? "" : "s");
    if (is_endless) {
        APPEND(line.text, ", maze %d", best->maze);
    }
    const int streak = daily_streak(book, mode, latest->date);
    if (streak > 1) {
        APPEND(line.text, ", %d days in a row", streak);
    }
    APPEND(line.text, ". Your turn: snake %s--daily", is_endless ? "endless " : "");
    return line;
}

void scores_free(ScoreBook *book)
{
    free(book->entries);
    *book = (ScoreBook){0};
}

#include "store/scores_format.h"

#include "store/lines.h"

#include <limits.h>
#include <string.h>

void scores_format(const ScoreBook *book, Buffer *text)
{
    buffer_format(text, "format = snake scores %d\n", SCORES_VERSION);
    for (int i = 0; i < book->count; i++) {
        const ScoreEntry *entry = &book->entries[i];
        buffer_format(text, "entry = %d %s %s %s\n", entry->score, date_text(entry->date).text,
                      entry->replay, entry->table.text);
    }
    buffer_format(text, "end\n");
}

bool scores_is_replay_name(Span name)
{
    if (name.length >= REPLAY_NAME_CAPACITY || !span_take_suffix(&name, ".replay")) {
        return false;
    }
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.start[i];
        if ((c < '0' || c > '9') && c != '-') {
            return false;
        }
    }
    return name.length > 0;
}

static bool read_entry(Pair pair, ScoreBook *book)
{
    ScoreEntry entry = {0};
    Span rest = pair.value;
    const Span score = span_take_word(&rest);
    const Span date = span_take_word(&rest);
    const Span replay = span_take_word(&rest);
    span_copy_name(rest, entry.table.text, sizeof entry.table.text);
    if (!key_is(pair.key, "entry") || !span_to_int(score, 1, INT_MAX, &entry.score) ||
        !date_parse(date, &entry.date) || !scores_is_replay_name(replay) || !entry.table.text[0] ||
        memchr(rest.start, '\0', rest.length)) {
        return false;
    }
    span_copy_printable(replay, entry.replay, sizeof entry.replay);
    scores_add(book, &entry);
    return true;
}

bool scores_parse(Span text, ScoreBook *book, Problem *problem)
{
    Lines lines = lines_of(text);
    bool sound = lines_expect_format(&lines, "scores", SCORES_VERSION, problem);
    if (!sound && problem->kind == PROBLEM_NEWER) {
        return false;
    }
    if (!sound) {
        lines = lines_of(text);
    }
    bool ended = false;
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        /* A line that the file stops in may have lost the end of its table's name. */
        const bool cut = lines.rest.length == 0 && !text_ends_a_line(text);
        if (key_is(pair.key, "end")) {
            ended = true;
        } else if ((ended || !cut) && !read_entry(pair, book) && sound) {
            problem_set(problem, "this line is not a score");
            sound = problem_on_line(problem, lines.number);
        }
    }
    scores_sort(book);
    if (sound && !ended) {
        problem_set(problem, "the file is cut short");
        return problem_on_line(problem, lines.number);
    }
    return sound;
}

/* Whatever is read from a score file is safe to show and to delete, and is written back whole. */
#include "fuzz/fuzz.h"
#include "store/score_file.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ScoreBook book = {0};
    ScoreBook dropped = {0};
    ScoreBook copy = {0};
    Buffer text = {0};
    Problem problem;
    REQUIRE(scores_parse((Span){(const char *)data, size}, &book, &problem) ||
            is_one_line(&problem));
    scores_trim(&book, &dropped);
    scores_format(&book, &text);
    REQUIRE(scores_parse(buffer_span(&text), &copy, &problem) && copy.count == book.count);
    for (int i = 0; i < book.count; i++) {
        const ScoreEntry *entry = &book.entries[i];
        REQUIRE(is_printable(entry->table.text) && !strchr(entry->replay, '/'));
        REQUIRE(scores_table_at(&book, i).count <= TABLE_SIZE);
        REQUIRE(copy.entries[i].score == entry->score);
        REQUIRE(strcmp(copy.entries[i].table.text, entry->table.text) == 0);
    }
    scores_free(&book);
    scores_free(&dropped);
    scores_free(&copy);
    buffer_free(&text);
    return 0;
}

#include "game/daily.h"

#include "util/buffer.h"

static int best_of_day(const ScoreBook *book, Date day)
{
    const TableName name = scores_table_of_day(day);
    const ScoreTable table = scores_find(book, &name);
    return table.count > 0 ? book->entries[table.first].score : 0;
}

int daily_streak(const ScoreBook *book, Date day)
{
    int streak = best_of_day(book, day) > 0 ? 1 : 0;
    for (day = date_day_before(day); best_of_day(book, day) > 0; day = date_day_before(day)) {
        streak++;
    }
    return streak;
}

DailyLine daily_line(const ScoreBook *book, Date day, int score)
{
    const int best = larger(score, best_of_day(book, day));
    const int streak = daily_streak(book, day);
    DailyLine line = {""};
    APPEND(line.text, "Snake daily %s: %d point%s", date_text(day).text, best,
           best == 1 ? "" : "s");
    if (streak > 1) {
        APPEND(line.text, ", %d days in a row", streak);
    }
    APPEND(line.text, ". Your turn: snake --daily");
    return line;
}

/* The streak, the line to paste, and the order of the days. */
#include "game/scores.h"
#include "support/check.h"

static ScoreBook book;

static void add_score(TableName table, int score)
{
    scores_add(&book, &(ScoreEntry){.table = table, .score = score});
    scores_sort(&book);
}

static void add_day(int year, int month, int day, int score)
{
    add_score(scores_table_of_day(MODE_DAILY, (Date){year, month, day}), score);
}

static void the_day_before_knows_months_and_leap_years(void)
{
    static const struct {
        Date day;
        const char *before;
    } days[] = {
        {{2026, 1, 1}, "2025-12-31"}, {{2026, 3, 1}, "2026-02-28"}, {{2028, 3, 1}, "2028-02-29"},
        {{2100, 3, 1}, "2100-02-28"}, {{2000, 3, 1}, "2000-02-29"}, {{2026, 5, 1}, "2026-04-30"},
        {{2026, 9, 1}, "2026-08-31"}, {{2026, 9, 2}, "2026-09-01"},
    };
    for (int i = 0; i < COUNT_OF(days); i++) {
        CHECK_TEXT(date_text(date_day_before(days[i].day)).text, days[i].before);
    }
}

static void a_streak_lasts_until_a_whole_day_is_missed(void)
{
    add_day(2025, 12, 29, 9);
    add_day(2025, 12, 31, 4);
    add_day(2026, 1, 1, 5);
    add_day(2026, 1, 1, 6);
    CHECK_INT(daily_streak(&book, MODE_DAILY, (Date){2026, 1, 1}), 2);
    CHECK_INT(daily_streak(&book, MODE_DAILY, (Date){2026, 1, 2}), 2);
    CHECK_INT(daily_streak(&book, MODE_DAILY, (Date){2026, 1, 3}), 0);
    scores_free(&book);
}

static void the_line_has_the_best_of_the_day_and_any_streak(void)
{
    const Date day = {2026, 1, 2};
    CHECK_TEXT(daily_line(&book, MODE_DAILY, &(ScoreEntry){.score = 1, .date = day}).text,
               "Snake daily 2026-01-02: 1 point. Your turn: snake --daily");
    add_day(2026, 1, 1, 40);
    add_day(2026, 1, 2, 23);
    CHECK_TEXT(daily_line(&book, MODE_DAILY, &(ScoreEntry){.score = 7, .date = day}).text,
               "Snake daily 2026-01-02: 23 points, 2 days in a row. Your turn: snake --daily");
    scores_free(&book);
}

static void the_newest_day_comes_first(void)
{
    add_score((TableName){"level Box"}, 5);
    add_day(2025, 12, 31, 4);
    add_day(2026, 1, 2, 2);
    add_score((TableName){"classic"}, 1);
    add_day(2026, 1, 1, 3);
    for (int i = 0; i < book.count; i++) {
        CHECK_INT(book.entries[i].score, i + 1);
    }
    scores_free(&book);
}

static void the_two_daily_games_keep_their_days_apart(void)
{
    const Date day = {2026, 1, 2};
    add_day(2026, 1, 1, 1);
    add_score(scores_table_of_day(MODE_ENDLESS_DAILY, date_day_before(day)), 3);
    add_score(scores_table_of_day(MODE_ENDLESS_DAILY, day), 2);
    for (int i = 0; i < book.count; i++) {
        CHECK_INT(book.entries[i].score, i + 1);
    }
    CHECK_INT(daily_streak(&book, MODE_DAILY, day), 1);
    const ScoreEntry latest = {.score = 80, .maze = 9, .date = day};
    CHECK_TEXT(daily_line(&book, MODE_ENDLESS_DAILY, &latest).text,
               "Snake endless 2026-01-02: 80 points, maze 9, 2 days in a row. "
               "Your turn: snake endless --daily");
    scores_free(&book);
}

int main(void)
{
    RUN(the_day_before_knows_months_and_leap_years);
    RUN(a_streak_lasts_until_a_whole_day_is_missed);
    RUN(the_line_has_the_best_of_the_day_and_any_streak);
    RUN(the_newest_day_comes_first);
    RUN(the_two_daily_games_keep_their_days_apart);
    return check_report();
}

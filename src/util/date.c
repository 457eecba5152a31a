#include "util/date.h"

#include "util/buffer.h"

DateText date_text(Date date)
{
    DateText result = {""};
    APPEND(result.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return result;
}

static int days_in_month(int year, int month)
{
    if (month == 2) {
        const bool is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        return is_leap_year ? 29 : 28;
    }
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

Date date_day_before(Date date)
{
    if (date.day > 1) {
        return (Date){date.year, date.month, date.day - 1};
    }
    if (date.month > 1) {
        return (Date){date.year, date.month - 1, days_in_month(date.year, date.month - 1)};
    }
    return (Date){date.year - 1, 12, 31};
}

bool date_parse(Span text, Date *date)
{
    Span year;
    Span month;
    Span day;
    return span_split(text, "-", &year, &text) && span_split(text, "-", &month, &day) &&
           span_to_int(year, 0, 9999, &date->year) && span_to_int(month, 0, 12, &date->month) &&
           span_to_int(day, 0, 31, &date->day);
}

#include "util/date.h"

#include "util/buffer.h"

DateText date_text(Date date)
{
    DateText result = {""};
    APPEND(result.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return result;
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

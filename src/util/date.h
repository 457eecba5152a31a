/* A day of the calendar. */
#ifndef UTIL_DATE_H
#define UTIL_DATE_H

#include "util/span.h"

/* All zero stands for no date. */
typedef struct {
    int year, month, day;
} Date;

typedef struct {
    char text[16];
} DateText;

/* Formats the date as YYYY-MM-DD. */
DateText date_text(Date date);

Date date_day_before(Date date);

/* Reads what date_text writes. */
bool date_parse(Span text, Date *date);

#endif

/* What a guest is shown of the people at a server. */
#ifndef SCREENS_ONLINE_PEOPLE_VIEW_H
#define SCREENS_ONLINE_PEOPLE_VIEW_H

#include "net/guest/guest.h"
#include "ui/label.h"

/* The lobby has a row for each seat, and then one for each person who has none. */
int people_view_rows(const Guest *guest);

/* The person in that row, or NULL for a seat that nobody is in. */
const Person *people_view_person(const Guest *guest, int row);

/* The role, the delay and the wins of that row, in columns. */
Label people_view_detail(const Guest *guest, int row);

/* Says how many have no seat, and what that means for this guest. It may be empty. */
Label people_view_summary(const Guest *guest);

/* The three with most wins, or nothing if nobody here has won. It is shown after a match, as a
 * rematch skips the lobby. */
Label people_view_wins(const People *people);

#endif

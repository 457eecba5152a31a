#include "screens/online/people_view.h"

#include "screens/online/state.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WINNERS_SHOWN = 3 };

static int count_in_place(const People *people, int place)
{
    int count = 0;
    for (int i = 0; i < people->count; i++) {
        if (people->list[i].place == place) {
            count++;
        }
    }
    return count;
}

int people_view_rows(const Guest *guest)
{
    return guest->match.snakes + count_in_place(&guest->people, PLACE_WAITING) +
           count_in_place(&guest->people, PLACE_WATCHING);
}

const Person *people_view_person(const Guest *guest, int row)
{
    const People *people = &guest->people;
    if (row < guest->match.snakes) {
        return people_find_seated(people, row);
    }
    int next_row = guest->match.snakes;
    for (int i = 0; i < people->count; i++) {
        if (people->list[i].place >= PLACE_WAITING) {
            if (next_row == row) {
                return &people->list[i];
            }
            next_row++;
        }
    }
    return NULL;
}

static const char *role_of(const Guest *guest, const Person *person)
{
    if (person == &guest->people.list[guest->people.own]) {
        return "you";
    }
    if (person->place >= PLACE_WAITING) {
        return person->place == PLACE_WAITING ? "next" : "watches";
    }
    const Presence presence = guest->match.members[person->place].presence;
    return presence == PRESENCE_HERE ? "plays" : presence_names[presence];
}

Label people_view_detail(const Guest *guest, int row)
{
    const Person *person = people_view_person(guest, row);
    Label detail = {0};
    if (person) {
        label_set(&detail, ROLE_DIM, "%-7s %4d ms", role_of(guest, person), person->round_trip_ms);
        label_add(&detail, ROLE_PLAIN, " %3d %-4s", person->wins,
                  person->wins == 1 ? "win" : "wins");
    } else {
        label_set(&detail, ROLE_DIM, "bot");
    }
    return detail;
}

Label people_view_summary(const Guest *guest)
{
    const int waiting = count_in_place(&guest->people, PLACE_WAITING);
    const int watching = count_in_place(&guest->people, PLACE_WATCHING);
    Label summary = {0};
    if (guest->match.own == SNAKE_NOBODY) {
        const bool watches = guest->invitation.intent == INTENT_WATCH;
        label_set(&summary, ROLE_PLAIN, watches ? "You only watch" : "You sit out the next match");
    }
    if (waiting > 0) {
        label_next_item(&summary);
        label_add(&summary, ROLE_DIM, "%d in line", waiting);
    }
    if (watching > 0) {
        label_next_item(&summary);
        label_add(&summary, ROLE_DIM, "%d watching", watching);
    }
    return summary;
}

/* Names break ties, as qsort may put equals in any order. */
static int compare_wins(const void *left, const void *right)
{
    const Person *a = left;
    const Person *b = right;
    return a->wins != b->wins ? b->wins - a->wins : strcmp(a->name.text, b->name.text);
}

Label people_view_wins(const People *people)
{
    People ranked = *people;
    qsort(ranked.list, (size_t)ranked.count, sizeof ranked.list[0], compare_wins);
    Label wins = {0};
    for (int i = 0; i < smaller(ranked.count, MOST_WINNERS_SHOWN) && ranked.list[i].wins > 0; i++) {
        const Span name = online_short_name(ranked.list[i].name.text);
        label_next_item(&wins);
        label_add(&wins, ROLE_DIM, "%s", i == 0 ? "Wins: " : "");
        label_add(&wins, ROLE_PLAIN, "%.*s %d", (int)name.length, name.start, ranked.list[i].wins);
    }
    return wins;
}

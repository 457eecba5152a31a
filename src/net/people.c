#include "net/people.h"

#include "net/echo.h"

#include <limits.h>

static const char *const place_names[] = {"0", "1", "2", "3", "4", "5", "waits", "watches"};
_Static_assert(COUNT_OF(place_names) == PLACE_COUNT, "every place must have a name");

int people_count_players(const People *people)
{
    int players = 0;
    for (int i = 0; i < people->count; i++) {
        if (people->list[i].place != PLACE_WATCHING) {
            players++;
        }
    }
    return players;
}

const Person *people_find_seated(const People *people, int snake)
{
    for (int i = 0; i < people->count; i++) {
        if (people->list[i].place == snake) {
            return &people->list[i];
        }
    }
    return NULL;
}

void people_add_lines(Buffer *lines, const People *people)
{
    for (int i = 0; i < people->count; i++) {
        const Person *person = &people->list[i];
        buffer_format(lines, "person %s %d %d %s\n", place_names[person->place],
                      person->round_trip_ms, person->wins, person->name.text);
    }
}

bool people_read_person(People *people, Span words)
{
    Person person = {.place = span_find(span_take_word(&words), place_names, PLACE_COUNT)};
    if (people->count == MAX_PEOPLE || person.place < 0 ||
        !span_to_int(span_take_word(&words), 0, LONGEST_ROUND_TRIP_MS, &person.round_trip_ms) ||
        !span_to_int(span_take_word(&words), 0, INT_MAX, &person.wins)) {
        return false;
    }
    person.name = name_from(words);
    people->list[people->count++] = person;
    return true;
}

#include "draw/roster.h"

#include "util/utf8.h"

Roster roster_of(const Record *record)
{
    /* A theme can change a snake's colour, so a bot is named after a species and not a colour. */
    static const char *const bots[SNAKE_MAX_SNAKES] = {"Adder", "Boa",   "Cobra",
                                                       "Mamba", "Krait", "Viper"};
    const int snakes = record->games[0].rules.snakes;
    Roster roster = {0};
    int humans = 0;
    for (int snake = 0; snake < snakes; snake++) {
        if (record->players[snake].kind == PLAYER_HUMAN) {
            humans++;
            APPEND(roster.names[snake], "P%d", humans);
            roster.yours |= ONLY(snake);
        } else {
            const bool is_rival = snakes == 2 && record_humans(record) == 1;
            APPEND(roster.names[snake], "%s", is_rival ? "Rival" : bots[snake]);
        }
    }
    return roster;
}

bool roster_is_you(const Roster *roster, int snake)
{
    return roster->yours == ONLY(snake);
}

int roster_your_snake(const Roster *roster, int which)
{
    /* The loop stops at the snake that was asked for, or else ends with your last one. */
    int found = SNAKE_NOBODY;
    for (int snake = 0; snake < SNAKE_MAX_SNAKES && which >= 0; snake++) {
        if (roster->yours & ONLY(snake)) {
            found = snake;
            which--;
        }
    }
    return found;
}

void roster_add_name(const Roster *roster, int snake, int max_width, Label *label)
{
    enum { END_WIDTH = 2 };
    const char *name = roster_is_you(roster, snake) ? "You" : roster->names[snake];
    if (utf8_width(name) <= max_width) {
        label_add(label, role_of_name(snake), "%s", name);
        return;
    }
    Span end = span_of(name);
    const Span start = text_take_row(&end, max_width - 1 - END_WIDTH);
    while (end.length > 0 && utf8_width(end.start) > END_WIDTH) {
        utf8_take(&end);
    }
    label_add(label, role_of_name(snake), "%.*s~%s", (int)start.length, start.start, end.start);
}

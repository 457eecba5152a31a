#include "cli/repeat.h"

#include "cli/arguments.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool needs_quotes(const char *word)
{
    for (const char *next = word; *next; next++) {
        if (!isalnum((unsigned char)*next) && !strchr("-_=+.,/", *next)) {
            return true;
        }
    }
    return word[0] == '\0';
}

/* Prints a space, and the word in a form that a shell reads back unchanged. */
static void print_word(const char *word)
{
    if (!needs_quotes(word)) {
        printf(" %s", word);
        return;
    }
    printf(" '");
    for (const char *next = word; *next; next++) {
        if (*next == '\'') {
            printf("'\\''");
        } else {
            putchar(*next);
        }
    }
    putchar('\'');
}

void repeat_print_command(const Options *options, uint64_t seed, const int seating[])
{
    const char *players[SNAKE_MAX_SNAKES] = {0};
    int player_count = 0;
    printf("snake sim --seed %" PRIu64, seed);
    TypedOption typed;
    for (int next = 0; arguments_next_option(options, &next, &typed);) {
        if (option_is(typed.spec, OPTION_PLAYER)) {
            players[player_count++] = typed.value;
        } else if (!option_is(typed.spec, OPTION_SEED) && !option_is(typed.spec, OPTION_GAMES) &&
                   !option_is(typed.spec, OPTION_RECORD)) {
            print_word(typed.word);
            if (typed.value_is_apart) {
                print_word(typed.value);
            }
        }
    }
    for (int snake = 0; snake < player_count; snake++) {
        print_word("--player");
        print_word(players[seating[snake] - 1]);
    }
    putchar('\n');
}

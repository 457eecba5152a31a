#include "cli/commands.h"

#include "util/buffer.h"

#include <stdio.h>

static const char usage[] =
    "Usage: snake [options]            play\n"
    "       snake campaign             play through the built-in levels\n"
    "       snake duel [--rival WHO]   play against the computer or a friend\n"
    "       snake demo                 watch the autopilot\n"
    "       snake resume               go on with the game you left\n"
    "       snake scores [--json]      list the best games\n"
    "       snake levels               list the levels\n"
    "       snake replay [FILE]        watch a recording, or the last game\n"
    "       snake sim [options]        run the rules with no terminal\n"
    "\n"
    "Arrows, WASD or hjkl steer. Space pauses, m opens the menu, ? lists the keys\n"
    "and q saves the game and quits.\n";

static const char *const headings[OPTION_COUNT] = {
    [OPTION_SIZE] = "The game",
    [OPTION_THEME] = "The look",
    [OPTION_CHECK] = "Without a terminal",
    [OPTION_HELP] = "About",
};

Status command_help(void)
{
    fputs(usage, stdout);
    for (OptionId id = OPTION_SIZE; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &option_specs[id];
        if (headings[id]) {
            printf("\n%s:\n", headings[id]);
        }
        char form[40] = "";
        APPEND(form, "--%s %s", spec->name, spec->value ? spec->value : "");
        printf("  %-21s %s\n", form, spec->help);
    }
    puts("\nA switch is turned off by no-, as in --no-wrap. Options can be kept in\n"
         "~/.config/snake/config, as lines such as `size = 30x20`.");
    return STATUS_OK;
}

Status command_version(void)
{
    puts("snake " SNAKE_VERSION);
    return STATUS_OK;
}

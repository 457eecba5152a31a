/* `snake --help` and `snake COMMAND --help`. */
#include "cli/commands.h"

#include "util/buffer.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_COLUMNS = 79,
    INDENT = 2,
    NAME_COLUMNS = 23,
    HELP_COLUMNS = LINE_COLUMNS - INDENT - NAME_COLUMNS
};

static void print_row(const char *name, const char *value, const char *help)
{
    Phrase form = {""};
    APPEND(form.text, "%s %s", name, value ? value : "");
    printf("%*s%-*s%s", INDENT, "", NAME_COLUMNS, form.text, help);
}

static void print_option(const Field *field)
{
    Phrase flag = {"--"};
    APPEND(flag.text, "%s", field->name);
    print_row(flag.text, field->value, field->help);
    /* The values are listed if there is a range, unless a placeholder such as `1..9` shows it. */
    if (field->high > 0 && !strstr(field->value, "..")) {
        const Phrase values = field_allowed(field);
        const bool fits = strlen(field->help) + strlen(": ") + strlen(values.text) <= HELP_COLUMNS;
        printf(":%s%s", fits ? " " : "\n      ", values.text);
    }
    putchar('\n');
}

static Phrase command_form(const CommandSpec *spec)
{
    Phrase form = {"snake "};
    APPEND(form.text, "%s", spec->name);
    if (spec->argument) {
        APPEND(form.text, spec->needs_argument ? " %s" : " [%s]", spec->argument);
    }
    return form;
}

static void print_overview(void)
{
    puts("Usage: snake [COMMAND] [options]\n\n"
         "Arrows, WASD or hjkl steer. Space pauses, m opens the menu, ? lists the keys\n"
         "and q saves the game and quits.\n");
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const CommandSpec *spec = &command_specs[command];
        print_row(command_form(spec).text, NULL, spec->help);
        putchar('\n');
    }
    puts("\n`snake COMMAND --help` lists a command's options. With no command, they are:");
}

Status command_help(const Options *options)
{
    const CommandSpec *command = &command_specs[options->command];
    if (options->names_command) {
        printf("Usage: %s [options]\n       %s\n\n", command_form(command).text, command->help);
    } else {
        print_overview();
    }
    for (int i = 0; i < SPEC_COUNT; i++) {
        const OptionSpec *spec = &option_specs()[i];
        if (spec->commands & ONLY(options->command)) {
            print_option(&spec->field);
        }
    }
    printf("\nA switch is turned off by no-, as in --no-wrap. ");
    if (options->command == COMMAND_SIM) {
        puts("`sim` reads no settings.");
    } else {
        puts("Options can be kept in\n~/.config/snake/config, as lines such as `size = 30x20`.");
    }
    return STATUS_OK;
}

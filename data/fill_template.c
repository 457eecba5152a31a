/* Usage: fill_template TEMPLATE RESULT
 * Copies a template, with the game's own tables in place of a line that asks for them:
 *
 *     @MAN_OPTIONS@   an entry of the man page for each option
 *     @SHELL_ROWS@    a call for each command and option, which bash, zsh and fish read alike:
 *                         _snake_command NAME ARGUMENT HELP
 *                         _snake_option --NAME COMMANDS switch|word|file|level VALUES HELP
 */
#include "cli/options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In roff a bare `-` is a typographic hyphen, which a reader could not paste into a shell. */
static void print_roff(const char *text)
{
    for (; *text; text++) {
        if (*text == '-') {
            putchar('\\');
        }
        putchar(*text);
    }
}

static void print_man_option(const OptionSpec *spec)
{
    const Field *field = &spec->field;
    printf(".TP\n.%s \\-\\-", field->value ? "BI" : "B");
    print_roff(field->name);
    if (field->value) {
        printf(" \" %s\"", field->value);
    }
    printf("\n%c", toupper((unsigned char)field->help[0]));
    print_roff(field->help + 1);
    puts(".");
    if (field->value && field_allowed(field).text[0] && field->type != &path_type) {
        printf("Use %s.\n", field_allowed(field).text);
    }
    if (field->value && spec->source == FROM_RULES) {
        printf("The default is %s.\n", rule_specs[spec->row].standard);
    }
    if (spec->commands != ALL_BELOW(COMMAND_COUNT)) {
        printf("It goes with\n%s.\n", commands_list(spec->commands).text);
    }
}

static const char *kind_of_value(const OptionSpec *spec)
{
    if (option_is(spec, OPTION_LEVEL)) {
        return "level";
    }
    if (spec->field.type == &path_type) {
        return "file";
    }
    return field_is_switch(&spec->field) ? "switch" : "word";
}

static void print_shell_option(const OptionSpec *spec)
{
    const char *separator = "";
    printf("_snake_option --%s \"", spec->field.name);
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (spec->commands & ONLY(command)) {
            printf("%s%s", separator, command_specs[command].name);
            separator = " ";
        }
    }
    printf("\" %s \"", kind_of_value(spec));
    for (int i = 0; spec->field.value && field_offer(&spec->field, i).text[0]; i++) {
        printf("%s%s", i > 0 ? " " : "", field_offer(&spec->field, i).text);
    }
    printf("\" \"%s\"\n", spec->field.help);
}

static void print_line(const char *line)
{
    if (strstr(line, "@MAN_OPTIONS@")) {
        for (int i = 0; i < SPEC_COUNT; i++) {
            print_man_option(&option_specs()[i]);
        }
    } else if (strstr(line, "@SHELL_ROWS@")) {
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            const CommandSpec *spec = &command_specs[command];
            printf("_snake_command %s \"%s\" \"%s\"\n", spec->name,
                   spec->argument ? spec->argument : "", spec->help);
        }
        for (int i = 0; i < SPEC_COUNT; i++) {
            print_shell_option(&option_specs()[i]);
        }
    } else {
        fputs(line, stdout);
    }
}

int main(int argc, char *argv[])
{
    if (argc != 3 || !freopen(argv[1], "r", stdin) || !freopen(argv[2], "w", stdout)) {
        fputs("fill_template: it takes a template to read and a file to write\n", stderr);
        return EXIT_FAILURE;
    }
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        print_line(line);
    }
    return ferror(stdin) || fclose(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* The command line. */
#include "cli/options.h"

#include <string.h>

/* One option as it was typed. */
typedef struct {
    Option option; /* OPTION_COUNT if there is no such option */
    bool negated;
    const char *attached; /* the value after `=`, or NULL */
} Flag;

Phrase commands_list(Set commands)
{
    Phrase list = {""};
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (commands & ONLY(command)) {
            phrase_add_to_list(&list, command_specs[command].name, commands >> command == 1);
        }
    }
    return list;
}

static Command find_command(const char *word)
{
    Command command = 0;
    while (command < COMMAND_COUNT && !span_is(span_of(word), command_specs[command].name)) {
        command++;
    }
    return command;
}

static bool is_flag(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0';
}

/* Of two options with one name, the command decides. */
static Option find_option(Span name, Command command)
{
    Option found = OPTION_COUNT;
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (span_is(name, option_spec(option).field.name) &&
            (found == OPTION_COUNT || (option_spec(option).commands & ONLY(command)))) {
            found = option;
        }
    }
    return found;
}

static Flag read_flag(const char *argument, Command command)
{
    const char *equals = strchr(argument, '=');
    Span name = {argument, equals ? (size_t)(equals - argument) : strlen(argument)};
    Flag flag = {.option = OPTION_COUNT, .attached = equals ? equals + 1 : NULL};
    if (span_is(name, "-h")) {
        flag.option = OPTION_HELP;
    } else if (span_take_prefix(&name, "--")) {
        flag.negated = span_take_prefix(&name, "no-");
        flag.option = find_option(name, command);
    }
    if (flag.option != OPTION_COUNT && flag.negated &&
        (option_spec(flag.option).field.value || equals)) {
        flag.option = OPTION_COUNT;
    }
    return flag;
}

/* An option is never taken as a value: `--record --json` lacks a file, and does not name one. */
static bool takes_next_argument(Flag flag, const char *next)
{
    return option_spec(flag.option).field.value && !flag.attached && next &&
           strncmp(next, "--", 2) != 0;
}

static bool report_stray_word(const char *word, bool has_command, Problem *problem)
{
    if (has_command) {
        return problem_set(problem, "%.60s: unexpected argument; `snake --help` shows the usage",
                           word);
    }
    return problem_set(problem, "`%.60s` is not a command: use %s", word,
                       commands_list(ALL_BELOW(COMMAND_COUNT)).text);
}

/* The first pass, as the command may come after options whose meaning depends on it. */
static bool read_words(int count, const char *const arguments[], Options *options, Problem *problem)
{
    for (int i = 0; i < count; i++) {
        const char *word = arguments[i];
        const Command command = find_command(word);
        if (is_flag(word)) {
            const Flag flag = read_flag(word, COMMAND_PLAY);
            if (flag.option == OPTION_COUNT) {
                return problem_set(problem, "%.60s: no such option; `snake --help` lists them",
                                   word);
            }
            i += takes_next_argument(flag, i + 1 < count ? arguments[i + 1] : NULL);
        } else if (!options->names_command && command < COMMAND_COUNT) {
            options->command = command;
            options->names_command = true;
        } else if (!options->names_command && strcmp(word, "help") == 0) {
            options->help = true;
        } else if (command_specs[options->command].argument && !options->argument) {
            options->argument = word;
        } else {
            return report_stray_word(word, options->names_command, problem);
        }
    }
    return true;
}

/* The commands that take an option of this name, which may be two rows of the table. */
static Set commands_taking(const char *name)
{
    Set commands = 0;
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (strcmp(option_spec(option).field.name, name) == 0) {
            commands |= option_spec(option).commands;
        }
    }
    return commands;
}

static bool set_flag(Options *options, Flag flag, const char *value, Problem *problem)
{
    const Field field = option_spec(flag.option).field;
    if (!(option_spec(flag.option).commands & ONLY(options->command))) {
        return problem_set(problem, "--%s%s does not apply to %s: use it with %s",
                           flag.negated ? "no-" : "", field.name,
                           command_specs[options->command].name,
                           commands_list(commands_taking(field.name)).text);
    }
    if (!value) {
        return problem_set(problem, "--%s needs a value: %s", field.name,
                           field_allowed(&field).text[0] ? field_allowed(&field).text : field.help);
    }
    options->given |= ONLY(flag.option);
    options->negated &= ~ONLY(flag.option);
    options->negated |= flag.negated ? ONLY(flag.option) : 0;
    return option_set(options, flag.option, span_of(value), problem) ||
           problem_set(problem, "--%s: %s", field.name, problem->text);
}

static bool read_flags(int count, const char *const arguments[], Options *options, Problem *problem)
{
    for (int i = 0; i < count; i++) {
        if (!is_flag(arguments[i])) {
            continue;
        }
        const Flag flag = read_flag(arguments[i], options->command);
        const char *value = flag.attached;
        if (takes_next_argument(flag, i + 1 < count ? arguments[i + 1] : NULL)) {
            value = arguments[++i];
        } else if (!value && !option_spec(flag.option).field.value) {
            value = flag.negated ? "no" : "yes";
        }
        if (!set_flag(options, flag, value, problem)) {
            return false;
        }
    }
    return true;
}

static const char *prefix_as_typed(const Options *options, Option option)
{
    return options->negated & ONLY(option) ? "--no-" : "--";
}

static bool check_conflicts(const Options *options, Problem *problem)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const Option other = option_conflict(options, option);
        if (other != OPTION_COUNT && option_binds(options, option)) {
            return problem_set(problem, "%s%s and %s%s cannot be used together",
                               prefix_as_typed(options, option), option_spec(option).field.name,
                               prefix_as_typed(options, other), option_spec(other).field.name);
        }
    }
    return true;
}

bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem)
{
    return read_words(count, arguments, options, problem) &&
           read_flags(count, arguments, options, problem) && check_conflicts(options, problem);
}

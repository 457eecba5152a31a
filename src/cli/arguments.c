/* The command may come after options whose meaning depends on it. So the arguments are read twice:
 * first for the command and its argument, and then for the options. */
#include "cli/arguments.h"

#include <string.h>

/* One option as it was typed. */
typedef struct {
    const OptionSpec *spec;
    bool is_negated;      /* it was typed as --no-NAME */
    const char *attached; /* the value after `=`, or NULL */
} Flag;

/* Returns COMMAND_COUNT if there is no such command. */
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

/* Several options can share a name, as --player does. The command then decides between them. */
static const OptionSpec *find_option(Span name, Command command)
{
    const OptionSpec *found = NULL;
    for (int i = 0; i < SPEC_COUNT; i++) {
        const OptionSpec *spec = &option_specs()[i];
        if (span_is(name, spec->field.name) && (!found || (spec->commands & ONLY(command)))) {
            found = spec;
        }
    }
    return found;
}

static bool read_flag(const char *argument, Command command, Flag *flag, Problem *problem)
{
    const char *equals = strchr(argument, '=');
    Span name = {argument, equals ? (size_t)(equals - argument) : strlen(argument)};
    *flag = (Flag){.attached = equals ? equals + 1 : NULL};
    if (span_is(name, "-h")) {
        flag->spec = find_option(span_of("help"), command);
    } else if (span_take_prefix(&name, "--")) {
        flag->is_negated = span_take_prefix(&name, "no-");
        flag->spec = find_option(name, command);
    }
    /* Only a switch has a --no- form, and that form takes no value. */
    if (!flag->spec ||
        (flag->is_negated && (!field_is_switch(&flag->spec->field) || flag->attached))) {
        problem_set(problem, "%.60s: no such option; `snake --help` lists them", argument);
        return false;
    }
    return true;
}

/* Another option is never taken as the value: `--record --json` lacks a file name. */
static bool takes_as_value(Flag flag, const char *next_argument)
{
    return !field_is_switch(&flag.spec->field) && !flag.attached &&
           strncmp(next_argument, "--", 2) != 0;
}

static bool refuse_word(const char *word, bool has_command, Problem *problem)
{
    if (has_command) {
        return problem_set(problem, "%.60s: unexpected argument; `snake --help` shows the usage",
                           word);
    }
    return problem_set(problem, "`%.60s` is not a command: use %s", word,
                       commands_list(ALL_BELOW(COMMAND_COUNT)).text);
}

/* The first pass, which skips the options and their values. Whether an option takes a value does
 * not depend on the command, so the options are looked up as if the command were `play`. */
static bool read_command(int count, const char *const arguments[], Options *options,
                         Problem *problem)
{
    for (int i = 0; i < count; i++) {
        const char *word = arguments[i];
        const Command command = find_command(word);
        if (is_flag(word)) {
            Flag flag;
            if (!read_flag(word, COMMAND_PLAY, &flag, problem)) {
                return false;
            }
            if (i + 1 < count && takes_as_value(flag, arguments[i + 1])) {
                i++;
            }
        } else if (!options->names_command && command < COMMAND_COUNT) {
            options->command = command;
            options->names_command = true;
        } else if (!options->names_command && strcmp(word, "help") == 0) {
            options->help = true;
        } else if (command_specs[options->command].argument && !options->argument) {
            options->argument = word;
        } else {
            return refuse_word(word, options->names_command, problem);
        }
    }
    return true;
}

/* Returns the commands that take any option of this name. */
static Set commands_taking(const char *name)
{
    Set commands = 0;
    for (int i = 0; i < SPEC_COUNT; i++) {
        const OptionSpec *spec = &option_specs()[i];
        if (strcmp(spec->field.name, name) == 0) {
            commands |= spec->commands;
        }
    }
    return commands;
}

static const char *prefix_of(Flag flag)
{
    return flag.is_negated ? "--no-" : "--";
}

static bool apply_flag(Options *options, Flag flag, const char *value, Problem *problem)
{
    const Field *field = &flag.spec->field;
    if (!(flag.spec->commands & ONLY(options->command))) {
        return problem_set(problem, "%s%s does not apply to %s: use it with %s", prefix_of(flag),
                           field->name, command_specs[options->command].name,
                           commands_list(commands_taking(field->name)).text);
    }
    if (!value) {
        const Phrase allowed = field_allowed(field);
        return problem_set(problem, "--%s needs a value: %s", field->name,
                           allowed.text[0] ? allowed.text : field->help);
    }
    options->given[flag.spec->source] |= ONLY(flag.spec->row);
    return option_apply(options, flag.spec, span_of(value), problem) ||
           problem_set(problem, "--%s: %s", field->name, problem->text);
}

/* The second pass. `typed` has the order of option_specs(), and notes how each option was last
 * typed, so that a message about a conflict can quote it. */
static bool read_flags(int count, const char *const arguments[], Options *options,
                       Flag typed[SPEC_COUNT], Problem *problem)
{
    for (int i = 0; i < count; i++) {
        if (!is_flag(arguments[i])) {
            continue;
        }
        Flag flag;
        if (!read_flag(arguments[i], options->command, &flag, problem)) {
            return false;
        }
        const char *value = flag.attached;
        if (i + 1 < count && takes_as_value(flag, arguments[i + 1])) {
            i++;
            value = arguments[i];
        } else if (!value && field_is_switch(&flag.spec->field)) {
            value = flag.is_negated ? "no" : "yes";
        }
        if (!apply_flag(options, flag, value, problem)) {
            return false;
        }
        typed[flag.spec - option_specs()] = flag;
    }
    return true;
}

static bool check_conflicts(const Options *options, const Flag typed[SPEC_COUNT], Problem *problem)
{
    const OptionSpec *specs = option_specs();
    for (int i = 0; i < SPEC_COUNT; i++) {
        const OptionSpec *other = option_conflict(options, &specs[i]);
        if (other && option_is_in_force(options, &specs[i])) {
            return problem_set(problem, "%s%s and %s%s cannot be used together",
                               prefix_of(typed[i]), specs[i].field.name,
                               prefix_of(typed[other - specs]), other->field.name);
        }
    }
    return true;
}

bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem)
{
    options->words = arguments;
    options->word_count = count;
    Flag typed[SPEC_COUNT] = {0};
    return read_command(count, arguments, options, problem) &&
           read_flags(count, arguments, options, typed, problem) &&
           check_conflicts(options, typed, problem);
}

bool arguments_next_option(const Options *options, int *next, TypedOption *typed)
{
    while (*next < options->word_count) {
        const char *word = options->words[(*next)++];
        Flag flag;
        Problem unused;
        if (is_flag(word) && read_flag(word, options->command, &flag, &unused)) {
            *typed = (TypedOption){.spec = flag.spec, .word = word, .value = flag.attached};
            if (*next < options->word_count && takes_as_value(flag, options->words[*next])) {
                typed->value = options->words[(*next)++];
                typed->value_is_apart = true;
            }
            return true;
        }
    }
    return false;
}

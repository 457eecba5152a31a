#include "cli/arguments.h"

#include "util/buffer.h"

#include <string.h>

/* One option as it was typed. */
typedef struct {
    OptionId id; /* OPTION_COUNT if there is no such option */
    bool negated;
    const char *attached; /* the value after `=`, or NULL */
} Flag;

typedef struct {
    char text[128];
} CommandList;

/* As in `scores, replay or sim`. */
static CommandList list_commands(Set commands)
{
    CommandList list = {""};
    for (Command command = COMMAND_PLAY; command < COMMAND_COUNT; command++) {
        if (commands & ONLY(command)) {
            commands &= ~ONLY(command);
            const char *separator = commands ? ", " : " or ";
            APPEND(list.text, "%s%s", list.text[0] ? separator : "", command_names[command]);
        }
    }
    return list;
}

static bool is_flag(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0';
}

/* Of two options with one name, the command decides. */
static OptionId find_option(Span name, Command command)
{
    OptionId found = OPTION_COUNT;
    for (OptionId id = OPTION_SIZE; id < OPTION_COUNT; id++) {
        if (span_is(name, option_specs[id].name) &&
            (found == OPTION_COUNT || (option_specs[id].commands & ONLY(command)))) {
            found = id;
        }
    }
    return found;
}

static Flag read_flag(const char *argument, Command command)
{
    const char *equals = strchr(argument, '=');
    Span name = {argument, equals ? (size_t)(equals - argument) : strlen(argument)};
    Flag flag = {.id = OPTION_COUNT, .attached = equals ? equals + 1 : NULL};
    if (span_is(name, "-h")) {
        flag.id = OPTION_HELP;
    } else if (span_take_prefix(&name, "--")) {
        flag.negated = span_take_prefix(&name, "no-");
        flag.id = find_option(name, command);
    }
    if (flag.id != OPTION_COUNT && flag.negated && (option_specs[flag.id].value || equals)) {
        flag.id = OPTION_COUNT;
    }
    return flag;
}

/* An option is never taken as a value: `--record --json` lacks a file, and does not name one. */
static bool takes_next_argument(Flag flag, const char *next)
{
    return option_specs[flag.id].value && !flag.attached && next && strncmp(next, "--", 2) != 0;
}

static bool report_stray_word(const char *word, bool has_command, Problem *problem)
{
    if (has_command) {
        return problem_set(problem, "%.60s: unexpected argument; `snake --help` shows the usage",
                           word);
    }
    return problem_set(problem, "`%.60s` is not a command: use %s", word,
                       list_commands(EVERY_COMMAND).text);
}

/* The first pass, as the command may come after options whose meaning depends on it. */
static bool read_words(int count, const char *const arguments[], Options *options, Problem *problem)
{
    bool has_command = false;
    for (int i = 0; i < count; i++) {
        const char *word = arguments[i];
        const int command = span_find(span_of(word), command_names, COMMAND_COUNT);
        if (is_flag(word)) {
            const Flag flag = read_flag(word, COMMAND_PLAY);
            if (flag.id == OPTION_COUNT) {
                return problem_set(problem, "%.60s: no such option; `snake --help` lists them",
                                   word);
            }
            i += takes_next_argument(flag, i + 1 < count ? arguments[i + 1] : NULL);
        } else if (!has_command && command >= 0) {
            options->command = (Command)command;
            has_command = true;
        } else if (!has_command && strcmp(word, "help") == 0) {
            options->help = true;
        } else if (options->command == COMMAND_REPLAY && !options->file) {
            options->file = word;
        } else {
            return report_stray_word(word, has_command, problem);
        }
    }
    return true;
}

/* The commands that take an option of this name, which may be two rows of the table. */
static Set commands_taking(const char *name)
{
    Set commands = 0;
    for (OptionId id = OPTION_SIZE; id < OPTION_COUNT; id++) {
        if (strcmp(option_specs[id].name, name) == 0) {
            commands |= option_specs[id].commands;
        }
    }
    return commands;
}

static bool set_flag(Options *options, Flag flag, const char *value, Problem *problem)
{
    const OptionSpec *spec = &option_specs[flag.id];
    if (!(spec->commands & ONLY(options->command))) {
        return problem_set(problem, "--%s%s does not apply to %s: use it with %s",
                           flag.negated ? "no-" : "", spec->name, command_names[options->command],
                           list_commands(commands_taking(spec->name)).text);
    }
    if (!value) {
        return problem_set(problem, "--%s needs a value: %s", spec->name,
                           spec->allowed ? spec->allowed : spec->help);
    }
    options->given |= ONLY(flag.id);
    options->negated &= ~ONLY(flag.id);
    options->negated |= flag.negated ? ONLY(flag.id) : 0;
    return option_set(options, flag.id, span_of(value), problem) ||
           problem_set(problem, "--%s: %s", spec->name, problem->text);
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
        } else if (!value && !option_specs[flag.id].value) {
            value = flag.negated ? "no" : "yes";
        }
        if (!set_flag(options, flag, value, problem)) {
            return false;
        }
    }
    return true;
}

static const char *prefix_as_typed(const Options *options, OptionId id)
{
    return options->negated & ONLY(id) ? "--no-" : "--";
}

static bool check_conflicts(const Options *options, Problem *problem)
{
    for (OptionId id = OPTION_SIZE; id < OPTION_COUNT; id++) {
        const OptionId other = option_conflict(options, id);
        if (other != OPTION_COUNT && option_binds(options, id)) {
            return problem_set(problem, "%s%s and %s%s cannot be used together",
                               prefix_as_typed(options, id), option_specs[id].name,
                               prefix_as_typed(options, other), option_specs[other].name);
        }
    }
    return true;
}

bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem)
{
    return read_words(count, arguments, options, problem) &&
           read_flags(count, arguments, options, problem) && check_conflicts(options, problem);
}

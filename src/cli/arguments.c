#include "cli/arguments.h"

#include <string.h>

/* One option as it was typed. */
typedef struct {
    OptionId id; /* OPTION_COUNT if there is no such option */
    bool negated;
    const char *attached; /* the value after `=`, or NULL */
} Flag;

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

static bool takes_next_argument(Flag flag)
{
    return flag.id != OPTION_COUNT && option_specs[flag.id].value && !flag.attached;
}

static bool report_unknown(const char *argument, Problem *problem)
{
    return problem_set(problem, "%.60s: no such option; `snake --help` lists them", argument);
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
                return report_unknown(word, problem);
            }
            i += takes_next_argument(flag);
        } else if (!has_command && command >= 0) {
            options->command = (Command)command;
            has_command = true;
        } else if (!has_command && strcmp(word, "help") == 0) {
            options->help = true;
        } else if (options->command == COMMAND_REPLAY && !options->file) {
            options->file = word;
        } else {
            return problem_set(problem, "%.60s: %s; `snake --help` shows the usage", word,
                               has_command ? "unexpected argument" : "no such command");
        }
    }
    return true;
}

static bool set_flag(Options *options, Flag flag, const char *value, Problem *problem)
{
    const OptionSpec *spec = &option_specs[flag.id];
    if (!(spec->commands & ONLY(options->command))) {
        const bool plain = options->command == COMMAND_PLAY;
        return problem_set(problem, "--%s does not apply to `snake%s%s`; see `snake --help`",
                           spec->name, plain ? "" : " ",
                           plain ? "" : command_names[options->command]);
    }
    if (!value) {
        return problem_set(problem, "--%s needs a value: %s", spec->name,
                           spec->allowed ? spec->allowed : spec->help);
    }
    options->given |= ONLY(flag.id);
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
        if (takes_next_argument(flag)) {
            value = ++i < count ? arguments[i] : NULL;
        } else if (!value) {
            value = flag.negated ? "no" : "yes";
        }
        if (!set_flag(options, flag, value, problem)) {
            return false;
        }
    }
    return true;
}

static bool check_conflicts(const Options *options, Problem *problem)
{
    for (OptionId id = OPTION_SIZE; id < OPTION_COUNT; id++) {
        const OptionId other = option_conflict(options, id);
        if (other != OPTION_COUNT && option_binds(options, id)) {
            return problem_set(problem, "--%s and --%s cannot be used together",
                               option_specs[id].name, option_specs[other].name);
        }
    }
    return true;
}

bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem)
{
    return read_words(count, arguments, options, problem) &&
           read_flags(count, arguments, options, problem) && check_conflicts(options, problem);
}

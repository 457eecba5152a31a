#include "cli/config.h"

#include "store/io/files.h"
#include "store/io/lines.h"

#include <string.h>

static Option find_setting(Span key)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (key_is(key, option_spec(option).field.name)) {
            return option;
        }
    }
    return key_is(key, "colour") ? OPTION_COLOR : OPTION_COUNT;
}

/* A binding's key is `key-up`, or just `up`. */
static Action find_action(Span key)
{
    span_take_prefix(&key, "key");
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (key_is(key, action_name(action))) {
            return action;
        }
    }
    return ACTION_NONE;
}

/* A switch may stand alone, as on the command line: `wrap`, `no-wrap`. */
static Pair complete_switch(Pair pair)
{
    Span name = value_without_comment(pair.key);
    span_take_prefix(&name, "--");
    const bool negated = span_take_prefix(&name, "no");
    const Option option = find_setting(name);
    if (pair.has_value || option == OPTION_COUNT || option_spec(option).field.value) {
        return pair;
    }
    return (Pair){name, span_of(negated ? "no" : "yes"), true};
}

static bool check_level(Span name, Problem *problem)
{
    Options trial = options_default();
    return option_set(&trial, OPTION_LEVEL, name, problem) &&
           options_use_level(&trial, &trial.settings.rules[MODE_CLASSIC], &(Notices){0}, problem);
}

/* The daily game and a ghost bring their own rules, and leave the file's to the menu's modes. */
static bool is_overruled(const Options *options, Option option)
{
    const Option flag = option_conflict(options, option);
    const bool is_for_the_menu =
        (Rule)option < RULE_COUNT && (flag == OPTION_DAILY || flag == OPTION_GHOST);
    return option_given(options, option) || (flag != OPTION_COUNT && !is_for_the_menu);
}

/* A line that a flag overrules is checked all the same, on options that are then thrown away. */
static bool apply_setting(Options *options, Option option, Span value, Problem *problem)
{
    const OptionSpec spec = option_spec(option);
    if (!spec.is_setting) {
        return problem_set(problem, "%s is for the command line only", spec.field.name);
    }
    Options unused;
    if (is_overruled(options, option)) {
        unused = options_default();
        options = &unused;
    }
    return ((option != OPTION_LEVEL || check_level(value, problem)) &&
            option_set(options, option, value, problem)) ||
           problem_set(problem, "%s: %s", spec.field.name, problem->text);
}

static bool apply_pair(Options *options, Pair pair, Problem *problem)
{
    pair = complete_switch(pair);
    if (!pair.has_value) {
        return problem_set(problem, "`%.*s` is not a `key = value` line", SPAN_QUOTE(pair.key));
    }
    const Span key = value_without_quotes(pair.key);
    const Span value = value_without_quotes(value_without_comment(pair.value));
    if (find_setting(key) != OPTION_COUNT) {
        return apply_setting(options, find_setting(key), value, problem);
    }
    if (find_action(key) != ACTION_NONE) {
        return keymap_bind(&options->settings.keymap, find_action(key), value, problem);
    }
    return problem_set(problem, "`%.*s` is not a setting", SPAN_QUOTE(key));
}

static void report(Problem *problem, const char *path, Notices *notices)
{
    problem_in_file(problem, path);
    notices_add(notices, "%s", problem->text);
}

void config_apply(Span text, const char *path, Options *options, Notices *notices)
{
    Problem problem;
    if (!text_check(text, &problem)) {
        report(&problem, path, notices);
        return;
    }
    Lines lines = lines_of(text);
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        if (!apply_pair(options, pair, &problem)) {
            problem_on_line(&problem, lines.number);
            report(&problem, path, notices);
        }
    }
}

void config_load(Options *options, Notices *notices)
{
    Path path;
    if (!path_of_config(&path)) {
        return;
    }
    Buffer text = {0};
    Problem problem;
    if (file_read_stored(path.text, MAX_CONFIG_BYTES, &text, &problem)) {
        config_apply(buffer_span(&text), path.text, options, notices);
    } else if (problem.kind != PROBLEM_MISSING) {
        report(&problem, path.text, notices);
    }
    buffer_free(&text);
}

ConfigChange config_change(const char *option, const char *value)
{
    ConfigChange change = {option, value, ""};
    Span action = span_of(option);
    if (span_take_prefix(&action, "key-")) {
        APPEND(change.replaces, "%s", action.start);
    } else {
        APPEND(change.replaces, strcmp(option, "speed") == 0 ? "tick" : "no-%s", option);
    }
    return change;
}

bool config_remember(const char *option, const char *value, Problem *problem)
{
    Path path;
    if (!path_of_config(&path)) {
        return problem_set(problem, "there is no home folder");
    }
    const ConfigChange change = config_change(option, value);
    return config_edit_file(path.text, &change, problem);
}

#include "cli/config.h"

#include "store/config_edit.h"
#include "store/files.h"
#include "store/lines.h"

#include <string.h>

static OptionId find_setting(Span key)
{
    for (OptionId id = OPTION_SIZE; id < OPTION_COUNT; id++) {
        if (key_is(key, option_specs[id].name)) {
            return id;
        }
    }
    return key_is(key, "colour") ? OPTION_COLOR : OPTION_COUNT;
}

/* A binding's key is `key-up`, or just `up`. */
static Action find_action(Span key)
{
    span_take_prefix(&key, "key");
    Action action = ACTION_UP;
    while (action < ACTION_NONE && !key_is(key, action_name(action))) {
        action++;
    }
    return action;
}

/* A switch may stand alone, as on the command line: `wrap`, `no-wrap`. */
static Pair complete_switch(Pair pair)
{
    Span name = value_without_comment(pair.key);
    span_take_prefix(&name, "--");
    const bool negated = span_take_prefix(&name, "no");
    const OptionId id = find_setting(name);
    if (pair.has_value || id == OPTION_COUNT || option_specs[id].value) {
        return pair;
    }
    return (Pair){name, span_of(negated ? "no" : "yes"), true};
}

/* It is tried on a copy, so that a line is checked even when a flag overrules it. */
static bool apply_setting(Options *options, OptionId id, Span value, Problem *problem)
{
    Options changed = *options;
    Rules unused;
    if (!option_specs[id].is_setting) {
        return problem_set(problem, "%s is for the command line only", option_specs[id].name);
    }
    if (!option_set(&changed, id, value, problem) ||
        (id == OPTION_LEVEL && !options_rules(&changed, &unused, problem))) {
        return problem_set(problem, "%s: %s", option_specs[id].name, problem->text);
    }
    if (!option_given(options, id) && option_conflict(options, id) == OPTION_COUNT) {
        *options = changed;
    }
    return true;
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
    if (file_read(path.text, MAX_CONFIG_BYTES, &text, &problem)) {
        config_apply(buffer_span(&text), path.text, options, notices);
    } else if (problem.kind != PROBLEM_MISSING) {
        report(&problem, path.text, notices);
    }
    buffer_free(&text);
}

bool config_remember(const char *option, const char *value, Problem *problem)
{
    Path path;
    if (!path_of_config(&path)) {
        return problem_set(problem, "there is no home folder");
    }
    char negation[32] = "no-";
    APPEND(negation, "%s", option);
    const ConfigChange change = {option, value, strcmp(option, "speed") == 0 ? "tick" : negation};
    return config_edit_file(path.text, &change, problem);
}

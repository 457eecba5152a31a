#include "cli/config.h"

#include "store/io/files.h"
#include "store/io/lines.h"

#include <string.h>

/* Returns NULL if no option has this name. */
static const OptionSpec *find_setting(Span key)
{
    if (key_is(key, "colour")) {
        key = span_of("color");
    }
    for (int i = 0; i < SPEC_COUNT; i++) {
        const OptionSpec *spec = &option_specs()[i];
        if (key_is(key, spec->field.name)) {
            return spec;
        }
    }
    return NULL;
}

/* A key binding is written as `key-up = z`, or just as `up = z`. */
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

/* A switch may stand alone, as on the command line. This turns `wrap` into `wrap = yes`, and
 * `no-wrap` into `wrap = no`. */
static Pair complete_switch(Pair pair)
{
    Span name = value_without_comment(pair.key);
    span_take_prefix(&name, "--");
    const bool is_negated = span_take_prefix(&name, "no");
    const OptionSpec *spec = find_setting(name);
    if (pair.has_value || !spec || !field_is_switch(&spec->field)) {
        return pair;
    }
    return (Pair){.key = name, .value = span_of(is_negated ? "no" : "yes"), .has_value = true};
}

/* Whether a setting's value is valid, which is found out by applying it to spare options. A level
 * also has to load. */
static bool check_value(const OptionSpec *spec, Span value, Problem *problem)
{
    Options trial = options_default();
    Notices ignored = {0};
    return option_apply(&trial, spec, value, problem) &&
           options_use_level(&trial, &trial.settings.rules[MODE_CLASSIC], &ignored, problem);
}

/* Whether the command line has the same option, or one that conflicts with it. */
static bool is_overruled(const Options *options, const OptionSpec *spec)
{
    if (option_is_in(options->given, spec)) {
        return true;
    }
    const OptionSpec *flag = option_conflict(options, spec);
    if (!flag) {
        return false;
    }
    /* The daily game and a race with a ghost bring their own rules. The file's rules still count,
     * for the games that the player starts from the menu afterwards. */
    const bool brings_own_rules = option_is(flag, OPTION_DAILY) || option_is(flag, OPTION_GHOST);
    return !(brings_own_rules && spec->source == FROM_RULES);
}

/* A line that the command line overrules is still checked, so that the player hears of a typo. */
static bool apply_setting(Options *options, const OptionSpec *spec, Span value, Problem *problem)
{
    if (!spec->is_setting) {
        return problem_set(problem, "%s is for the command line only", spec->field.name);
    }
    if (!check_value(spec, value, problem)) {
        return problem_set(problem, "%s: %s", spec->field.name, problem->text);
    }
    return is_overruled(options, spec) || option_apply(options, spec, value, problem);
}

static bool apply_pair(Options *options, Pair pair, Problem *problem)
{
    pair = complete_switch(pair);
    if (!pair.has_value) {
        return problem_set(problem, "`%.*s` is not a `key = value` line", SPAN_QUOTE(pair.key));
    }
    const Span key = value_without_quotes(pair.key);
    const Span value = value_without_quotes(value_without_comment(pair.value));
    const OptionSpec *setting = find_setting(key);
    if (setting) {
        return apply_setting(options, setting, value, problem);
    }
    const Action action = find_action(key);
    if (action != ACTION_NONE) {
        return keymap_bind(&options->settings.keymap, action, value, problem);
    }
    return problem_set(problem, "`%.*s` is not a setting", SPAN_QUOTE(key));
}

static void add_notice(Problem *problem, const char *path, Notices *notices)
{
    problem_in_file(problem, path);
    notices_add(notices, "%s", problem->text);
}

void config_apply(Span text, const char *path, Options *options, Notices *notices)
{
    Problem problem;
    if (!text_check(text, &problem)) {
        add_notice(&problem, path, notices);
        return;
    }
    Lines lines = lines_of(text);
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        if (!apply_pair(options, pair, &problem)) {
            problem_on_line(&problem, lines.number);
            add_notice(&problem, path, notices);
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
        add_notice(&problem, path.text, notices);
    }
    buffer_free(&text);
}

/* A line that says the same in other words has to go too: `up = z` for `key-up`, `tick = 90` for
 * `speed`, and `no-wrap` for `wrap`. */
ConfigChange config_change(const char *option, const char *value)
{
    ConfigChange change = {.key = option, .value = value};
    Span action = span_of(option);
    if (span_take_prefix(&action, "key-")) {
        APPEND(change.replaces, "%s", action.start);
    } else if (strcmp(option, "speed") == 0) {
        APPEND(change.replaces, "tick");
    } else {
        APPEND(change.replaces, "no-%s", option);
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

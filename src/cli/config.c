#include "cli/config.h"

#include "store/config_edit.h"
#include "store/io/files.h"
#include "store/io/lines.h"

/* Returns NULL if it is not one. */
static const NarrowKey *find_narrow_key(Span key)
{
    for (int i = 0; i < NARROW_KEY_COUNT; i++) {
        if (key_is(key, narrow_keys[i].key)) {
            return &narrow_keys[i];
        }
    }
    return NULL;
}

/* Returns the option that a key sets, or NULL. */
static const OptionSpec *find_setting(Span key)
{
    const NarrowKey *narrow = find_narrow_key(key);
    if (narrow) {
        key = span_of(rule_specs[narrow->rule].field.name);
    } else if (key_is(key, "colour")) {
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

/* A key binding is written as `key-up = z`, or just as `up = z`. The second player's is
 * `key-up-2`. */
static Action find_action(Span key, int *player)
{
    span_take_prefix(&key, "key");
    *player = span_take_suffix(&key, "2") ? SECOND_PLAYER : FIRST_PLAYER;
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (key_is(key, action_name(action)) &&
            (*player == FIRST_PLAYER || action_steers(action))) {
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
static bool apply_setting(Options *options, Span key, Span value, Problem *problem)
{
    const OptionSpec *spec = find_setting(key);
    const NarrowKey *narrow = find_narrow_key(key);
    const char *name = narrow ? narrow->key : spec->field.name;
    if (!spec->is_setting) {
        return problem_set(problem, "%s is for the command line only", name);
    }
    if (!check_value(spec, value, problem)) {
        return problem_set(problem, "%s: %s", name, problem->text);
    }
    if (is_overruled(options, spec)) {
        return true;
    }
    if (narrow) {
        return settings_choose(&options->settings, narrow_key_modes(narrow), narrow->rule, value);
    }
    return option_apply(options, spec, value, problem);
}

static bool apply_pair(Options *options, Pair pair, Problem *problem)
{
    if (!pair.has_value) {
        return problem_set(problem, "`%.*s` is not a `key = value` line", SPAN_QUOTE(pair.key));
    }
    const Span key = value_without_quotes(pair.key);
    const Span value = value_without_quotes(value_without_comment(pair.value));
    if (find_setting(key)) {
        return apply_setting(options, key, value, problem);
    }
    int player = FIRST_PLAYER;
    const Action action = find_action(key, &player);
    if (action != ACTION_NONE) {
        return keymap_bind(&options->settings.keymap, action, player, value, problem);
    }
    return problem_set(problem, "`%.*s` is not a setting", SPAN_QUOTE(key));
}

static void add_notice(Problem *problem, const char *path, Notices *notices)
{
    problem_in_file(problem, path);
    notices_add(notices, "%s", problem->text);
}

typedef enum { ORDINARY_KEYS, NARROW_KEYS } KeyKind;

static void apply_lines(Span text, KeyKind kind, const char *path, Options *options,
                        Notices *notices)
{
    Lines lines = lines_of(text);
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        pair = complete_switch(pair);
        const bool is_narrow = find_narrow_key(value_without_quotes(pair.key)) != NULL;
        Problem problem;
        if (is_narrow == (kind == NARROW_KEYS) && !apply_pair(options, pair, &problem)) {
            problem_on_line(&problem, lines.number);
            add_notice(&problem, path, notices);
        }
    }
}

/* The narrow keys are applied last, so that they win wherever they stand in the file. */
void config_apply(Span text, const char *path, Options *options, Notices *notices)
{
    Problem problem;
    if (!text_check(text, &problem)) {
        add_notice(&problem, path, notices);
        return;
    }
    apply_lines(text, ORDINARY_KEYS, path, options, notices);
    apply_lines(text, NARROW_KEYS, path, options, notices);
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

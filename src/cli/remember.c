#include "cli/remember.h"

#include "cli/config.h"
#include "store/config_edit.h"

#include <string.h>

/* A line that says the same in other words has to go too: `up = z` for `key-up`, `tick = 90` for
 * `speed`, and `no-wrap` for `wrap`. */
static ConfigChange change_of(const char *option, const char *value)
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

static void write_changes(Store *store, const ConfigChange changes[], int count)
{
    Path path;
    Problem problem;
    if (!path_of_config(&path)) {
        problem_set(&problem, "there is no home folder");
        store_warn(store, &problem);
    } else if (!config_edit_file(path.text, changes, count, &problem)) {
        store_warn(store, &problem);
    }
}

void remember_setting(Store *store, const char *option, const char *value)
{
    const ConfigChange change = change_of(option, value);
    store_lock(store);
    write_changes(store, &change, 1);
    store_unlock(store);
}

static Keymap read_stored_keys(void)
{
    Options options = options_default();
    Notices ignored = {0};
    config_load(&options, &ignored);
    return options.settings.keymap;
}

void remember_key_change(Store *store, const Keymap *before, const Keymap *after)
{
    store_lock(store);
    const Keymap stored = read_stored_keys();
    const Keymap merged = keymap_merge(&stored, before, after);

    /* A change only points at its text, which these two arrays hold. Both players' lines are
     * written together, as an arrow on the first player's line belongs to the second. */
    enum { MOST_CHANGES = ACTION_COUNT * KEYBOARD_PLAYERS };
    Phrase options[MOST_CHANGES] = {0};
    KeyList keys[MOST_CHANGES];
    ConfigChange changes[MOST_CHANGES];
    int count = 0;
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (keymap_same_keys(&stored, &merged, action)) {
            continue;
        }
        for (int player = 0; player < KEYBOARD_PLAYERS; player++) {
            APPEND(options[count].text, "key-%s%s", action_name(action),
                   player == SECOND_PLAYER ? "-2" : "");
            keys[count] = keymap_own_keys(&merged, action, ONLY(player));
            changes[count] = change_of(options[count].text, keys[count].text);
            count++;
        }
    }
    if (count > 0) {
        write_changes(store, changes, count);
    }
    store_unlock(store);
}

#include "ui/keys.h"

static bool holds(KeyCondition *condition, const void *screen)
{
    return !condition || condition(screen);
}

static bool is_for_key(const KeyRow *row, Binding key)
{
    for (int i = 0; i < MAX_ROW_ACTIONS && row->actions[i] != ACTION_NONE; i++) {
        if (row->actions[i] == key.action) {
            return true;
        }
    }
    for (int i = 0; i < MAX_ROW_KEYS && row->keys[i] != 0; i++) {
        if (row->keys[i] == key.key) {
            return true;
        }
    }
    return row->takes_any_key;
}

void keys_run(KeyTable table, void *screen, Binding key)
{
    for (int i = 0; i < table.count; i++) {
        const KeyRow *row = &table.rows[i];
        if (!is_for_key(row, key) || !holds(row->when, screen)) {
            continue;
        }
        if (row->run) {
            row->run(screen);
        } else if (row->run_key) {
            row->run_key(screen, key);
        }
        return;
    }
}

static KeyText key_for_hint(const KeyRow *row, const Keymap *keymap)
{
    if (row->hint_keys) {
        KeyText text = {""};
        APPEND(text.text, "%s", row->hint_keys);
        return text;
    }
    return row->actions[0] != ACTION_NONE ? keymap_hint(keymap, row->actions[0])
                                          : key_text(row->keys[0]);
}

Label keys_hint(KeyTable table, const void *screen, const Keymap *keymap)
{
    Label hint = {0};
    for (int order = 1; order <= MAX_HINTS; order++) {
        for (int i = 0; i < table.count; i++) {
            const KeyRow *row = &table.rows[i];
            if (row->hint_order == order && holds(row->when, screen) &&
                holds(row->hint_when, screen)) {
                label_add_key(&hint, key_for_hint(row, keymap).text, row->hint);
            }
        }
    }
    return hint;
}

KeyText keys_for_help(const KeyRow *row, const Keymap *keymap, Set players)
{
    KeyText text = {""};
    if (row->help_keys) {
        APPEND(text.text, "%s", row->help_keys);
    } else if (row->actions[0] != ACTION_NONE) {
        text = keymap_keys(keymap, row->actions[0], players);
    } else {
        for (int i = 0; i < MAX_ROW_KEYS && row->keys[i] != 0; i++) {
            APPEND(text.text, "%s%s", i > 0 ? " or " : "", key_text(row->keys[i]).text);
        }
    }
    return text;
}

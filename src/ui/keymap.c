#include "ui/keymap.h"

#include "util/buffer.h"
#include "util/utf8.h"

#include <string.h>

enum { MOST_KEYS_SHOWN = 4 };

/* Where an action has several keys, hints show the first. The number is the player whose key it is
 * when two share the keyboard. */
static const Binding built_in[] = {
    {'w', ACTION_UP, 0},
    {'a', ACTION_LEFT, 0},
    {'s', ACTION_DOWN, 0},
    {'d', ACTION_RIGHT, 0},
    {PRESS_UP, ACTION_UP, 1},
    {PRESS_LEFT, ACTION_LEFT, 1},
    {PRESS_DOWN, ACTION_DOWN, 1},
    {PRESS_RIGHT, ACTION_RIGHT, 1},
    {'k', ACTION_UP, 1},
    {'h', ACTION_LEFT, 1},
    {'j', ACTION_DOWN, 1},
    {'l', ACTION_RIGHT, 1},
    {'8', ACTION_UP, 1},
    {'4', ACTION_LEFT, 1},
    {'2', ACTION_DOWN, 1},
    {'6', ACTION_RIGHT, 1},
    {'[', ACTION_TURN_LEFT, 0},
    {']', ACTION_TURN_RIGHT, 0},
    {'b', ACTION_BOOST, 0},
    {PRESS_TAB, ACTION_BOOST, 0},
    {' ', ACTION_GO, 0},
    {'p', ACTION_PAUSE, 0},
    {PRESS_ESCAPE, ACTION_BACK, 0},
    {PRESS_ENTER, ACTION_CHOOSE, 0},
    {'r', ACTION_RESTART, 0},
    {'c', ACTION_CONTINUE, 0},
    {'t', ACTION_SCORES, 0},
    {'m', ACTION_MENU, 0},
    {'+', ACTION_FASTER, 0},
    {'=', ACTION_FASTER, 0},
    {'-', ACTION_SLOWER, 0},
    {'v', ACTION_VIEW, 0},
    {'x', ACTION_DELETE, 0},
    {PRESS_DELETE, ACTION_DELETE, 0},
    {'?', ACTION_HELP, 0},
    {'q', ACTION_QUIT, 0},
};

typedef struct {
    const char *name;
    Key key;
} NamedKey;

static const NamedKey named_keys[] = {
    {"space", ' '},          {"enter", PRESS_ENTER},   {"tab", PRESS_TAB},
    {"esc", PRESS_ESCAPE},   {"up", PRESS_UP},         {"right", PRESS_RIGHT},
    {"down", PRESS_DOWN},    {"left", PRESS_LEFT},     {"home", PRESS_HOME},
    {"end", PRESS_END},      {"delete", PRESS_DELETE}, {"backspace", PRESS_BACKSPACE},
    {"return", PRESS_ENTER}, {"escape", PRESS_ESCAPE},
};

/* The settings file has to spell these out, as there they would start a comment or a quotation, or
 * separate two keys. */
static const NamedKey spelt_keys[] = {
    {"hash", '#'}, {"semicolon", ';'}, {"comma", ','}, {"quote", '\''}, {"dquote", '"'}};

static const char *name_among(const NamedKey *names, int count, Key key)
{
    for (int i = 0; i < count; i++) {
        if (names[i].key == key) {
            return names[i].name;
        }
    }
    return NULL;
}

static bool find_among(const NamedKey *names, int count, Span word, Key *key)
{
    for (int i = 0; i < count; i++) {
        if (span_is(word, names[i].name)) {
            *key = names[i].key;
            return true;
        }
    }
    return false;
}

const char *action_name(Action action)
{
    static const char *const names[ACTION_COUNT] = {
        [ACTION_UP] = "up",
        [ACTION_RIGHT] = "right",
        [ACTION_DOWN] = "down",
        [ACTION_LEFT] = "left",
        [ACTION_TURN_LEFT] = "turn-left",
        [ACTION_TURN_RIGHT] = "turn-right",
        [ACTION_BOOST] = "boost",
        [ACTION_GO] = "start",
        [ACTION_PAUSE] = "pause",
        [ACTION_BACK] = "back",
        [ACTION_CHOOSE] = "choose",
        [ACTION_RESTART] = "restart",
        [ACTION_CONTINUE] = "continue",
        [ACTION_SCORES] = "scores",
        [ACTION_MENU] = "menu",
        [ACTION_FASTER] = "faster",
        [ACTION_SLOWER] = "slower",
        [ACTION_VIEW] = "path",
        [ACTION_DELETE] = "delete",
        [ACTION_HELP] = "help",
        [ACTION_QUIT] = "quit",
    };
    return names[action];
}

static bool parse_key(Span word, Key *key)
{
    if (find_among(named_keys, COUNT_OF(named_keys), word, key) ||
        find_among(spelt_keys, COUNT_OF(spelt_keys), word, key)) {
        return true;
    }
    *key = utf8_take(&word);
    return word.length == 0 && !utf8_is_control(*key);
}

static void remove_binding(Keymap *keymap, int index)
{
    keymap->count--;
    for (int i = index; i < keymap->count; i++) {
        keymap->bindings[i] = keymap->bindings[i + 1];
    }
}

void keymap_forget(Keymap *keymap, Action action)
{
    for (int i = keymap->count - 1; i >= 0; i--) {
        if (keymap->bindings[i].action == action) {
            remove_binding(keymap, i);
        }
    }
}

bool keymap_add(Keymap *keymap, Action action, Key key, Problem *problem)
{
    enum { NO_BREAK_SPACE = 0xA0 }; /* The settings file would read it as a space. */
    const bool is_character = key_is_printable(key) && key != NO_BREAK_SPACE;
    if (!is_character && !name_among(named_keys, COUNT_OF(named_keys), key)) {
        return problem_set(problem, "that key cannot be bound");
    }
    key = key_lower_case(key);
    for (int i = keymap->count - 1; i >= 0; i--) {
        if (keymap->bindings[i].key == key) {
            remove_binding(keymap, i);
        }
    }
    if (keymap->count == MAX_BINDINGS) {
        return problem_set(problem, "too many keys: the limit is %d", MAX_BINDINGS);
    }
    const bool is_arrow = key >= PRESS_UP && key <= PRESS_LEFT; /* which are the second player's */
    keymap->bindings[keymap->count++] = (Binding){key, action, is_arrow ? 1 : 0};
    return true;
}

bool keymap_bind(Keymap *keymap, Action action, Span keys, Problem *problem)
{
    if (span_trim(keys).length == 0) {
        return problem_set(problem, "no key is given for %s", action_name(action));
    }
    Keymap bound = *keymap;
    for (Span word = span_take_word(&keys); word.length > 0; word = span_take_word(&keys)) {
        if (word.length > 1) {
            span_take_suffix(&word, ","); /* A comma by itself is a key, as Dvorak needs. */
        }
        Key key = 0;
        if (!parse_key(word, &key)) {
            return problem_set(problem,
                               "`%.*s` is not a key: use one character, space, enter, tab or esc",
                               SPAN_QUOTE(word));
        }
        if (!keymap_add(&bound, action, key, problem)) {
            return false;
        }
    }
    *keymap = bound;
    return true;
}

/* These two treat the player's bindings and then the built-in ones as one list. */
static int count_bindings(const Keymap *keymap)
{
    return keymap->count + COUNT_OF(built_in);
}

static const Binding *binding_at(const Keymap *keymap, int index)
{
    return index < keymap->count ? &keymap->bindings[index] : &built_in[index - keymap->count];
}

/* The first binding of a key wins, so the player's own hide the built-in ones. NULL if none. */
static const Binding *binding_in_force(const Keymap *keymap, Key key)
{
    for (int i = 0; i < count_bindings(keymap); i++) {
        if (binding_at(keymap, i)->key == key) {
            return binding_at(keymap, i);
        }
    }
    return NULL;
}

bool keymap_has_key(const Keymap *keymap, Action action)
{
    for (int i = 0; i < count_bindings(keymap); i++) {
        if (binding_in_force(keymap, binding_at(keymap, i)->key)->action == action) {
            return true;
        }
    }
    return false;
}

/* Without these the player could not play, leave, or find the way back to the Controls page. */
static bool is_vital(Action action)
{
    return action_is_direction(action) || action == ACTION_QUIT || action == ACTION_MENU ||
           action == ACTION_CHOOSE || action == ACTION_BACK;
}

Action keymap_find_lost_action(const Keymap *before, const Keymap *after)
{
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (is_vital(action) && keymap_has_key(before, action) && !keymap_has_key(after, action)) {
            return action;
        }
    }
    return ACTION_NONE;
}

static bool has_own_binding(const Keymap *keymap, Binding binding)
{
    for (int i = 0; i < keymap->count; i++) {
        if (keymap->bindings[i].key == binding.key &&
            keymap->bindings[i].action == binding.action) {
            return true;
        }
    }
    return false;
}

Keymap keymap_merge(const Keymap *other, const Keymap *before, const Keymap *after)
{
    Keymap merged = *other;
    for (int i = merged.count - 1; i >= 0; i--) {
        const Binding binding = merged.bindings[i];
        if (has_own_binding(before, binding) && !has_own_binding(after, binding)) {
            remove_binding(&merged, i);
        }
    }
    for (int i = 0; i < after->count; i++) {
        const Binding binding = after->bindings[i];
        Problem too_many;
        if (!has_own_binding(before, binding) &&
            !keymap_add(&merged, binding.action, binding.key, &too_many)) {
            return *after;
        }
    }
    return keymap_find_lost_action(after, &merged) == ACTION_NONE ? merged : *after;
}

Binding keymap_lookup(const Keymap *keymap, Key key, Key place)
{
    const Binding *binding = binding_in_force(keymap, key_lower_case(key));
    if (!binding) {
        binding = binding_in_force(keymap, place);
    }
    return binding ? *binding : (Binding){place, ACTION_NONE, 0};
}

KeyText key_text(Key key)
{
    KeyText text = {""};
    const char *name = name_among(named_keys, COUNT_OF(named_keys), key);
    if (name) {
        APPEND(text.text, "%s", name);
    } else if (key < ' ') {
        APPEND(text.text, "ctrl-%c", (int)('a' + key - CONTROL_KEY('A')));
    } else {
        utf8_encode(key, text.text);
    }
    return text;
}

KeyList keymap_own_keys(const Keymap *keymap, Action action)
{
    KeyList list = {""};
    for (int i = 0; i < keymap->count; i++) {
        const Binding *own = &keymap->bindings[i];
        const char *spelt = name_among(spelt_keys, COUNT_OF(spelt_keys), own->key);
        if (own->action == action) {
            APPEND(list.text, "%s%s", list.text[0] ? ", " : "",
                   spelt ? spelt : key_text(own->key).text);
        }
    }
    return list;
}

bool keymap_same_keys(const Keymap *a, const Keymap *b, Action action)
{
    return strcmp(keymap_own_keys(a, action).text, keymap_own_keys(b, action).text) == 0;
}

static KeyText list_keys(const Keymap *keymap, Action action, Set players, int most)
{
    KeyText list = {""};
    int count = 0;
    for (int i = 0; i < count_bindings(keymap) && count < most; i++) {
        const Binding *binding = binding_at(keymap, i);
        if (binding->action == action && (players & ONLY(binding->player)) &&
            binding_in_force(keymap, binding->key) == binding) {
            APPEND(list.text, "%s%s", count > 0 ? " " : "", key_text(binding->key).text);
            count++;
        }
    }
    /* Ctrl-C always quits, as the terminal turns it into a signal. */
    if (count < most && action == ACTION_QUIT) {
        APPEND(list.text, "%sctrl-c", count > 0 ? " " : "");
    } else if (count == 0) {
        APPEND(list.text, "(no key)");
    }
    return list;
}

KeyText keymap_hint(const Keymap *keymap, Action action)
{
    return list_keys(keymap, action, BOTH_PLAYERS, 1);
}

KeyText keymap_keys(const Keymap *keymap, Action action, Set players)
{
    return list_keys(keymap, action, players, MOST_KEYS_SHOWN);
}

KeyText keymap_steering(const Keymap *keymap)
{
    static const Action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    KeyText word = {""};
    KeyText list = {""};
    for (int i = 0; i < COUNT_OF(order); i++) {
        const KeyText key = keymap_hint(keymap, order[i]);
        APPEND(word.text, "%s", key.text);
        APPEND(list.text, "%s%s", i > 0 ? "/" : "", key.text);
    }
    /* Keys with long names are unreadable as one word, so they get slashes. */
    return utf8_width(word.text) == COUNT_OF(order) ? word : list;
}

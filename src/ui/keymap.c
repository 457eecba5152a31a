#include "ui/keymap.h"

#include "util/buffer.h"

#include <string.h>

enum { MOST_KEYS_SHOWN = 4, WAYS = 4 };

/* Where an action has several keys, hints show the first. The number is the player whose key it is
 * when two share the keyboard. has_usual_steering relies on the order of the first eight rows. */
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

static void remove_binding(Keymap *keymap, int index)
{
    keymap->count--;
    for (int i = index; i < keymap->count; i++) {
        keymap->bindings[i] = keymap->bindings[i + 1];
    }
}

static bool is_for(const Binding *binding, Action action, Set players)
{
    return binding->action == action && (players & ONLY(binding->player));
}

void keymap_forget(Keymap *keymap, Action action, Set players)
{
    for (int i = keymap->count - 1; i >= 0; i--) {
        if (is_for(&keymap->bindings[i], action, players)) {
            remove_binding(keymap, i);
        }
    }
}

bool keymap_add(Keymap *keymap, Binding binding, Problem *problem)
{
    if (!key_check_bindable(binding.key, problem)) {
        return false;
    }
    binding.key = key_lower_case(binding.key);
    if (key_is_arrow(binding.key) && action_steers(binding.action)) {
        binding.player = SECOND_PLAYER;
    }
    for (int i = keymap->count - 1; i >= 0; i--) {
        if (keymap->bindings[i].key == binding.key) {
            remove_binding(keymap, i);
        }
    }
    if (keymap->count == MAX_BINDINGS) {
        return problem_set(problem, "too many keys: the limit is %d", MAX_BINDINGS);
    }
    keymap->bindings[keymap->count++] = binding;
    return true;
}

bool keymap_bind(Keymap *keymap, Action action, int player, Span keys, Problem *problem)
{
    if (span_trim(keys).length == 0) {
        return problem_set(problem, "no key is given for %s", action_name(action));
    }
    Keymap bound = *keymap;
    for (Span word = span_take_word(&keys); word.length > 0; word = span_take_word(&keys)) {
        if (word.length > 1) {
            span_take_suffix(&word, ","); /* A comma by itself is a key, as Dvorak needs. */
        }
        Binding binding = {.action = action, .player = player};
        if (!key_parse(word, &binding.key, problem) || !keymap_add(&bound, binding, problem)) {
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

/* The first binding in force for an action, or NULL. */
static const Binding *first_binding(const Keymap *keymap, Action action)
{
    for (int i = 0; i < count_bindings(keymap); i++) {
        const Binding *binding = binding_in_force(keymap, binding_at(keymap, i)->key);
        if (binding->action == action) {
            return binding;
        }
    }
    return NULL;
}

bool keymap_has_key(const Keymap *keymap, Action action)
{
    return first_binding(keymap, action) != NULL;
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
            is_for(&keymap->bindings[i], binding.action, ONLY(binding.player))) {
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
        if (!has_own_binding(before, binding) && !keymap_add(&merged, binding, &too_many)) {
            return *after;
        }
    }
    /* Giving a key back may leave another action with none. The loop still ends, as `after` has
     * each key for one action only, so a key that was given back is never taken again. */
    for (Action lost = keymap_find_lost_action(after, &merged); lost != ACTION_NONE;
         lost = keymap_find_lost_action(after, &merged)) {
        Problem too_many;
        if (!keymap_add(&merged, *first_binding(after, lost), &too_many)) {
            return *after;
        }
    }
    return merged;
}

Binding keymap_lookup(const Keymap *keymap, Key key, Key place)
{
    const Binding *binding = binding_in_force(keymap, key_lower_case(key));
    if (!binding) {
        binding = binding_in_force(keymap, place);
    }
    return binding ? *binding : (Binding){place, ACTION_NONE, 0};
}

KeyList keymap_own_keys(const Keymap *keymap, Action action, Set players)
{
    KeyList list = {""};
    for (int i = 0; i < keymap->count; i++) {
        const Binding *own = &keymap->bindings[i];
        if (is_for(own, action, players)) {
            APPEND(list.text, "%s%s", list.text[0] ? ", " : "", key_spelling(own->key).text);
        }
    }
    return list;
}

bool keymap_same_keys(const Keymap *a, const Keymap *b, Action action)
{
    for (int player = 0; player < KEYBOARD_PLAYERS; player++) {
        if (strcmp(keymap_own_keys(a, action, ONLY(player)).text,
                   keymap_own_keys(b, action, ONLY(player)).text) != 0) {
            return false;
        }
    }
    return true;
}

/* Fills in the first few keys in force, and returns how many. The digits of the number pad would
 * only puzzle beside other keys, so they are left out unless they come first. */
static int find_keys(const Keymap *keymap, Action action, Set players, Key keys[MOST_KEYS_SHOWN])
{
    int count = 0;
    for (int i = 0; i < count_bindings(keymap) && count < MOST_KEYS_SHOWN; i++) {
        const Binding *binding = binding_at(keymap, i);
        const bool is_number_pad = i >= keymap->count && binding->key >= '0' && binding->key <= '9';
        if (is_for(binding, action, players) && binding_in_force(keymap, binding->key) == binding &&
            (count == 0 || !is_number_pad)) {
            keys[count++] = binding->key;
        }
    }
    /* Ctrl-C always quits, as the terminal turns it into a signal. */
    if (count < MOST_KEYS_SHOWN && action == ACTION_QUIT) {
        keys[count++] = CONTROL_KEY('C');
    }
    return count;
}

static KeyText list_keys(const Keymap *keymap, Action action, Set players, int most)
{
    Key keys[MOST_KEYS_SHOWN];
    const int count = smaller(find_keys(keymap, action, players, keys), most);
    if (count == 0) {
        return (KeyText){"(no key)"};
    }
    KeyText list = key_text(keys[0]);
    for (int i = 1; i < count; i++) {
        APPEND(list.text, "%s%s", i == count - 1 ? " or " : ", ", key_text(keys[i]).text);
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

/* Whether wasd, or the arrows for the second player, all still steer as they are built in. */
static bool has_usual_steering(const Keymap *keymap, int player)
{
    /* Each player's four usual keys stand together, at the start of the table. */
    for (int i = player * WAYS; i < (player + 1) * WAYS; i++) {
        if (!is_for(binding_in_force(keymap, built_in[i].key), built_in[i].action, ONLY(player))) {
            return false;
        }
    }
    return true;
}

KeyText keymap_steering(const Keymap *keymap, int player)
{
    static const struct {
        Action action;
        const char *arrow;
    } ways[] = {{ACTION_UP, "↑"}, {ACTION_LEFT, "←"}, {ACTION_DOWN, "↓"}, {ACTION_RIGHT, "→"}};
    static const char *const known_words[] = {"wasd", "zqsd", ",aoe", "esdf", "ijkl"};
    KeyText word = {""};
    KeyText list = {""};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const KeyText key = list_keys(keymap, ways[i].action, ONLY(player), 1);
        APPEND(word.text, "%s", key.text);
        APPEND(list.text, "%s%s%s", i > 0 ? " " : "", key.text,
               strcmp(key.text, ways[i].arrow) == 0 ? "" : ways[i].arrow);
    }
    if (span_find(span_of(word.text), known_words, COUNT_OF(known_words)) >= 0) {
        return word;
    }
    if (has_usual_steering(keymap, player)) {
        return player == FIRST_PLAYER ? (KeyText){"wasd"} : (KeyText){"arrows"};
    }
    return list;
}

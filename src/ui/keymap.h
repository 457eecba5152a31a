/* The actions that a player can bind keys to, and the keys that are in force for each. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "ui/key_names.h"
#include "util/field.h"
#include "util/problem.h"
#include "util/span.h"

typedef enum {
    ACTION_NONE,
    ACTION_UP, /* these four are in the order of SnakeDirection */
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_BOOST,
    ACTION_GO,
    ACTION_PAUSE,
    ACTION_BACK,
    ACTION_CHOOSE,
    ACTION_RESTART,
    ACTION_CONTINUE,
    ACTION_SCORES,
    ACTION_MENU,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_VIEW, /* the replay after a game, or the planned path in the demo */
    ACTION_DELETE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

/* A key and what it means. When two people share the keyboard, `player` says whose key it is. */
typedef struct {
    Key key;
    Action action;
    int player;
} Binding;

enum { FIRST_PLAYER, SECOND_PLAYER, KEYBOARD_PLAYERS };
#define BOTH_PLAYERS ALL_BELOW(KEYBOARD_PLAYERS)

enum { MAX_BINDINGS = 64 };

/* The player's own bindings, which win over the built-in ones. It starts as {0}. */
typedef struct {
    Binding bindings[MAX_BINDINGS];
    int count;
} Keymap;

/* Any number of keys, as the settings file has them. */
typedef struct {
    char text[MAX_BINDINGS * sizeof "semicolon, "];
} KeyList;

static inline bool action_is_direction(Action action)
{
    return action >= ACTION_UP && action <= ACTION_LEFT;
}

/* These are the actions for which each of two players has keys. */
static inline bool action_steers(Action action)
{
    return action >= ACTION_UP && action <= ACTION_TURN_RIGHT;
}

/* The word for an action in the settings file. */
const char *action_name(Action action);

/* What a key means, in either letter case. If it means nothing, its `place` on a QWERTY keyboard
 * is tried. If that means nothing either, the result holds the place and ACTION_NONE. */
Binding keymap_lookup(const Keymap *keymap, Key key, Key place);

/* Binds each key in a list such as `z` or `space, tab`. On failure it binds none of them. */
bool keymap_bind(Keymap *keymap, Action action, int player, Span keys, Problem *problem);

/* Binds one key as it was typed, in place of whatever the player had bound it to. An arrow that
 * steers is always the second player's. */
bool keymap_add(Keymap *keymap, Binding binding, Problem *problem);

/* Removes the player's own keys for an action. */
void keymap_forget(Keymap *keymap, Action action, Set players);

/* The player's own keys for an action, in the form that keymap_bind reads. */
KeyList keymap_own_keys(const Keymap *keymap, Action action, Set players);

/* Whether any key, built in or the player's own, is in force for an action. */
bool keymap_has_key(const Keymap *keymap, Action action);

/* An action that the player cannot do without, and whose last key a change takes away. It is
 * ACTION_NONE if the change is safe. */
Action keymap_find_lost_action(const Keymap *before, const Keymap *after);

/* Makes in `other` the change from `before` to `after`, and keeps the rest of its bindings. A vital
 * action that this leaves with no key gets back one that it has in `after`. */
Keymap keymap_merge(const Keymap *other, const Keymap *before, const Keymap *after);

/* Whether the player's own keys for an action are the same in both. */
bool keymap_same_keys(const Keymap *a, const Keymap *b, Action action);

/* The first key in force for an action. */
KeyText keymap_hint(const Keymap *keymap, Action action);

/* The first few keys in force for an action that belong to a set of players, as `w, ↑ or k`. */
KeyText keymap_keys(const Keymap *keymap, Action action, Set players);

/* A player's steering keys: a word that people know, such as `wasd` or `arrows`, or else each key
 * with its way, as in `i↑ a← s↓ d→`. */
KeyText keymap_steering(const Keymap *keymap, int player);

#endif

/* Keys and what they do. One table serves input, the hints and the help screen. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "snake/grid.h"
#include "ui/input.h"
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

/* What a key means. `player` is whose key it is when two share the keyboard. */
typedef struct {
    Key key;
    Action action;
    int player;
} Binding;

enum { MAX_BINDINGS = 64 };

/* The player's own bindings, which win over the built-in ones. It starts as {0}. */
typedef struct {
    Binding bindings[MAX_BINDINGS];
    int count;
} Keymap;

typedef struct {
    char text[48];
} KeyText;

typedef struct {
    char text[MAX_BINDINGS * sizeof "semicolon, "];
} KeyList;

static inline bool action_is_direction(Action action)
{
    return action >= ACTION_UP && action <= ACTION_LEFT;
}

static inline bool action_steers(Action action)
{
    return action >= ACTION_UP && action <= ACTION_TURN_RIGHT;
}

/* Where an action that steers leads a snake that would otherwise keep to `heading`. */
SnakeDirection action_direction(Action action, SnakeDirection heading);

/* The word for an action in the settings file. */
const char *action_name(Action action);

/* Binds each key in a list such as `z` or `space, tab`. On failure it binds none of them. */
bool keymap_bind(Keymap *keymap, Action action, Span keys, Problem *problem);

/* Binds one key as it was typed, in place of whatever the player had bound it to. */
bool keymap_add(Keymap *keymap, Action action, Key key, Problem *problem);

/* Removes the player's own keys for an action. */
void keymap_forget(Keymap *keymap, Action action);

/* The player's own keys in force for an action, as keymap_bind and the settings file read them. */
KeyList keymap_own_keys(const Keymap *keymap, Action action);

bool keymap_has_key(const Keymap *keymap, Action action);

/* What a key means in either case, or else what its place does. An unbound key gives its place. */
Binding keymap_lookup(const Keymap *keymap, Key key, Key place);

/* The first key in force for an action. */
KeyText keymap_hint(const Keymap *keymap, Action action);

/* Every key in force for an action, and those of them that belong to these players. */
KeyText keymap_keys(const Keymap *keymap, Action action);
KeyText keymap_player_keys(const Keymap *keymap, Action action, Set players);

/* Player 1's steering keys as one word, such as `wasd`. */
KeyText keymap_steering(const Keymap *keymap);

#endif

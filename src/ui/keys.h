/* A screen's table of keys. The one table decides what a key does, what the hint under the screen
 * says, and what the help page lists, so the three cannot disagree. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/keymap.h"
#include "ui/label.h"

enum { MAX_ROW_ACTIONS = 4, MAX_ROW_KEYS = 10, MAX_HINTS = 12 };

/* A question about a screen's state. Where a table leaves one out, the answer is yes. */
typedef bool KeyCondition(const void *screen);

/* How a row appears in the hint. `{3, "change", "←→"}` shows `←→ change`, after the rows with the
 * orders 1 and 2. A narrow window drops the last items first. */
typedef struct {
    int order; /* from 1; or 0 if the row is never in the hint */
    const char *does;
    const char *keys;   /* to show in place of the row's first key, or NULL */
    KeyCondition *when; /* on top of the row's own condition */
} KeyHint;

typedef struct {
    /* The row is for these actions, whose keys the player can choose, and for these fixed keys.
     * Only the first action is shown. */
    Action actions[MAX_ROW_ACTIONS];
    Key keys[MAX_ROW_KEYS];
    bool takes_any_key;
    KeyCondition *when;

    /* What it does. A row has one of these, or neither if it only describes a key that is
     * handled elsewhere. */
    void (*run)(void *screen);
    void (*run_key)(void *screen, Binding key);

    KeyHint hint;

    /* Its line on the help page, or NULL. The page lists it whatever the conditions say. */
    const char *help;
    const char *help_keys; /* to show in place of the row's keys, or NULL */
    const char *heading;   /* of the group that this line begins, or NULL */
} KeyRow;

typedef struct {
    const KeyRow *rows;
    int count;
} KeyTable;

#define KEY_TABLE(rows)                                                                            \
    {                                                                                              \
        (rows), COUNT_OF(rows)                                                                     \
    }

/* Runs the first row that is for this key and whose condition holds, if there is one. */
void keys_run(KeyTable table, void *screen, Binding key);

/* The hint for the screen as it is now, such as `m menu · ? keys`. */
Label keys_hint(KeyTable table, const void *screen, const Keymap *keymap);

/* A row's keys as the help page shows them, for a set of the players at the keyboard. */
KeyText keys_for_help(const KeyRow *row, const Keymap *keymap, Set players);

#endif

/* A screen's table of keys. The one table decides what a key does, what the hint under the screen
 * says, and what the help page lists, so the three cannot disagree. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/keymap.h"
#include "ui/label.h"

enum { MAX_ROW_ACTIONS = 4, MAX_ROW_KEYS = 10, MAX_HINTS = 12 };

/* A question about a screen's state. Where a table leaves one out, the answer is yes. */
typedef bool KeyCondition(const void *screen);

typedef struct {
    /* The row is for these actions, whose keys the player can choose, and for these fixed keys.
     * Only the first action is shown. */
    Action actions[MAX_ROW_ACTIONS];
    Key keys[MAX_ROW_KEYS];
    bool takes_any_key;

    /* Its words in the hint, or NULL. The hint's items go by their order, which counts from 1, and
     * a narrow window drops the last ones first. */
    int hint_order;
    const char *hint;
    const char *hint_keys;   /* to show in place of the row's first key, or NULL */
    KeyCondition *hint_when; /* the hint shows only if both this and `when` are true */

    /* Its line on the help page, or NULL. The page lists it whatever the conditions say. */
    const char *help;
    const char *help_keys; /* to show in place of the row's keys, or NULL */
    const char *heading;   /* of the group that this line begins, or NULL */

    KeyCondition *when; /* the row is passed over unless this is true */

    /* What it does. A row has one of these, or neither if it only describes a key that is
     * handled elsewhere. */
    void (*run)(void *screen);
    void (*run_key)(void *screen, Binding key);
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

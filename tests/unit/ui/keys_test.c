/* One table of keys gives a screen its input, its hint and its help. */
#include "support/check.h"
#include "ui/keys.h"

typedef struct {
    bool is_open;
    const char *last;
} Door;

static bool is_open(const void *self)
{
    const Door *door = self;
    return door->is_open;
}

static void walk(void *self)
{
    Door *door = self;
    door->last = "walk";
}

static void knock(void *self)
{
    Door *door = self;
    door->last = "knock";
}

static void note_key(void *self, Binding key)
{
    Door *door = self;
    door->last = action_name(key.action);
}

static const KeyRow rows[] = {
    {{ACTION_GO, ACTION_CHOOSE}, .when = is_open, .run = walk, .hint = "walk in", .hint_order = 2},
    {{ACTION_GO}, .run = knock},
    {.keys = {CONTROL_KEY('S'), 'f'}, .run = knock, .hint = "knock", .hint_order = 1},
    {{ACTION_MENU}, .hint = "menu", .hint_order = 3, .hint_when = is_open},
    {.takes_any_key = true, .when = is_open, .run_key = note_key},
};

static const KeyTable table = KEY_TABLE(rows);

static const char *press(bool open, Key key)
{
    Door door = {open, "nothing"};
    keys_run(table, &door, keymap_lookup(&(Keymap){0}, key, key));
    return door.last;
}

static void the_first_row_whose_condition_holds_runs(void)
{
    CHECK_TEXT(press(true, ' '), "walk");
    CHECK_TEXT(press(true, PRESS_ENTER), "walk");
    CHECK_TEXT(press(false, ' '), "knock");
    CHECK_TEXT(press(false, PRESS_ENTER), "nothing");
    CHECK_TEXT(press(true, 'f'), "knock");
    CHECK_TEXT(press(true, 'r'), "restart");
    CHECK_TEXT(press(true, 'm'), "nothing");
}

static void the_hint_and_the_help_follow_the_state_and_the_keys_in_force(void)
{
    Keymap keymap = {0};
    CHECK_TEXT(keys_hint(table, &(Door){.is_open = false}, &keymap).text, "ctrl-s knock");
    keymap_add(&keymap, (Binding){'g', ACTION_GO, FIRST_PLAYER}, &(Problem){0});
    CHECK_TEXT(keys_hint(table, &(Door){.is_open = true}, &keymap).text,
               "ctrl-s knock · g walk in · m menu");
    CHECK_TEXT(keys_for_help(&rows[0], &keymap, BOTH_PLAYERS).text, "g or space");
    CHECK_TEXT(keys_for_help(&rows[2], &keymap, BOTH_PLAYERS).text, "ctrl-s or f");
}

int main(void)
{
    RUN(the_first_row_whose_condition_holds_runs);
    RUN(the_hint_and_the_help_follow_the_state_and_the_keys_in_force);
    return check_report();
}

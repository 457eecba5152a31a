/* What the player has chosen, through options, the settings file or the menu. */
#ifndef SCREENS_SETTINGS_H
#define SCREENS_SETTINGS_H

#include "game/level_choice.h"
#include "game/mode.h"
#include "net/invitation.h"
#include "ui/keymap.h"
#include "ui/theme.h"

typedef enum { JOIN_ADDRESS, JOIN_CODE, JOIN_NAME, JOIN_FIELD_COUNT } JoinField;

/* What was last typed on the Join page. It is never written to a file. */
typedef struct {
    InvitationText fields[JOIN_FIELD_COUNT];
    JoinField selected;
} JoinText;

typedef struct {
    Rules rules[MODE_COUNT]; /* for each mode, on an open board */
    Set chosen[MODE_COUNT];  /* which of those the player has chosen */
    bool has_seed;           /* if not, each game gets a fresh one */
    uint64_t seed;
    Player rival;
    Player party[SNAKE_MAX_SNAKES];
    LevelChoice match_level; /* for every match; it is never written to a file */
    Theme theme;
    bool smooth, effects, emoji, bell;
    Keymap keymap;
    Name name; /* shown to those at other terminals */
    int port;  /* to host at */
    JoinText join_text;
} Settings;

/* A setting that changes how a game looks or sounds, and no rule. As with a rule, its row serves
 * the command line, the config file, the settings page and the manual. */
typedef enum {
    PREFERENCE_THEME,
    PREFERENCE_SMOOTH,
    PREFERENCE_EFFECTS,
    PREFERENCE_EMOJI,
    PREFERENCE_BELL,
    PREFERENCE_COUNT
} Preference;

typedef struct {
    Field field;
    const char *label;
} PreferenceSpec;

extern const PreferenceSpec preference_specs[PREFERENCE_COUNT];

Settings settings_default(void);

/* Sets a rule in each of these modes that does not fix it. False if the value is not allowed. */
bool settings_choose(Settings *settings, Set modes, Rule rule, Span value);

/* The modes that take a rule from the settings file. */
Set settings_followers(Rule rule);

/* A key of the settings file that sets a rule for only some modes, such as `match-wilt`. It wins
 * over the key that is named after the rule, such as `wilt`. */
typedef struct {
    const char *key;
    Rule rule;
    bool is_for_matches; /* or else for the games of a lone snake */
} NarrowKey;

enum { NARROW_KEY_COUNT = 2 };
extern const NarrowKey narrow_keys[NARROW_KEY_COUNT];

Set narrow_key_modes(const NarrowKey *key);

/* What a rule on a mode's settings page changes. */
typedef struct {
    Set modes;
    const char *key; /* in the settings file, or NULL if the change is not stored */
} SettingScope;

SettingScope settings_scope(Mode mode, Rule rule);

/* Sets who is in a party. The size and the food follow their number, unless they were chosen. */
void settings_seat_party(Settings *settings, const Player players[], int count);

/* The plan for a run of this mode. The seed and the date are filled in when it starts. */
Record settings_plan(const Settings *settings, Mode mode);

#endif

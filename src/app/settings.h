/* What the player has chosen, through options, the settings file or the menu. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "app/keymap.h"
#include "app/view/theme.h"
#include "modes/run.h"

typedef struct {
    Rules classic; /* on an open board */
    bool has_seed; /* if not, each game gets a fresh one */
    uint64_t seed;
    bool campaign_bonus, campaign_grace;
    int demo_tick_ms;
    bool demo_fills_window;
    Rival rival;
    Theme theme;
    Keymap keymap;
} Settings;

Settings settings_default(void);

/* The plan for a run of this mode. The seed and the date are filled in when it starts. */
RunPlan settings_plan(const Settings *settings, Mode mode);

#endif

/* Writes the choices that are made in the menu to the settings file. Each choice is one write,
 * under the store's lock, so that neither a kill nor a second game can leave half of one. A failure
 * becomes a notice. */
#ifndef CLI_REMEMBER_H
#define CLI_REMEMBER_H

#include "store/store.h"
#include "ui/keymap.h"

void remember_setting(Store *store, const char *option, const char *value);

/* Makes this change to the keys that the file has now, which another game may have added to. */
void remember_key_change(Store *store, const Keymap *before, const Keymap *after);

#endif

/* The names of keys, as the screen shows them and as the settings file has them. */
#ifndef UI_KEY_NAMES_H
#define UI_KEY_NAMES_H

#include "ui/input.h"
#include "util/problem.h"
#include "util/span.h"

/* A key or a few keys, in words. */
typedef struct {
    char text[64];
} KeyText;

/* Such as `w`, `↑`, `space` or `ctrl-s`. */
KeyText key_text(Key key);

/* The name that the settings file has for a key, and that key_parse reads. */
KeyText key_spelling(Key key);

bool key_parse(Span word, Key *key, Problem *problem);

/* False for a key that has no name, or that the terminal needs for itself. */
bool key_check_bindable(Key key, Problem *problem);

#endif

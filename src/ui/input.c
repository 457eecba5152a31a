#include "ui/input.h"

#include "util/utf8.h"

#include <string.h>

/* What the keys of a layout type, and what the same keys type on a QWERTY keyboard. */
typedef struct {
    const uint_least32_t *letters;
    const char *letter_places;
    const char *signs, *sign_places; /* Latin keyboards have these signs too, on other keys */
} KeyLayout;

/* Russian and Ukrainian differ in three keys, which come last. On a Greek keyboard W gives ς, but
 * its capital is the Σ of the S key. */
static const KeyLayout layouts[ALPHABET_COUNT] = {
    [ALPHABET_CYRILLIC] = {U"йцукенгшщзхфвапролджячсмитьбюъыэїіє",
                           "qwertyuiop[adfghjkl;zxcvbnm,.]s']s'", ",", "?"},
    [ALPHABET_GREEK] = {U"\u037Eςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm",
                        ";:", "qq"},
};

bool key_is_printable(Key key)
{
    return key < PRESS_UP && !utf8_is_control(key);
}

/* In all of these ranges but the first, a small letter is as far from its capital as `a` from `A`.
 * The C library's towlower would depend on the locale. */
Key key_lower_case(Key key)
{
    if (key >= U'Ѐ' && key <= U'Џ') {
        return key + (U'ѐ' - U'Ѐ');
    }
    const bool capital = (key >= 'A' && key <= 'Z') || (key >= U'À' && key <= U'Þ') ||
                         (key >= U'Α' && key <= U'Ω') || (key >= U'А' && key <= U'Я');
    return capital ? key + ('a' - 'A') : key;
}

Key key_place(Key key, Alphabet *alphabet)
{
    key = key_lower_case(key);
    if (key >= 'a' && key <= 'z') {
        *alphabet = ALPHABET_LATIN;
        return key;
    }
    for (Alphabet each = ALPHABET_CYRILLIC; each < ALPHABET_COUNT; each++) {
        const KeyLayout *layout = &layouts[each];
        for (int i = 0; layout->letters[i]; i++) {
            if (layout->letters[i] == key) {
                *alphabet = each;
                return (Key)layout->letter_places[i];
            }
        }
        const bool may_be_in_use = *alphabet == each || *alphabet == ALPHABET_UNKNOWN;
        for (int i = 0; may_be_in_use && layout->signs[i]; i++) {
            if ((Key)layout->signs[i] == key) {
                return (Key)layout->sign_places[i];
            }
        }
    }
    return key;
}

bool text_type(char *text, size_t capacity, Key key)
{
    size_t length = strlen(text);
    if (key == PRESS_BACKSPACE) {
        size_t last = 0; /* where the last character begins, as it may take several bytes */
        for (Span rest = span_of(text); rest.length > 0; utf8_take(&rest)) {
            last = length - rest.length;
        }
        text[last] = '\0';
        return true;
    }
    if (!key_is_printable(key)) {
        return false;
    }
    char bytes[UTF8_MAX_BYTES + 1];
    const size_t added = utf8_encode(key, bytes);
    if (length + added < capacity) {
        memcpy(text + length, bytes, added + 1);
    }
    return true;
}

#include "ui/key_names.h"

#include "util/buffer.h"
#include "util/utf8.h"

typedef struct {
    const char *name;
    Key key;
} NamedKey;

/* Where a key has several names, the first is the one that is written. */
static const NamedKey named_keys[] = {
    {"space", ' '},
    {"enter", PRESS_ENTER},
    {"return", PRESS_ENTER},
    {"tab", PRESS_TAB},
    {"esc", PRESS_ESCAPE},
    {"escape", PRESS_ESCAPE},
    {"up", PRESS_UP},
    {"right", PRESS_RIGHT},
    {"down", PRESS_DOWN},
    {"left", PRESS_LEFT},
    {"home", PRESS_HOME},
    {"end", PRESS_END},
    {"delete", PRESS_DELETE},
    {"backspace", PRESS_BACKSPACE},
    {"pageup", PRESS_PAGE_UP},
    {"page-up", PRESS_PAGE_UP},
    {"pgup", PRESS_PAGE_UP},
    {"pagedown", PRESS_PAGE_DOWN},
    {"page-down", PRESS_PAGE_DOWN},
    {"pgdn", PRESS_PAGE_DOWN},
};

/* The settings file has to spell these out, as there they would start a comment or a quotation, or
 * separate two keys. */
static const NamedKey spelt_keys[] = {
    {"hash", '#'}, {"semicolon", ';'}, {"comma", ','}, {"quote", '\''}, {"dquote", '"'}};

/* Ctrl with one of these letters is not free. A terminal cannot tell the first four from another
 * key. */
static const struct {
    char letter;
    const char *use;
} taken_controls[] = {
    {'h', "is backspace"}, {'i', "is tab"},   {'j', "is enter"},           {'m', "is enter"},
    {'c', "quits"},        {'z', "suspends"}, {'l', "redraws the screen"},
};

static const char *name_among(const NamedKey *names, int count, Key key)
{
    for (int i = 0; i < count; i++) {
        if (names[i].key == key) {
            return names[i].name;
        }
    }
    return NULL;
}

static bool find_among(const NamedKey *names, int count, Span word, Key *key)
{
    for (int i = 0; i < count; i++) {
        if (span_is(word, names[i].name)) {
            *key = names[i].key;
            return true;
        }
    }
    return false;
}

static bool is_function_key(Key key)
{
    return key >= PRESS_F1 && key <= PRESS_F12;
}

static bool is_control_letter(Key key)
{
    return key >= CONTROL_KEY('A') && key <= CONTROL_KEY('Z');
}

static char letter_of_control(Key key)
{
    return (char)('a' + key - CONTROL_KEY('A'));
}

static KeyText plain_name(Key key)
{
    KeyText text = {""};
    const char *name = name_among(named_keys, COUNT_OF(named_keys), key);
    if (name) {
        APPEND(text.text, "%s", name);
    } else if (is_function_key(key)) {
        APPEND(text.text, "f%d", (int)(key - PRESS_F1) + 1);
    } else if (is_control_letter(key)) {
        APPEND(text.text, "ctrl-%c", letter_of_control(key));
    } else {
        utf8_encode(key, text.text);
    }
    return text;
}

KeyText key_text(Key key)
{
    static const KeyText arrows[] = {{"↑"}, {"→"}, {"↓"}, {"←"}};
    return key_is_arrow(key) ? arrows[key - PRESS_UP] : plain_name(key);
}

KeyText key_spelling(Key key)
{
    const char *spelt = name_among(spelt_keys, COUNT_OF(spelt_keys), key);
    if (!spelt) {
        return plain_name(key);
    }
    KeyText text = {""};
    APPEND(text.text, "%s", spelt);
    return text;
}

static bool check_control_is_free(char letter, Problem *problem)
{
    for (int i = 0; i < COUNT_OF(taken_controls); i++) {
        if (taken_controls[i].letter == letter) {
            return problem_set(problem, "ctrl-%c cannot be bound, as it %s", letter,
                               taken_controls[i].use);
        }
    }
    return true;
}

/* Reads `ctrl-p`, `Ctrl+P`, `C-p` or `^P`, and returns the small letter. For any other word it
 * returns 0. */
static char parse_control_letter(Span word)
{
    const bool has_prefix = span_take_prefix(&word, "ctrl-") || span_take_prefix(&word, "ctrl+") ||
                            span_take_prefix(&word, "c-") || span_take_prefix(&word, "^");
    if (!has_prefix || word.length != 1) {
        return 0;
    }
    const Key letter = key_lower_case((unsigned char)word.start[0]);
    return (char)(letter >= 'a' && letter <= 'z' ? letter : 0);
}

static bool parse_function_key(Span word, Key *key)
{
    int number = 0;
    if (!span_take_prefix(&word, "f") || !span_to_int(word, 1, PRESS_F12 - PRESS_F1 + 1, &number)) {
        return false;
    }
    *key = PRESS_F1 + (Key)number - 1;
    return true;
}

static bool parse_character(Span word, Key *key)
{
    *key = utf8_take(&word);
    return word.length == 0 && !utf8_is_control(*key);
}

bool key_parse(Span word, Key *key, Problem *problem)
{
    const char letter = parse_control_letter(word);
    if (letter) {
        *key = CONTROL_KEY('A') + (Key)(letter - 'a');
        return check_control_is_free(letter, problem);
    }
    if (find_among(named_keys, COUNT_OF(named_keys), word, key) ||
        find_among(spelt_keys, COUNT_OF(spelt_keys), word, key) || parse_function_key(word, key) ||
        parse_character(word, key)) {
        return true;
    }
    return problem_set(problem,
                       "`%.*s` is not a key: use one character, or a name such as space, ctrl-p, "
                       "f5 or pageup",
                       SPAN_QUOTE(word));
}

bool key_check_bindable(Key key, Problem *problem)
{
    enum { NO_BREAK_SPACE = 0xA0 }; /* The settings file would read it as a space. */
    const bool is_character = key_is_printable(key) && key != NO_BREAK_SPACE;
    if (is_character || is_function_key(key) || name_among(named_keys, COUNT_OF(named_keys), key)) {
        return true;
    }
    if (is_control_letter(key)) {
        return check_control_is_free(letter_of_control(key), problem);
    }
    return problem_set(problem, "that key cannot be bound");
}

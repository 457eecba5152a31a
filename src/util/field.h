/* A Field describes one member of a struct: its name, the values that it takes and its offset. One
 * table of fields then serves the command line, a file, a menu and the manual. */
#ifndef UTIL_FIELD_H
#define UTIL_FIELD_H

#include "util/span.h"

/* A set of the members of an enum, with one bit for each. The enum may have SET_CAPACITY members at
 * most. */
typedef uint64_t Set;
enum { SET_CAPACITY = 63 };
#define ONLY(member) ((Set)1 << (member))
#define ALL_BELOW(member) (ONLY(member) - 1)

/* A short text that can be returned by value. */
typedef struct {
    char text[128];
} Phrase;

typedef struct Field Field;

/* Converts a member from text and to text. `read` stores nothing unless the text is valid. A type
 * whose values are never shown needs no `write`. */
typedef struct {
    bool (*read)(const Field *field, Span text, void *member);
    Phrase (*write)(const Field *field, const void *member);
} FieldType;

struct Field {
    const char *name;
    const char *value; /* its placeholder in the help, such as FILE; NULL for a switch */
    const char *help;
    const FieldType *type;
    size_t offset;
    int low, high;            /* the range of the number or of the index into `names`, or 0 */
    const char *const *names; /* the names of its values, or NULL */
    const char *allowed;      /* its values in words, or NULL if the range describes them */
};

/* The types for a bool, for an int, and for an enum whose values have names. */
extern const FieldType switch_type, number_type, choice_type;

/* Parts of a Field's initialiser. */
#define FIELD(type_, Owner, member) .type = &(type_), .offset = offsetof(Owner, member)
#define RANGE(low_, high_) .low = (low_), .high = (high_)
#define NAMES(array) .names = (array), .high = COUNT_OF(array) - 1

/* A switch takes no value on the command line, and is turned off by --no-NAME. */
bool field_is_switch(const Field *field);

/* These convert the member from text and to text. `owner` is the struct that holds the member. */
bool field_read(const Field *field, Span text, void *owner);
Phrase field_text(const Field *field, const void *owner);

/* Returns one of the values that a menu or a shell's completion offers, counting from 0. Past the
 * last one, the text is empty. */
Phrase field_offer(const Field *field, int index);

/* Returns the offer after `value` if `step` is 1, or the one before it if `step` is -1. The offers
 * wrap round at both ends. */
Phrase field_next_offer(const Field *field, Phrase value, int step);

/* Describes the allowed values, as in `a number from 1 to 9`. Messages put this after the word
 * "use". */
Phrase field_allowed(const Field *field);

/* Adds a word to a list such as `easy, normal or hard`. */
void phrase_add_to_list(Phrase *list, const char *word, bool is_last);

#endif

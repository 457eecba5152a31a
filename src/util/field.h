/* A member of a struct that describes itself: its name, the values that it takes and where it is.
 * A table of fields serves a command line, a file, a menu and a manual, with no code for each. */
#ifndef UTIL_FIELD_H
#define UTIL_FIELD_H

#include "util/span.h"

/* A set of the members of an enum, which must check that it has no more than SET_CAPACITY. */
typedef uint64_t Set;
enum { SET_CAPACITY = 63 };
#define ONLY(member) ((Set)1 << (member))
#define ALL_BELOW(member) (ONLY(member) - 1)

typedef struct {
    char text[128];
} Phrase;

typedef struct Field Field;

/* `read` stores nothing unless the text is valid. A type that is never shown needs no `write`. */
typedef struct {
    bool (*read)(const Field *field, Span text, void *member);
    Phrase (*write)(const Field *field, const void *member);
} FieldType;

struct Field {
    const char *name;
    const char *value; /* a word for its value in a manual; NULL for a switch */
    const char *help;
    const FieldType *type;
    size_t offset;
    int low, high;            /* the range of its number, or of its names */
    const char *const *names; /* the values to offer, or NULL */
    const char *allowed;      /* its values in words, where the range does not say it */
};

/* For a bool, for an int, and for an enum with names. */
extern const FieldType switch_type, number_type, choice_type;

#define FIELD(type_, Owner, member) .type = &(type_), .offset = offsetof(Owner, member)
#define RANGE(low_, high_) .low = (low_), .high = (high_)
#define NAMES(array) .names = (array), .high = COUNT_OF(array) - 1

/* `owner` is the struct that the field is a member of. */
bool field_read(const Field *field, Span text, void *owner);
Phrase field_text(const Field *field, const void *owner);

/* The values worth offering in a menu or a shell. Past the last, the text is empty. */
Phrase field_offer(const Field *field, int index);

/* The offer after `value`, or with a step of -1 before it, round the ends. */
Phrase field_next_offer(const Field *field, Phrase value, int step);

/* Such as `a number from 1 to 9`, to follow the word "use". */
Phrase field_allowed(const Field *field);

/* Adds a word to a list such as `easy, normal or hard`. */
void phrase_add_to_list(Phrase *list, const char *word, bool is_last);

#endif

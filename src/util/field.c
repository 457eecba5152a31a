#include "util/field.h"

#include "util/buffer.h"

#include <string.h>

enum { MOST_NUMBERS_OFFERED = 10 };

static bool read_switch(const Field *field, Span text, void *member)
{
    (void)field;
    return span_to_bool(text, member);
}

static Phrase write_switch(const Field *field, const void *member)
{
    (void)field;
    return *(const bool *)member ? (Phrase){"yes"} : (Phrase){"no"};
}

static bool read_number(const Field *field, Span text, void *member)
{
    return span_to_int(text, field->low, field->high, member);
}

static Phrase write_number(const Field *field, const void *member)
{
    (void)field;
    Phrase number = {""};
    APPEND(number.text, "%d", *(const int *)member);
    return number;
}

static bool read_choice(const Field *field, Span text, void *member)
{
    const int index = span_find(text, field->names, field->high + 1);
    if (index < field->low) {
        return false;
    }
    *(int *)member = index;
    return true;
}

static Phrase write_choice(const Field *field, const void *member)
{
    return field_offer(field, *(const int *)member - field->low);
}

const FieldType switch_type = {.read = read_switch, .write = write_switch};
const FieldType number_type = {.read = read_number, .write = write_number};
const FieldType choice_type = {.read = read_choice, .write = write_choice};

bool field_is_switch(const Field *field)
{
    return field->value == NULL;
}

bool field_read(const Field *field, Span text, void *owner)
{
    return field->type->read(field, text, (char *)owner + field->offset);
}

Phrase field_text(const Field *field, const void *owner)
{
    return field->type->write(field, (const char *)owner + field->offset);
}

Phrase field_offer(const Field *field, int index)
{
    const int value = field->low + index;
    /* A field that is not a number or a choice has no range, and its `high` is 0. */
    const bool is_short_range = field->high > 0 && field->high - field->low < MOST_NUMBERS_OFFERED;
    Phrase offer = {""};
    if (field_is_switch(field) && index < 2) {
        APPEND(offer.text, "%s", index == 0 ? "no" : "yes");
    } else if (field->names && value <= field->high) {
        APPEND(offer.text, "%s", field->names[value]);
    } else if (is_short_range && value <= field->high) {
        APPEND(offer.text, "%d", value);
    }
    return offer;
}

/* A shorter text comes first, so that numbers and sizes compare by their values. */
static bool comes_before(const char *a, const char *b)
{
    return strlen(a) != strlen(b) ? strlen(a) < strlen(b) : strcmp(a, b) < 0;
}

Phrase field_next_offer(const Field *field, Phrase value, int step)
{
    int count = 0;
    int index = -1;
    int offers_before = 0;
    for (; field_offer(field, count).text[0]; count++) {
        const Phrase offer = field_offer(field, count);
        if (strcmp(offer.text, value.text) == 0) {
            index = count;
        } else if (comes_before(offer.text, value.text)) {
            offers_before++;
        }
    }
    if (count == 0) {
        return value;
    }
    /* A value that is not on offer lies between two offers, and the step goes to one of them. */
    if (index < 0) {
        index = step > 0 ? offers_before - 1 : offers_before;
    }
    return field_offer(field, (index + step + count) % count);
}

Phrase field_allowed(const Field *field)
{
    Phrase allowed = {""};
    if (field_is_switch(field)) {
        APPEND(allowed.text, "yes or no");
    } else if (field->allowed) {
        APPEND(allowed.text, "%s", field->allowed);
    } else if (field->names) {
        for (int i = field->low; i <= field->high; i++) {
            phrase_add_to_list(&allowed, field->names[i], i == field->high);
        }
    } else if (field->high > 0) {
        APPEND(allowed.text, "a number from %d to %d", field->low, field->high);
    }
    return allowed;
}

void phrase_add_to_list(Phrase *list, const char *word, bool is_last)
{
    const char *separator = is_last ? " or " : ", ";
    APPEND(list->text, "%s%s", list->text[0] ? separator : "", word);
}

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
    return field_offer(field, *(const bool *)member);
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
    if (index >= field->low) {
        *(int *)member = index;
    }
    return index >= field->low;
}

static Phrase write_choice(const Field *field, const void *member)
{
    return field_offer(field, *(const int *)member - field->low);
}

const FieldType switch_type = {read_switch, write_switch};
const FieldType number_type = {read_number, write_number};
const FieldType choice_type = {read_choice, write_choice};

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
    const bool is_short_range = field->high > 0 && field->high - field->low < MOST_NUMBERS_OFFERED;
    Phrase offer = {""};
    if (!field->value && index < 2) {
        APPEND(offer.text, index ? "yes" : "no");
    } else if (field->names && value <= field->high) {
        APPEND(offer.text, "%s", field->names[value]);
    } else if (is_short_range && value <= field->high) {
        APPEND(offer.text, "%d", value);
    }
    return offer;
}

/* By length first, so that numbers and sizes come in their order. */
static bool comes_before(const char *a, const char *b)
{
    return strlen(a) != strlen(b) ? strlen(a) < strlen(b) : strcmp(a, b) < 0;
}

Phrase field_next_offer(const Field *field, Phrase value, int step)
{
    int count = 0;
    int place = -1;
    int smaller_offers = 0;
    for (; field_offer(field, count).text[0]; count++) {
        place = strcmp(field_offer(field, count).text, value.text) == 0 ? count : place;
        smaller_offers += comes_before(field_offer(field, count).text, value.text);
    }
    place = place >= 0 ? place : smaller_offers - (step > 0);
    return count > 0 ? field_offer(field, (place + step + count) % count) : value;
}

Phrase field_allowed(const Field *field)
{
    Phrase allowed = {""};
    if (field->allowed || !field->value) {
        APPEND(allowed.text, "%s", field->value ? field->allowed : "yes or no");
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

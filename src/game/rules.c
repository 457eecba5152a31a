#include "game/rules.h"

#include "util/buffer.h"
#include "util/memory.h"

#include <stdlib.h>

/* Reads `30x20`, `30X20`, `30` or `fit`. */
static bool read_size(const Field *field, Span text, void *member)
{
    (void)field;
    if (span_is(text, "fit")) {
        *(Size *)member = SIZE_FIT;
        return true;
    }
    Span across = text;
    Span down = text;
    span_split(text, "xX", &across, &down);
    Size size;
    if (!span_to_int(across, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, &size.width) ||
        !span_to_int(down, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, &size.height)) {
        return false;
    }
    *(Size *)member = size;
    return true;
}

static Phrase write_size(const Field *field, const void *member)
{
    (void)field;
    const Size *size = member;
    if (size_equal(*size, SIZE_FIT)) {
        return (Phrase){"fit"};
    }
    Phrase phrase = {""};
    APPEND(phrase.text, "%dx%d", size->width, size->height);
    return phrase;
}

/* A speed has no member of its own. It is stored as the length of its tick. */
static bool read_speed(const Field *field, Span text, void *tick_ms)
{
    int speed = 0;
    if (!number_type.read(field, text, &speed)) {
        return false;
    }
    *(int *)tick_ms = speed_to_tick(speed);
    return true;
}

static Phrase write_speed(const Field *field, const void *tick_ms)
{
    const int speed = speed_of_tick(*(const int *)tick_ms);
    return number_type.write(field, &speed);
}

static const FieldType size_type = {read_size, write_size};
static const FieldType speed_type = {read_speed, write_speed};

/* The sizes that a menu offers. All of them fit an 80x24 window. */
static const char *const sizes[] = {"10x10", "15x15", "20x20", "30x20", "38x20", "fit"};

/* A row starts with its field: the name, a word for its value in a manual, and a line of help. */
/* clang-format off */
const RuleSpec rule_specs[RULE_COUNT] = {
    [RULE_SPEED] = {
        {"speed", "1..9", "from slow to fast",
         FIELD(speed_type, Rules, tick_ms), RANGE(MIN_SPEED, MAX_SPEED)},
        .standard = "5", .format = 1, .label = "Speed"},
    [RULE_TICK] = {
        {"tick", "MS", "milliseconds a move, in place of a speed",
         FIELD(number_type, Rules, tick_ms), RANGE(MIN_TICK_MS, MAX_TICK_MS)},
        .standard = "120", .format = 1},
    [RULE_SIZE] = {
        {"size", "WxH", "the board in cells, or fit to fill the window",
         FIELD(size_type, Rules, size), NAMES(sizes),
         .allowed = "fit, WxH or one number, each side 4 to 256"},
        .standard = "20x20", .format = 1, .label = "Size"},
    [RULE_WRAP] = {
        {"wrap", NULL, "come back in at the opposite edge", FIELD(switch_type, Rules, wrap)},
        .standard = "no", .format = 1, .label = "Wrap", .set_switch = snake_rules_set_wrap},
    [RULE_SPEED_UP] = {
        {"speed-up", NULL, "each food shortens the tick, down to half",
         FIELD(switch_type, Rules, speed_up)},
        .standard = "no", .format = 1, .label = "Speed-up"},
    [RULE_BONUS] = {
        {"bonus", NULL, "every fifth food brings a timed bonus", FIELD(switch_type, Rules, bonus)},
        .standard = "no", .format = 1, .label = "Bonus", .set_switch = snake_rules_set_bonus},
    [RULE_GRACE] = {
        {"grace", NULL, "a crash waits one tick for a saving key",
         FIELD(switch_type, Rules, grace)},
        .standard = "no", .format = 1, .label = "Grace", .set_switch = snake_rules_set_grace},
    [RULE_FOOD] = {
        {"food", "1..9", "foods on the board at once",
         FIELD(number_type, Rules, food), RANGE(1, SNAKE_MAX_FOODS)},
        .standard = "1", .format = 2, .label = "Food", .set_number = snake_rules_set_foods},
    [RULE_WILT] = {
        {"wilt", NULL, "food that lies too long grows elsewhere", FIELD(switch_type, Rules, wilt)},
        .standard = "no", .format = 2, .label = "Wilt", .set_switch = snake_rules_set_wilt},
    [RULE_ROCKS] = {
        {"rocks", NULL, "every second food drops a rock", FIELD(switch_type, Rules, rocks)},
        .standard = "no", .format = 3, .label = "Rocks", .set_switch = snake_rules_set_rocks},
    [RULE_POISON] = {
        {"poison", NULL, "poison by the food costs 3 points", FIELD(switch_type, Rules, poison)},
        .standard = "no", .format = 3, .label = "Poison", .set_switch = snake_rules_set_poison},
    [RULE_MICE] = {
        {"mice", NULL, "the food runs away from you", FIELD(switch_type, Rules, mice)},
        .standard = "no", .format = 3, .label = "Mice", .set_switch = snake_rules_set_mice},
};
/* clang-format on */

Rules rules_standard(void)
{
    Rules rules = {.snakes = 1};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        rules_set(&rules, rule, span_of(rule_specs[rule].standard));
    }
    return rules;
}

bool rules_set(Rules *rules, Rule rule, Span text)
{
    return field_read(&rule_specs[rule].field, text, rules);
}

Phrase rules_text(const Rules *rules, Rule rule)
{
    return field_text(&rule_specs[rule].field, rules);
}

bool rules_is_standard(const Rules *rules, Rule rule)
{
    return span_is(span_of(rules_text(rules, rule).text), rule_specs[rule].standard);
}

int rules_oldest_format(const Rules *rules)
{
    int format = 1;
    if (rules->on_level && rules->snakes > 1) {
        format = 3;
    } else if (rules->on_level && rules->level.portal_pairs > 0) {
        format = 2;
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!rules_is_standard(rules, rule)) {
            format = larger(format, rule_specs[rule].format);
        }
    }
    return format;
}

void rules_use_level(Rules *rules, const Level *level)
{
    rules->on_level = true;
    rules->level = *level;
    rules->size = (Size){level->width, level->height};
    rules->wrap = level->wrap;
}

/* The same rules in the core's form, for the caller to free. */
static SnakeRules *new_core_rules(const Rules *rules)
{
    SnakeRules *core = rules->on_level
                           ? level_rules(&rules->level)
                           : memory_require(snake_rules_new(rules->size.width, rules->size.height));
    snake_rules_set_snakes(core, rules->snakes);
    for (const RuleSpec *spec = rule_specs; spec < rule_specs + RULE_COUNT; spec++) {
        /* The row says at which offset its member lies in the struct. */
        const void *member = (const char *)rules + spec->field.offset;
        if (spec->set_switch) {
            spec->set_switch(core, *(const bool *)member);
        } else if (spec->set_number) {
            spec->set_number(core, *(const int *)member);
        }
    }
    return core;
}

const char *rules_check(const Rules *rules)
{
    if (size_equal(rules->size, SIZE_FIT)) {
        return "size fit needs a window to fill: give WxH";
    }
    SnakeRules *core = new_core_rules(rules);
    const char *reason = snake_rules_check(core);
    snake_rules_free(core);
    return reason;
}

SnakeGame *rules_new_game(const Rules *rules, uint64_t seed)
{
    SnakeRules *core = new_core_rules(rules);
    SnakeGame *game = memory_require(snake_game_new(core, seed));
    snake_rules_free(core);
    return game;
}

int rules_tick_us(const Rules *rules, int eaten)
{
    const int percent = rules->speed_up ? larger(100 - eaten, 50) : 100;
    return rules->tick_ms * 1000 / 100 * percent;
}

int speed_to_tick(int speed)
{
    static const int ticks[MAX_SPEED] = {300, 240, 190, 150, 120, 95, 75, 60, 45};
    return ticks[speed - MIN_SPEED];
}

int speed_of_tick(int tick_ms)
{
    int nearest = MIN_SPEED;
    for (int speed = MIN_SPEED; speed <= MAX_SPEED; speed++) {
        if (abs(speed_to_tick(speed) - tick_ms) < abs(speed_to_tick(nearest) - tick_ms)) {
            nearest = speed;
        }
    }
    return nearest;
}

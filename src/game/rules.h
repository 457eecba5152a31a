/* The rules and the pace of one game. With a seed, they make the game.
 *
 * A rule is a member here and a row of `rule_specs`. The command line, the config file, the
 * settings page, replays, the names of score tables and the manual all read that row. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/level.h"
#include "util/field.h"

enum { MIN_SPEED = 1, MAX_SPEED = 9, MIN_TICK_MS = 10, MAX_TICK_MS = 2000 };

typedef struct {
    int width, height;
} Size;

/* Stands for the board that fills the window, until a game starts and takes a real size. */
#define SIZE_FIT ((Size){0, 0})

static inline bool size_equal(Size a, Size b)
{
    return a.width == b.width && a.height == b.height;
}

typedef struct {
    int tick_ms;
    Size size;
    bool wrap, speed_up, bonus, grace;
    int food;
    bool wilt;

    int snakes;
    bool on_level;
    Level level; /* its size is `size`, but `wrap` has the last word on its edges */
} Rules;

/* Score tables are named in this order, so a new rule goes last. */
typedef enum {
    RULE_SPEED, /* the tick by another name */
    RULE_TICK,
    RULE_SIZE,
    RULE_WRAP,
    RULE_SPEED_UP,
    RULE_BONUS,
    RULE_GRACE,
    RULE_FOOD,
    RULE_WILT,
    RULE_COUNT,
} Rule;

#define EVERY_RULE ALL_BELOW(RULE_COUNT)
#define PACE_RULES (ONLY(RULE_SPEED) | ONLY(RULE_TICK) | ONLY(RULE_SPEED_UP))

typedef struct {
    Field field;
    const char *standard; /* its value in the classic game as first released */
    const char *label;    /* on the settings page, or NULL if it is not there */

    /* One of these hands it to the core, if that needs it. */
    void (*set_switch)(SnakeRules *core, bool on);
    bool (*set_number)(SnakeRules *core, int number);
} RuleSpec;

extern const RuleSpec rule_specs[RULE_COUNT];

/* One snake on an open board, with every rule at its standard. */
Rules rules_standard(void);

/* Sets a rule from its text. False if that is not one of its values. */
bool rules_set(Rules *rules, Rule rule, Span text);

Phrase rules_text(const Rules *rules, Rule rule);
bool rules_keep_standard(const Rules *rules, Rule rule);

/* Moves the game to a level, and takes its size and its wrap. */
void rules_use_level(Rules *rules, const Level *level);

/* NULL if the rules can be played, or else a phrase that says why not. */
const char *rules_check(const Rules *rules);

/* A new game, for rules that check. */
SnakeGame *rules_new_game(const Rules *rules, uint64_t seed);

/* The length of a tick in microseconds, once this much food has been eaten. */
int rules_tick_us(const Rules *rules, int eaten);

int speed_to_tick(int speed);

/* The speed whose tick is nearest to this one. */
int speed_of_tick(int tick_ms);

#endif

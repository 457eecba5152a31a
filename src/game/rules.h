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
    bool rocks, poison, mice;

    int snakes;
    bool maze; /* each game is on the maze of its seed and `size`, which mode_plan_game makes */
    bool on_level;
    Level level; /* if `on_level`; `size` is its size, and `wrap` overrides its own */
} Rules;

/* Score tables are named in this order, so a new rule goes last. */
typedef enum {
    RULE_SPEED, /* another way to set the tick */
    RULE_TICK,
    RULE_SIZE,
    RULE_WRAP,
    RULE_SPEED_UP,
    RULE_BONUS,
    RULE_GRACE,
    RULE_FOOD,
    RULE_WILT,
    RULE_ROCKS,
    RULE_POISON,
    RULE_MICE,
    RULE_COUNT,
} Rule;

#define EVERY_RULE ALL_BELOW(RULE_COUNT)
#define PACE_RULES (ONLY(RULE_SPEED) | ONLY(RULE_TICK) | ONLY(RULE_SPEED_UP))
#define TWIST_RULES (ONLY(RULE_ROCKS) | ONLY(RULE_POISON) | ONLY(RULE_MICE))

typedef struct {
    Field field;
    const char *standard; /* its value in the classic game as first released */
    const char *label;    /* on the settings page, or NULL if it is not there */
    int format;           /* the replay format that added it */

    /* If the core needs to know the rule, one of these is the function that tells it. */
    void (*set_switch)(SnakeRules *core, bool on);
    bool (*set_number)(SnakeRules *core, int number);
} RuleSpec;

extern const RuleSpec rule_specs[RULE_COUNT];

/* One snake on an open board, with every rule at its standard. */
Rules rules_standard(void);

/* Sets a rule from its text. Returns false if that is not one of its values. */
bool rules_set(Rules *rules, Rule rule, Span text);

/* A rule's value, as rules_set would read it. */
Phrase rules_text(const Rules *rules, Rule rule);

/* Whether a rule has its standard value. */
bool rules_is_standard(const Rules *rules, Rule rule);

/* The oldest replay format whose releases can play by these rules. */
int rules_oldest_format(const Rules *rules);

/* Moves the game to a level, and takes its size and its wrap. */
void rules_use_level(Rules *rules, const Level *level);

/* NULL if the rules can be played, or else a phrase that says why not. */
const char *rules_check(const Rules *rules);

/* A new game, for rules that pass rules_check. */
SnakeGame *rules_new_game(const Rules *rules, uint64_t seed);

/* The length of a tick in microseconds, once this much food has been eaten. */
int rules_tick_us(const Rules *rules, int eaten);

/* The length of a speed's tick, in milliseconds. */
int speed_to_tick(int speed);

/* The speed whose tick is nearest to this one. */
int speed_of_tick(int tick_ms);

#endif

/* A mode is a row of `mode_specs`. Code outside this folder asks the row, and compares no modes. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "game/campaign.h"

enum { CAMPAIGN_LIVES = 3, ROUNDS_TO_WIN = 3 };

/* Where a run stands. It is worked out from the games, never stored. */
typedef struct {
    int score;
    int lives;
    int rounds[SNAKE_MAX_SNAKES];
    bool finished;
    bool victory; /* for player 1 */
} Standing;

typedef struct {
    const char *name;
    int fewest_snakes, most_snakes;
    const char *defaults[RULE_COUNT]; /* where they are not the standard */
    Set fixed;                        /* the rules in which the player has no say */
    Set own;                          /* those that do not follow the settings file */
    Set unchecked;                    /* fixed rules that older records may not keep */
    bool takes_level;                 /* of the player's choice */
    bool is_ranked;

    bool has_day; /* it is the same for everyone on its date, and races the day's best */
    bool has_stages;
    bool has_rounds;

    /* Settles what else the mode decides about a game. `previous` is NULL for the first. */
    void (*plan)(const Record *record, const GameRecord *previous, const Campaign *campaign,
                 GameRecord *game);
    /* Adds to the standing a game that has come to `result`. */
    void (*count)(Standing *standing, const Result *result);
} ModeSpec;

extern const ModeSpec mode_specs[MODE_COUNT];

static inline const ModeSpec *mode_of(const Record *record)
{
    return &mode_specs[record->mode];
}

static inline bool mode_seats_vary(const ModeSpec *mode)
{
    return mode->fewest_snakes < mode->most_snakes;
}

/* Finds a mode that can be recorded by its name. */
bool mode_parse(Span name, Mode *mode);

/* The plainest mode for so many snakes. */
Mode mode_for_snakes(int snakes);

/* The rules of a mode before the player has chosen any. */
Rules mode_default_rules(Mode mode);

/* Seats so many snakes in a party, with a board and food to suit, but for the rules in `keep`. */
void mode_suit_party(Rules *rules, int snakes, Set keep);

/* Game `index` of a record as its mode would begin it: the first from what the player chose, and
 * any other from the game before. With no campaign, a stage is left without its level. */
GameRecord mode_plan_game(const Record *record, int index, const Campaign *campaign);

/* Whether game `index` begins as its mode would have begun it. */
bool mode_check_game(const Record *record, int index, Problem *problem);

/* The plan for another run like this one. A campaign goes on from the level it has come to. */
Record mode_plan_again(const Record *record);

/* The standing part-way through a record, when its game `index` has come to `result`. */
Standing standing_at(const Record *record, int index, const Result *result);

/* The standing at the end of a record. */
Standing standing_of(const Record *record);

/* Whether a player who leaves the run now would have something to come back to. */
bool record_is_worth_saving(const Record *record);

#endif

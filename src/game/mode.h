/* A mode is a row of `mode_specs`. Code outside this folder reads the row and never tests for a
 * particular mode, so a new mode needs little more than a new row. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "game/campaign.h"

enum { MOST_LIVES = 3, ROUNDS_TO_WIN = 3 };

/* Where a run stands. It is worked out from the games, never stored. */
typedef struct {
    int score;
    int lives;
    int rounds[SNAKE_MAX_SNAKES]; /* won by each snake */
    bool finished;
    bool victory; /* the first snake has won the run */
} Standing;

typedef struct {
    const char *name;  /* in files */
    const char *title; /* on the screen */
    int fewest_snakes, most_snakes;
    const char *defaults[RULE_COUNT]; /* NULL where the rule's standard value applies */
    Set fixed;                        /* the rules that the player cannot change */
    Set own;                          /* the rules that do not follow the settings file */
    Set unchecked;                    /* fixed rules that an older record is allowed to break */
    bool takes_level;                 /* the player may choose a level */
    bool is_ranked;                   /* its scores go into the tables */
    int format;                       /* the replay format that added it, if not the first */

    bool has_day;    /* everyone gets the same game on a date */
    bool has_stages; /* it goes from level to level, with lives and a quota of food for each */
    bool has_stars;  /* its stages are the campaign's levels, each of which earns stars */
    bool is_endless; /* its stages are mazes, and there is no last one */
    bool has_rounds; /* it is a match, which goes to the first to win ROUNDS_TO_WIN */
} ModeSpec;

extern const ModeSpec mode_specs[MODE_COUNT];

static inline const ModeSpec *mode_of(const Record *record)
{
    return &mode_specs[record->mode];
}

/* Whether the player chooses the number of snakes. */
static inline bool mode_seats_vary(const ModeSpec *mode)
{
    return mode->fewest_snakes < mode->most_snakes;
}

/* The word for a stage, with a capital. */
static inline const char *mode_stage_word(const ModeSpec *mode)
{
    return mode->is_endless ? "Maze" : "Level";
}

/* Finds a mode by its name. The demo is never recorded, so its name is refused. */
bool mode_parse(Span name, Mode *mode);

/* The first mode that allows so many snakes: classic, duel or party. */
Mode mode_for_snakes(int snakes);

/* The rules of a mode before the player has chosen any. */
Rules mode_default_rules(Mode mode);

/* Sets the number of snakes in a party, with a board size and an amount of food that suit it. The
 * rules in `keep` are left as they are. */
void mode_set_party_size(Rules *rules, int snakes, Set keep);

/* How the mode begins game `index` of a record. The first game follows from what the player chose,
 * and any other from the game before it. If `campaign` is NULL, no level is loaded for a stage. */
GameRecord mode_plan_game(const Record *record, int index, const Campaign *campaign);

/* Whether game `index` begins as its mode would have begun it. */
bool mode_check_game(const Record *record, int index, Problem *problem);

/* The plan for another run like this one. A campaign goes on from the level it has come to. */
Record mode_plan_again(const Record *record);

/* The standing part-way through a record, with `result` as the result of game `index`. */
Standing standing_at(const Record *record, int index, const Result *result);

/* The standing at the end of a record. */
Standing standing_of(const Record *record);

/* Whether a player who leaves the run now would have something to come back to. */
bool record_is_worth_saving(const Record *record);

#endif

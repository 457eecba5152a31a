/* A level as plain data, which can be copied. */
#ifndef GAME_LEVEL_H
#define GAME_LEVEL_H

#include "snake/snake.h"
#include "util/buffer.h"
#include "util/problem.h"
#include "util/span.h"

enum { LEVEL_NAME_CAPACITY = 64, LEVEL_IDEA_CAPACITY = 128 };

typedef struct {
    SnakePoint ends[2];
} PortalPair;

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    char idea[LEVEL_IDEA_CAPACITY]; /* a line that describes the level, or empty */
    int width, height;
    bool wrap;
    SnakePoint start;
    uint8_t walls[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE / 8]; /* a bit for each cell */
    PortalPair portals[SNAKE_MAX_PORTALS];
    int portal_pairs;
} Level;

typedef enum { LEVEL_BUILT_IN, LEVEL_OWN, LEVEL_NSNAKE } LevelSource;

/* A level that can be asked for by name. One that does not load is listed with its problem. */
typedef struct {
    char id[256];
    char path[4096]; /* empty for a built-in level */
    LevelSource source;
    bool loads;
    Level level;
    Problem problem; /* why it does not load; if it does, a warning or empty */
} LevelEntry;

typedef struct {
    LevelEntry *entries;
    int count;
} LevelList;

/* A level that is open in the editor: how it was last opened or saved, and where it came from. */
typedef struct {
    Level level;
    Buffer text;         /* the whole file, so that saving keeps its comments and other keys */
    char origin[4096];   /* its full path; if it has no file, the name it was asked for by, or "" */
    bool is_own;         /* it is the player's, so saving replaces it; others are copied */
    char folder[128];    /* where it was last saved, as the player would write it */
    uint32_t base;       /* the level_hash of the level that the work began from, or 0 if unknown */
    int draft;           /* the number of the draft that holds its unsaved work, or 0 */
    uint32_t draft_hash; /* of that draft's text, when this editor last read or wrote it */
    bool is_maze;        /* it began as a maze, which no draft of other work may replace */
} LevelFile;

/* An empty board as large as those of the campaign, with no name. */
Level level_blank(void);

/* Whether both have the same name, wrap and fingerprint. */
bool level_equal(const Level *a, const Level *b);

/* A hash of all that level_equal compares. Drafts store it. */
uint32_t level_hash(const Level *level);

bool level_contains(const Level *level, SnakePoint point);
void level_add_wall(Level *level, SnakePoint point);
void level_remove_wall(Level *level, SnakePoint point);
bool level_is_wall(const Level *level, SnakePoint point);

/* The pair that has an end on that cell, or -1. */
int level_portal_at(const Level *level, SnakePoint point);

/* The character for a cell in a level file: `#`, `@`, `a` to `i` for portals, or else `floor`. */
char level_mark_at(const Level *level, SnakePoint point, char floor);

/* The marks of the level's portals, such as `ab`, which is the value of its `portals` line. */
Span level_portal_marks(const Level *level);

/* The library's rules for this level, for the caller to free. */
SnakeRules *level_rules(const Level *level);

/* Whether wrapping brings more floor within reach of the start. */
bool level_gains_from_wrap(const Level *level);

/* A hash of the level's size, start, walls and portals. It is part of the names of score tables, so
 * the way in which it is worked out must never change. */
uint32_t level_fingerprint(const Level *level);

void level_list_free(LevelList *list);

#endif

/* What the families of mazes draw with. Each wall is drawn with its mirror images, so a maze is
 * symmetrical whatever its family does. */
#ifndef GAME_MAZE_BUILDER_H
#define GAME_MAZE_BUILDER_H

#include "core/random.h"
#include "game/level.h"

typedef enum {
    SYMMETRY_MIRRORS,   /* left to right, and top to bottom */
    SYMMETRY_HALF_TURN, /* the same upside down */
} Symmetry;

typedef struct {
    Level level;
    Random random;
    Symmetry symmetry;
    int aisle; /* the cells of floor to leave between two walls */
    int door;  /* the width of a gap in a wall */
    int jamb;  /* a wall ends at a door in a crossbar that sticks out this far on each side */

    /* The area to draw in. With `has_frame` it leaves out the level's outer rows and columns,
     * which finish.c makes into a wall with gates. */
    bool has_frame;
    int width, height;
    bool is_transposed; /* its rows are the level's columns */
} Builder;

/* The columns or rows from `first` to `last`. */
typedef struct {
    int first, last;
} Band;

static inline Band band_around(int middle, int reach)
{
    return (Band){middle - reach, middle + reach};
}

/* Bands of one thickness, spread evenly and symmetrically over a length. */
typedef struct {
    int length, thickness, count;
    int inset; /* how much wider the two outer gaps are than the rest; it may be negative */
} Spacing;

/* The bands are numbered from 1. Band 0 and band `count + 1` lie just outside the length. One in
 * the very middle is a cell thicker if it could not be centred otherwise. */
Band spacing_band(Spacing spacing, int index);

/* The last band that a family has to draw: the middle one, or the last before the middle. The rest
 * are their images. */
static inline int spacing_half(Spacing spacing)
{
    return (spacing.count + 1) / 2;
}

/* The cells between band `index` and the next. */
Band spacing_gap(Spacing spacing, int index);

/* A number from `low` to `high`. C leaves the order of arguments and operands open, so an
 * expression must not draw twice. */
int builder_roll(Builder *builder, int low, int high);
bool builder_one_in(Builder *builder, int count);

/* As many bands as fit about `aisle` cells apart, and at least one. The inset is left to chance. */
Spacing builder_spacing(Builder *builder, int length, int thickness, int aisle);

/* Swaps rows and columns for all later calls, so that code for horizontal walls draws vertical
 * ones. */
void builder_transpose(Builder *builder);

/* Whether a cell of the area is a wall. All that is outside the area counts as one. */
bool builder_is_wall(const Builder *builder, int x, int y);
bool builder_is_clear(const Builder *builder, Band columns, Band rows);

/* Fills a rectangle and its images with wall, as far as they are inside the area. */
void builder_fill(Builder *builder, Band columns, Band rows);

/* Fills a rectangle but for so many doors, which are spread evenly along its columns. */
void builder_wall(Builder *builder, Band columns, Band rows, int doors);

#endif

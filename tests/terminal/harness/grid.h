/* The characters on a terminal's screen, each with the pen that wrote it. */
#ifndef HARNESS_GRID_H
#define HARNESS_GRID_H

#include <stdbool.h>
#include <stdint.h>

enum { GRID_WIDTH = 200, GRID_HEIGHT = 60 };

typedef enum { TINT_OWN, TINT_BASIC, TINT_INDEXED, TINT_RGB } TintKind;

typedef struct {
    TintKind kind;
    int value;
} Tint;

/* All zero is the terminal's own text. */
typedef struct {
    Tint ink, paper;
    bool bold, reverse;
} SpotPen;

/* All zero is a blank. */
typedef struct {
    uint32_t glyph;
    SpotPen pen;
} Spot;

typedef struct {
    Spot rows[GRID_HEIGHT][GRID_WIDTH];
} Grid;

typedef struct {
    int x, y;
} Position;

bool pen_equal(SpotPen a, SpotPen b);

/* Whether the two look the same. */
bool grid_equal(const Grid *a, const Grid *b);

/* How many of the visible characters are written in that kind of ink. */
int grid_count_ink(const Grid *grid, TintKind kind);

/* Finds the first place, in reading order, where an ASCII or UTF-8 text starts. */
bool grid_find(const Grid *grid, const char *text, Position *found);

/* Prints the rows that are not blank, each with its number. */
void grid_print(const Grid *grid);

#endif

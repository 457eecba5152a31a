#include "game/maze/builder.h"

#include "util/basics.h"

Band spacing_band(Spacing spacing, int index)
{
    const int gaps = spacing.count + 1;
    const int end = spacing.length - 1;
    if (2 * index == gaps) {
        const int first = (spacing.length - spacing.thickness) / 2;
        return (Band){first, end - first};
    }
    /* The second half is the image of the first, so that rounding cannot spoil the symmetry. */
    const int nth = smaller(index, gaps - index);
    const int space = spacing.length - 2 * spacing.inset - spacing.count * spacing.thickness;
    const int rounded_share = (nth * space + gaps / 2) / gaps;
    const int space_before = nth == 0 ? 0 : spacing.inset + rounded_share;
    const int first = space_before + (nth - 1) * spacing.thickness;
    const int last = first + spacing.thickness - 1;
    return index == nth ? (Band){first, last} : (Band){end - last, end - first};
}

Band spacing_gap(Spacing spacing, int index)
{
    return (Band){spacing_band(spacing, index).last + 1,
                  spacing_band(spacing, index + 1).first - 1};
}

int builder_roll(Builder *builder, int low, int high)
{
    return low + random_below(&builder->random, high - low + 1);
}

bool builder_one_in(Builder *builder, int count)
{
    return random_below(&builder->random, count) == 0;
}

Spacing builder_spacing(Builder *builder, int length, int thickness, int aisle)
{
    enum { LEAST_MARGIN = 3 }; /* between an edge and the nearest band */
    const int inset = builder_roll(builder, LEAST_MARGIN - aisle, larger(LEAST_MARGIN - aisle, 1));
    const int count = (length - 2 * inset - aisle + 1) / (thickness + aisle);
    return (Spacing){length, thickness, larger(count, 1), inset};
}

void builder_transpose(Builder *builder)
{
    const int width = builder->width;
    builder->width = builder->height;
    builder->height = width;
    builder->is_transposed = !builder->is_transposed;
}

static SnakePoint point_in_level(const Builder *builder, int x, int y)
{
    const int frame = builder->has_frame ? 1 : 0;
    return builder->is_transposed ? (SnakePoint){frame + y, frame + x}
                                  : (SnakePoint){frame + x, frame + y};
}

bool builder_is_wall(const Builder *builder, int x, int y)
{
    const bool is_inside = x >= 0 && x < builder->width && y >= 0 && y < builder->height;
    return !is_inside || level_is_wall(&builder->level, point_in_level(builder, x, y));
}

bool builder_is_clear(const Builder *builder, Band columns, Band rows)
{
    for (int y = rows.first; y <= rows.last; y++) {
        for (int x = columns.first; x <= columns.last; x++) {
            if (builder_is_wall(builder, x, y)) {
                return false;
            }
        }
    }
    return true;
}

void builder_fill(Builder *builder, Band columns, Band rows)
{
    const int right = builder->width - 1;
    const int bottom = builder->height - 1;
    for (int y = larger(rows.first, 0); y <= smaller(rows.last, bottom); y++) {
        for (int x = larger(columns.first, 0); x <= smaller(columns.last, right); x++) {
            level_add_wall(&builder->level, point_in_level(builder, x, y));
            level_add_wall(&builder->level, point_in_level(builder, right - x, bottom - y));
            if (builder->symmetry == SYMMETRY_MIRRORS) {
                level_add_wall(&builder->level, point_in_level(builder, right - x, y));
                level_add_wall(&builder->level, point_in_level(builder, x, bottom - y));
            }
        }
    }
}

void builder_wall(Builder *builder, Band columns, Band rows, int doors)
{
    /* The doors are the bands of this spacing, so its gaps are the pieces of wall. */
    const Spacing spacing = {
        .length = columns.last - columns.first + 1, .thickness = builder->door, .count = doors};
    const Band jamb = {rows.first - builder->jamb, rows.last + builder->jamb};
    for (int i = 0; i <= doors; i++) {
        const int first = columns.first + spacing_gap(spacing, i).first;
        const int last = columns.first + spacing_gap(spacing, i).last;
        builder_fill(builder, (Band){first, last}, rows);
        const bool has_room_for_jambs = last - first >= 3;
        if (i > 0 && has_room_for_jambs) {
            builder_fill(builder, (Band){first, first}, jamb);
        }
        if (i < doors && has_room_for_jambs) {
            builder_fill(builder, (Band){last, last}, jamb);
        }
    }
}

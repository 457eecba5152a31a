#include "ui/shape.h"

#include "util/basics.h"
#include "util/bits.h"

#include <limits.h>

/* A character as 8x8 bits: a byte for each eighth from the top, with the left in its low bit. */
typedef uint64_t Mask;

#define FULL (~(Mask)0)
#define LOWER(eighths) (FULL << 8 * (8 - (eighths)))
#define LEFT(eighths) (FULL / 0xFF * ((1U << (eighths)) - 1))

/* With ink and paper swapped, these give the other parts too. */
static const struct {
    uint32_t glyph;
    Mask mask;
} blocks[] = {
    {' ', 0},
    {U'▄', LOWER(4)},
    {U'▌', LEFT(4)},
    {U'▀', ~LOWER(4)},
    {U'▐', ~LEFT(4)},
    {U'▁', LOWER(1)},
    {U'▂', LOWER(2)},
    {U'▃', LOWER(3)},
    {U'▅', LOWER(5)},
    {U'▆', LOWER(6)},
    {U'▇', LOWER(7)},
    {U'▏', LEFT(1)},
    {U'▎', LEFT(2)},
    {U'▍', LEFT(3)},
    {U'▋', LEFT(5)},
    {U'▊', LEFT(6)},
    {U'▉', LEFT(7)},
    {U'▖', LOWER(4) & LEFT(4)},
    {U'▗', LOWER(4) & ~LEFT(4)},
    {U'▘', ~LOWER(4) & LEFT(4)},
    {U'▝', ~LOWER(4) & ~LEFT(4)},
};

/* The part of a character that has one colour. */
typedef struct {
    Mask mask;
    Role role;
} Patch;

static Mask mask_of_glyph(uint32_t glyph)
{
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        if (blocks[i].glyph == glyph) {
            return blocks[i].mask;
        }
    }
    return 0;
}

static bool is_upright(Mask mask)
{
    return mask != 0 && mask >> 56 == (mask & 0xFF);
}

/* What is in neither patch may go to either. Where there is a choice, `a` is the ink: a font's
 * blocks may fall short of the character's edge, and then it is the paper that shows. */
static void put_nearest(Canvas *canvas, int x, int y, Patch a, Patch b)
{
    const int count = canvas->look.glyphs == GLYPHS_UNICODE ? COUNT_OF(blocks) : 1;
    const int total = count_bits(a.mask | b.mask);
    /* A curve is smoothest if all its steps run one way, as long as that keeps within it. */
    const bool keeps_level = (a.mask & LEFT(1)) && (a.mask & ~LEFT(7));
    int best = 0;
    int least_cost = INT_MAX;
    for (int i = 0; i < count && least_cost > 0; i++) {
        const int wrong = count_bits((a.mask & ~blocks[i].mask) | (b.mask & blocks[i].mask));
        const int cost = smaller(2 * wrong, 2 * (total - wrong) + 1);
        if (cost < least_cost && !(keeps_level && is_upright(blocks[i].mask))) {
            best = i;
            least_cost = cost;
        }
    }
    const bool swapped = least_cost % 2 == 1;
    const Role paper = swapped ? a.role : b.role;
    const Role ink = swapped ? b.role : a.role;
    canvas_put(canvas, x, y, blocks[best].glyph, best == 0 ? paper : ink, paper);
}

/* One colour of the floor may pass for the other, and one band of a snake for the next. Without
 * colour, all that is not ground is one. */
static bool are_alike(Look look, Role a, Role b)
{
    if (role_kind(a) == KIND_GROUND || role_kind(b) == KIND_GROUND) {
        return role_kind(a) == role_kind(b);
    }
    return a == b || look.colors == COLORS_NONE || roles_are_bands_of_one_skin(a, b);
}

static void lay_patch(Canvas *canvas, int x, int y, Patch patch)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    const Mask inked = mask_of_glyph(old.glyph);
    Patch major = {~inked & ~patch.mask, old.paper};
    Patch minor = {inked & ~patch.mask, old.ink};
    if (count_bits(minor.mask) > count_bits(major.mask)) {
        const Patch lesser = major;
        major = minor;
        minor = lesser;
    }
    if (are_alike(canvas->look, major.role, patch.role)) {
        patch.mask |= major.mask;
        major = minor;
    } else if (are_alike(canvas->look, minor.role, patch.role)) {
        patch.mask |= minor.mask;
    } else if (are_alike(canvas->look, minor.role, major.role)) {
        major.mask |= minor.mask;
    } else if (count_bits(patch.mask) < count_bits(minor.mask)) {
        return;
    }
    put_nearest(canvas, x, y, patch, major);
}

/* How far a round corner lies in from the side, `depth` dots from the top or the bottom. */
static int corner_inset(int radius, int depth)
{
    const int rise = larger(radius - depth, 0);
    int run = radius;
    while (run * run - run + rise * rise > radius * radius) {
        run--;
    }
    return radius - run;
}

/* The eight bits of the line of dots at `y`, in the column that starts at `x`. */
static Mask line_bits(const Shape *shape, int x, int y)
{
    const Rect box = shape->box;
    const Rect clip = shape->clip;
    const int from_top = shape->joined & side_of(SNAKE_UP) ? shape->radius : y - box.y;
    const int from_foot =
        shape->joined & side_of(SNAKE_DOWN) ? shape->radius : box.y + box.height - y;
    const int inset = corner_inset(shape->radius, smaller(from_top, from_foot));
    const int left = box.x + (shape->joined & side_of(SNAKE_LEFT) ? 0 : inset);
    const int right = box.x + box.width - (shape->joined & side_of(SNAKE_RIGHT) ? 0 : inset);
    const int first = clamp(larger(left, clip.x) - x, 0, COLUMN);
    const int end = clamp(smaller(right, clip.x + clip.width) - x, first, COLUMN);
    return (1U << end) - (1U << first);
}

static Mask mask_at(const Shape *shape, int x, int y)
{
    Mask mask = 0;
    for (int eighth = 0; eighth < 8; eighth++) {
        const int line = y * ROW + 2 * eighth + 1;
        if (line >= shape->clip.y && line < shape->clip.y + shape->clip.height) {
            mask |= line_bits(shape, x * COLUMN, line) << 8 * eighth;
        }
    }
    return mask;
}

static bool fills_whole_characters(const Shape *shape)
{
    const Rect box = shape->box;
    return shape->radius == 0 && shape->clip.width == 0 && !shape->behind &&
           (box.x | box.width) % COLUMN == 0 && (box.y | box.height) % ROW == 0;
}

void shape_paint(Canvas *canvas, Shape shape, Role role)
{
    if (fills_whole_characters(&shape)) { /* as nearly all of a long snake does */
        const Rect box = shape.box;
        canvas_flood(canvas,
                     (Rect){box.x / COLUMN, box.y / ROW, box.width / COLUMN, box.height / ROW},
                     role, role);
        return;
    }
    const Rect all = {0, 0, canvas->width * COLUMN, canvas->height * ROW};
    const Rect clip = rect_common(rect_common(shape.box, all), shape.clip.width ? shape.clip : all);
    const bool is_straight = sides_are_opposite(shape.joined);
    const Rect solid = shape.radius == 0 || is_straight ? box_characters(clip) : (Rect){0};
    shape.clip = clip;
    for (int y = clip.y / ROW; y * ROW < clip.y + clip.height; y++) {
        for (int x = clip.x / COLUMN; x * COLUMN < clip.x + clip.width; x++) {
            if (shape.behind && !canvas_is_bare(canvas, x, y)) {
                continue;
            }
            const Mask mask = rect_contains(solid, x, y) ? FULL : mask_at(&shape, x, y);
            if (mask == FULL) {
                canvas_put(canvas, x, y, ' ', role, role);
            } else if (mask != 0) {
                lay_patch(canvas, x, y, (Patch){mask, role});
            }
        }
    }
}

Rect box_characters(Rect box)
{
    const int x = (box.x + COLUMN - 1) / COLUMN;
    const int y = (box.y + ROW - 1) / ROW;
    return (Rect){x, y, (box.x + box.width) / COLUMN - x, (box.y + box.height) / ROW - y};
}

Rect box_grown(Rect box, SnakeDirection side, int dots)
{
    box.x -= side == SNAKE_LEFT ? dots : 0;
    box.y -= side == SNAKE_UP ? dots : 0;
    box.width += side == SNAKE_LEFT || side == SNAKE_RIGHT ? dots : 0;
    box.height += side == SNAKE_UP || side == SNAKE_DOWN ? dots : 0;
    return box;
}

Rect box_moved(Rect box, SnakeDirection direction, int dots)
{
    return box_grown(box_grown(box, direction, dots), snake_direction_opposite(direction), -dots);
}

void emblem_stamp(Canvas *canvas, Rect box, Emblem emblem, Role ink, Role paper)
{
    const Rect room = box_characters(box);
    const int width = smaller(room.width, 2 + room.width % 2);
    const int left = room.x + (room.width - width) / 2;
    for (int row = (room.height - 1) / 2; row <= room.height / 2 && room.height > 0; row++) {
        for (int i = 0; i < width; i++) {
            const uint32_t glyph = emblem[width == 1 ? 1 : i * 2 / (width - 1)];
            const int y = room.y + row;
            const Role under = paper == ROLE_COUNT ? canvas_get(canvas, left + i, y).paper : paper;
            canvas_put(canvas, left + i, y, glyph, glyph == ' ' ? under : ink, under);
        }
    }
}

void emblem_stamp_tall(Canvas *canvas, Rect box, const TallEmblem *emblem, Role ink, Role paper)
{
    const Rect room = box_characters(box);
    const Rect lower = {box.x, (room.y + room.height / 2) * ROW, box.width, ROW};
    if (room.height % 2 == 1) {
        emblem_stamp(canvas, box, emblem->whole, ink, paper);
    } else if (room.height > 0) {
        emblem_stamp(canvas, box_moved(lower, SNAKE_UP, ROW), emblem->upper, ink, paper);
        emblem_stamp(canvas, lower, emblem->lower, ink, paper);
    }
}

void emblem_paint(Canvas *canvas, Rect box, Emblem emblem, Role ink)
{
    emblem_stamp(canvas, box, emblem, ink, ROLE_COUNT);
}

#include "draw/effects.h"

#include "draw/motion.h"
#include "util/basics.h"

#include <stdio.h>
#include <string.h>

enum { FIREWORKS = 7 };

/* A place on the canvas, in dots. */
typedef struct {
    int x, y;
} Dot;

/* Hashes a seed to a number below `limit`. It looks random, but is the same in every frame. */
static int scatter(int seed, int limit)
{
    uint32_t bits = (uint32_t)(seed + 1) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    return (int)((bits >> 13) % (uint32_t)limit);
}

static bool is_free(const Canvas *canvas, const Layout *layout, int x, int y)
{
    return rect_contains(layout->inside, x, y) && canvas_is_bare(canvas, x, y);
}

static void put_spark(Canvas *canvas, const Layout *layout, int x, int y, uint32_t glyph, Role ink)
{
    if (is_free(canvas, layout, x, y)) {
        canvas_put_over(canvas, x, y, glyph, ink);
    }
}

static Dot middle_of(const Layout *layout, SnakePoint point)
{
    const Rect box = layout_box(layout, point);
    return (Dot){box.x + box.width / 2, box.y + box.height / 2};
}

/* A ring of sparks that flies out to `reach` dots, slowing down and fading. */
static void paint_burst(Canvas *canvas, const Layout *layout, Dot centre, int reach, int progress,
                        Role ink)
{
    /* Twelve directions round a circle whose radius is RAY_LENGTH. */
    enum { RAY_LENGTH = 10 };
    static const Dot rays[] = {{10, 0},  {9, 5},   {5, 9},   {0, 10},  {-5, 9}, {-9, 5},
                               {-10, 0}, {-9, -5}, {-5, -9}, {0, -10}, {5, -9}, {9, -5}};
    if (progress < 0 || progress >= DONE) {
        return;
    }
    const uint_least32_t *fading = canvas->look.glyphs == GLYPHS_UNICODE ? U"✦✦+·" : U"++··";
    const uint32_t glyph = fading[progress * 4 / DONE];
    /* The ring starts at a quarter of its reach. Squaring the time left makes it slow down. */
    const int remaining = (DONE - progress) * (DONE - progress) / DONE;
    const int radius = reach - reach * 3 / 4 * remaining / DONE;
    for (int i = 0; i < COUNT_OF(rays); i++) {
        const int x = centre.x + rays[i].x * radius / RAY_LENGTH;
        const int y = centre.y + rays[i].y * radius / RAY_LENGTH;
        put_spark(canvas, layout, x / COLUMN_DOTS, y / ROW_DOTS, glyph, ink);
    }
}

/* Paints ASCII text, but only if all of it has free floor. */
static bool try_text(Canvas *canvas, const Layout *layout, Rect row, const char *text)
{
    for (int i = 0; i < row.width; i++) {
        if (!is_free(canvas, layout, row.x + i, row.y)) {
            return false;
        }
    }
    for (int i = 0; i < row.width; i++) {
        put_spark(canvas, layout, row.x + i, row.y, (uint32_t)text[i], role_of_spark(SPARK_GOLD));
    }
    return true;
}

/* Text that floats up from a cell. If the floor above is not free, it floats down instead. */
static void paint_floating(Canvas *canvas, const Layout *layout, SnakePoint point, int progress,
                           const char *text)
{
    if (progress >= DONE) {
        return;
    }
    const Rect cell = layout_cell(layout, point);
    const int width = (int)strlen(text);
    const int rise = progress * 2 / DONE;
    const int middle = cell.x + (cell.width - width) / 2;
    const int columns[] = {middle, cell.x + cell.width, cell.x - width};
    const int rows[] = {cell.y - 1 - rise, cell.y + cell.height + rise};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (int j = 0; j < COUNT_OF(columns); j++) {
            if (try_text(canvas, layout, (Rect){columns[j], rows[i], width, 1}, text)) {
                return;
            }
        }
    }
}

static void paint_meals(Canvas *canvas, const Layout *layout, const Motion *motion)
{
    for (int i = 0; i < motion->meal_count; i++) {
        const MealEvent *meal = &motion->meals[i];
        if (motion->celebration == CELEBRATE_PASSED && motion->celebrated_at == meal->time) {
            paint_floating(canvas, layout, meal->place, motion_celebration(motion), "BEST!");
        } else if (motion_meal(motion, meal) < DONE) {
            char text[16];
            snprintf(text, sizeof text, "%+d", meal->points);
            paint_floating(canvas, layout, meal->place, motion_meal(motion, meal), text);
        }
    }
}

/* Gold falls through the whole board, each piece at its own pace. */
static void paint_confetti(Canvas *canvas, const Layout *layout, int progress)
{
    const uint_least32_t *pieces = canvas->look.glyphs == GLYPHS_UNICODE ? U"★·✦•" : U"+·♦·";
    const Rect inside = layout->inside;
    for (int x = 0; x < inside.width; x++) {
        const int start = -scatter(2 * x, inside.height);
        const int fall = inside.height - start + scatter(2 * x + 1, inside.height);
        put_spark(canvas, layout, inside.x + x, inside.y + start + fall * progress / DONE,
                  pieces[x % 4], role_of_spark(SPARK_GOLD));
    }
}

/* Each burst takes half of the time, and they start one after another through the first half. */
static void paint_fireworks(Canvas *canvas, const Layout *layout, int progress)
{
    const Rect inside = layout->inside;
    for (int i = 0; i < FIREWORKS; i++) {
        const Dot centre = {(inside.x + scatter(2 * i, inside.width)) * COLUMN_DOTS,
                            (inside.y + scatter(2 * i + 1, inside.height)) * ROW_DOTS};
        const int burst_progress = 2 * progress - i * DONE / (FIREWORKS - 1);
        paint_burst(canvas, layout, centre, inside.height * ROW_DOTS / 5, burst_progress,
                    role_of_spark((unsigned)i));
    }
}

void effects_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Motion *motion = scene->motion;
    if (!motion) {
        return;
    }
    /* A burst flies out three cells, and as far at the smallest scale as at the next. */
    const int reach = 3 * larger(layout->scale.columns, 2) * COLUMN_DOTS;
    paint_meals(canvas, layout, motion);
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        paint_burst(canvas, layout, middle_of(layout, motion->snakes[player].head), reach,
                    motion_crash(motion, player), role_of_spark(SPARK_RED));
    }
    const int progress = motion_celebration(motion);
    if (progress == DONE) {
        return;
    }
    if (motion->celebration == CELEBRATE_BEST) {
        paint_confetti(canvas, layout, progress);
    } else if (motion->celebration == CELEBRATE_WIN) {
        paint_fireworks(canvas, layout, progress);
    } else if (motion->celebration == CELEBRATE_CLEARED) {
        const int winner = snake_board_winner(scene->board);
        const int snake = winner == SNAKE_NOBODY ? 0 : winner; /* only a round has a winner */
        paint_burst(canvas, layout, middle_of(layout, motion->snakes[snake].head), reach,
                    2 * progress, role_of_spark(SPARK_GOLD));
    }
}

Role effects_border(const Scene *scene)
{
    enum { LIT_UNTIL = DONE / 3 };
    if (snake_board_status(scene->board) != SNAKE_PLAYING) {
        for (int player = 0; player < snake_board_players(scene->board); player++) {
            if (motion_crash(scene->motion, player) < LIT_UNTIL) {
                return ROLE_ALARM;
            }
        }
    }
    if (scene->celebration == CELEBRATE_PASSED && motion_celebration(scene->motion) < LIT_UNTIL) {
        return role_of_spark(SPARK_GOLD);
    }
    return role_of_wall(scene->tint);
}

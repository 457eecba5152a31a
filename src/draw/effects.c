#include "draw/effects.h"

#include "draw/motion.h"
#include "ui/shape.h"
#include "util/basics.h"

#include <stdio.h>
#include <string.h>

enum { FIREWORKS = 7, CONFETTI_A_COLUMN = 1 };

/* A place in dots. */
typedef SnakePoint Dot;

/* Scatters numbers from 0 to below `limit`. The same seed gives the same, frame after frame. */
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
        canvas_put(canvas, x, y, glyph, ink, canvas_get(canvas, x, y).paper);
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
    static const Dot rays[] = {{10, 0}, {9, 5}, {5, 9}};
    static const uint_least32_t fading[][5] = {U"++··", U"✦✦+·"};
    if (progress < 0 || progress >= DONE || canvas->look.glyphs == GLYPHS_ASCII) {
        return;
    }
    const uint32_t glyph = fading[canvas->look.glyphs == GLYPHS_UNICODE][progress * 4 / DONE];
    const int left = (DONE - progress) * (DONE - progress) / DONE;
    const int radius = reach - reach * 3 / 4 * left / DONE;
    for (int i = 0; i < COUNT_OF(rays); i++) {
        Dot ray = rays[i];
        for (int quarter = 0; quarter < 4; quarter++, ray = (Dot){-ray.y, ray.x}) {
            put_spark(canvas, layout, (centre.x + ray.x * radius / 10) / COLUMN,
                      (centre.y + ray.y * radius / 10) / ROW, glyph, ink);
        }
    }
}

static bool try_text(Canvas *canvas, const Layout *layout, Rect row, const char *text)
{
    for (int i = 0; i < row.width; i++) {
        if (!is_free(canvas, layout, row.x + i, row.y)) {
            return false;
        }
    }
    for (int i = 0; i < row.width; i++) {
        put_spark(canvas, layout, row.x + i, row.y, (uint32_t)text[i], role_of_spark(0));
    }
    return true;
}

/* ASCII text that floats up from a cell, or else lies wherever there is room beside it. */
static void paint_floating(Canvas *canvas, const Layout *layout, SnakePoint point, int progress,
                           const char *text)
{
    const Rect cell = layout_cell(layout, point);
    const int width = (int)strlen(text);
    const int rise = progress * 2 / DONE;
    const int middle = cell.x + (cell.width - width) / 2;
    const int columns[] = {middle, cell.x + cell.width, cell.x - width};
    const int rows[] = {cell.y - 1 - rise, cell.y + cell.height + rise};
    bool done = progress >= DONE;
    for (int i = 0; i < COUNT_OF(rows) * COUNT_OF(columns) && !done; i++) {
        const Rect row = {columns[i % COUNT_OF(columns)], rows[i / COUNT_OF(columns)], width, 1};
        done = try_text(canvas, layout, row, text);
    }
}

static void paint_meals(Canvas *canvas, const Layout *layout, const Motion *motion)
{
    for (int i = 0; i < motion->meal_count; i++) {
        const Meal *meal = &motion->meals[i];
        if (motion->cheer == CHEER_PASSED && motion->cheered_at == meal->time) {
            paint_floating(canvas, layout, meal->place, motion_cheer(motion), "BEST!");
        } else if (motion_meal(motion, meal) < DONE) {
            char text[16];
            snprintf(text, sizeof text, "+%d", meal->points);
            paint_floating(canvas, layout, meal->place, motion_meal(motion, meal), text);
        }
    }
}

/* Gold falls through the whole board, each piece at its own pace. */
static void paint_confetti(Canvas *canvas, const Layout *layout, int progress)
{
    static const uint_least32_t pieces[][5] = {U"'.,'", U"+·♦·", U"★·✦•"};
    const Rect inside = layout->inside;
    for (int x = 0; x < inside.width; x++) {
        const int start = -scatter(2 * x, inside.height);
        const int fall = inside.height - start + scatter(2 * x + 1, inside.height);
        put_spark(canvas, layout, inside.x + x, inside.y + start + fall * progress / DONE,
                  pieces[canvas->look.glyphs][x % 4], role_of_spark(0));
    }
}

static void paint_fireworks(Canvas *canvas, const Layout *layout, int progress)
{
    const Rect inside = layout->inside;
    for (int i = 0; i < FIREWORKS; i++) {
        const Dot centre = {(inside.x + scatter(2 * i, inside.width)) * COLUMN,
                            (inside.y + scatter(2 * i + 1, inside.height)) * ROW};
        const int own = 2 * progress - i * DONE / (FIREWORKS - 1);
        paint_burst(canvas, layout, centre, inside.height * ROW / 5, own,
                    role_of_spark((unsigned)i));
    }
}

void effects_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Motion *motion = scene->motion;
    if (!motion) {
        return;
    }
    const int reach = 3 * larger(layout->scale.columns, 2) * COLUMN;
    paint_meals(canvas, layout, motion);
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        paint_burst(canvas, layout, middle_of(layout, motion->tracks[player].head), reach,
                    motion_crash(motion, player), role_of_spark(1));
    }
    const int cheer = motion_cheer(motion);
    if (cheer == DONE) {
        return;
    }
    if (motion->cheer == CHEER_BEST) {
        paint_confetti(canvas, layout, cheer);
    } else if (motion->cheer == CHEER_WIN) {
        paint_fireworks(canvas, layout, cheer);
    } else if (motion->cheer == CHEER_CLEARED) {
        const int winner = larger(snake_board_winner(scene->board), 0);
        paint_burst(canvas, layout, middle_of(layout, motion->tracks[winner].head), reach,
                    2 * cheer, role_of_spark(0));
    }
}

Role effects_border(const Scene *scene)
{
    const Motion *motion = scene->motion;
    const bool has_ended = snake_board_status(scene->board) != SNAKE_PLAYING;
    for (int player = 0; has_ended && player < snake_board_players(scene->board); player++) {
        if (motion_crash(motion, player) < DONE / 3) {
            return ROLE_ALARM;
        }
    }
    const bool passes = scene->cheer == CHEER_PASSED && motion_cheer(motion) < DONE / 3;
    return passes ? role_of_spark(0) : role_of_wall(scene->tint);
}

#include "support/easel.h"

#include "util/memory.h"
#include "util/utf8.h"

#include <stdlib.h>

Easel *easel_new(SnakeGame *game, Look look, int scale)
{
    Easel *easel = memory_require(calloc(1, sizeof *easel));
    const SnakeBoard *board = snake_game_board(game);
    easel->game = game;
    easel->scene = (Scene){.board = board, .game = game, .motion = &easel->motion};
    easel->now = MILLISECONDS(5000);
    easel->next_tick = NEVER;
    easel->canvas.look = look;
    canvas_resize(&easel->canvas, snake_board_width(board) * scale + 2,
                  snake_board_height(board) * scale + 2);
    easel->layout = layout_board(&easel->canvas, board, 0);
    easel_wait(easel, 0);
    return easel;
}

void easel_free(Easel *easel)
{
    snake_game_free(easel->game);
    canvas_free(&easel->canvas);
    buffer_free(&easel->text);
    free(easel);
}

void easel_play(Easel *easel, const char *keys)
{
    for (; *keys; keys++) {
        picture_play(easel->game, (char[]){*keys, '\0'});
        easel->now += MILLISECONDS(EASEL_TICK_MS);
        easel->next_tick = easel->now + MILLISECONDS(EASEL_TICK_MS);
        easel_wait(easel, 0);
    }
}

void easel_wait(Easel *easel, int milliseconds)
{
    easel->now += MILLISECONDS(milliseconds);
    const bool glides = layout_has_detail(&easel->layout, easel->canvas.look);
    const MotionStyle style = {glides ? easel->layout.scale.columns : 1, .has_effects = true};
    motion_follow(&easel->motion, &easel->scene, easel->now, easel->next_tick, style);
    canvas_clear(&easel->canvas);
    board_view_paint(&easel->canvas, &easel->layout, &easel->scene);
}

static const char *text_of(Easel *easel, Rect area, const char *line_end)
{
    buffer_free(&easel->text);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const CanvasCell cell = canvas_get(&easel->canvas, x, y);
            const bool filled = cell.glyph == ' ' && role_kind(cell.paper) != KIND_GROUND;
            char bytes[UTF8_MAX_BYTES + 1];
            utf8_encode(filled ? U'█' : cell.glyph, bytes);
            buffer_add(&easel->text, span_of(bytes));
        }
        buffer_add(&easel->text, span_of(line_end));
    }
    return easel->text.text;
}

const char *easel_text(Easel *easel)
{
    return text_of(easel, easel->layout.inside, "|\n");
}

const char *easel_cell(Easel *easel, int x, int y)
{
    return text_of(easel, layout_cell(&easel->layout, (SnakePoint){x, y}), "");
}

int easel_count(const Easel *easel, Role role)
{
    int count = 0;
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        count += easel->canvas.cells[i].ink == role || easel->canvas.cells[i].paper == role;
    }
    return count;
}

#include "screens/online/state.h"

#include "screens/game_view.h"

Layout online_layout(const Online *online)
{
    const Canvas *canvas = &online->app->canvas;
    const Size size = online->match->next_size;
    if (match_has_board(online->match)) {
        return game_layout(online->app, &online->match->play);
    }
    if (size.width == 0) {
        return (Layout){.fits = true};
    }
    return layout_within(canvas->look, canvas_bounds(canvas), size, captions_width(MODE_PARTY));
}

Rules online_next_rules(const Online *online)
{
    const App *app = online->app;
    Rules rules = app->settings.rules[MODE_PARTY];
    mode_set_party_size(&rules, online->match->snakes, app->settings.chosen[MODE_PARTY]);
    rules.size = app_board_size(app, MODE_PARTY, rules.size);
    level_choice_apply(&online->host.level, &rules);
    return rules;
}

Span online_short_name(const char *name)
{
    Span rest = span_of(name);
    return text_take_row(&rest, ONLINE_NAME_WIDTH);
}

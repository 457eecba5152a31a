add_library(snake_app STATIC
  app.c input.c keeper.c keymap.c pace.c settings.c
  screens/continue_list.c screens/question.c
  screens/demo.c screens/help.c screens/level_picker.c screens/menu.c screens/menu_parts.c
  screens/preview.c screens/play.c screens/play_campaign.c screens/play_panels.c
  screens/play_runs.c screens/play_steering.c screens/play_view.c screens/rival_picker.c screens/score_tables.c
  screens/settings_menu.c screens/watch.c
  view/board_view.c view/body.c view/canvas.c view/effects.c view/figure.c view/food.c view/head.c
  view/layout.c view/letters.c view/level_view.c view/motion.c view/palettes.c view/shape.c view/terrain.c
  view/theme.c
  view/art.c view/captions.c view/cover.c view/frame.c view/label.c view/list.c view/messages.c
  view/panel.c view/roster.c view/stars.c view/tag.c)
target_link_libraries(snake_app PUBLIC snake_net)

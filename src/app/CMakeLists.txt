add_library(snake_app STATIC
  app.c
  input.c
  keeper.c
  keymap.c
  pace.c
  settings.c
  editor/details.c
  editor/editor.c
  editor/editor_saving.c
  editor/editor_view.c
  editor/trial.c
  screens/continue_list.c
  screens/controls.c
  screens/demo.c
  screens/help.c
  screens/level_picker.c
  screens/menu.c
  screens/menu_parts.c
  screens/party_picker.c
  screens/join_form.c
  screens/lobby_view.c
  screens/online.c
  screens/online_view.c
  screens/play.c
  screens/play_campaign.c
  screens/play_panels.c
  screens/play_runs.c
  screens/play_steering.c
  screens/play_view.c
  screens/pose.c
  screens/preview.c
  screens/question.c
  screens/rival_picker.c
  screens/score_tables.c
  screens/settings_menu.c
  screens/watch.c
  view/art.c
  view/board_view.c
  view/body.c
  view/canvas.c
  view/captions.c
  view/cover.c
  view/effects.c
  view/figure.c
  view/food.c
  view/frame.c
  view/head.c
  view/label.c
  view/layout.c
  view/letters.c
  view/level_view.c
  view/list.c
  view/messages.c
  view/motion.c
  view/palettes.c
  view/panel.c
  view/roster.c
  view/shape.c
  view/sidebar.c
  view/stars.c
  view/tag.c
  view/terrain.c
  app.c input.c keeper.c keymap.c pace.c settings.c
  screens/continue_list.c screens/question.c
  screens/demo.c screens/help.c screens/level_picker.c screens/menu.c screens/menu_parts.c
  screens/preview.c screens/play.c screens/play_campaign.c screens/play_panels.c
  screens/play_runs.c screens/play_steering.c screens/play_view.c screens/rival_picker.c screens/score_tables.c
  screens/settings_menu.c screens/watch.c
  view/board_view.c view/body.c view/canvas.c view/effects.c view/figure.c view/food.c view/head.c
  view/layout.c view/letters.c view/level_view.c view/motion.c view/palettes.c view/shape.c view/terrain.c
  view/theme.c
)
target_link_libraries(snake_app PUBLIC snake_net)

add_library(snake_game STATIC
  board_json.c
  campaign.c
  endless.c
  level.c
  level_choice.c
  maze/builder.c
  maze/families.c
  maze/finish.c
  maze/maze.c
  maze/pillars.c
  mode.c
  move_log.c
  par.c
  play.c
  playback.c
  record.c
  rules.c
  run.c
  salvage.c
  save.c
  scores.c
  seats/program.c
  seats/script.c
  seats/seat.c
)
target_link_libraries(snake_game PUBLIC snake_bots snake_util)

add_library(snake_modes STATIC
  campaign.c daily.c level.c mode.c move_log.c par.c playback.c program.c record.c rules.c run.c salvage.c save.c scores.c script.c seat.c
  sketch.c trace.c)
target_link_libraries(snake_modes PUBLIC snake_bots snake_util)

add_library(snake_modes STATIC campaign.c level.c move_log.c playback.c record.c run.c scores.c
                               rules.c standing.c)
target_link_libraries(snake_modes PUBLIC snake_bots snake_util)

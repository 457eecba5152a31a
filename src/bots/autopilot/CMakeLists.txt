add_library(snake_autopilot STATIC autopilot.c draft.c floor.c forager.c patrol.c planner.c pool.c
                                   scout.c streets.c survey.c timetable.c)
target_link_libraries(snake_autopilot PUBLIC snake_core)

add_library(snake_autopilot STATIC autopilot.c floor.c forager.c planner.c streets.c survey.c
                                   timetable.c)
target_link_libraries(snake_autopilot PUBLIC snake_core snake_util)

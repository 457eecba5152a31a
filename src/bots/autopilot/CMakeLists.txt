add_library(snake_autopilot STATIC autopilot.c floor.c forager.c route.c streets.c timetable.c)
target_link_libraries(snake_autopilot PUBLIC snake_core)

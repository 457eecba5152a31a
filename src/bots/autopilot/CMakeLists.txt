add_library(snake_autopilot STATIC autopilot.c distances.c graph.c level_planner.c one_way.c
                                   open_planner.c snapshot.c)
target_link_libraries(snake_autopilot PUBLIC snake_core snake_util)

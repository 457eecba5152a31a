add_subdirectory(autopilot)
add_subdirectory(rival)
add_subdirectory(search)

add_library(snake_bots STATIC bot.c simple.c)
target_link_libraries(snake_bots PUBLIC snake_autopilot snake_rival)

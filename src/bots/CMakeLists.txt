add_subdirectory(autopilot)
add_subdirectory(duel)
add_subdirectory(search)

add_library(snake_bots STATIC bot.c)
target_link_libraries(snake_bots PUBLIC snake_autopilot snake_duelist)

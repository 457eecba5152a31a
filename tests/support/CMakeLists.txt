add_library(test_support STATIC check.c picture.c)
target_link_libraries(test_support PUBLIC snake_core)

add_library(test_games STATIC random_play.c)
target_link_libraries(test_games PUBLIC snake_modes)

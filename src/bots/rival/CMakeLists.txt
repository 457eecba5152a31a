add_library(snake_rival STATIC bitboard.c board_map.c evaluate.c model.c position.c rival.c
                               round_log.c territory.c)
target_link_libraries(snake_rival PUBLIC snake_core PRIVATE snake_search snake_util)

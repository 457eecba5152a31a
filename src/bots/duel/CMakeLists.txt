add_library(snake_duelist STATIC arena.c history.c judge.c rival.c simple.c territory.c
                                 turns.c window.c)
target_link_libraries(snake_duelist PUBLIC snake_core PRIVATE snake_search)

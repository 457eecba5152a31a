add_library(duel_match STATIC contestants.c match.c)
target_link_libraries(duel_match PUBLIC snake_duelist)

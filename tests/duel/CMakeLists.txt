add_library(duel_match STATIC contestants.c match.c person.c)
target_link_libraries(duel_match PUBLIC snake_bots snake_game snake_util)

add_library(duel_quiz STATIC quiz.c)
target_link_libraries(duel_quiz PUBLIC snake_bots test_support)
